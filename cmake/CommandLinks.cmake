# Gives the command the reference's names, in compat/ of the build folder.

set(link_names glslang glslangValidator glslc)

# On Windows, only some users may make links.
if(WIN32)
  set(make_link copy $<TARGET_FILE:glspv_command>)
else()
  set(make_link create_symlink $<TARGET_FILE:glspv_command>)
endif()

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/compat)
list(TRANSFORM link_names REPLACE ".+" "compat/\\0${CMAKE_EXECUTABLE_SUFFIX}" OUTPUT_VARIABLE links)
foreach(link IN LISTS links)
  add_custom_command(OUTPUT ${link} COMMAND ${CMAKE_COMMAND} -E ${make_link} ${link}
                     DEPENDS glspv_command VERBATIM)
endforeach()
add_custom_target(glspv_links ALL DEPENDS ${links})
