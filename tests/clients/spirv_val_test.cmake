include(${CMAKE_CURRENT_LIST_DIR}/../cli/common.cmake)

run(${GLSPV} -V -O --spirv-val good.frag -o good.spv)
run(${GLSPV} --spirv-val good.spv)

# The instruction lacks its operands.
write(invalid.vert [[
#version 450
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(id = 129) float add();
void main() { gl_Position = vec4(add()); }
]])
run(${GLSPV} -V --spirv-val invalid.vert -o invalid.spv STATUS 2 ERR "Validation Errors\n.*OpFAdd")
expect_no_file(invalid.spv)
run(${GLSLANG} -V --quiet --spirv-val invalid.vert -o invalid.spv ERR "Validation Errors")
run(${GLSPV} -H invalid.spv OUT "FAdd")
run(${GLSPV} --spirv-val invalid.spv STATUS 2 ERR "Validation Errors\n.*OpFAdd")
