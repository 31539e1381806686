cmake_minimum_required(VERSION 3.16)

file(STRINGS include/glspv.h version_lines REGEX "^#define GLSPV_VERSION_(MAJOR|MINOR|PATCH) ")
string(REGEX MATCHALL "[0-9]+" version_parts "${version_lines}")
list(JOIN version_parts . version)
project(glspv VERSION ${version} DESCRIPTION "A GLSL to SPIR-V compiler" LANGUAGES C)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
option(GLSPV_TESTS "Build the tests" ${is_top_level})
option(GLSPV_WERROR "Treat warnings as errors" OFF)
option(GLSPV_SANITIZE "Build with the address and undefined behaviour sanitizers" OFF)
option(GLSPV_STATIC "Link the command statically, where the toolchain can" ON)
option(GLSPV_LTO "Optimize a Release build across files, where the toolchain can" ON)

if(is_top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(GLSPV_TESTS)
  enable_testing()
endif()

include(cmake/CompilerOptions.cmake)
include(cmake/FastStart.cmake)

include(cmake/Library.cmake)
add_subdirectory(src/platform)
foreach(folder src/support src/cli src/compat src/compare examples bench)
  if(EXISTS ${PROJECT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  endif()
endforeach()

include(GNUInstallDirs)
install(TARGETS glspv glspv_command)
install(FILES include/glspv.h TYPE INCLUDE)

if(GLSPV_TESTS)
  add_subdirectory(tests)
endif()
