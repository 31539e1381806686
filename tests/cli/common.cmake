# Included by each test script, which is given GLSPV, RUNNER and FOLDER. Leaves FOLDER holding
# good.vert, good.frag, wrong.vert and the link `glslang`.

cmake_minimum_required(VERSION 3.16)

function(write name text)
  file(WRITE ${FOLDER}/${name} "${text}")
endfunction()

# run(<command>... [STATUS n] [OUT regex] [ERR regex] [INPUT file])
# By default the command must succeed and print nothing.
function(run)
  cmake_parse_arguments(PARSE_ARGV 0 expected "" "STATUS;OUT;ERR;INPUT" "")
  set(command ${expected_UNPARSED_ARGUMENTS})
  set(defaults STATUS 0 OUT "^$" ERR "^$" INPUT good.vert)
  while(defaults)
    list(POP_FRONT defaults key value)
    if(NOT DEFINED expected_${key})
      set(expected_${key} "${value}")
    endif()
  endwhile()
  execute_process(COMMAND ${command} WORKING_DIRECTORY ${FOLDER}
                  INPUT_FILE ${FOLDER}/${expected_INPUT}
                  RESULT_VARIABLE status OUTPUT_VARIABLE out ERROR_VARIABLE err)
  if(NOT status STREQUAL expected_STATUS OR NOT out MATCHES "${expected_OUT}"
     OR NOT err MATCHES "${expected_ERR}")
    list(JOIN command " " command)
    message(SEND_ERROR "${command}\n"
                       " status ${status}, expected ${expected_STATUS}\n"
                       " standard output, expected to match ${expected_OUT}\n${out}\n"
                       " standard error, expected to match ${expected_ERR}\n${err}")
  endif()
endfunction()

function(expect_text name expected)
  file(READ ${FOLDER}/${name} text)
  if(NOT text STREQUAL expected)
    message(SEND_ERROR "${name} holds '${text}', not '${expected}'")
  endif()
endfunction()

function(expect_no_file pattern)
  file(GLOB files ${FOLDER}/${pattern})
  if(files)
    message(SEND_ERROR "there should be no ${files}")
  endif()
endfunction()

function(expect_same_bytes name other_name)
  file(READ ${FOLDER}/${name} bytes HEX)
  file(READ ${FOLDER}/${other_name} other_bytes HEX)
  if(NOT bytes STREQUAL other_bytes)
    message(SEND_ERROR "${name} and ${other_name} differ")
  endif()
endfunction()

# expect_files(<folder> <path>...): these, in any order, are all the files below it.
function(expect_files folder)
  file(GLOB_RECURSE found RELATIVE ${FOLDER}/${folder} ${FOLDER}/${folder}/*)
  set(expected ${ARGN})
  list(SORT found)
  list(SORT expected)
  if(NOT found STREQUAL expected)
    message(SEND_ERROR "${folder} holds '${found}', not '${expected}'")
  endif()
endfunction()

function(expect_match name pattern)
  file(READ ${FOLDER}/${name} text)
  if(NOT text MATCHES "${pattern}")
    message(SEND_ERROR "${name} holds '${text}', which does not match '${pattern}'")
  endif()
endfunction()

file(REMOVE_RECURSE ${FOLDER})
write(good.vert "#version 450\nvoid main() {}\n")
write(good.frag "#version 450\nvoid main() {}\n")
write(wrong.vert "#version 450\nvoid main() {\n    first;\n    second;\n}\n")
set(GLSLANG ${FOLDER}/glslang)
file(CREATE_LINK ${GLSPV} ${GLSLANG} SYMBOLIC COPY_ON_ERROR)
