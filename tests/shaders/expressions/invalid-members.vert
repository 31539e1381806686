#version 450
struct Light { vec3 color; };
void main() {
    Light light;
    float a[2];
    light.power; // error: no-such-member
    a.length(1); // error: argument-count
    a.size(); // error: no-such-method
}
