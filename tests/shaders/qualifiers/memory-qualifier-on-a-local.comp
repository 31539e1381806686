#version 450
// check: Store *(count)
void main() {
    coherent int count = 2;
}
