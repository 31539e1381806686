#version 450
// flags: -V --keep-uncalled
void uncalled() {} // check: "uncalled("
void main() {}
