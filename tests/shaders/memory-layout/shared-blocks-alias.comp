#version 460
// flags: -V --target-env vulkan1.2
#extension GL_EXT_shared_memory_block : require
shared Words { uint words[4]; } as_words;
shared Floats { float floats[4]; } as_floats;
void main() { as_words.words[0] = uint(as_floats.floats[1]); }
// check: (as_words) Aliased
// check: (as_floats) Aliased
