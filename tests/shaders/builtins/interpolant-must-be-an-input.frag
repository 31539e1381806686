#version 450
void main() {
    float copy = 1.0;
    interpolateAtCentroid(copy); // error: invalid-builtin-call
}
