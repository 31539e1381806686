# Gives the targets glspv::glspv, glspv::shared and glspv::command, and glspv_add_shaders().

include("${CMAKE_CURRENT_LIST_DIR}/glspvTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/AddShaders.cmake")
