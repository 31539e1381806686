#version 450
int next;
float values[4];
precise int last() { return next; }
void main() { values[next++] = float(last()); }
// check: IAdd
// check-not: NoContraction
