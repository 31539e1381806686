#version 450
struct Inner { float x; };
struct Outer { Inner inner; };
layout(binding = 0, std140) buffer Wide { Outer wide; };
layout(binding = 1, std430) buffer Tight { Outer tight; };
bool c;
void main() { c ? (c ? wide : tight) : (c ? tight : wide); }
// check: Label
// check: 14: 13(ptr) Variable Function
// check: 18: 13(ptr) Variable Function
// check: 55: 54(ptr) Variable Function
