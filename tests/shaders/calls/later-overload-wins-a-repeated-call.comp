#version 450
// check: FunctionCall *(pick(d1;)
// check: FunctionCall *(pick(f1;)
void pick(double x) {}
void early() { pick(1); }
void pick(float x) {}
void late() { pick(1); }
void main() { early(); late(); }
