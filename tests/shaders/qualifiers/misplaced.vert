#version 450
inout float both; // error: qualifier-not-allowed
struct Pair { flat int a; }; // error: qualifier-not-allowed
void main() {
    uniform float local; // error: qualifier-not-allowed
}
