# The optimizer's flags, under each of the command's names. No other program is in reach.
include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)
set(GLSLC ${FOLDER}/glslc)
file(CREATE_LINK ${GLSPV} ${GLSLC} SYMBOLIC COPY_ON_ERROR)
set(ENV{PATH} ${FOLDER})

# expect_assembly(<regex> <regex that must not match> <command>...)
function(expect_assembly wanted unwanted)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${FOLDER}
                  RESULT_VARIABLE status OUTPUT_VARIABLE text ERROR_VARIABLE errors)
  if(NOT status EQUAL 0 OR errors OR NOT text MATCHES "${wanted}" OR text MATCHES "${unwanted}")
    message(SEND_ERROR "${ARGN} should give '${wanted}' and not '${unwanted}':\n${text}${errors}")
  endif()
endfunction()

write(call.frag [[
#version 450
layout(binding = 7) uniform sampler2D idle;
layout(location = 0) out float color;
float twice(float x) { return 2.0 * x; }
void main() { color = twice(3.0); }
]])
set(folded "OpConstant %float 6\n")
foreach(level IN ITEMS -O -Os)
  foreach(program IN ITEMS ${GLSPV} ${GLSLANG})
    set(as_glslang ${program} -V --quiet --spirv-dis ${level} call.frag)
    expect_assembly("OpName %color.*${folded}" "OpFunctionCall|Binding 7" ${as_glslang})
    expect_assembly("${folded}" "OpName|OpSource" ${as_glslang} -g0)
    expect_assembly("Binding 7" OpFunctionCall ${as_glslang} -fpreserve-bindings)
    expect_assembly(OpFunctionCall "${folded}" ${as_glslang} -O0)
    expect_assembly(OpFunctionCall "${folded}" ${as_glslang} -Od ${level})
  endforeach()

  set(as_glslc ${GLSLC} -S -o - ${level} call.frag)
  expect_assembly("${folded}" "OpName|OpSource|Binding 7" ${as_glslc})
  expect_assembly("Binding 7" OpFunctionCall ${as_glslc} -fpreserve-bindings)
  expect_assembly("OpName %color.*OpLine" OpFunctionCall ${as_glslc} -g)
  expect_assembly("OpName %color.*OpFunctionCall" "${folded}" ${as_glslc} -O0)
endforeach()
expect_assembly(OpFunctionCall OpName ${GLSLC} -S -o - -g0 call.frag)

# A batch hands the flags to its jobs, and reflection describes the source.
run(${GLSPV} -V -O call.frag -o alone.spv --reflect-json alone.json)
expect_match(alone.json "\"idle\"")
run(${GLSPV} -V -O call.frag --out-dir out)
expect_same_bytes(alone.spv out/call.frag.spv)

# The instruction lacks its operands.
write(invalid.vert [[
#version 450
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(id = 129) float add();
void main() { gl_Position = vec4(add()); }
]])
run(${GLSLC} -O invalid.vert -o invalid.spv STATUS 1 ERR "^invalid.vert: error: the module is damaged")
expect_no_file(invalid.spv)
