# Checks that a build of lit.frag and plain.vert compiles exactly what an edit affects. Including
# this puts the compiler first on PATH.

include(${CMAKE_CURRENT_LIST_DIR}/../cli/common.cmake)

file(MAKE_DIRECTORY ${FOLDER}/bin)
foreach(name IN ITEMS glslc glslangValidator)
  file(CREATE_LINK ${GLSPV} ${FOLDER}/bin/${name} SYMBOLIC COPY_ON_ERROR)
endforeach()
set(ENV{PATH} "${FOLDER}/bin:$ENV{PATH}")
unset(ENV{VULKAN_SDK})

# A path with all the characters that make and ninja both need escaped.
set(colors "my #1 $/colors.glsl")

function(make_project name)
  file(REMOVE_RECURSE ${FOLDER}/source ${FOLDER}/build)
  file(COPY ${CMAKE_CURRENT_LIST_DIR}/${name}/ DESTINATION ${FOLDER}/source)
  write(source/plain.vert "#version 450\nvoid main() {}\n")
  write(source/lit.frag [[
#version 450
#extension GL_GOOGLE_include_directive : require
#include "light.glsl"
#if 0
#include "unused.glsl"
#endif
layout(location = 0) out float color;
void main() { color = RED; }
]])
  write(source/light.glsl "#include \"${colors}\"\n")
  write("source/${colors}" "#define RED 1.0\n")
  write(source/unused.glsl "")
endfunction()

# Builds, and expects just the shaders that are named to be compiled.
function(expect_compiled)
  execute_process(COMMAND ${build_command} WORKING_DIRECTORY ${FOLDER}
                  RESULT_VARIABLE status OUTPUT_VARIABLE log ERROR_VARIABLE log)
  string(REGEX MATCHALL "(Compiling|Generating) [a-z]+\\.[a-z]+" compiled "${log}")
  list(TRANSFORM compiled REPLACE ".* " "")
  list(SORT compiled)
  if(NOT status EQUAL 0 OR NOT compiled STREQUAL "${ARGN}")
    message(SEND_ERROR "${build_command} should compile '${ARGN}':\n${log}")
  endif()
endfunction()

function(edit name text)
  # Some file systems keep whole seconds.
  execute_process(COMMAND ${CMAKE_COMMAND} -E sleep 1)
  write("source/${name}" "${text}")
endfunction()

function(check_rebuilds)
  set(build_command ${ARGN})
  expect_compiled(lit.frag plain.vert)
  expect_compiled()
  edit(unused.glsl "// not read\n")
  expect_compiled()
  edit("${colors}" "#define RED 0.5\n")
  expect_compiled(lit.frag)
  run(${GLSPV} -H build/lit.frag.spv OUT "Constant 1056964608")
  expect_compiled()
  edit(light.glsl "#define RED 0.25\n")
  expect_compiled(lit.frag)
  expect_compiled()
endfunction()
