include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

set(start "#version 450\n#extension GL_GOOGLE_include_directive : require\n")
write(tree/common.glsl "#pragma once\nconst float scale = 2.0;\n")
write(tree/top.vert "${start}#include \"common.glsl\"\nvoid main() { gl_PointSize = scale; }\n")
write(tree/sky/common.glsl "const float other = 3.0;\n")
write(tree/sky/sky.frag.glsl "${start}#include \"../common.glsl\"\n#include \"../sky/../common.glsl\"\n#include \"common.glsl\"\nvoid main() { gl_FragDepth = scale * other; }\n")
write("tree/sky/far away/STARS.COMP" "#version 450\nvoid main() {}\n")
write(tree/.git/hidden.vert "wrong")
write(tree/._top.vert "wrong")
write(tree/notes.txt "wrong")

# The outputs mirror the tree, and each equals that of a single run.
run(${GLSPV} -V -g tree/ --out-dir out -j3)
expect_files(out top.vert.spv sky/sky.frag.glsl.spv "sky/far away/STARS.COMP.spv")
foreach(shader top.vert sky/sky.frag.glsl "sky/far away/STARS.COMP")
  run(${GLSPV} -V -g tree/${shader} -o single.spv)
  expect_same_bytes(single.spv out/${shader}.spv)
endforeach()

# A second run mends an output, even one of the right size.
file(SIZE ${FOLDER}/out/top.vert.spv size)
string(REPEAT x ${size} damage)
write(out/top.vert.spv ${damage})
run(${GLSPV} -V -g tree --out-dir out --jobs 1)
run(${GLSPV} -V -g tree/top.vert -o single.spv)
expect_same_bytes(single.spv out/top.vert.spv)

# Named files are compiled apart, and keep only their names.
run(${GLSLANG} -V good.vert tree/top.vert good.frag --out-dir named)
expect_files(named good.vert.spv top.vert.spv good.frag.spv)

# -gV embeds the job's own command line, whatever else the batch holds.
run(${GLSPV} -j 2 tree -V --out-dir debug good.vert -gV)
file(RENAME ${FOLDER}/debug/top.vert.spv ${FOLDER}/batch.spv)
run(${GLSPV} -V -gV tree/top.vert -o debug/top.vert.spv)
expect_same_bytes(batch.spv debug/top.vert.spv)

# Each job has its own header, depfile and reflection.
run(${GLSPV} -V tree --out-dir all --vn {dir}_{stem}_{stage} --depfile {output}.d
    --reflect-json json/{dir}/{stem}.json)
expect_files(all top.vert.h top.vert.h.d json/top.json
             sky/sky.frag.glsl.h sky/sky.frag.glsl.h.d json/sky/sky.json
             "sky/far away/STARS.COMP.h" "sky/far away/STARS.COMP.h.d" "json/sky/far away/STARS.json")
expect_text(all/top.vert.h.d "all/top.vert.h: tree/top.vert tree/common.glsl\n")
expect_match("all/sky/far away/STARS.COMP.h" "const uint32_t sky_far_away_STARS_comp\\[\\] = {\n\t0x07230203,")
expect_match(all/json/sky/sky.json "\"stage\": \"fragment\"")
run(${GLSPV} -V -x good.vert --out-dir numbers)
expect_files(numbers good.vert.inc)
run(${GLSPV} -V tree -o "flat/{{{name}}}")
expect_files(flat {top.vert} {sky.frag.glsl} {STARS.COMP})

write(few.conf "MaxDrawBuffers 1\n")
write(limited/draw.frag "#version 450\nint a[gl_MaxDrawBuffers == 1 ? 1 : -1];\nvoid main() {}\n")
run(${GLSPV} -V limited few.conf --out-dir limited)
expect_files(limited draw.frag draw.frag.spv)

# Without a target, a folder is only checked.
run(${GLSPV} tree)

run(${GLSPV} -V tree STATUS 1 ERR "'tree' is a folder; --out-dir says where")
run(${GLSPV} tree --out-dir none STATUS 1 ERR "--out-dir needs -V or -G")
run(${GLSPV} -V -E tree --out-dir none STATUS 1 ERR "neither --out-dir nor -l")
run(${GLSPV} -V out --out-dir none STATUS 1 ERR "'out' holds no file with a suffix")
run(${GLSPV} -V --stdin -S vert --out-dir none STATUS 1 ERR "--stdin goes with neither")
run(${GLSPV} -V tree --out-dir none -j0 STATUS 1 ERR "-j takes a count of threads, not '0'")
run(${GLSPV} -V tree --out-dir none -o {nome}.spv STATUS 1 ERR "'{nome}.spv' has an unknown placeholder")
run(${GLSPV} -V tree --out-dir none -o {output} STATUS 1 ERR "unknown placeholder")
run(${GLSPV} -V tree --out-dir none -o {name STATUS 1 ERR "unknown placeholder")
run(${GLSPV} -V good.vert --out-dir good.frag STATUS 1 ERR "cannot write 'good.frag/good.vert.spv'")
expect_no_file(none)

# Each folder has its own file of a name, and many paths lead to the shared one.
foreach(number RANGE 1 40)
  write(many/${number}/own.glsl "own${number}\n")
  write(many/${number}/a.vert "${start}#include \"own.glsl\"\n#include \"../shared.glsl\"\n")
endforeach()
write(many/shared.glsl "shared_text\n")
execute_process(COMMAND ${GLSPV} -E many -j4 WORKING_DIRECTORY ${FOLDER} OUTPUT_VARIABLE text)
string(REGEX MATCHALL "own[0-9]+|shared_text" words "${text}")
list(LENGTH words count)
list(REMOVE_DUPLICATES words)
list(LENGTH words distinct_count)
if(NOT count EQUAL 80 OR NOT distinct_count EQUAL 41)
  message(SEND_ERROR "the jobs included ${count} files, of which ${distinct_count} are distinct")
endif()
