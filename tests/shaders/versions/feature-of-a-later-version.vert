#version 110
// flags: none
void main() {
    switch (1) {} // error: needs-version
}
