cmake_minimum_required(VERSION 3.16)
project(glspv DESCRIPTION "A GLSL to SPIR-V compiler" LANGUAGES C)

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

include(cmake/CompilerOptions.cmake)
include(cmake/FastStart.cmake)

include(cmake/Library.cmake)
add_subdirectory(src/platform)
add_subdirectory(src/cli)

include(GNUInstallDirs)
install(TARGETS glspv glspv_command)
install(FILES include/glspv.h TYPE INCLUDE)

if(GLSPV_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
