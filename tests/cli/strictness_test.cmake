include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

set(GLSLC ${FOLDER}/glslc)
file(CREATE_LINK ${GLSPV} ${GLSLC} SYMBOLIC COPY_ON_ERROR)
write(tiles.frag [[#version 450
layout(binding = 0) uniform sampler2D tiles[2][2];
layout(location = 0) out vec4 color;
void main() { color = texture(tiles[1][1], vec2(0)); }
]])
write(unused.vert "#version 450\nvoid main() { float spare; gl_Position = vec4(0); }\n")
set(refused STATUS 2 ERR "^tiles.frag:2:[0-9]+: error: .*-Wno-error=invalid-for-vulkan")
set(warned ERR "^tiles.frag:2:[0-9]+: warning: ")

# What the target forbids is an error, until it is let through by name.
run(${GLSPV} -V tiles.frag ${refused})
run(${GLSPV} -V -w tiles.frag ${refused})
run(${GLSPV} -V -Wno-all tiles.frag ${refused})
run(${GLSPV} -V -Wno-error=invalid-for-vulkan -Werror=invalid-for-vulkan tiles.frag ${refused})
expect_no_file(*.spv)
run(${GLSPV} -V -Wno-error=invalid-for-vulkan tiles.frag -o own.spv ${warned})
run(${GLSPV} -V -Wno-error=all tiles.frag ${warned})
run(${GLSPV} -V -Wno-error=invalid-for-vulkan -Werror tiles.frag ${warned})
run(${GLSPV} -V -Wno-error=invalid-for-vulkan -w tiles.frag)
run(${GLSPV} -V -Wno-invalid-for-vulkan tiles.frag)

# Under the other names it is a warning, which -Werror leaves one: those builds pass with glslang.
run(${GLSLANG} -V tiles.frag -o other.spv ERR "WARNING: tiles.frag:2: ")
expect_same_bytes(own.spv other.spv)
run(${GLSLC} -Werror tiles.frag ERR "^tiles.frag:2: warning: ")
run(${GLSLC} -w tiles.frag)
run(${GLSLC} -Werror=invalid-for-vulkan tiles.frag STATUS 1 ERR "^tiles.frag:2: error: ")

# Any warning can be made an error, or kept from becoming one.
run(${GLSPV} -Werror=unused-variable unused.vert STATUS 2 ERR "^unused.vert:2:[0-9]+: error: ")
run(${GLSPV} -Wno-unused-variable -Werror=unused-variable unused.vert STATUS 2 ERR ": error: ")
run(${GLSPV} -Werror=unused-variable -Wno-unused-variable unused.vert)
run(${GLSPV} -Wall -Werror -Wno-error=unused-variable unused.vert ERR ": warning: ")
run(${GLSPV} -Wno-error=unused-variable unused.vert)
run(${GLSPV} -Werror=undeclared-name unused.vert STATUS 1 ERR "names no warning")
run(${GLSPV} -Wno-error= unused.vert STATUS 1 ERR "error: ")
