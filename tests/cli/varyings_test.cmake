include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

write(pair.vert [[#version 450
layout(location = 0) out vec4 named;
layout(location = 1) out vec4 located;
layout(location = 2) out vec4 spare;
void main() { named = vec4(0); located = vec4(1); spare = vec4(2); }
]])
write(pair.frag [[#version 450
layout(location = 0) in vec4 named;
layout(location = 1) in vec4 renamed;
layout(location = 2) in vec4 spare;
layout(location = 3) in vec4 orphan;
layout(location = 0) out vec4 color;
void main() {
    color = named + renamed;
#ifdef USES_ORPHAN
    color += orphan;
#endif
}
]])
set(output ": +[0-9]+\\(ptr\\) Variable Output")
set(private ": +[0-9]+\\(ptr\\) Variable Private")
run(${GLSPV} -H --lto pair.vert pair.frag
    OUT "named\\)${output}.*located\\)${output}.*spare\\)${private}.*Fragment.*spare\\)${private}")
run(${GLSPV} -H --lto pair.vert OUT "spare\\)${output}")

run(${GLSPV} -V --validate-io pair.vert pair.frag)
run(${GLSPV} -V -DUSES_ORPHAN pair.vert pair.frag STATUS 3 ERR "'orphan' reads .*unwritten-input")
run(${GLSLANG} -V -DUSES_ORPHAN pair.vert pair.frag ERR "WARNING: pair.frag:5: 'orphan' reads")
run(${GLSPV} -V -DUSES_ORPHAN --validate-io pair.vert pair.frag
    STATUS 3 ERR "'orphan' is used")

# Stages that do not run together, or that the options set apart, are numbered on their own.
set(block "#version 450\nuniform Shared { vec4 v; } shared_block;\n")
write(shared.vert "${block}void main() { gl_Position = shared_block.v; }\n")
write(shared.frag "${block}void main() { if (shared_block.v.x > 0) discard; }\n")
write(alone.comp "#version 450\nbuffer Own { int n; } own;\nvoid main() { own.n = 1; }\n")
run(${GLSPV} -H --amb shared.vert alone.comp OUT "shared_block\\) Binding 0.*own\\) Binding 0")
run(${GLSPV} -H --amb --sub frag 8 shared.vert shared.frag OUT "Binding 0.*Fragment.*Binding 8")

# A build that glslang passes under -Werror still passes under its name.
write(mutable.frag [[#version 450
layout(binding = 0) uniform Constants { float limit; };
layout(binding = 0) uniform sampler2D picture;
void main() { if (texture(picture, vec2(0)).a < limit) discard; }
]])
run(${GLSLANG} -V -Werror mutable.frag ERR "WARNING: mutable.frag:3:")
run(${GLSPV} -V -Werror mutable.frag STATUS 3 ERR "descriptor-types-differ")
run(${GLSPV} -V --bindings-per-resource-type mutable.frag)
