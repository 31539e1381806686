include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

write(first.vert [[#version 460
uniform vec4 origin;
uniform float weights[];
layout(binding = 1) uniform atomic_uint vertices;
float scale();
void main() { gl_Position = origin * weights[0] * scale(); atomicCounterIncrement(vertices); }
]])
write(second.vert [[#version 460
uniform float zoom;
uniform float weights[];
float scale() { return zoom * weights[2]; }
]])
write(last.frag [[#version 460
uniform float alpha;
uniform vec4 origin;
layout(binding = 1) uniform atomic_uint fragments;
void main() { atomicCounterAdd(fragments, uint(alpha * origin.x)); }
]])

# Both stages get every member, in the order of the stages whatever that of the files.
set(members "0  \"origin\".*1  \"weights\".*2  \"zoom\".*3  \"alpha\".*3 Offset 68")
run(${GLSPV} -H -R --amb last.frag first.vert second.vert OUT "${members}.*Fragment.*${members}")
set(counters "0  \"vertices\".*1  \"fragments\"")
run(${GLSPV} -H -R --amb first.vert second.vert last.frag OUT "${counters}.*Fragment.*${counters}")

write(other.frag "#version 460\nuniform vec2 origin;\nvoid main() {}\n")
run(${GLSPV} -V -R --amb first.vert second.vert other.frag STATUS 3 ERR "'origin'")

# The rules are Vulkan's, and only on request.
run(${GLSPV} -V --amb other.frag STATUS 2 ERR "block")
run(${GLSPV} -G -R --aml -H other.frag OUT "\\(origin\\) Location 0")
