#version 450
#pragma optimize(on // error: malformed-pragma
#pragma use_storage_buffer please // error: malformed-pragma
void main() {}
