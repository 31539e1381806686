# <topic>_test.py: tests of the language server. They need Python, so they run only under
# `ctest -C clients`, where the lack of it or of the server fails them.
find_program(GLSPV_PYTHON NAMES python3 python)
file(GLOB scripts CONFIGURE_DEPENDS *_test.py)
foreach(script IN LISTS scripts)
  get_filename_component(name ${script} NAME_WE)
  string(REGEX REPLACE "_test$" "" topic ${name})
  add_test(NAME lsp/${topic} CONFIGURATIONS clients
           COMMAND ${CMAKE_COMMAND} -E env GLSPV=$<TARGET_FILE:glspv_command>
                   ${GLSPV_PYTHON} -B -m unittest ${name}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endforeach()
