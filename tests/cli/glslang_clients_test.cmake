# The command lines of real builds and editors, and what they parse of the answers.
include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)
set(VALIDATOR ${FOLDER}/glslangValidator)
file(CREATE_LINK ${GLSPV} ${VALIDATOR} SYMBOLIC COPY_ON_ERROR)

function(expect_match name regex)
  file(READ ${FOLDER}/${name} text)
  if(NOT text MATCHES "${regex}")
    message(SEND_ERROR "${name} does not match ${regex}:\n${text}")
  endif()
endfunction()

write(lib/size.glsl "layout(local_size_x = WIDTH) in;\n")
write(lib/base.glsl "")
write(build.comp "#version 460\n#include \"size.glsl\"\n#include \"base.glsl\"\nvoid main() {}\n")
set(includes "-P#extension GL_GOOGLE_include_directive : require")

# Mesa
run(${VALIDATOR} --quiet --version OUT "^[^:\n]*:[^:\n]*:16\\.6\\.0\n")
run(${VALIDATOR} -V -x --target-env spirv1.5 -Ilib -DWIDTH=8 ${includes} --depfile mesa.d --quiet
    -o mesa.h build.comp)
expect_match(mesa.h "^\t// 1116\\.6\\.0\n\t0x07230203,0x00010500,[^\n]*,\n\t0x.*0x00010038\n$")
expect_text(mesa.d "mesa.h: build.comp lib/base.glsl lib/size.glsl\n")

# DXVK
foreach(debug "" -gVS)
  run(${GLSLANG} --quiet --target-env vulkan1.3 --vn blit --depfile dxvk.d ${debug} good.frag
      -o dxvk.h)
  expect_match(dxvk.h "\n\t #pragma once\nconst uint32_t blit\\[\\] = {\n\t0x07230203,0x00010600,")
  expect_match(dxvk.h "0x00010038\n};\n$")
  expect_text(dxvk.d "dxvk.h: good.frag\n")
endforeach()

# wlroots
write(gles.frag "precision mediump float;\nvoid main() { gl_FragColor = vec4(1.0); }\n")
run(${GLSLANG} --version OUT "^[^\n]*:16\\.6\\.0\n")
run(${GLSLANG} -V --vn quad_data --quiet -o wlroots.h good.vert)
expect_match(wlroots.h "const uint32_t quad_data\\[\\]")
run(${GLSLANG} gles.frag)

# gamescope
run(${GLSLANG} --version --depfile dummy.dep OUT "^Glslang Version")
expect_no_file(dummy.dep)
run(${GLSLANG} -V --vn scale --depfile scale.d --quiet good.frag -o "out dir.h")
expect_text(scale.d "out\\ dir.h: good.frag\n")

# FFmpeg
run(${GLSLANG} -v OUT "^Glslang Version")
run(${GLSLANG} -V --target-env spirv1.6 --depfile ffmpeg.d -o ffmpeg.spv good.vert ERR "^good.vert\n$")
run(${GLSPV} -H ffmpeg.spv OUT "Version 10600")
expect_text(ffmpeg.d "ffmpeg.spv: good.vert\n")

# Q2RTX
write(trace.glsl "#version 460\n#extension GL_GOOGLE_include_directive : enable\n#include \"size.glsl\"\nvoid main() {}\n")
run(${GLSLANG} -S comp --target-env vulkan1.2 --quiet -DWIDTH=4 -V -Ilib trace.glsl -o trace.spv)
run(${GLSPV} -H trace.spv OUT "Version 10500.*LocalSize 4 1 1")

# ALE, flycheck and VS Code's GLSL lint
run(${VALIDATOR} -C wrong.vert STATUS 2 OUT "\nERROR: 0:3: [^\n]+\nERROR: 0:4: ")
run(${VALIDATOR} wrong.vert STATUS 2 OUT "\nERROR: 0:3: ")
run(${VALIDATOR} -l --stdin -S vert INPUT wrong.vert STATUS 2 ERR "\nERROR: [^:]+:3: ")
run(${VALIDATOR} -l --stdin STATUS 1 ERR "needs the stage")

# A depfile comes only with a module, and its failure is the command's.
run(${GLSPV} -V good.vert good.frag --depfile both.d)
expect_text(both.d "vert.spv: good.vert good.frag\nfrag.spv: good.vert good.frag\n")
run(${GLSPV} -V wrong.vert --depfile failed.d STATUS 2 ERR "error")
expect_no_file(failed.d)
run(${GLSPV} -V good.vert --depfile missing/x.d STATUS 1 ERR "cannot write 'missing/x.d'")
run(${GLSPV} -V good.vert --depfile good.vert STATUS 1 ERR "is that of a shader")
