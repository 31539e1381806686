#version 450
float cells[4];
int cursor, calls;
void count(out int value) { value = calls++; }
void main() { count(cells[cursor++]); }
// check: FunctionCall *(count(
// check: Load *(cursor)
// check: ConvertSToF
