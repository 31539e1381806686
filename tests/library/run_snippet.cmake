# Runs PROGRAM, which must succeed and print what the file EXPECTED holds.

execute_process(COMMAND ${EMULATOR} ${PROGRAM} RESULT_VARIABLE status OUTPUT_VARIABLE output)
file(READ ${EXPECTED} expected)
if(NOT status EQUAL 0 OR NOT output STREQUAL expected)
  message(FATAL_ERROR "${PROGRAM} ended with ${status} and printed\n${output}\nnot\n${expected}")
endif()
