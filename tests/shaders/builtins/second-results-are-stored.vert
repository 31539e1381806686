#version 450
uint sum, carry;
float x;
int exponent;
void main() {
    sum = uaddCarry(sum, sum, carry);
    x = frexp(x, exponent);
}
// check: 13: 12(ResType) IAddCarry
// check: 14: 6(int) CompositeExtract 13 1
// check: Store 11(carry) 14
// check: 52(FrexpStruct)
// check: Store *(exponent)
