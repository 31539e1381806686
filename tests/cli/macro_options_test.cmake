include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)
set(GLSLC ${FOLDER}/glslc)
file(CREATE_LINK ${GLSPV} ${GLSLC} SYMBOLIC COPY_ON_ERROR)
write(value.vert "#version 450\nint value = VALUE;\nvoid main() {}\n")

function(expect_value value)
  run(${GLSPV} -H a.spv OUT "Constant ${value}\n")
  file(REMOVE ${FOLDER}/a.spv)
endfunction()

# A backslash continues a value under every name.
foreach(line_end IN ITEMS "\n" "\r\n")
  run(${GLSPV} -V "-DVALUE=7*\\${line_end}3*\\${line_end}2${line_end}" value.vert -o a.spv)
  expect_value(42)
  run(${GLSLC} "-DVALUE=7*\\${line_end}3" value.vert)
  expect_value(21)
endforeach()

# Without one, glslang drops the other lines, and glslc takes them as source text.
run(${GLSPV} -V "-DVALUE=7\n*3" value.vert -o a.spv ERR "'VALUE' ends with its first line.*-Wmacro-option-cut")
expect_value(7)
run(${GLSLC} "-DVALUE=OTHER/*\n*/+1\n#define OTHER 8" value.vert)
expect_value(9)
run(${GLSLC} -E "-DVALUE=1\n#pragma debug(on)\nint other\;" value.vert
    OUT "^#version 450\n+#pragma debug\\(on\\)\nint other;\n#line 1\n\nint value = 1;")

# To glslc, a later value replaces an earlier one.
run(${GLSLC} -DVALUE=1 -DOTHER=2 -DVALUE -DVALUE=OTHER+3 value.vert)
expect_value(5)
