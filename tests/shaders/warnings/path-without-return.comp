#version 450
// flags: -V -Wmissing-return
int partial(bool b) { // warning: missing-return
    if (b) return 1;
}
int escapes(int n) { // warning: missing-return
    while (true) {
        if (n > 0) break;
        return 1;
    }
}
int chain(int n) {
    if (n > 0) return 1;
    else if (n < 0) return -1;
    else return 0;
}
int cases(int n) {
    switch (n) {
    case 0: return 1;
    default: return 2;
    }
}
int endless(int n) {
    for (;;) { if (--n == 0) return n; }
}
void main() {}
