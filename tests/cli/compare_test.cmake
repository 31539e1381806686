include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

get_filename_component(build_folder ${GLSPV} DIRECTORY)
get_filename_component(suffix ${GLSPV} EXT)
set(COMPARE ${build_folder}/glspv-compare${suffix})

run(${COMPARE} --help OUT "^Usage: glspv-compare .*--reference <program>")
run(${COMPARE} --version OUT "^glspv-compare [0-9]+\\.")
run(${COMPARE} STATUS 2 ERR "name a folder of shaders")
run(${COMPARE} missing STATUS 2 ERR "cannot read 'missing'")
run(${COMPARE} -V . STATUS 2 ERR "unknown option '-V'; the compilers' flags come last")
run(${COMPARE} . -j0 STATUS 2 ERR "-j takes a count")
run(${COMPARE} . --reference STATUS 2 ERR "must be followed by a value")
run(${COMPARE} . -- -V -o x.spv STATUS 2 ERR "leave out -o")
run(${COMPARE} . --reference ./missing STATUS 2 ERR "cannot run './missing'")
run(${COMPARE} . --reference ${GLSLANG} STATUS 2 ERR "is glspv itself")

# The mock references are shell scripts.
if(suffix)
  return()
endif()

# A mock is glspv under glslang's name, with a macro by which shaders tell it apart.
function(write_mock name version)
  file(CREATE_LINK ${GLSPV} ${FOLDER}/${name} SYMBOLIC)
  write(draft/${name} "#!/bin/sh
if [ \"$1\" = --version ]; then printf '${version}\\n'; exit; fi
exec '${FOLDER}/${name}' -DMOCK \"$@\"\n")
  file(COPY ${FOLDER}/draft/${name} DESTINATION ${FOLDER}/mock FILE_PERMISSIONS OWNER_READ OWNER_EXECUTE)
endfunction()
write_mock(glslang "Glslang Version: 11:16.6.0")
write_mock(glslc "shaderc v2019.1\\nTarget: SPIR-V 1.0")
write_mock(other "1.0")

function(write_shader name for_mock for_glspv)
  write(${name} "#version 450\nvoid main() {\n#ifdef MOCK\n${for_mock};\n#else\n${for_glspv};\n#endif\n}\n")
endfunction()
write_shader("same/it's here.vert" "gl_PointSize = SIZE" "gl_PointSize = SIZE")
write_shader(mixed/a.vert "gl_PointSize = sin(gl_PointSize)" "gl_PointSize = cos(gl_PointSize)")
write_shader(mixed/b.vert "gl_PointSize = 1.0" "gl_PointSize = 2.0")
write_shader(mixed/c.vert "theirs" "")
write_shader(mixed/d.vert "" "ours")
write_shader(mixed/e.vert "theirs" "ours")
write_shader(mixed/f.vert "" "")

file(MAKE_DIRECTORY ${FOLDER}/temporary)
set(ENV{TMPDIR} ${FOLDER}/temporary)
set(ENV{PATH} ${FOLDER}/mock)
set(times "reference, a process for each [^\n]*\n[^\n]*times as fast\n[^\n]*in one call[^\n]*times as fast\n$")
run(${COMPARE} same good.frag -- -V "-DSIZE=(1.0 + 2.0)"
    OUT "^The reference is glslang [^\n]*\n\nOf 2 shaders: 2 with the same bytes, 0 different, 0 rej.*${times}")
run(${COMPARE} --reference mock/glslc --glspv ${GLSPV} same -- -DSIZE=1.0 --target-env=vulkan1.2
    OUT "matches another release \\(shaderc v2026.3\\).*1 with the same bytes.*${times}")

string(CONCAT findings
  "mixed/a.vert: differs from byte [0-9]+ on[^\n]*\n  in line [0-9]+ of the listing[^\n]*\n"
  "    reference: [^\n]*\\(Sin\\)[^\n]*\n    glspv:     [^\n]*\\(Cos\\)[^\n]*\n\n"
  "mixed/b.vert: differs[^\n]*\n[^\n]*\n[^\n]*Constant 1065353216\n[^\n]*Constant 1073741824\n\n"
  "mixed/c.vert: only the reference rejects it\n  ERROR: mixed/c.vert:4: 'theirs'[^\n]*\n\n"
  "mixed/d.vert: only glspv rejects it\n  ERROR: mixed/d.vert:6: 'ours'[^\n]*\n\n"
  "mixed/e.vert: both reject it\n[^\n]*\n\n"
  "Of 6 shaders: 1 with the same bytes, 4 different, 1 rejected by both.*the 3 that both compile")
run(${COMPARE} mixed -j 3 STATUS 1 OUT "${findings}")
run(${COMPARE} mixed/b.vert -- -V -x STATUS 1 OUT "differs from byte [0-9]+ on[^\n]*\n\nOf 1 shader:")

# Optimized modules are held to the validator, whose mock refuses those that have the name "flaw".
write_shader(optimized/sound.vert "gl_PointSize = 1.0" "")
write(optimized/ours.vert "#version 450\n#ifndef MOCK\n#define fine flaw\n#endif
layout(location = 0) out float fine;\nvoid main() { fine = 1.0; }\n")
write(optimized/both.vert "#version 450\nlayout(location = 0) out float flaw;\nvoid main() { flaw = 1.0; }\n")
run(${COMPARE} optimized/sound.vert -- -V -O STATUS 2 OUT "0 valid, .*1 not validated.*spirv-val on PATH")
find_program(GREP grep PATHS /usr/bin /bin)
write(draft/spirv-val "#!/bin/sh\n! ${GREP} -q flaw || ! echo \"error: a flaw for $6\" >&2\n")
file(COPY ${FOLDER}/draft/spirv-val DESTINATION ${FOLDER}/mock FILE_PERMISSIONS OWNER_READ OWNER_EXECUTE)
string(CONCAT findings
  "both.vert: both modules are invalid\n  error: a flaw for vulkan1.2\n\n"
  "optimized/ours.vert: only glspv's module is invalid\n[^\n]*\n\n"
  "Of 3 shaders: 1 valid, 1 different, 0 rejected by both, 1 invalid with both.\n"
  "Optimized, glspv's modules have [0-9]+ bytes, [0-9][0-9]\\.[0-9]% of the reference's")
run(${COMPARE} optimized -- --target-env vulkan1.2 -Os STATUS 1 OUT "${findings}")
run(${COMPARE} optimized/sound.vert -- -V -O OUT "Of 1 shader: 1 valid, 0 different")
run(${COMPARE} optimized/sound.vert -- -V -Od -O STATUS 1 OUT "differs from byte")

# To agree about nothing is no success.
run(${COMPARE} same STATUS 2 OUT "1 rejected by both.\nIf your build compiles")
run(${COMPARE} good.vert --reference mock/other STATUS 2 ERR "is neither glslang nor glslc")
run(${COMPARE} good.vert --glspv mock/glslang STATUS 2 ERR "is not glspv")
set(ENV{PATH} ${FOLDER})
run(${COMPARE} good.vert STATUS 2 ERR "no glslang or glslc other than glspv")
expect_no_file(temporary/*)
