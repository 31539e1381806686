#version 450
float second(float x);
void first() {}
float second(float x) { return x; }
void main() {
    second(1.0);
    first();
}
// check: 1: ExtInstImport "GLSL.std.450"
// check: Name 4 "main"
// check: Name 6 "first("
// check: Name 12 "second(f1;"
// check: Name 11 "x"
// check: 2: TypeVoid
// check: 3: TypeFunction 2
// check: 5: Label
