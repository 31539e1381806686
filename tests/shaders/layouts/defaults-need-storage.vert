#version 450
layout(row_major); // error: defaults-without-storage
void main() {}
