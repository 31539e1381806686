#version 450
layout(location = 0) out float o;
bool c;
void main() {
    for (;;) {}
    if (c) {}
    o = dFdxCoarse(o);
}
// check: Unreachable
// check-not: DerivativeControl
