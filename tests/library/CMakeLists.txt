# The promises that glspv.h makes to programs that embed the library.

add_library(glspv_test_workloads STATIC workloads.c)
target_link_libraries(glspv_test_workloads PUBLIC glspv)

file(GLOB sources CONFIGURE_DEPENDS *_test.c)
foreach(source IN LISTS sources)
  get_filename_component(program ${source} NAME_WE)
  string(REGEX REPLACE "_test$" "" topic ${program})
  add_executable(glspv_${program} ${source})
  target_link_libraries(glspv_${program} PRIVATE glspv_test_workloads glspv_platform)
  add_test(NAME library/${topic} COMMAND glspv_${program})
endforeach()

# Each block of C or C++ in the manual is a whole program. It must print the block that follows it.
set(manual ${PROJECT_SOURCE_DIR}/docs/library.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${manual})
file(READ ${manual} rest)
set(number 0)
while(rest MATCHES "\n```(c|cpp)\n([^`]*)```\n\n```text\n([^`]*)```")
  math(EXPR number "${number} + 1")
  set(language ${CMAKE_MATCH_1})
  set(snippet ${CMAKE_CURRENT_BINARY_DIR}/snippet_${number})
  file(WRITE ${snippet}.new "${CMAKE_MATCH_2}")
  file(WRITE ${snippet}.txt "${CMAKE_MATCH_3}")
  string(FIND "${rest}" "${CMAKE_MATCH_0}" start)
  math(EXPR start "${start} + 1")
  string(SUBSTRING "${rest}" ${start} -1 rest)
  configure_file(${snippet}.new ${snippet}.${language} COPYONLY) # only if it has changed

  if(language STREQUAL "c")
    add_executable(glspv_snippet_${number} ${snippet}.c)
    target_link_libraries(glspv_snippet_${number} PRIVATE glspv)
    add_test(NAME library/snippet_${number}
             COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:glspv_snippet_${number}>
                     "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}" -DEXPECTED=${snippet}.txt
                     -P ${CMAKE_CURRENT_SOURCE_DIR}/run_snippet.cmake)
  else()
    add_test(NAME library/cxx_snippet_${number} CONFIGURATIONS clients
             COMMAND ${CMAKE_COMMAND} -DSOURCE=${snippet}.cpp -DPROGRAM=${snippet}
                     -DINCLUDE=${PROJECT_SOURCE_DIR}/include -DLIBRARY=$<TARGET_FILE:glspv>
                     -DEXPECTED=${snippet}.txt -P ${CMAKE_CURRENT_SOURCE_DIR}/run_cxx_snippet.cmake)
  endif()
endwhile()

file(STRINGS ${manual} openings REGEX "^```c(pp)?$")
list(LENGTH openings block_count)
if(NOT block_count EQUAL number)
  message(FATAL_ERROR "${manual}: a block of code lacks the `text` block with its output")
endif()
