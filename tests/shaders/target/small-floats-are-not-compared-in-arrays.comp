#version 460
#extension GL_EXT_bfloat16 : require
void main() { bfloat16_t pair[2]; pair == pair; } // error: invalid-operands
