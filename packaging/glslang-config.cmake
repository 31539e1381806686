# Answers find_package(glslang) with glspv's drop-in libraries: the shared ones or, if
# glslang_USE_STATIC_LIBS is set, the archives.

if(glslang_USE_STATIC_LIBS)
  include("${CMAKE_CURRENT_LIST_DIR}/glslang-static-targets.cmake")
  return()
endif()
include("${CMAKE_CURRENT_LIST_DIR}/glslang-shared-targets.cmake")

# Programs that were written for a static glslang name its parts too.
foreach(glslang_part IN ITEMS MachineIndependent GenericCodeGen OSDependent)
  if(NOT TARGET glslang::${glslang_part})
    add_library(glslang::${glslang_part} INTERFACE IMPORTED)
    set_target_properties(glslang::${glslang_part} PROPERTIES INTERFACE_LINK_LIBRARIES glslang::glslang)
  endif()
endforeach()
unset(glslang_part)
