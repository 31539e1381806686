#version 450
// flags: -V -Wpartly-written-output
layout(constant_id = 0) const bool has_extra = true;
layout(location = 0) flat in int mode;
layout(location = 0) out vec4 early;
layout(location = 1) out vec4 late;
layout(location = 2) out vec4 both;
layout(location = 3) out vec4 called;
layout(location = 4) out vec4 looped;
layout(location = 5) out vec4 chosen;
layout(location = 6) out vec4 one_case;
layout(location = 7) out vec4 extra;
void split(float x, out float whole, out float part) {
    whole = floor(x);
    if (x < 0.0)
        return; // warning: partly-written-output
    part = x - whole;
}
bool try_root(float x, out float root) {
    if (x < 0.0)
        return false;
    root = sqrt(x);
    return true;
}
void write_called() { called = vec4(1); }
void main() {
    if (mode == 9)
        discard;
    early = vec4(0);
    if (mode > 0)
        both = vec4(1);
    else
        split(1.5, both.x, both.y);
    write_called();
    for (int i = 0; i < mode; i++)
        looped[i] = 1.0;
    if (mode == 0)
        chosen = vec4(0);
    else if (mode == 1)
        chosen = vec4(1);
    if (has_extra)
        extra = vec4(1);
    switch (mode) {
    case 0: one_case = vec4(0); break;
    default: break;
    }
    if (mode == 3) {
        one_case = vec4(1);
        gl_FragDepth = 0.5;
        return; // warning: partly-written-output
    }
    late = vec4(1);
} // warning: partly-written-output, partly-written-output
