#version 450
void called();
void never_called();
void unreachable() { never_called(); }
void main() {
    called(); // error: missing-function-body
}
