include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

write(scale.glsl "#pragma once\nconst float scale = FACTOR;\n")
write(scaled.vert [[#version 450
#extension GL_GOOGLE_include_directive : require
#define NEGATE(x) -x
#include "scale.glsl"
#include "scale.glsl"
#if 0
dropped
#endif
void main() {
    gl_Position = vec4(-NEGATE(scale), __LINE__, 0, 1);
}
]])
run(${GLSPV} -E -DFACTOR=2.0 scaled.vert
    OUT "^#version 450\n#extension [^\n]*\n\n#line 1 \"./scale.glsl\"\n.*= 2.0;\n#line 5 \"scaled.vert\"\n\n\n\n\nvoid main.*- - scale, 10,")

# The printed text compiles to the same module.
execute_process(COMMAND ${GLSPV} -E -DFACTOR=2.0 scaled.vert WORKING_DIRECTORY ${FOLDER}
                OUTPUT_FILE ${FOLDER}/printed.vert)
run(${GLSPV} -V -DFACTOR=2.0 scaled.vert -o direct.spv)
run(${GLSPV} -V printed.vert -o printed.spv)
run(${CMAKE_COMMAND} -E compare_files direct.spv printed.spv)

write(renumbered.vert "#version 450\n#line 40 7\nint a;\n#line 2\nint b;\n")
run(${GLSPV} -E renumbered.vert OUT "^#version 450\n#line 40 7\nint a;\n#line 2\n int b;\n$")

# A preamble is printed where it counts, after #version.
write(late.vert "// first\n#version 450\nvoid main() { early(); }\n")
run(${GLSPV} -E "-Pvoid early() {}" late.vert
    OUT "^\n#version 450\nvoid early\\(\\) { }\n#line 1\n\n\nvoid main")

write(continued.vert "#define ONE \\\n1\nint a = ONE;\n")
run(${GLSPV} -E continued.vert OUT "^\n\nint a = 1;\n$")

write(numbers.vert "5ul 5ulx 1.5lf 0x1Fu\n")
run(${GLSPV} -E numbers.vert OUT "^5ul 5ul x 1.5lf 0x1Fu\n$")

write(refused.vert "#version 450\n#error not today\n")
run(${GLSPV} -E refused.vert STATUS 2 ERR "refused.vert:2:.*not today")
run(${GLSPV} -E -l good.vert STATUS 1 ERR "neither -o nor -l")
