# Runs CLIENT with the libraries of REFERENCE, and then with DROP_INS: once with the shared library
# of SPIRV-Tools, and once with only its programs. Without either, the client says what must hold.

file(REMOVE_RECURSE ${FOLDER})
file(MAKE_DIRECTORY ${FOLDER}/tools)
foreach(library libSPIRV-Tools.so libSPIRV-Tools-opt.so libstdc++.so.6 libgcc_s.so.1)
  file(CREATE_LINK ${REFERENCE}/lib/${library} ${FOLDER}/tools/${library} SYMBOLIC)
endforeach()

function(run_client name libraries programs)
  execute_process(COMMAND ${CMAKE_COMMAND} -E env LD_LIBRARY_PATH=${libraries} PATH=${programs}
                          ${CLIENT} ${ARGN}
                  OUTPUT_FILE ${FOLDER}/${name}.txt RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "${CLIENT} failed with ${name}: ${status}; see ${FOLDER}/${name}.txt")
  endif()
endfunction()

function(compare name expected)
  execute_process(COMMAND diff -u ${FOLDER}/${expected}.txt ${FOLDER}/${name}.txt
                  RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(SEND_ERROR "${CLIENT} prints otherwise with ${name} than with the reference")
  endif()
endfunction()

# The first argument says whose libraries the client must find itself running with.
run_client(reference ${REFERENCE}/lib ${FOLDER} reference)
run_client(tools_library ${DROP_INS}:${FOLDER}/tools ${FOLDER} glspv)
run_client(tools_programs ${DROP_INS} ${REFERENCE}/bin glspv)
run_client(no_tools ${DROP_INS} ${FOLDER} glspv without-tools)
compare(tools_library reference)

file(WRITE ${FOLDER}/old/spirv-opt "#!/bin/sh\necho 'Invalid value passed to --target-env' >&2\nexit 1\n")
execute_process(COMMAND chmod +x ${FOLDER}/old/spirv-opt)
run_client(old_tools ${DROP_INS} ${FOLDER}/old glspv without-tools)

# Validation is never worth a process.
foreach(name reference tools_programs)
  file(READ ${FOLDER}/${name}.txt text)
  string(REGEX REPLACE "validation: [^\n]*\n" "" text "${text}")
  file(WRITE ${FOLDER}/${name}_unvalidated.txt "${text}")
endforeach()
compare(tools_programs_unvalidated reference_unvalidated)
