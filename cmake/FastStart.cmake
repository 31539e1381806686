# A usual shader compiles in less time than the dynamic loader takes to start a program, so the
# command is built to need no loading, no relocation and few pages.

include(CheckCSourceCompiles)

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
