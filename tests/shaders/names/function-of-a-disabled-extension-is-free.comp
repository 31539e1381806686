#version 450
float subgroupAdd(float x) { return x; }
void main() {
    subgroupAdd(1.0);
}
// check: FunctionCall *(subgroupAdd(f1;)
