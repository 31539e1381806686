include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

run(${GLSPV} -c OUT "^MaxLights 32\n.*\nMaxDrawBuffers 32\n")

write(buffers.frag "#version 450\nconst int count = gl_MaxDrawBuffers;\nvoid main() {}\n")
write(small.conf "MaxLights 1\r\nMaxDrawBuffers 7\r\n")
run(${GLSPV} -H small.conf buffers.frag OUT "Constant 7\n")

write(unknown.conf "MaxLamps 3\n")
run(${GLSPV} buffers.frag unknown.conf ERR "'MaxLamps' is no limit")
write(wordy.conf "MaxLights many\n")
run(${GLSPV} buffers.frag wordy.conf STATUS 1 ERR "'MaxLights' must be followed by a whole number")
run(${GLSPV} buffers.frag absent.conf STATUS 1 ERR "cannot read 'absent.conf'")

# The limits of appendix A of ESSL 1.00
write(minimal.conf [[nonInductiveForLoops 0 whileLoops 0 doWhileLoops 0 generalUniformIndexing 0
generalSamplerIndexing 0 generalVariableIndexing 0]])
write(inductive.frag [[uniform lowp vec4 colors[4];
void main() {
    for (int i = 0; i < 2; i += 1)
        gl_FragColor += colors[2 * i + 1];
}
]])
run(${GLSPV} minimal.conf inductive.frag)
write(general.frag [[uniform lowp vec4 colors[4];
uniform int chosen;
void bump(inout int value) {}
void main() {
    { while (chosen > 0) {} }
    do {} while (false);
    for (int i = 0; i < chosen; i++) {}
    for (int i = 0; i < 2; i++) bump(i);
    gl_FragColor = colors[chosen];
}
]])
run(${GLSPV} general.frag)
run(${GLSPV} minimal.conf general.frag STATUS 2
    ERR ":5:.*whileLoops.*:6:.*doWhileLoops.*:7:.*with a constant.*:8:.*unchanged.*:9:.*generalUniformIndexing")
