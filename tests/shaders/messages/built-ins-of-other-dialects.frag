#version 450
// note@none: use-instead, builtin-of-later-version, builtin-of-other-stages, builtin-elsewhere
void main() {
    gl_FragColor; // error: undeclared-name
    anyInvocation(true); // error: undeclared-function
    gl_Position; // error: undeclared-name
    gl_DepthRange; // error: undeclared-name
}
