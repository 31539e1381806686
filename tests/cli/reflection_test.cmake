include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

write(sea.vert [=[
#version 450
struct Wave { float height; vec2 ways[3]; };
layout(std140, binding = 2) uniform Sea { float depth; Wave waves[2]; float spare; } sea;
layout(std430) buffer Spray { Wave drops[2]; };
layout(std140) uniform Idle { int idle; };
layout(std140) buffer Rest { int rest; };
layout(binding = 1) uniform isampler2DArray maps[4];
in int pick;
out Shade { vec4 tint; } shade;
float early = sea.depth;
void main() { shade.tint.x = sea.waves[1].ways[1].x + drops[pick].height; maps[2]; }
]=])
write(sea.frag [=[
#version 450
uniform float fog;
out vec4 color;
void main() { color = vec4(fog); }
]=])
write(grid.comp [=[
#version 450
#extension GL_EXT_buffer_reference : require
layout(local_size_x = 8, local_size_z = 2, local_size_z_id = 5) in;
layout(buffer_reference) buffer Cells { float cells[]; };
layout(push_constant) uniform Push {
    layout(offset = 8) Cells grid;
    layout(offset = 0) int first;
};
layout(binding = 0) uniform Turn { layout(row_major) mat2x4 turn; };
void main() { grid.cells[6] = turn[0].x; }
]=])

# expect_report(<inputs and flags> <text>...): the report holds the texts, in this order.
function(expect_report arguments)
  list(JOIN ARGN ".*" pattern)
  string(REGEX REPLACE "([][])" "\\\\\\1" pattern "${pattern}")
  separate_arguments(arguments)
  run(${GLSPV} -l -q ${arguments} OUT "${pattern}")
endfunction()

expect_report(sea.vert [=[
^Uniform reflection:
Sea.depth: offset 0, type 1406, size 1, index 0, binding -1, stages 1
Sea.waves.ways: offset 32, type 8b50, size 2, index 0, binding -1, stages 1, arrayStride 16, topLevelArrayStride 64
drops.height: offset 0, type 1406, size 1, index 1, binding -1, stages 1, topLevelArrayStride 32
maps: offset -1, type 8dcf, size 3, index -1, binding 1, stages 1, arrayStride 4, topLevelArrayStride 4

Uniform block reflection:
Sea: offset -1, type ffffffff, size 148, index 0, binding 2, stages 1, numMembers 6
Spray: offset -1, type ffffffff, size 64, index 1, binding -1, stages 1, numMembers 4

Buffer variable reflection:

Buffer block reflection:

Pipeline input reflection:
pick: offset 0, type 1404, size 1, index 0, binding -1, stages 1

Pipeline output reflection:

$]=])
expect_report("sea.vert sea.frag" "fog: offset -1, type 1406, size 1, index -1, binding -1, stages 16"
              "output reflection:\ncolor: ")
expect_report("sea.vert --reflect-strict-array-suffix" "Sea.waves[1].ways: offset 96"
              "drops[0].height" "numMembers 2")
expect_report("sea.vert --reflect-basic-array-suffix" "maps[0]: ")
expect_report("sea.vert --reflect-separate-buffers" "Buffer variable reflection:\ndrops.height"
              "Buffer block reflection:\nSpray")
expect_report("sea.vert --reflect-all-block-variables"
              "Sea.spare: offset 144, type 1406, size 1, index 0, binding -1, stages 0")
expect_report("sea.vert --reflect-intermediate-io" "output reflection:\nshade: ")
expect_report("sea.vert --reflect-intermediate-io --reflect-unwrap-io-blocks" "\nShade.tint: ")
expect_report("sea.vert --reflect-all-io-variables" "\npick: " "\ngl_VertexID: ")
expect_report("sea.vert --reflect-shared-std140-ubo" "\nidle: " "\nIdle: ")
expect_report("sea.vert --reflect-shared-std140-ssbo" "\nrest: " "\nRest: ")

# glslang gives 7, 4 and 32 for these three sizes.
expect_report("-V grid.comp" "grid: offset 8, type 0, size 1,"
              "Push: offset -1, type ffffffff, size 16," "Turn: offset -1, type ffffffff, size 64,"
              "\n\nLocal size X: 8\nLocal size Z: 2\n\n$")

run(${GLSLANG} -V grid.comp --reflect-json -
    OUT "^{\n  \"version\": 1,\n.*\"stage\": \"compute\".*\"workgroup_size\".*\"length\": 8.*\"length\": 1.*\"length\": 2,[^}]*\"constant_id\": 5")
run(${GLSPV} -V good.vert --reflect-json good.json)
file(STRINGS ${FOLDER}/good.json stage REGEX "\"stage\": \"vertex\"")
if(NOT stage)
  message(SEND_ERROR "good.json does not describe the vertex stage")
endif()

run(${GLSPV} -V wrong.vert --reflect-json wrong.json STATUS 2 ERR "not declared")
expect_no_file(wrong.json)
run(${GLSPV} -q good.vert STATUS 1 ERR "add -l")
run(${GLSPV} -l good.vert --reflect-json - STATUS 1 ERR "needs -V or -G")
run(${GLSPV} -V good.vert -o - --reflect-json - STATUS 1 ERR "cannot both use standard output")
run(${GLSPV} -V good.vert --reflect-json missing/good.json STATUS 1 ERR "cannot write")

write(leaves.mesh [=[
#version 450
#extension GL_EXT_mesh_shader : require
layout(lines, max_vertices = 6, max_primitives = 3) out;
taskPayloadSharedEXT uvec2 pick;
shared uint tally[5];
void main() { tally[0] = pick.x; }
]=])
string(JOIN ".*" needs "shared_memory[^}]*: 20\n" "task_payload[^}]*: 8\n" "output_primitive.: .lines"
            "max_vertices.: 6," "max_primitives.: 3," "capabilities[^:]*:[^:]*MeshShadingEXT"
            "extensions[^:]*:[^:]*SPV_EXT_mesh_shader")
run(${GLSPV} --target-env vulkan1.2 leaves.mesh --reflect-json - OUT "${needs}")
