#version 450
precise int count(out int whole) { return 1; }
void main() {
    float converted;
    count(converted);
}
// check: (tempReturn): * Variable Function
