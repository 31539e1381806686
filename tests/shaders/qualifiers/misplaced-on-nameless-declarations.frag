#version 320 es
// flags: none
highp in; // error: qualifier-not-allowed
invariant uniform; // error: qualifier-not-allowed
invariant struct Light { int kind; }; // error: qualifier-not-allowed
layout(early_fragment_tests) struct Fog { int kind; }; // error: qualifier-not-allowed
int count;
layout(std140) count; // error: invalid-redeclaration
; // error: not-in-language
void main() {}
