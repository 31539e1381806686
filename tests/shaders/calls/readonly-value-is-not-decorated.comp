#version 450
float twice(readonly float value) { return value * 2.0; } // warning: qualifier-ignored
void main() { twice(1.0); }
// check-not: NonWritable
