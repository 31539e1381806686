#version 450
void main() {
    int before;
#pragma glspv diagnostic error "all"
    int after; // error: unused-variable
}
