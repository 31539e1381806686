#version 450
int i, j;
void main() {
    j = i++;
    j = --i;
}
// check: 12: 6(int) IAdd 10 11
// check: Store 9(i) 12
// check: Store 8(j) 10
// check: 14: 6(int) ISub 13 11
// check: Store 8(j) 14
