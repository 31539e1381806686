#version 450
void none(in void) {}
void one(void, int count) {}
void main() {
    none();
    one(1);
}
// check: "none("
// check: "one(i1;"
