#version 450
float total;
float add() { return total += 1.0; }
void main() {
    add();
    precise float exact = total;
}
// check: FAdd
// check-not: NoContraction
