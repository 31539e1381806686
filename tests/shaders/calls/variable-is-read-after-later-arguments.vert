#version 450
int x;
void f(int a, int b) {}
void main() { f(x, x++); }
// check: IAdd
// check: Store 14(x)
// check: 19: 6(int) Load 14(x)
// check: Store 18(param) 19
// check: Store 20(param) 15
