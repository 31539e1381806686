#version 450
void main() {
    layout(binding = 0) uniform Scene { float time; }; // error: only-at-global-scope
}
