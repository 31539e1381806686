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
run(${GLSPV} -V -DUSES_ORPHAN pair.vert pair.frag)
run(${GLSPV} -V -DUSES_ORPHAN --validate-io pair.vert pair.frag
    STATUS 3 ERR "'orphan' is used")
