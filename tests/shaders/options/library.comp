#version 450
// flags: -V --no-link --amb
layout(local_size_x = 2) in;
buffer First { float a; } first;
buffer Second { float b; } second;
float sum() { return first.a + second.b; }
// check: Capability Linkage
// check: (sum() Linkage Attributes
// check: (second) Binding 1
// check-not: EntryPoint
// check-not: ExecutionMode
