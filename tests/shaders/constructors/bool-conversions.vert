#version 450
float f;
int i;
void main() {
    f = float(bool(i));
    i = int(bool(f)) + int(f);
}
// check: INotEqual
// check: (float) Select
// check: FUnordNotEqual
// check: (int) Select
// check: ConvertFToS
