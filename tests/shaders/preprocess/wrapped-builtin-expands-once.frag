#version 450
#define SHIFTED(function, value) function(value, 40) + 2
#define max(value) SHIFTED(max, value)
#define KEEP(value) value
#define STORE(value) result = KEEP(value)
layout(location = 0) out int result;
void main() { STORE(max(7)); }
// check: Constant 42
