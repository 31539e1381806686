include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

function(expect_note stage version flag statement note)
  write(unknown.${stage} "#version ${version}\nvoid main() { ${statement}; }\n")
  run(${GLSPV} ${flag} unknown.${stage} STATUS 2 ERR "\nnote: ${note}\n$")
endfunction()

expect_note(frag 450 -V "normalise(vec2(1))" "did you mean 'normalize'.")
expect_note(frag 450 -V "gl_FragCord" "did you mean 'gl_FragCoord'.")
expect_note(frag 450 -V "flaot x" "did you mean 'float'.")
expect_note(frag 450 -V "lerp(1, 2, 3)" "in place of 'lerp', use 'mix'")
expect_note(vert 450 -V "gl_VertexID" "in place of 'gl_VertexID', use 'gl_VertexIndex'")
expect_note(vert 100 -l "inverse(mat2(1))" "it is built in from '#version 300 es' on")
expect_note(vert 450 -l "anyInvocation(true)" "it is built in from '#version 460' on")
expect_note(frag 450 -V "barrier()" "it is built in for other stages, but not for a fragment shader")
expect_note(frag 450 -V "gl_DepthRange" "it is built in only for OpenGL, not for Vulkan")
expect_note(vert 100 -l "gl_ClipDistance" "it is built in only in desktop GLSL")
expect_note(vert 330 -l "gl_Vertex" "it is built in only in the compatibility profile[^\n]*")

# A built-in of another stage is not offered.
write(unknown.vert "#version 450\nvoid main() { gl_FragCord; }\n")
run(${GLSPV} unknown.vert STATUS 2 ERR "\\^~+\n$")
