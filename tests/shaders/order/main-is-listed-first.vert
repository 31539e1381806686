#version 450
void helper() { int a = 1; }
void main() {
    int b = 2;
    helper();
}
// check: 4(main): 2 Function
// check: 12(b): * Variable Function
// check: 6(helper(): 2 Function
// check: 10(a): * Variable Function
