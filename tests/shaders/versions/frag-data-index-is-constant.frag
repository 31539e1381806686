#version 100
// flags: none
uniform int target;
void main() {
    gl_FragData[0] = vec4(1.0);
    gl_FragData[target] = vec4(1.0); // error: index-must-be-constant
}
