# libglspv, as the targets:
#   glspv            static; plain object code that any linker takes
#   glspv_shared     shared
#   glspv_internals  static, with every name in reach, for unit tests
#   glspv_whole      static, to be optimized with the program that `glspv_link_whole` gives it to

include(CheckIPOSupported)
include(CheckLibraryExists)
include(${CMAKE_CURRENT_LIST_DIR}/MergeObjects.cmake)

function(glspv_sources_of result)
  list(TRANSFORM ARGN REPLACE ".+" "src/\\0/*.c" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

glspv_sources_of(core_sources base source diag spirv lang types ast builtins preprocess index fold sema parse
                              interface check link map lower codegen)
# These define the functions of glspv.h.
glspv_sources_of(api_sources reflect query api)

# Some C libraries keep their mathematical functions apart.
check_library_exists(m sin "" GLSPV_HAS_LIBM)
set(math_library "")
if(GLSPV_HAS_LIBM)
  set(math_library m)
endif()

set(glspv_has_lto OFF)
if(GLSPV_LTO AND NOT GLSPV_SANITIZE AND CMAKE_BUILD_TYPE STREQUAL "Release")
  check_ipo_supported(RESULT glspv_has_lto LANGUAGES C)
endif()

set(glspv_has_pgo OFF)
if(GLSPV_PGO AND glspv_has_lto AND CMAKE_C_COMPILER_ID STREQUAL "GNU" AND NOT CMAKE_CROSSCOMPILING)
  set(glspv_has_pgo ON)
endif()

# These take little of a usual compile's time. So they are made small. A profile makes that choice
# for each function.
set(cool_modules "diag|fold|interface|check|check/lint|link|map|lower|sema/builtin_calls|sema/extensions|reflect|spirv/text")
set(cool_topics "listing|debug|tree_text|printer|cooperative|parameterized|tensor|heap|vendor")
string(APPEND cool_topics "|intrinsics|relaxed|redeclarations|atomic|memory_model|modes|references")
set(cool_sources ${core_sources} ${api_sources})
list(FILTER cool_sources INCLUDE REGEX
     "/src/((${cool_modules})/|[a-z]+/([a-z]+/)?(${cool_topics}))[a-z_]*/?[a-z_]*\\.c$")
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND NOT glspv_has_pgo)
  set_source_files_properties(${cool_sources} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-Os>)
endif()

function(glspv_add_library target kind lto)
  add_library(${target} ${kind} ${ARGN})
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                             PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${target} PRIVATE ${math_library})
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden
                                             LINKER_LANGUAGE C INTERPROCEDURAL_OPTIMIZATION ${lto})
endfunction()

# The static and the shared library differ only in what they export, so they share the core.
glspv_add_library(glspv_core OBJECT ${glspv_has_lto} ${core_sources})
glspv_add_library(glspv_api OBJECT ${glspv_has_lto} ${api_sources})
set(objects $<TARGET_OBJECTS:glspv_core> $<TARGET_OBJECTS:glspv_api>)

glspv_add_library(glspv_whole STATIC ${glspv_has_lto} ${objects})
function(glspv_link_whole target)
  target_link_libraries(${target} PRIVATE glspv_whole)
  set_target_properties(${target} PROPERTIES INTERPROCEDURAL_OPTIMIZATION ${glspv_has_lto})
endfunction()

if(glspv_can_merge_objects)
  glspv_merge_objects(glspv_merged ${glspv_has_lto} ${objects})
  glspv_hide_names(glspv_merged KEEP "glspv_*" OUTPUT glspv.o)
  glspv_add_library(glspv STATIC OFF glspv.o)
  add_library(glspv_internals INTERFACE)
  target_include_directories(glspv_internals INTERFACE ${PROJECT_SOURCE_DIR}/include)
  target_link_libraries(glspv_internals INTERFACE $<TARGET_FILE:glspv_merged> ${math_library})
  add_dependencies(glspv_internals glspv_merged)
else()
  if(glspv_has_lto)
    set(objects ${core_sources} ${api_sources})
  endif()
  glspv_add_library(glspv STATIC OFF ${objects})
  add_library(glspv_internals ALIAS glspv)
endif()

glspv_add_library(glspv_shared SHARED ${glspv_has_lto} ${api_sources} $<TARGET_OBJECTS:glspv_core>)
set_target_properties(glspv_shared PROPERTIES OUTPUT_NAME glspv VERSION ${PROJECT_VERSION} SOVERSION 0)
if(WIN32)
  target_compile_definitions(glspv_shared PRIVATE "GLSPV_API=__declspec(dllexport)")
else()
  target_compile_definitions(glspv_shared PRIVATE "GLSPV_API=__attribute__((visibility(\"default\")))")
endif()
if(MSVC)
  # Its import library would have the static library's name.
  set_target_properties(glspv_shared PROPERTIES OUTPUT_NAME glspv_shared)
endif()

# Linters would see each source twice.
set_target_properties(glspv glspv_shared PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

add_library(glspv::glspv ALIAS glspv)
add_library(glspv::shared ALIAS glspv_shared)
