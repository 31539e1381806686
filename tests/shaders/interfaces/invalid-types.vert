#version 450
struct Pair { float a, b; };
layout(location = 0) in bool flag; // error: invalid-interface-type
layout(location = 1) in Pair pair; // error: invalid-interface-type
void main() {}
