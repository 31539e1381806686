#version 450
// flags: -V -Wunused-variable -Wunused-function
float idle; // warning: unused-variable
const float TAU = 6.28;
void helper() {}
void orphan() {} // warning: unused-function
void main() {
    int spare = 1; // warning: unused-variable
    const int size = 2;
    float values[size];
    values[0] = 1.0;
    helper();
}
