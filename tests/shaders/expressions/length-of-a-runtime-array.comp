#version 450
layout(binding = 0) buffer Data { int count; float items[]; } data;
void main() { data.count = data.items.length(); }
// check: TypeRuntimeArray
// check: ArrayLength 11(data) 1
// check: Bitcast
