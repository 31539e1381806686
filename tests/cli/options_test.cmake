include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

write(client.vert [[#version 450
#ifdef VULKAN
const int client = 111;
#else
const int client = 222;
#endif
void main() {}
]])
run(${GLSPV} -H client.vert OUT "Version 10000.*Constant 111")
run(${GLSPV} -H -V100 -G100 client.vert OUT "Constant 222")
run(${GLSPV} -H --client opengl100 client.vert OUT "Constant 222")
run(${GLSPV} -H --target-env opengl client.vert OUT "Constant 222")
run(${GLSPV} -H -G --target-env vulkan1.1 client.vert OUT "Version 10300.*Constant 111")
run(${GLSPV} -H --target-env vulkan1.2 -V -t -Od client.vert OUT "Version 10500")
run(${GLSPV} -H --target-env spirv1.4 --target-env vulkan1.1 client.vert OUT "Version 10400")

write(macros.vert "#version 450\n#ifndef GONE\nconst int sum = A + B;\n#endif\nvoid main() {}\n")
run(${GLSPV} -H -DA=40 --define-macro B=2 -DGONE -UGONE macros.vert OUT "Constant 42")

write(unplaced.frag "#version 450\nout vec4 color;\nuniform sampler2D image;\nvoid main() {}\n")
run(${GLSPV} -V unplaced.frag STATUS 2 ERR "error")
run(${GLSPV} -H --AML --amb unplaced.frag OUT "Location 0.*Binding 0")

write(spare.vert "#version 450\nvoid spare() {}\nvoid main() {}\n")
run(${GLSPV} -H --keep-uncalled spare.vert OUT "spare")

run(${GLSPV} -H -S frag good.vert OUT "EntryPoint Fragment")
run(${GLSPV} -H --stdin -S frag INPUT good.vert OUT "EntryPoint Fragment")

# To glslang, -e alone renames nothing.
run(${GLSPV} -H -e start --sep main good.vert OUT "EntryPoint Vertex 4  \"start\"")
run(${GLSPV} -H -e start good.vert OUT "EntryPoint Vertex 4  \"start\"")
run(${GLSLANG} -H --quiet -e start good.vert OUT "EntryPoint Vertex 4  \"main\"")

write(bare.vert "const int sum = A + twice;\nvoid main() {}\n")
run(${GLSPV} -H --glsl-version 450 "-P#define A 2" --preamble-text "#define twice (2 * A)" bare.vert
    OUT "Source GLSL 450.*Constant 6")
run(${GLSPV} -H --glsl-version 310es good.vert OUT "Source ESSL 310")
write(old.vert "void main() { gl_Position = ftransform(); }\n")
run(${GLSPV} old.vert STATUS 2 ERR "ftransform")
run(${GLSPV} -d old.vert)
