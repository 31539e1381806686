# A usual shader compiles in less time than the dynamic loader takes to start a program, so the
# command is built to need no loading, no relocation and few pages.

include(CheckCSourceCompiles)
include(CheckIPOSupported)

function(glspv_link_statically target)
  if(NOT GLSPV_STATIC OR GLSPV_SANITIZE OR NOT CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    return()
  endif()
  set(CMAKE_REQUIRED_FLAGS -fno-pie)
  set(CMAKE_REQUIRED_LINK_OPTIONS -static)
  set(CMAKE_REQUIRED_LIBRARIES m)
  check_c_source_compiles(
    "#include <math.h>\nint main(int count, char **arguments) { return sin(count) > !arguments; }"
    GLSPV_CAN_LINK_STATICALLY)
  if(GLSPV_CAN_LINK_STATICALLY)
    target_compile_options(${target} PRIVATE ${CMAKE_REQUIRED_FLAGS})
    target_link_options(${target} PRIVATE ${CMAKE_REQUIRED_LINK_OPTIONS})
  endif()
endfunction()

# Sets the variable `result` to whether it did.
function(glspv_enable_lto target result)
  set(supported OFF)
  if(GLSPV_LTO AND NOT GLSPV_SANITIZE AND CMAKE_BUILD_TYPE STREQUAL "Release")
    check_ipo_supported(RESULT supported LANGUAGES C)
  endif()
  set_target_properties(${target} PROPERTIES INTERPROCEDURAL_OPTIMIZATION ${supported})
  set(${result} ${supported} PARENT_SCOPE)
endfunction()
