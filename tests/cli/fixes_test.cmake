include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

set(GLSLC ${FOLDER}/glslc)
file(CREATE_LINK ${GLSPV} ${GLSLC} SYMBOLIC COPY_ON_ERROR)
set(CHECK --target-env vulkan1.1 -fsyntax-only)
set(start [[#version 450
struct S { float weight; } s;
layout(binding = 0) uniform B { float time; } frame;
float light1, colorA, colorB, radiance;
#define SQUARE(x) (x * x)
#define TYPO radience
]])

function(shader_with body result)
  set(${result} "${start}void main() {\n    float x;\n    ${body}\n}\n" PARENT_SCOPE)
endfunction()

# The mended shader compiles.
function(expect_fix wrong right)
  shader_with("${wrong}" text)
  write(fix.frag "${text}")
  run(${GLSPV} ${CHECK} --fix fix.frag STATUS 2 ERR "\n      \\+ .*note: fixed fix.frag:9:")
  shader_with("${right}" text)
  expect_text(fix.frag "${text}")
  run(${GLSPV} ${CHECK} -w fix.frag)
endfunction()

function(expect_no_fix wrong)
  shader_with("${wrong}" text)
  write(fix.frag "${text}")
  run(${GLSPV} ${CHECK} --fix fix.frag STATUS 2 ERR "error: ")
  expect_text(fix.frag "${text}")
endfunction()

expect_fix("x = 1.0e-3 // é" "x = 1.0e-3; // é")
expect_fix("x = SQUARE(x)" "x = SQUARE(x);")
expect_fix("x = radience + s.wieght + time;" "x = radiance + s.weight + frame.time;")
expect_fix("x = (float)(int) -x" "x = float(int(-x));")
expect_fix("x = (float)(1 + 2) + (float)(x).x;" "x = float(1 + 2) + float((x).x);")
expect_fix("float2 v = lerp(float2(x), float2(frac(x)), x);"
           "vec2 v = mix(vec2(x), vec2(fract(x)), x);")
expect_fix("static const int n = 1;" "const int n = 1;")
expect_fix("unsigned int n;" "uint n;")
expect_fix("x = s->weight;" "x = s.weight;")

expect_no_fix("x = colorC;")
expect_no_fix("x = light2;")
expect_no_fix("x = TYPO;")
expect_no_fix("x = SQUARE(radience);")
expect_no_fix("x = radi\\\nence;")
expect_no_fix("x = saturate(x);")
expect_no_fix("x = 1.0\n        radiance;")
expect_no_fix("static float count;")
expect_no_fix("(x > 0.0) return;")
expect_no_fix("float a[1] = float[(1.0);")

write(typeless.vert "#version 450\nin vec2 coord;\nout vcoord;\nvoid main() {}\n")
run(${GLSPV} --fix typeless.vert STATUS 2 ERR "did you mean 'coord'.\n$")
write(instance.vert "#version 450\nuniform B {\n    float a;\n}\nb\nvoid main() {}\n")
run(${GLSPV} --fix instance.vert STATUS 2 ERR "fixed instance.vert:5:2")

write(old.vert "#version 100\nvoid main() { gl_PointSize = 1.5f; }\n")
run(${GLSPV} --fix old.vert STATUS 2 ERR "fixed old.vert:2:")
expect_text(old.vert "#version 100\nvoid main() { gl_PointSize = 1.5; }\n")

# The mark, the line ends and the permissions stay. The extension is added once.
string(ASCII 239 187 191 mark)
set(body "void main() {\r\n    float x = subgroupAdd(1.0) + subgroupMin(2.0)")
write(saved.frag "${mark}#version 450 // é\r\n${body}\r\n}\r\n")
write(expected.frag "${mark}#version 450 // é\r\n\
#extension GL_KHR_shader_subgroup_arithmetic : require\r\n${body};\r\n}\r\n")
run(${GLSPV} ${CHECK} --diagnostics-format=json saved.frag STATUS 2
    ERR [["edits":.{"file":"saved.frag","offset":23,"length":0,"start_line":2,"start_column":1,.*require.u000d.u000a".*"offset":87,"length":0,"start_line":3,"start_column":50,"end_line":3,"end_column":50,"text":"."}]])
run(${GLSPV} ${CHECK} --diagnostics-format=sarif saved.frag STATUS 2
    ERR [["fixes":.{"artifactChanges":.{"artifactLocation":{"uri":"saved.frag"},"replacements":.{"deletedRegion":{"startLine":3,"startColumn":50,"endLine":3,"endColumn":50,"byteOffset":87,"byteLength":0},"insertedContent":{"text":"."}}]])
if(CMAKE_HOST_UNIX)
  run(chmod 440 saved.frag)
  run(${GLSPV} ${CHECK} --fix saved.frag STATUS 2 ERR "cannot fix 'saved.frag': [^\n]*\n$")
  run(chmod 750 saved.frag)
endif()
run(${GLSLC} --target-env=vulkan1.1 -c --fix saved.frag STATUS 1 ERR "fixed saved.frag:3:50")
expect_same_bytes(saved.frag expected.frag)
if(CMAKE_HOST_UNIX)
  run(find saved.frag -perm 750 OUT "^saved.frag\n$")
endif()

# A header that two jobs reach by two paths is mended once. Fixes that differ are left.
set(include "#extension GL_GOOGLE_include_directive : require\n#include")
write(tree/common.glsl "const float one = 1.0\nfloat get() { return weigth; }\n")
write(tree/a.vert "#version 450\nfloat weight;\n${include} \"common.glsl\"\nvoid main() {}\n")
write(tree/b/b.vert "#version 450\nfloat weigths;\n${include} \"../common.glsl\"\nvoid main() {}\n")
run(${GLSPV} ${CHECK} --fix tree STATUS 2 ERR "fixed [^\n]*common.glsl:1:22.*another fix overlaps")
expect_text(tree/common.glsl "const float one = 1.0;\nfloat get() { return weigth; }\n")

write(includer.vert "#version 450\n#include \"empty.glsl\"\nvoid main() {}\n")
write(empty.glsl "")
run(${GLSPV} --fix includer.vert STATUS 2 ERR "fixed includer.vert:2:1")
expect_text(includer.vert "#version 450\n${include} \"empty.glsl\"\nvoid main() {}\n")

# The second input is a pipe, whose writer first changes the file that has been read.
if(CMAKE_HOST_UNIX)
  write(busy.vert "#version 450\nvoid main() { int i }\n")
  run(mkfifo pipe.vert)
  write(race.sh "\"$1\" --fix busy.vert pipe.vert &\n{ echo newer > busy.vert; cat good.vert; } > pipe.vert\nwait $!\n")
  run(sh race.sh ${GLSPV} STATUS 2 ERR "cannot fix 'busy.vert': it has changed since it was read\n$")
  expect_text(busy.vert "newer\n")
endif()
expect_no_file(".*")
