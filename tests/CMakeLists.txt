include_directories(${PROJECT_SOURCE_DIR}/src ${CMAKE_CURRENT_SOURCE_DIR})

# unit/<topic>_test.c: a program that checks one module.
file(GLOB unit_tests CONFIGURE_DEPENDS unit/*_test.c)
foreach(source IN LISTS unit_tests)
  get_filename_component(program ${source} NAME_WE)
  string(REGEX REPLACE "_test$" "" topic ${program})
  add_executable(${program} ${source})
  target_link_libraries(${program} PRIVATE glspv_internals glspv_platform)
  add_test(NAME unit/${topic} COMMAND ${program})
endforeach()
target_compile_definitions(platform_test PRIVATE VERSION="${PROJECT_VERSION}"
                                                 SHARED_LIBRARY="$<TARGET_FILE:glspv_shared>")
add_dependencies(platform_test glspv_shared)

# shaders/<topic>/*.<stage>: shaders that carry their expectations; see runner/expectations.h.
# The runner shares the command's code, so that flags and includes mean the same to both.
file(GLOB runner_sources CONFIGURE_DEPENDS runner/*.c)
add_executable(run_shader_tests ${runner_sources})
target_link_libraries(run_shader_tests PRIVATE glspv_cli glspv_internals)

file(GLOB topic_folders CONFIGURE_DEPENDS shaders/*)
foreach(folder IN LISTS topic_folders)
  get_filename_component(topic ${folder} NAME)
  file(GLOB shaders CONFIGURE_DEPENDS LIST_DIRECTORIES false RELATIVE ${folder} ${folder}/*)
  list(FILTER shaders EXCLUDE REGEX "\\.glsl$|^\\.")
  if(shaders)
    add_test(NAME shaders/${topic} COMMAND run_shader_tests ${shaders} WORKING_DIRECTORY ${folder})
  endif()
endforeach()

add_test(NAME example COMMAND glspv_command -V ${PROJECT_SOURCE_DIR}/examples/lit.frag -o lit.spv)

add_subdirectory(library)
add_subdirectory(compat)
add_subdirectory(fuzz)
add_subdirectory(execution)
if(NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(lsp)
endif()

# <kind>/<topic>_test.cmake: a script that runs the command in an empty folder. Further arguments are
# for add_test.
function(glspv_add_script_tests kind)
  file(GLOB scripts CONFIGURE_DEPENDS ${kind}/*_test.cmake)
  foreach(script IN LISTS scripts)
    get_filename_component(name ${script} NAME_WE)
    string(REGEX REPLACE "_test$" "" topic ${name})
    add_test(NAME ${kind}/${topic} ${ARGN}
             COMMAND ${CMAKE_COMMAND} -DGLSPV=$<TARGET_FILE:glspv_command>
                     -DRUNNER=$<TARGET_FILE:run_shader_tests>
                     "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}"
                     -DHAS_LSP=${glspv_has_lsp}
                     -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
                     -DFOLDER=${CMAKE_CURRENT_BINARY_DIR}/${kind}/${topic} -P ${script})
  endforeach()
endfunction()

if(WIN32)
  glspv_add_script_tests(windows)
elseif(NOT CMAKE_CROSSCOMPILING)
  glspv_add_script_tests(cli)
  # These need other programs, and run only under `ctest -C clients`.
  glspv_add_script_tests(clients CONFIGURATIONS clients)
endif()
