#version 450
// note@7: unmatched-bracket
layout(location = 0 in vec4 position; // error: syntax-error
float table[2; // error: syntax-error
void main( // error: syntax-error
{
    float x = max(table[0], (position.x + 1.0); // error: syntax-error
    if (position.y > 0.0 // error: syntax-error
    {
        x = 1.0;
    } else {
        x = 2.0;
    }
    gl_Position = vec4(x);
}
