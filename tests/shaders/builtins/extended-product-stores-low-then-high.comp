#version 450
void main() {
    uint high, low;
    umulExtended(3u, 5u, high, low);
}
// check: 13: 12(ResType) UMulExtended
// check: 14: 6(int) CompositeExtract 13 0
// check: Store 11(low) 14
// check: 15: 6(int) CompositeExtract 13 1
// check: Store 10(high) 15
