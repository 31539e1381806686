#version 450
void set(out float x) { x = 1.0; }
void main() {
    set(1.0); // error: not-writable
}
