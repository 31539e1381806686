# libglspv, as the targets:
#   glspv         static; plain object code that any linker takes
#   glspv_shared  shared
#   glspv_whole   for the project's own programs and libraries; optimized with them where it can be

include(CheckIPOSupported)
include(CheckLibraryExists)

set(modules base source diag spirv lang types ast builtins preprocess fold sema parse lint link reflect
            codegen api)
set(library_sources)
foreach(module IN LISTS modules)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${module}/*.c)
  list(APPEND library_sources ${sources})
endforeach()

# Some C libraries keep their mathematical functions apart.
check_library_exists(m sin "" GLSPV_HAS_LIBM)

set(glspv_has_lto OFF)
if(GLSPV_LTO AND NOT GLSPV_SANITIZE AND CMAKE_BUILD_TYPE STREQUAL "Release")
  check_ipo_supported(RESULT glspv_has_lto LANGUAGES C)
endif()

function(glspv_add_library target kind)
  add_library(${target} ${kind} ${library_sources})
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/include
                             PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${target} PUBLIC $<$<BOOL:${GLSPV_HAS_LIBM}>:m>)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
endfunction()

glspv_add_library(glspv STATIC)
add_library(glspv::glspv ALIAS glspv)

if(glspv_has_lto)
  glspv_add_library(glspv_whole STATIC)
  # Linters would see each source twice.
  set_target_properties(glspv_whole PROPERTIES INTERPROCEDURAL_OPTIMIZATION ON
                                               EXPORT_COMPILE_COMMANDS OFF)
else()
  add_library(glspv_whole ALIAS glspv)
endif()

function(glspv_link_whole target)
  target_link_libraries(${target} PRIVATE glspv_whole)
  set_target_properties(${target} PROPERTIES INTERPROCEDURAL_OPTIMIZATION ${glspv_has_lto})
endfunction()
