# Decides whether the drop-in libraries get glslang's C++ classes, and sets `glspv_has_cxx`.

set(glspv_has_cxx OFF)
if(NOT CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  # A parent that has not enabled C++ could neither call the classes nor link them.
  if(CMAKE_CXX_COMPILER_LOADED AND (GLSPV_CXX OR NOT DEFINED GLSPV_CXX))
    set(glspv_has_cxx ON)
  endif()
elseif(GLSPV_CXX)
  # By default CMake would pair clang with the system's c++, which knows none of its instrumentation.
  if(CMAKE_C_COMPILER_ID STREQUAL "Clang" AND NOT DEFINED CMAKE_CXX_COMPILER AND NOT DEFINED ENV{CXX})
    string(REGEX REPLACE "clang([^/]*)$" "clang++\\1" beside_clang "${CMAKE_C_COMPILER}")
    if(NOT beside_clang STREQUAL CMAKE_C_COMPILER AND EXISTS "${beside_clang}")
      set(CMAKE_CXX_COMPILER "${beside_clang}")
    endif()
  endif()
  # For another system it would find this one's compiler.
  if(NOT CMAKE_CROSSCOMPILING)
    include(CheckLanguage)
    check_language(CXX)
  endif()
  if(CMAKE_CXX_COMPILER)
    enable_language(CXX)
    set(glspv_has_cxx ON)
  else()
    message(STATUS "Without a C++ compiler, libglslang gets only its C interface")
  endif()
endif()

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
