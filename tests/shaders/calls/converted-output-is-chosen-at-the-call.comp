#version 450
float cells[4];
int cursor;
void advance(out int value) { value = cursor++; }
void both(out int value, out int index) { value = index = 1; }
void then(out int value, int index) { value = index; }
void main() {
    advance(cells[cursor]);
    // check: Load *(cursor)
    // check: FunctionCall *(advance(
    // check: ConvertSToF
    int index;
    both(cells[index], index);
    // check: Load *(index)
    // check: FunctionCall *(both(
    // check: ConvertSToF
    then(cells[index *= 2], index);
    // check: IMul
    // check: Load *(index)
    // check: FunctionCall *(then(
    // check: ConvertSToF
    double wide[4];
    uint low;
    umulExtended(2u, low, wide[low], low);
    // check: Load *(low)
    // check: Load *(low)
    // check: UMulExtended
    // check: ConvertUToF
}
