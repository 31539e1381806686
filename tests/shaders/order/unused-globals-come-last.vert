#version 450
float unused;
const int answer = 42;
uint used;
void main() {
    bool never_used;
    used = 7u;
}
// check: (used): * Variable Private
// check: Constant 7
// check: (unused): * Variable Private
// check: Constant 42
// check-not: never_used
