#version 330 compatibility
// flags: -l
// error@none: exclusive-outputs
out vec4 color;
void main() { gl_FragColor = color = vec4(1); }
