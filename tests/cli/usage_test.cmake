include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

run(${GLSPV} --help OUT "^Usage: glspv .*-D<name\\[=value\\]>, --D, --define-macro <name")
run(${GLSLANG} -h STATUS 1 OUT "^Usage: glslang ")
run(${GLSLANG} --quiet --version OUT "^Glslang Version: 11:16\\.6\\.0\n[^\n]*glspv [0-9]+\\.")
run(${GLSPV} -dumpversion OUT "^11:16\\.6\\.0\n$")

run(${GLSPV} STATUS 1 ERR "^glspv: error: no input file")
run(${GLSPV} --bogus good.vert STATUS 1 ERR "unknown option '--bogus'")
run(${GLSPV} -V good.vert -o STATUS 1 ERR "'-o' must be followed by <file>")
run(${GLSPV} -V -I folder good.vert STATUS 1 ERR "attached, as in -I<folder>")
run(${GLSPV} -V450 good.vert STATUS 1 ERR "only version of the semantics is 100")
run(${GLSPV} --target-env vulkan9 good.vert STATUS 1 ERR "unknown environment 'vulkan9'")
run(${GLSPV} --target-env spirv1.3 good.vert STATUS 1 ERR "also needs -V or -G")
run(${GLSPV} --client metal good.vert STATUS 1 ERR "unknown client 'metal'")
run(${GLSPV} -S pixel good.vert STATUS 1 ERR "unknown stage 'pixel'")
run(${GLSPV} good.vert -o out.spv STATUS 1 ERR "-o needs -V or -G")
run(${GLSPV} -V --stdin STATUS 1 ERR "--stdin needs the stage")

run(${GLSPV} -V missing.vert STATUS 1 ERR "cannot read 'missing.vert': .")
run(${GLSPV} -V -S vert . STATUS 1 ERR "cannot read '.': .")
run(${GLSPV} -V common.glsl STATUS 1 ERR "'common.glsl' gives no stage")

run(${GLSPV} -V -D good.vert STATUS 1 ERR "'-D' is for HLSL.*-DNAME without a space")
run(${GLSPV} -V sky.frag.hlsl STATUS 1 ERR "is HLSL")
run(${GLSPV} -V --shift-ubo-binding 1 good.vert STATUS 1 ERR "not supported yet")
expect_no_file(*.spv)

run(${GLSPV} --list-extensions OUT "^GL_3DL_array_objects\n.*\nGL_EXT_ray_query\n.*GL_QCOM_tile_shading\n$")
