cmake_minimum_required(VERSION 3.16...3.25)
project(glspv DESCRIPTION "A GLSL to SPIR-V compiler" LANGUAGES C)

# Given to project(), the version would also become that of a parent that has none.
file(STRINGS include/glspv.h version_lines REGEX "^#define GLSPV_VERSION_(MAJOR|MINOR|PATCH) ")
string(REGEX MATCHALL "[0-9]+" version_parts "${version_lines}")
list(JOIN version_parts . PROJECT_VERSION)

# Within another project all of these are off, unless it sets a variable of the name.
if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  option(GLSPV_TESTS "Build the tests, examples and benchmarks" ON)
  option(GLSPV_INSTALL "Add the rules that install glspv" ON)
  option(GLSPV_CXX "Give libglslang its C++ classes, if there is a C++ compiler" ON)
  option(GLSPV_WERROR "Treat warnings as errors" OFF)
  option(GLSPV_STATIC "Link the command statically, where the toolchain can" ON)
  option(GLSPV_REQUIRE_LSP "Fail without Jansson, which the language server needs" OFF)
  option(GLSPV_LTO "Optimize a Release build across files, where the toolchain can" ON)
  option(GLSPV_PGO "With gcc, optimize a Release build by a profile of the benchmark's shaders" ON)
  option(GLSPV_NO_SHORT_WAYS "Always take the general way, to check the short ones against" OFF)
  option(GLSPV_FUZZ "Build for libFuzzer, with the sanitizers; needs clang" OFF)
  set(GLSPV_SANITIZE OFF CACHE STRING "ON checks addresses and undefined behaviour, thread races")
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
elseif(NOT GLSPV_TESTS AND NOT GLSPV_INSTALL AND NOT GLSLANG_ENABLE_INSTALL)
  # The parent builds only what it uses.
  set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

include(cmake/Classes.cmake)
include(cmake/CompilerOptions.cmake)
include(cmake/FastStart.cmake)
include(cmake/Library.cmake)

add_subdirectory(src/platform)
add_subdirectory(src/support)
add_subdirectory(src/assist)
add_subdirectory(src/cli)
add_subdirectory(src/lsp)
add_subdirectory(src/compat)
add_subdirectory(src/compare)

include(cmake/ProfileGuided.cmake)
include(cmake/CommandLinks.cmake)

add_executable(glspv::command ALIAS glspv_command)
include(cmake/AddShaders.cmake)

if(GLSPV_INSTALL)
  add_subdirectory(packaging)
endif()

if(GLSPV_TESTS)
  enable_testing()
  add_subdirectory(examples)
  add_subdirectory(bench)
  add_subdirectory(tests)
endif()
