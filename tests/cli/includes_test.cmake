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
