#version 460
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Pair { float wanted, other; };
Pair pair, source;
void main() {
    source.other *= 2.0;
    source.wanted += 1.0;
    pair = source;
    precise float exact = pair.wanted;
}
// check: Decorate 25 NoContraction
// check: 25: * FAdd
// check-not: Decorate 18 NoContraction
