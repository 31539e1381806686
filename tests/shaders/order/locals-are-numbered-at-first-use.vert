#version 450
void main() {
    int a, b;
    {
        b = 1;
        a = b;
    }
}
// check: 5: Label
// check: 8(b): * Variable Function
// check: 10(a): * Variable Function
// check: Store 8(b)
