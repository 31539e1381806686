#version 450
// flags: -V -Wshadow
float depth;
void walk(int depth) { // note: earlier-declaration
    for (int i = 0; i < 2; ++i) {}
    for (int i = 0; i < 2; ++i) {
        int depth = i; // warning: shadow
    }
}
void main() {}
