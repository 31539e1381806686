include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

set(GLSLC ${FOLDER}/glslc)
file(CREATE_LINK ${GLSPV} ${GLSLC} SYMBOLIC COPY_ON_ERROR)

# The shader has one error, and under glslc's name its one line holds the hint.
function(expect_hint globals body hint)
  write(habit.frag "#version 450\n${globals}\nvoid main() { vec2 v = vec2(1); ${body} }\n")
  run(${GLSLC} -c habit.frag STATUS 1
      ERR "^habit.frag:[23]: error: [^\n]*${hint}[^\n]*\n1 error generated.\n$")
endfunction()

expect_hint("" "v.x = (float)1;" "as in float\\(x\\)")
expect_hint("" "v = (float2)1;" "use 'vec2'")
expect_hint("" "v.x %= 2.0;" "mod\\(x, y\\)")
expect_hint("" "v = mul(mat2(1), v);" "the operator '\\*'")
expect_hint("" "v = saturate(v);" "clamp\\(x, 0.0, 1.0\\)")
expect_hint("" "v.x = M_PI;" "3.14159")
expect_hint("" "if (int(v.x)) discard;" "x != 0")
expect_hint("" "if (v.x = 1.0) discard;" "write '=='")
expect_hint("" "void f() {}" "'}' may be missing")
expect_hint("struct S { float a; float get(); };" "" "no methods")
expect_hint("float f(float x = 1.0) { return x; }" "" "add an overload")
expect_hint("" "v.x = v.x ** 2.0;" "pow\\(x, y\\)")
expect_hint("" "v.x = v.x ^ 2.0;" "pow\\(x, y\\)")
expect_hint("" "if (0.0 < v.x < 1.0) discard;" "do not chain")
expect_hint("" "if (v.x > 0.0 and v.y > 0.0) discard;" "'&&' and")
expect_hint("" "if (v.x > 0.0) discard; elif (v.y > 0.0) v.x = 0.0;" "'else if'")
expect_hint("" "if (v.x > 0.0) v.x = 0.0; v.y = 0.0; else discard;" "needs braces")
expect_hint("" "float a[2] = [1.0, 2.0];" "or in braces")
expect_hint("" "int i = v.x;" "as in int\\(x\\)")
expect_hint("" "v = vec4(1);" "as in x.xy")
expect_hint("vec3 f(vec2 p) { return p; }" "" "as in vec3\\(x, ...\\)")
expect_hint("" "if (equal(v, v)) discard;" "any\\(\\) or all\\(\\)")
expect_hint("" "[unroll] for (;;) {}" "\\[\\[unroll\\]\\]")
expect_hint("" "static float count;" "must be global")
expect_hint("" "v = {1.0, 2.0};" "use a constructor")
expect_hint("" "discrad;" "did you mean 'discard'")
expect_hint("struct S { float a; } s;" "v.x = s->a;" "no '->'")
expect_hint("layout(binding = 0) uniform sampler2D t;" "t.Sample(v);" "texture\\(")
expect_hint("layout(binding = 0) uniform B { vec2 p; } b[2];" "v = p;" "'b\\[i\\].p'")
expect_hint("cbuffer B : register(b0) { vec2 p; };" "v = p;" "uniform Name")
expect_hint("Texture2D<vec4> t;" "" "uniform sampler2D")
expect_hint("struct V { vec2 uv : TEXCOORD0; };" "" "no semantics")
expect_hint("vec4 f(vec4 p : SV_Position) { return p; }" "f(v.xyxy);" "gl_Position")
expect_hint("void f(vec2 &p) {}" "f(v);" "'inout'")
expect_hint("typedef vec2 Point;" "" "#define")
expect_hint("[numthreads(8, 8, 1)] void f() {}" "" "local_size_x")

write(size.comp [[#version 450
layout(constant_id = 7) const uint HEIGHT = 8;
layout(local_size_y = HEIGHT) in;
void main() {}
]])
run(${GLSLC} -c size.comp STATUS 1 ERR "local_size_y_id = 7")

# glslang stops at its first error, before it has read the definition.
write(later.vert "#version 450\nvoid main() { f(); }\nvoid f() {}\n")
run(${GLSLANG} later.vert STATUS 2 OUT "ERROR: 0:2: [^\n]*move it up from line 3")

# The drop-in names give the line where glslang notices, and the text gives the mistake's.
write(late.vert "#version 450\nvoid main() {\n    int i = 0\n\n    i++;\n}\n")
run(${GLSPV} late.vert STATUS 2 ERR "^late.vert:3:14: error: expected '.'")
run(${GLSLC} -c late.vert STATUS 1 ERR "^late.vert:5: error: [^\n]*belongs on line 3\n")
run(${GLSLANG} --error-column late.vert STATUS 2 OUT "ERROR: 0:5:5: [^\n]*belongs on line 3\n")
run(${GLSLANG} --absolute-path late.vert STATUS 2 OUT "ERROR: [^\n]+/late.vert:5: ")
