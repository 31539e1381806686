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

# Advice is on by default only under the name glspv.
write(half.comp "#version 450\nshared float x;\nvoid main() { x = 1 / 2; }\n")
run(${GLSPV} -V --quiet half.comp ERR "^half.comp:3:21: warning: 1 / 2 divides integers, so it is 0 ")
run(${GLSPV} -V --quiet -Wno-integer-division half.comp)
run(${GLSLC} -Werror half.comp)
run(${GLSLANG} -V --quiet half.comp)
run(${GLSLC} -Wall half.comp ERR "^half.comp:3: warning: 1 / 2")

set(head [[#version 450
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform texture2D maps[];
layout(binding = 1) uniform sampler plain;
shared int i;
]])
set(sampler "sampler2D(maps[nonuniformEXT(i)], plain)")
write(marked.comp "${head}void main() { i = textureQueryLevels(${sampler}); }\n")
run(${GLSPV} -V --quiet --fix marked.comp ERR "nonuniform-dropped")
expect_text(marked.comp "${head}void main() { i = textureQueryLevels(nonuniformEXT(${sampler})); }\n")

# A pragma has its place under -E too.
write(popped.comp "#version 450\n\n  #pragma glspv diagnostic pop\n")
run(${GLSPV} -E popped.comp OUT "#pragma glspv diagnostic pop" ERR "^popped.comp:3:3: warning: ")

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

# Between stages, an output counts as read if any of its components is.
write(pair.vert [[#version 450
layout(location = 0) out vec4 tint;
layout(location = 1) out vec2 declared_only;
layout(location = 2) out vec2 alone;
void main() { gl_Position = tint = vec4(declared_only = alone = vec2(1), 0, 1); }
]])
write(pair.frag [[#version 450
layout(location = 0) in float red;
layout(location = 1) in vec2 declared_only;
layout(location = 0) out vec4 color;
void main() { color = vec4(red); }
]])
run(${GLSPV} -V --quiet pair.vert pair.frag)
string(CONCAT unread "^pair.vert:3: warning: the fragment stage never reads the output 'declared_only'\n"
                     "pair.vert:4: warning: [^\n]*'alone'\n$")
run(${GLSPV} -V --quiet -Wall --diagnostics-format=glslc pair.vert pair.frag ERR "${unread}")

# Neither a warning nor a pragma changes a module.
file(GLOB shaders ${CMAKE_CURRENT_LIST_DIR}/../shaders/warnings/*)
list(FILTER shaders EXCLUDE REGEX "pragma-makes-error")
foreach(shader IN LISTS shaders)
  get_filename_component(name ${shader} NAME)
  file(READ ${shader} text)
  string(REGEX REPLACE "#pragma glspv[^\n]*" "" text "${text}")
  write(${name} "${text}")
  run(${GLSPV} --target-env vulkan1.2 --quiet -w ${name} -o silent.spv)
  run(${GLSPV} --target-env vulkan1.2 --quiet -Wall -Wportability ${shader} -o loud.spv ERR ".*")
  expect_same_bytes(silent.spv loud.spv)
endforeach()
