#version 450
struct Outer {
    struct Inner { int x; } inner; // error: nested-definition
};
void main() {}
