#version 450
void main() {
    float f;
    int i;
    uint u;
    min(f, f), min(i, i), min(u, u);
    findMSB(i), findMSB(u);
}
// check: 37(FMin)
// check: 39(SMin)
// check: 38(UMin)
// check: 74(FindSMsb)
// check: 75(FindUMsb)
