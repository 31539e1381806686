# Builds SOURCE against INCLUDE and LIBRARY as old and new C++, with both compilers, and runs it.

set(warnings -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wzero-as-null-pointer-constant -Werror)
foreach(build "g++;-std=c++11" "clang++;-std=c++11" "g++;-std=c++20")
  execute_process(COMMAND ${build} ${warnings} -I${INCLUDE} ${SOURCE} ${LIBRARY} -o ${PROGRAM}
                  RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "${build} failed: ${status}")
  endif()
  include(${CMAKE_CURRENT_LIST_DIR}/run_snippet.cmake)
endforeach()
