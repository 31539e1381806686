#version 300 es
// flags: none
void main() {
    switch (gl_VertexID) { case 0: break; default: } // error: trailing-label
}
