#version 450
// flags: -V -Wuninitialized
shared float result;
bool fetch(out float value) { value = 1.0; return true; }
void main() {
    float never;
    result = never; // warning: uninitialized
    result = never;
    float sum;
    for (int i = 0; i < 4; ++i)
        sum += 1.0; // warning: uninitialized
    float total;
    while (result > 0.0)
        total = total + 1.0; // warning: uninitialized

    float fetched;
    if (fetch(fetched) && fetched > 0.0)
        result = fetched;
    float previous;
    for (int i = 0; i < 4; ++i) {
        if (i > 0)
            result = previous;
        previous = result;
    }
    vec2 parts;
    parts.x = 1.0;
    result = parts.x;
}
