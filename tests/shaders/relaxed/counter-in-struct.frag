#version 460
// flags: -V -R --aml --amb
struct Tally { atomic_uint count; };
uniform Tally tally; // error: counter-in-struct
void main() {}
