#version 450
// flags: -V --target-env vulkan1.2
struct Pair { float a, b; };
bool c;
Pair p, q;
vec2 v, w;
void main() {
    p = c ? p : q;
    v = c ? v : w;
}
// check: (Pair) Select
// check: (fvec2) Select
// check-not: CompositeConstruct
