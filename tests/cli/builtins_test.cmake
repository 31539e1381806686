include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

# expect_listed(<arguments> HAS <line>... LACKS <text>...), where '$' stands for a semicolon.
function(expect_listed)
  cmake_parse_arguments(PARSE_ARGV 0 the "" "" "HAS;LACKS")
  execute_process(COMMAND ${GLSPV} --dump-builtin-symbols ${the_UNPARSED_ARGUMENTS}
                  WORKING_DIRECTORY ${FOLDER} OUTPUT_VARIABLE listing)
  string(REPLACE ";" "$" listing "\n${listing}")
  foreach(line IN LISTS the_HAS)
    string(FIND "${listing}" "\n${line}\n" place)
    if(place EQUAL -1)
      message(SEND_ERROR "the built-ins of ${the_UNPARSED_ARGUMENTS} lack: ${line}")
    endif()
  endforeach()
  foreach(text IN LISTS the_LACKS)
    string(FIND "${listing}" "${text}" place)
    if(NOT place EQUAL -1)
      message(SEND_ERROR "the built-ins of ${the_UNPARSED_ARGUMENTS} have: ${text}")
    endif()
  endforeach()
endfunction()

expect_listed(-V good.frag
  HAS "// The built-ins of the fragment stage in GLSL 450"
      "in vec4 gl_FragCoord$"
      "const ivec3 gl_MaxComputeWorkGroupSize = ivec3(1024, 1024, 64)$"
      "dvec3 clamp(dvec3 x, double low, double high)$"
      "mat2x3 transpose(mat3x2 m)$"
      "vector<float> sin(vector<float> angle)$"
      "float texture(samplerCubeArrayShadow s, vec4 coordinate, float reference)$"
      "ivec4 texelFetch(isampler2DMS s, ivec2 coordinate, int sample)$"
      "void debugPrintfEXT(string format, ...)$ // GL_EXT_debug_printf"
      "uvec2 coopMatGetCoordinateEXT(coopmat m, uint index)$ // GL_EXT_cooperative_matrix_maintenance1"
      "int8_t subgroupAdd(int8_t value)$ // GL_KHR_shader_subgroup_arithmetic, and GL_EXT_shader_subgroup_extended_types_int8"
  LACKS "isampler2DShadow" "sampler3DArray" "gl_Position" "EmitVertex" "atomic_uint")

write(plain.geom "#version 150\nvoid main() {}\n")
expect_listed(plain.geom
  HAS "void EmitVertex()$" "in gl_PerVertex {\n    vec4 gl_Position$" "} gl_in[]$"
      "struct gl_DepthRangeParameters {\n    float near$"
      "void EmitStreamVertex(int stream)$ // GL_ARB_gpu_shader5 or GL_NV_gpu_shader5"
  LACKS "subpassLoad" "textureQueryLevels")

write(old.frag "#version 100\nvoid main() {}\n")
write(few.conf "MaxDrawBuffers 3\n")
expect_listed(old.frag few.conf
  HAS "// The built-ins of the fragment stage in ESSL 100" "in mediump vec4 gl_FragCoord$"
      "const mediump int gl_MaxDrawBuffers = 3$"
  LACKS "texelFetch")

run(${GLSPV} -V --dump-builtin-symbols wrong.vert STATUS 2 ERR "'first'")
