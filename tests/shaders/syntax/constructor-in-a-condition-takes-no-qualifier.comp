#version 450
void main() {
    while (const bool(1)) {} // error: syntax-error
}
