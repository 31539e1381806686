#version 450
int i;
uint u;
void main() {
    double d = (i + u) * 1.0;
    d = i;
}
// check: Bitcast
// check: ConvertUToF
// check: FConvert
// check: ConvertSToF
