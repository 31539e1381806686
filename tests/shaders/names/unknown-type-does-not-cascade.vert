#version 450
void main() {
    Light light; // error: unknown-type
    gl_Position = light.color * light.power;
}
