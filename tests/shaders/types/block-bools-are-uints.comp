#version 450
layout(binding = 0) buffer Data { bool flag; };
void main() { flag = !flag; }
// check: 6: TypeInt 32 0
// check: (Data): TypeStruct 6(int)
// check: INotEqual
// check: LogicalNot
// check: 6(int) Select
