# The man pages and the bash completion know every flag of the commands' help.
include(${CMAKE_CURRENT_LIST_DIR}/../cli/common.cmake)

# complete(<result> <word>...) completes the last word, as bash parts a line.
function(complete result)
  execute_process(
    COMMAND bash -c [[
      source "$0" && COMP_WORDS=("$@") && COMP_CWORD=$(($# - 1)) &&
      _glspv "$1" "${@: -1}" "${@: -2:1}" && IFS=';' && echo -n "${COMPREPLY[*]}"
    ]] ${SOURCE}/packaging/completion.bash ${ARGN}
    OUTPUT_VARIABLE words COMMAND_ERROR_IS_FATAL ANY)
  set(${result} "${words}" PARENT_SCOPE)
endfunction()

function(expect_completion expected)
  complete(words ${ARGN})
  if(NOT words STREQUAL expected)
    message(SEND_ERROR "'${ARGN}' completes to '${words}', not '${expected}'")
  endif()
endfunction()

foreach(name IN ITEMS glspv glspv-compare)
  set(page ${BUILD}/packaging/${name}.1)
  run(mandoc -T lint -W warning ${page})
  execute_process(COMMAND mandoc -T ascii ${page} OUTPUT_VARIABLE text)
  string(ASCII 8 backspace)
  string(REGEX REPLACE ".${backspace}" "" text "${text}")
  complete(offered ${BUILD}/${name} -)

  execute_process(COMMAND ${BUILD}/${name} --help OUTPUT_VARIABLE help)
  string(REGEX MATCHALL "\n  -[^ \n]*( [^ \n]+)*" spellings "${help}")
  string(REGEX MATCHALL " -[-=0-9A-Za-z]+" flags "${spellings}")
  list(TRANSFORM flags REPLACE ".* " "")
  if(NOT "--help" IN_LIST flags)
    message(SEND_ERROR "the help of ${name} has changed its layout")
  endif()
  foreach(flag IN LISTS flags)
    if(NOT flag IN_LIST offered OR NOT text MATCHES "\n       (-[^\n]*, )?${flag}")
      message(SEND_ERROR "the man page or the completion of ${name} lacks ${flag}")
    endif()
  endforeach()
endforeach()

expect_completion("--target-env" ${GLSPV} --targ)
expect_completion("tesc;tese" ${GLSPV} -S te)
expect_completion("glslang;glslc" ${GLSPV} --diagnostics-format = gl)
expect_completion("" ${GLSPV} -o go)

# The values that it offers are listed by hand.
execute_process(COMMAND ${GLSPV} --help OUTPUT_VARIABLE help)
string(REGEX MATCH "vert tesc[a-z ]*" stages "${help}")
string(REPLACE " " ";" stages "${stages}")
expect_completion("${stages}" ${GLSPV} -S =)
foreach(flag IN ITEMS --target-env --client --diagnostics-format)
  complete(values ${GLSPV} ${flag} =)
  foreach(value IN LISTS values)
    run(${GLSPV} ${flag} ${value} --list-extensions OUT "GL_")
  endforeach()
endforeach()
