include(${CMAKE_CURRENT_LIST_DIR}/../cli/common.cmake)
set(GLSLC ${FOLDER}/glslc)
file(CREATE_LINK ${GLSPV} ${GLSLC} SYMBOLIC COPY_ON_ERROR)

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
  set(as_glslang ${GLSPV} -V --spirv-dis --spirv-val ${level} call.frag)
  expect_assembly("OpName %color.*${folded}" OpFunctionCall ${as_glslang})
  expect_assembly(OpFunctionCall "${folded}" ${as_glslang} -Od)

  set(as_glslc ${GLSLC} -S -o - ${level} call.frag)
  expect_assembly("${folded}" "OpName|Binding 7" ${as_glslc})
  expect_assembly("Binding 7" OpFunctionCall ${as_glslc} -fpreserve-bindings)
  expect_assembly("OpName %color" OpFunctionCall ${as_glslc} -g)
  expect_assembly(OpFunctionCall "${folded}" ${as_glslc} -O0)
endforeach()

run(${GLSLC} -S call.frag)
run(spirv-as call.frag.spvasm -o assembled.spv)
run(${GLSLC} -O call.frag)
run(spirv-val a.spv)

# The optimizer folds the conversion into a constant, which needs a capability.
write(narrow.comp [[
#version 450
#extension GL_EXT_shader_16bit_storage : require
layout(binding = 0) buffer B { int16_t stored; };
void main() { stored = int16_t(STORED); }
]])
set(narrow ${GLSPV} -V -O --spirv-val --spirv-dis narrow.comp)
expect_assembly("OpCapability Int16\n" OpSConvert ${narrow} -DSTORED=7)
expect_assembly(OpSConvert "OpCapability Int16\n" ${narrow} -DSTORED=gl_WorkGroupID.x)

# The instruction lacks its operands.
write(invalid.vert [[
#version 450
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(id = 129) float add();
void main() { gl_Position = vec4(add()); }
]])
run(${GLSPV} -V --spirv-val invalid.vert -o invalid.spv STATUS 2 ERR "Validation Errors\n.*OpFAdd")
run(${GLSLC} -O invalid.vert -o invalid.spv STATUS 1 ERR "OpFAdd.*'spirv-opt' failed")
expect_no_file(invalid.spv)
run(${GLSLANG} -V --quiet --spirv-val invalid.vert -o invalid.spv ERR "Validation Errors")
run(${GLSPV} -H invalid.spv OUT "FAdd")
