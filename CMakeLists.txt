cmake_minimum_required(VERSION 3.16)
project(glspv DESCRIPTION "A GLSL to SPIR-V compiler" LANGUAGES C)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
option(GLSPV_TESTS "Build the tests" ${is_top_level})
option(GLSPV_WERROR "Treat warnings as errors" OFF)
option(GLSPV_SANITIZE "Build with the address and undefined behaviour sanitizers" OFF)
option(GLSPV_STATIC "Link the command statically, where the toolchain can" ON)
option(GLSPV_LTO "Optimize the command of a Release build as a whole, where the toolchain can" ON)

if(is_top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/CompilerOptions.cmake)
include(cmake/FastStart.cmake)

set(modules base source diag spirv lang types ast builtins preprocess fold sema parse lint link reflect
            codegen api)
set(library_sources)
foreach(module IN LISTS modules)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${module}/*.c)
  list(APPEND library_sources ${sources})
endforeach()
file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.c)

# Some C libraries keep their mathematical functions apart.
include(CheckLibraryExists)
check_library_exists(m sin "" GLSPV_HAS_LIBM)
set(math_library $<$<BOOL:${GLSPV_HAS_LIBM}>:m>)

add_library(glspv STATIC ${library_sources})
add_library(glspv::glspv ALIAS glspv)
target_include_directories(glspv PUBLIC include PRIVATE src)
target_link_libraries(glspv PUBLIC ${math_library})

add_executable(glspv_command ${cli_sources})
set_target_properties(glspv_command PROPERTIES OUTPUT_NAME glspv)
target_include_directories(glspv_command PRIVATE include src)
glspv_link_statically(glspv_command)
glspv_enable_lto(glspv_command has_lto)
if(has_lto)
  # A second compile of the sources leaves the library plain object code that any linker takes.
  target_sources(glspv_command PRIVATE ${library_sources})
  target_link_libraries(glspv_command PRIVATE ${math_library})
  set_target_properties(glspv PROPERTIES EXPORT_COMPILE_COMMANDS OFF) # or linters see each twice
else()
  target_link_libraries(glspv_command PRIVATE glspv)
endif()

include(GNUInstallDirs)
install(TARGETS glspv glspv_command)
install(FILES include/glspv.h TYPE INCLUDE)

if(GLSPV_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
