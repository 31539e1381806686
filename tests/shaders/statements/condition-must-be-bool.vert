#version 450
void main() {
    if (1) {} // error: condition-not-bool
    while (bvec2(true)) {} // error: condition-not-bool
    for (; 1.0;) {} // error: condition-not-bool
    do {} while (0); // error: condition-not-bool
}
