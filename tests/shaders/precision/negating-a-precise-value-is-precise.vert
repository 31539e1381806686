#version 450
void main() {
    precise float exact;
    float other = -exact;
}
// check: Decorate 11 NoContraction
// check: 11: 6(float) FNegate
