#version 450
layout(location = 0) out vec4 color;
void main() {
    float sum = 0.0;
    for (int i = 0; i < 4; i++) // error: missing-brace
        sum += 1.0;
        sum *= float(i);
    }
    color = vec4(sum);
}
