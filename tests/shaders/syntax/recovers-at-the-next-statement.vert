#version 450
void main() {
    float x = 1.0;
    x = (x + ; // error: syntax-error
    x = 2.0;
    x = missing; // error: undeclared-name
}
