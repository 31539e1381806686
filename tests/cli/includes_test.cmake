include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

function(write_shader name includes)
  write(${name} "#version 450\n#extension GL_GOOGLE_include_directive : require
${includes}\nvoid main() {}\n")
endfunction()

# Each of these headers stops the compile, and so shows which one was found.
foreach(header IN ITEMS src/both src/upper first/both first/listed second/listed)
  write(${header}.glsl "#error found\n")
endforeach()
write(src/deep/nested.glsl "#include \"upper.glsl\"\n")

function(expect_found directive path)
  write_shader(src/main.vert "#include ${directive}")
  run(${GLSPV} -V -Ifirst -Isecond src/main.vert STATUS 2 ERR "(^|\n)${path}:1:[0-9]+: error: ")
endfunction()

expect_found([["both.glsl"]] src/both.glsl)
expect_found([[<both.glsl>]] first/both.glsl)
expect_found([["listed.glsl"]] first/listed.glsl)
expect_found([["deep/nested.glsl"]] src/upper.glsl)
expect_found([["deep\nested.glsl"]] src/upper.glsl)
expect_found("\"${FOLDER}/second/listed.glsl\"" "/[^\n]*/second/listed.glsl")

write_shader(src/main.vert "#include <upper.glsl>")
run(${GLSPV} -V src/main.vert STATUS 2 ERR "upper.glsl.*in none of the -I folders")

# The folder of a header that has ended is no longer searched.
write(src/deep/empty.glsl "")
write_shader(src/main.vert "#include \"deep/empty.glsl\"\n#include \"nested.glsl\"")
run(${GLSPV} -V src/main.vert STATUS 2 ERR "^src/main.vert:4:.*nested.glsl")

# Two paths to one file are one file, and a source that is called 0 still has its folder.
write(src/once.glsl "#pragma once\nconst int once = 1;\n")
write_shader(src/main.vert "#include \"once.glsl\"\n#include \"deep/../once.glsl\"")
run(${GLSLANG} src/main.vert)

# Nor is a source read again when a header includes it.
write(src/back.glsl "#include \"../src/main.vert\"\n")
write(src/main.vert "#version 450\n#extension GL_GOOGLE_include_directive : require\n#pragma once
#include \"back.glsl\"\nvoid main() {}\n")
run(${GLSPV} -V src/main.vert)

# A header that is linked into two folders finds its own includes in each.
set(GLSLC ${FOLDER}/glslc)
file(CREATE_LINK ${GLSPV} ${GLSLC} SYMBOLIC COPY_ON_ERROR)
write(blur.glsl "#include \"taps.glsl\"\n")
write(fast/taps.glsl "const int few = 3;\n")
write(fine/taps.glsl "const int many = 9;\n")
file(CREATE_LINK ../blur.glsl ${FOLDER}/fast/blur.glsl SYMBOLIC)
file(CREATE_LINK ${FOLDER}/blur.glsl ${FOLDER}/fine/blur.glsl)
write_shader(both.vert "#include \"fast/blur.glsl\"\n#include \"fine/blur.glsl\"\nint all = few + many;")
run(${GLSPV} -V both.vert --depfile both.d)
expect_text(both.d "vert.spv: both.vert ./fast/blur.glsl ./fast/taps.glsl ./fine/blur.glsl ./fine/taps.glsl\n")
run(${GLSLC} -M both.vert OUT "fast/blur.glsl fast/taps.glsl fine/blur.glsl fine/taps.glsl\n$")
run(${GLSPV} -V both.vert --out-dir batch)

# Debug information has a file under each of its names, even where it gave nothing.
write(src/guarded.glsl "#ifndef GUARDED\n#define GUARDED\n// the text\n#endif\n")
write_shader(src/main.vert "#include \"guarded.glsl\"\n#include \"deep/../guarded.glsl\"")
run(${GLSPV} -V -g -H src/main.vert
    OUT "\"src/deep/../guarded.glsl\".*\"src/guarded.glsl\".*// the text.*// the text")

# With many folders and many includes, the first folder that has a file still wins.
set(folders "")
set(includes "")
foreach(number RANGE 1 120)
  math(EXPR before "${number} - 1")
  list(APPEND folders -Imany/${number} -Imany/${number}/. -Imany/absent${number})
  write(many/${number}/h${number}.glsl "")
  write(many/${number}/h${before}.glsl "#error not the first\n")
  write(many/${number}/lib/h${number}.glsl "")
  write(many/${number}/lib/H${number}.glsl "")
  write(many/${number}/lib/h${before}.glsl "#error not the first\n")
  write(many/up${number}.glsl "")
  string(APPEND includes "#include <h${number}.glsl>\n#include \"lib/h${number}.glsl\"\n"
                         "#include <./lib/..\\h${number}.glsl>\n#include <../up${number}.glsl>\n")
endforeach()
write_shader(many.vert "${includes}")
run(${GLSPV} -V ${folders} many.vert --depfile many.d)
expect_match(many.d " many/1/../up120.glsl .* many/120/lib/h120.glsl ")
run(${GLSLC} ${folders} many.vert)
write_shader(many.vert "${includes}#include <lib/none.glsl>")
run(${GLSPV} -V ${folders} many.vert STATUS 2 ERR "none.glsl.*in none of the -I folders")
