# Modules and assembly as inputs. No other program is in reach.
include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)
set(GLSLC ${FOLDER}/glslc)
file(CREATE_LINK ${GLSPV} ${GLSLC} SYMBOLIC COPY_ON_ERROR)
set(ENV{PATH} ${FOLDER})

write(sky.frag [[
#version 450
layout(location = 0) out float color;
float twice(float x) { return 2.0 * x; }
void main() { color = twice(gl_FragCoord.x); }
]])
set(vulkan --target-env vulkan1.2)
run(${GLSPV} ${vulkan} sky.frag -o sky.spv)

# Optimizing a module is optimizing its shader.
foreach(level IN ITEMS -O -Os)
  run(${GLSPV} ${vulkan} ${level} sky.frag -o direct.spv)
  run(${GLSPV} ${level} sky.spv -o later.spv --depfile later.d)
  expect_same_bytes(direct.spv later.spv)
endforeach()
expect_text(later.d "later.spv: sky.spv\n")
run(${GLSPV} -Os sky.spv direct.spv --out-dir small)
expect_files(small sky.spv direct.spv)
expect_same_bytes(small/sky.spv later.spv)
run(${GLSPV} -g0 --spirv-dis sky.spv OUT "OriginUpperLeft\n +OpDecorate")
run(${GLSPV} sky.spv --vn sky -o sky.h)
expect_match(sky.h "const uint32_t sky\\[\\] = {\n\t0x07230203,0x00010500,")

# An assembly keeps its version and its text.
run(${GLSLC} -S --target-env=vulkan1.2 sky.frag)
expect_match(sky.frag.spvasm "^; SPIR-V\n; Version: 1.5\n.*\n +%color = OpVariable %_ptr_Output_float Output\n")
run(${GLSPV} sky.frag.spvasm -o assembled.spv)
run(${GLSPV} --spirv-dis assembled.spv OUT "Version: 1.5\n; Generator: Khronos SPIR-V Tools Assembler; 0\n.*OpName %twice_f1_ ")
run(${GLSLANG} --spirv-dis --target-env spirv1.6 sky.frag.spvasm OUT "^; SPIR-V\n; Version: 1.6\n")
run(${GLSLC} -c -O -MD --target-env=vulkan1.2 sky.frag.spvasm)
expect_same_bytes(sky.frag.spv assembled.spv)
expect_text(sky.frag.spv.d "sky.frag.spv: sky.frag.spvasm\n")
run(${GLSLC} -S sky.frag.spvasm -o new.txt ERR "warning: 'sky.frag.spvasm' is assembly")

write(wrong.spvasm "OpCapability Shader\nOpMemoryModel Logicl GLSL450\n")
run(${GLSPV} wrong.spvasm -o new.spv STATUS 2
    ERR "^wrong.spvasm:2:15: error: 'Logicl' is no AddressingModel\n.*\\^~~~~~\n.*'Logical'")
run(${GLSLC} wrong.spvasm -o new.spv STATUS 1 ERR "^wrong.spvasm:2: error: .*1 error generated")
run(${GLSPV} wrong.spvasm -H --diagnostics-format json STATUS 2 ERR "^\\[{.*assembly-unknown-name")

write(short.spvasm "OpUnknown(62, 2) %a")
run(${GLSPV} short.spvasm -o short.spv)
run(${GLSPV} -H short.spv OUT "Store 1")
run(${GLSPV} -O short.spv -o new.spv STATUS 2
    ERR "cannot use 'short.spv': the module is damaged: the instruction at word 5 lacks an operand")
run(${GLSPV} --spirv-dis short.spv STATUS 2 ERR "cannot disassemble .*'short.spv': .*lacks an operand")
write(odd.spv "abc")
run(${GLSPV} -O odd.spv -o new.spv STATUS 2 ERR "not a multiple of 4")

run(${GLSPV} -O sky.spv STATUS 1 ERR "'sky.spv' is a module, not a shader; -o says where")
run(${GLSPV} -H sky.spv --depfile new.d STATUS 1 ERR "-o says where")
run(${GLSPV} -O sky.spv direct.spv -o new.spv STATUS 1 ERR "--out-dir takes each alone")
run(${GLSPV} -O sky.spv -o sky.spv STATUS 1 ERR "sky.spv")
run(${GLSPV} sky.spv -o new.spv --reflect-json new.json STATUS 1 ERR "reflection need shaders")
expect_no_file(new*)
