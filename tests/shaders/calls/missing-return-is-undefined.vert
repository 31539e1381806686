#version 450
bool c;
float partial() {
    if (c) return 1.0;
}
void main() { partial(); }
// check: ReturnValue
// check: (float) Undef
// check: ReturnValue
