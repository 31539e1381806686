#version 450
int early = 1;
void main() { early = 3; }
int late = 2;
// check: 5: Label
// check: Store 8(early) 9
// check: Store 10(late) 11
// check: Store 8(early) 12
