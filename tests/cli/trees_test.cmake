include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

write(tree.frag [[#version 450
layout(location = 0) out vec2 color;
void main() {
    for (int i = 0; i < 2; i++)
        if (i == 1) discard; else color.yx += abs(color);
}
]])
set(tree [[^fragment shader, version 450
  global color: vec2
  function main: void
    block
      declare i: int
.*      while
        binary <: bool
          variable i: int
          constant 2: int
        if
.*          discard
        else
          evaluate
            assign \+: vec2
              swizzle yx: vec2
                variable color: vec2
              built-in abs: vec2
                variable color: vec2
      step
        unary \+\+: int
]])
run(${GLSPV} -i tree.frag OUT "${tree}")
run(${GLSPV} -i -V tree.frag OUT "${tree}")
run(${GLSPV} -i wrong.vert STATUS 2 ERR "error")
