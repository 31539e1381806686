# libglspv, as the targets:
#   glspv         static; plain object code that any linker takes
#   glspv_shared  shared
#   glspv_whole   for the project's own programs and libraries; optimized with them where it can be

include(CheckIPOSupported)
include(CheckLibraryExists)

set(modules base source diag spirv lang types ast builtins preprocess fold sema parse lint link reflect
            codegen)
list(TRANSFORM modules REPLACE ".+" "src/\\0/*.c" OUTPUT_VARIABLE patterns)
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS ${patterns})
file(GLOB_RECURSE api_sources CONFIGURE_DEPENDS src/api/*.c)

# Some C libraries keep their mathematical functions apart.
check_library_exists(m sin "" GLSPV_HAS_LIBM)

set(glspv_has_lto OFF)
if(GLSPV_LTO AND NOT GLSPV_SANITIZE AND CMAKE_BUILD_TYPE STREQUAL "Release")
  check_ipo_supported(RESULT glspv_has_lto LANGUAGES C)
endif()

function(glspv_add_library target kind)
  add_library(${target} ${kind} ${ARGN})
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                             PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${target} PRIVATE $<$<BOOL:${GLSPV_HAS_LIBM}>:m>)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
endfunction()

# Only `api` differs between the static and the shared library, so they share the other objects.
glspv_add_library(glspv_core OBJECT ${core_sources})
glspv_add_library(glspv STATIC ${api_sources} $<TARGET_OBJECTS:glspv_core>)
add_library(glspv::glspv ALIAS glspv)

if(glspv_has_lto)
  glspv_add_library(glspv_whole_core OBJECT ${core_sources})
  glspv_add_library(glspv_whole STATIC ${api_sources} $<TARGET_OBJECTS:glspv_whole_core>)
  # Linters would see each source twice.
  set_target_properties(glspv_whole_core glspv_whole PROPERTIES INTERPROCEDURAL_OPTIMIZATION ON
                                                                EXPORT_COMPILE_COMMANDS OFF)
else()
  add_library(glspv_whole_core ALIAS glspv_core)
  add_library(glspv_whole ALIAS glspv)
endif()

glspv_add_library(glspv_shared SHARED ${api_sources} $<TARGET_OBJECTS:glspv_whole_core>)
add_library(glspv::shared ALIAS glspv_shared)
set_target_properties(glspv_shared PROPERTIES
  OUTPUT_NAME glspv VERSION ${PROJECT_VERSION} SOVERSION 0
  INTERPROCEDURAL_OPTIMIZATION ${glspv_has_lto} EXPORT_COMPILE_COMMANDS OFF)

if(WIN32)
  target_compile_definitions(glspv_shared PRIVATE "GLSPV_API=__declspec(dllexport)")
else()
  target_compile_definitions(glspv_shared PRIVATE "GLSPV_API=__attribute__((visibility(\"default\")))")
endif()

function(glspv_link_whole target)
  target_link_libraries(${target} PRIVATE glspv_whole)
  set_target_properties(${target} PROPERTIES INTERPROCEDURAL_OPTIMIZATION ${glspv_has_lto})
endfunction()
