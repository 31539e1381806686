#version 450
layout(location = 0) out vec4 color;
float weigh(float filter) { return filter * 2.0; } // error: reserved-word
void main() {
    float sample = weigh(1.0); // error: keyword-as-name
    sample += 1.0;
    color = vec4(sample);
}
