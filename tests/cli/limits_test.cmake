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
