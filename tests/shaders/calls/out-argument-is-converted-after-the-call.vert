#version 450
float result;
void get(out int value) { value = 1; }
void main() { get(result); }
// check: FunctionCall
// check: ConvertSToF
// check: Store *(result)
