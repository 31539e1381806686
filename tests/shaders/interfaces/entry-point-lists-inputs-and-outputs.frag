#version 450
layout(location = 0) in float unused;
layout(location = 0) out float result;
float scratch;
void main() { result = scratch; }
// check: EntryPoint Fragment 4 "main" 8 13
// check: Name 8 "result"
// check: Name 13 "unused"
