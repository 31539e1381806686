# Runs CLIENT with the libraries of REFERENCE, and then with DROP_INS and no other program in reach.

file(REMOVE_RECURSE ${FOLDER})
file(MAKE_DIRECTORY ${FOLDER})

# The client is told whose libraries it must find itself running with.
function(run_client name libraries)
  execute_process(COMMAND ${CMAKE_COMMAND} -E env LD_LIBRARY_PATH=${libraries} PATH=${FOLDER}
                          ${CLIENT} ${name}
                  OUTPUT_FILE ${FOLDER}/${name}.txt RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "${CLIENT} failed with ${name}: ${status}; see ${FOLDER}/${name}.txt")
  endif()
endfunction()

run_client(reference ${REFERENCE}/lib)
run_client(glspv ${DROP_INS})
execute_process(COMMAND diff -u ${FOLDER}/reference.txt ${FOLDER}/glspv.txt RESULT_VARIABLE status)
if(NOT status EQUAL 0)
  message(SEND_ERROR "${CLIENT} prints otherwise with glspv than with the reference")
endif()
