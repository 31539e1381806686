#version 450
struct Light { float power; };
void main() {
    Light Light = Light(2.0);
    Light.power *= 2.0;
}
// check: 9(Light): 8(ptr) Variable Function
// check: AccessChain 9(Light)
