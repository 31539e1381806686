#version 450
void main() {
    float a = missing * 2.0; // error: undeclared-name
    float b = sin(missing) + missing.x + missing[2];
    if (missing) a = b;
}
