# Which warnings each of the command's names gives, and that none changes a module.
include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

set(GLSLC ${FOLDER}/glslc)
file(CREATE_LINK ${GLSPV} ${GLSLC} SYMBOLIC COPY_ON_ERROR)

write(spare.comp "#version 450\nvoid main() {\n    int spare;\n}\n")
foreach(flag -Wall -Wunused-variable)
  run(${GLSLC} ${flag} spare.comp ERR "^spare.comp:3: warning: the variable 'spare'")
  run(${FOLDER}/glslang -V ${flag} spare.comp ERR "WARNING: spare.comp:3: the variable 'spare'")
endforeach()
run(${GLSLC} -Wall -Wno-unused-variable spare.comp)
run(${GLSLC} -Wspare spare.comp STATUS 1 ERR "names no warning")

# A pragma reaches into an included file, and out of one.
write(inner.glsl "int inner_spare;\n#pragma glspv diagnostic warning \"unused-variable\"\n")
write(outer.comp [[#version 450
#extension GL_GOOGLE_include_directive : require
void main() {
#pragma glspv diagnostic ignored "unused-variable"
#include "inner.glsl"
    int outer_spare;
}
]])
run(${GLSLC} -Wall outer.comp ERR "^outer.comp:6: warning: [^\n]*\n1 warning generated.\n$")
run(${GLSLC} -Werror outer.comp ERR "^outer.comp:6: warning: ")
run(${GLSLC} -w outer.comp)
