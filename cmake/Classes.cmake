# Decides whether the drop-in libraries get glslang's C++ classes, and sets `glspv_has_cxx`.

set(glspv_has_cxx OFF)
if(NOT CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  # A parent that has not enabled C++ could neither call the classes nor link them.
  if(CMAKE_CXX_COMPILER_LOADED AND (GLSPV_CXX OR NOT DEFINED GLSPV_CXX))
    set(glspv_has_cxx ON)
  endif()
elseif(GLSPV_CXX)
  # The check takes the first compiler that it finds, and enabling prefers the C compiler's maker.
  set(named_compiler ${CMAKE_CXX_COMPILER})
  include(CheckLanguage)
  check_language(CXX)
  if(CMAKE_CXX_COMPILER)
    if(NOT named_compiler)
      unset(CMAKE_CXX_COMPILER)
      unset(CMAKE_CXX_COMPILER CACHE)
    endif()
    enable_language(CXX)
    set(glspv_has_cxx ON)
  else()
    message(STATUS "Without a C++ compiler, libglslang gets only its C interface")
  endif()
endif()

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
