#version 450
layout(constant_id = 0) const uint n = 1u;
shared float partial[n + 1u];
void uncalled(precise out int p) { p = int(partial.length()); }
void main() {}
// check: NoContraction
