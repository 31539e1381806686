include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

set(GLSLC ${FOLDER}/glslc)
file(CREATE_LINK ${GLSPV} ${GLSLC} SYMBOLIC COPY_ON_ERROR)

# -fsyntax-only goes with a build's own flags, and writes none of their files.
run(${GLSPV} -V -fsyntax-only good.vert good.frag)
run(${GLSPV} -V -O -fsyntax-only good.vert -o a.spv --depfile a.d --reflect-json a.json)
run(${GLSLC} -fsyntax-only good.vert good.frag)
run(${GLSLC} -fsyntax-only -c -MD good.vert)
write(tree/good.vert "#version 450\nvoid main() {}\n")
run(${GLSPV} -V -fsyntax-only tree)
expect_no_file("*.spv")
expect_no_file("*.d")
expect_no_file("*.json")
write(mainless.vert "#version 450\n")
run(${GLSPV} -V -fsyntax-only mainless.vert STATUS 3 ERR "main")
run(${GLSLC} -fsyntax-only wrong.vert STATUS 1 ERR "^wrong.vert:3: error: ")
run(${GLSPV} -E -fsyntax-only good.vert STATUS 1 ERR "does not go with")

# Standard input's name gives the stage, the folder of includes and the messages' file.
write(sky/colors.glsl "const float blue = 1.0;\n")
write(buffer.txt [[#version 450
#extension GL_GOOGLE_include_directive : require
#include "colors.glsl"
void main() { gl_FragDepth = blue + missing; }
]])
run(${GLSPV} -V --stdin-name sky/unsaved.frag INPUT buffer.txt STATUS 2
    ERR "^sky/unsaved.frag:4:37: error: 'missing'[^:]*$")
run(${GLSLC} --stdin-name=sky/unsaved.frag -fsyntax-only - INPUT buffer.txt STATUS 1
    ERR "^sky/unsaved.frag:4: error: 'missing'[^\n]*\n1 error")
run(${GLSPV} --stdin-name=nameless STATUS 1 ERR "needs the stage")
run(${GLSLC} --stdin-name=a.vert good.vert STATUS 1 ERR "needs '-'")
run(${GLSPV} --stdin-name=good.vert --fix STATUS 1 ERR "cannot change standard input")
run(${GLSPV} -V --stdin-name=good.vert -o good.vert STATUS 1 ERR "would overwrite")
