#version 450
// flags: -V -Wall -Wno-unused-function -Werror
void orphan() {}
void main() {
    int spare; // error: unused-variable
}
