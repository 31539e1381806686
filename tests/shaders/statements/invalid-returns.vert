#version 450
void a() { return 1; } // error: return-with-value
float b() { return; } // error: missing-return-value
float c() {} // error: missing-return-value
int d() { return 1.0; } // error: cannot-convert
void main() {}
