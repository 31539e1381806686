#version 450
// flags: -V -DBASE=700 -DGONE -UGONE
layout(location = 0) out int result;
#ifndef GONE
void main() { result = BASE + __LINE__; }
#endif
// check: Constant 705
