# Files as people save and name them. unit/saved_files_test.c has the contents of shaders.
include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

string(ASCII 239 187 191 byte_order_mark)
string(ASCII 194 160 non_breaking_space)
string(ASCII 233 latin_1_letter)
# CMake cannot write a NUL.
file(COPY ${CMAKE_CURRENT_LIST_DIR}/saved/ DESTINATION ${FOLDER})

write(buffers.frag "#version 450\nconst int count = gl_MaxDrawBuffers;\nvoid main() {}\n")
write(plain.conf "MaxDrawBuffers 7\n")
set(seven OUT "Constant 7\n")

foreach(end "\r\n" "\r" "\n")
  write(saved.conf "${byte_order_mark}MaxLights 1${end}# caf${latin_1_letter}${end}MaxDrawBuffers 7")
  run(${GLSPV} -H buffers.frag saved.conf ${seven})
  write(saved.rsp "${byte_order_mark}-H${end}buffers.frag${end}${end}plain.conf")
  run(${GLSPV} @saved.rsp ${seven})
endforeach()
run(${GLSPV} -H buffers.frag nul.conf ${seven})
run(${GLSPV} @nul.rsp ${seven})

run(${GLSPV} buffers.frag utf16.conf STATUS 1 ERR "'utf16.conf' .* UTF-16")
run(${GLSPV} @utf16.rsp STATUS 1 ERR "'utf16.rsp' .* UTF-16")

write(pasted.conf "MaxLights${non_breaking_space}1\n")
run(${GLSPV} buffers.frag pasted.conf STATUS 1 ERR "a non-breaking space")
write(pasted.conf "MinProgramTexelOffset −4\n")
run(${GLSPV} buffers.frag pasted.conf STATUS 1 ERR "a typographic minus")
write(pasted.rsp "-V${non_breaking_space}buffers.frag\n")
run(${GLSPV} @pasted.rsp STATUS 1 ERR "a non-breaking space")
write(pasted.rsp "–V buffers.frag\n")
run(${GLSPV} @pasted.rsp STATUS 1 ERR "a typographic dash")
write(pasted.rsp "-V “buffers.frag”\n")
run(${GLSPV} @pasted.rsp STATUS 1 ERR "a typographic quote")

# Upper-case suffixes, and paths with spaces and letters beyond ASCII
set(place "Mes créations/光")
write("${place}/Eau claire.FRAG" [[#version 450
#extension GL_GOOGLE_include_directive : require
#include "données communes.GLSL"
void main() {}
]])
write("${place}/données communes.GLSL" "const int count = gl_MaxDrawBuffers;\n")
write("${place}/Petit.CONF" "MaxDrawBuffers 7\n")
write("${place}/Drapeaux.RSP" "-H \"${place}/Eau claire.FRAG\" '${place}/Petit.CONF'\n")
run(${GLSPV} "@${place}/Drapeaux.RSP" -o "${place}/Eau claire.SPV" ${seven})
run(${GLSPV} -V buffers.frag plain.conf -g0 -o clean.spv)
write("${place}/Tampons.FRAG.GLSL" "#version 450\r\nconst int count = gl_MaxDrawBuffers;\r\nvoid main() {}")
run(${GLSPV} -V "${place}/Tampons.FRAG.GLSL" "${place}/Petit.CONF" -g0 -o "${place}/Tampons.spv")
run(${CMAKE_COMMAND} -E compare_files clean.spv "${place}/Tampons.spv")

write("${place}/données communes.GLSL" "\r\rwrong;")
run(${GLSPV} "${place}/Eau claire.FRAG" STATUS 2 ERR "${place}/données communes.GLSL:3:")
