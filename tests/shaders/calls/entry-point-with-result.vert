#version 450
int main() { return 0; } // error: invalid-entry-point
