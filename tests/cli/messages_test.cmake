include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

write(mainless.vert "#version 450\n")
write(warns.vert "#version 450\n#extension GL_NO_such_thing : enable\nvoid main() {}\n")
write(asks.vert [[#version 450
#extension GL_NV_viewport_array2 : warn
void main() { gl_ViewportMask[0] = 1; }
]])

# Under its own name.
run(${GLSPV} good.vert good.frag)
run(${GLSPV} -V wrong.vert STATUS 2 ERR "^wrong.vert:3:5: error: .*first;.*\\^.*wrong.vert:4:5: ")
run(${GLSPV} wrong.vert good.vert STATUS 2 ERR "^wrong.vert:3:5: ")
run(${GLSPV} -s -V wrong.vert STATUS 2)
run(${GLSPV} mainless.vert)
run(${GLSPV} -l mainless.vert STATUS 3 ERR "error: .*main")
run(${GLSPV} warns.vert ERR "^warns.vert:2:[0-9]+: warning: ")
run(${GLSPV} -w warns.vert)
run(${GLSPV} -w asks.vert ERR "^asks.vert:3:[0-9]+: warning: ")

set(mistakes)
foreach(number RANGE 1 60)
  string(APPEND mistakes "unknown${number};\n")
endforeach()
write(many.vert "#version 450\nvoid main() {\n${mistakes}}\n")
run(${GLSPV} many.vert STATUS 2 ERR "stopped after 50 errors")
run(${GLSPV} -C many.vert STATUS 2 ERR "many.vert:62:")

# As glslang: on standard error when it links, and on standard output otherwise.
set(not_generated "^SPIR-V is not generated for failed compile or link\n$")
set(one_error "[^\n]*\nERROR: 1 compilation errors.  No code generated.\n\n\n$")
run(${GLSLANG} -V good.vert good.frag ERR "^good.vert\ngood.frag\n$")
run(${GLSLANG} -V --quiet good.vert)
run(${GLSLANG} -V --stdin -S vert ERR "^stdin\n$")
run(${GLSLANG} -V wrong.vert STATUS 2 OUT "${not_generated}"
    ERR "^wrong.vert\nERROR: wrong.vert:3: ${one_error}")
run(${GLSLANG} -V -s wrong.vert STATUS 2 OUT "${not_generated}")
run(${GLSLANG} -V mainless.vert STATUS 3 OUT "${not_generated}" ERR "^mainless.vert\nERROR: ")
run(${GLSLANG} -l mainless.vert STATUS 3 ERR "^mainless.vert\nERROR: ")
run(${GLSLANG} good.vert)
run(${GLSLANG} good.vert good.frag OUT "^good.vert\ngood.frag\n$")
run(${GLSLANG} wrong.vert STATUS 2 OUT "^wrong.vert\nERROR: 0:3: ${one_error}")
run(${GLSLANG} -C wrong.vert STATUS 2 OUT "ERROR: 0:3: .*ERROR: 0:4: ")
run(${GLSLANG} warns.vert OUT "^warns.vert\nWARNING: 0:2: ")

file(CREATE_LINK ${GLSPV} ${FOLDER}/glslangValidator SYMBOLIC COPY_ON_ERROR)
run(${FOLDER}/glslangValidator -l good.vert ERR "^good.vert\n$")

run(${GLSLANG} --error-column wrong.vert STATUS 2 OUT "\nERROR: 0:3:5: 'first'")
run(${GLSLANG} --absolute-path --enhanced-msgs wrong.vert STATUS 2 OUT "\nERROR: /[^\n]*/wrong.vert:3: ")
