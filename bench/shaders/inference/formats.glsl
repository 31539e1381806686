#ifndef FORMATS_GLSL
#define FORMATS_GLSL

/* The packed formats of weights. A kernel is built once for each, with FORMAT set to its number.
 * Every kernel declares all of them, and uses one. */

#extension GL_EXT_control_flow_attributes : enable
#extension GL_EXT_shader_8bit_storage : require
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_explicit_arithmetic_types_int8 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int16 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int32 : require

#if !defined(FORMAT)
#define FORMAT 2
#endif

#if FORMAT == 0
#define IS_HALVES
#elif FORMAT == 1
#define IS_BYTES
#elif FORMAT == 2
#define IS_NIBBLES
#elif FORMAT == 3
#define IS_SEXTETS
#elif FORMAT == 4
#define IS_CODEBOOK
#else
#error "There is no such format"
#endif

#ifdef HALF_PRECISION
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
#define REAL float16_t
#define REAL2 f16vec2
#define REAL4 f16vec4
#else
#define REAL float
#define REAL2 vec2
#define REAL4 vec4
#endif

#define DIVIDE_UP(amount, step) (((amount) + (step) - 1) / (step))

// Plain 16-bit floats.
#define HALVES_PER_GROUP 32

struct HalfGroup
{
    float16_t values[HALVES_PER_GROUP];
};

#if defined(IS_HALVES)
#define GROUP_SIZE HALVES_PER_GROUP
#define GROUP HalfGroup
#endif

// A signed byte for each weight, and a scale.
#define BYTES_PER_GROUP 32

struct ByteGroup
{
    float16_t scale;
    int8_t values[BYTES_PER_GROUP];
};

struct ByteGroupInPairs
{
    float16_t scale;
    int16_t values[BYTES_PER_GROUP / 2];
};

#if defined(IS_BYTES)
#define GROUP_SIZE BYTES_PER_GROUP
#define GROUP ByteGroup
#define GROUP_IN_PAIRS ByteGroupInPairs
#endif

// Four bits for each weight, on a line.
#define NIBBLES_PER_GROUP 64

struct NibbleGroup
{
    f16vec2 line;
    uint8_t values[NIBBLES_PER_GROUP / 2];
};

struct NibbleGroupInPairs
{
    f16vec2 line;
    uint16_t values[NIBBLES_PER_GROUP / 2 / 2];
};

#if defined(IS_NIBBLES)
#define GROUP_SIZE NIBBLES_PER_GROUP
#define GROUP NibbleGroup
#define GROUP_IN_PAIRS NibbleGroupInPairs
#endif

// Six bits for each weight, in two planes, with a small scale for each run of sixteen.
#define SEXTETS_PER_GROUP 256

struct SextetGroup
{
    uint8_t low[SEXTETS_PER_GROUP / 2];
    uint8_t high[SEXTETS_PER_GROUP / 4];
    int8_t runs[SEXTETS_PER_GROUP / 16];
    float16_t scale;
};

#if defined(IS_SEXTETS)
#define GROUP_SIZE SEXTETS_PER_GROUP
#define GROUP SextetGroup
#endif

// Six bits that choose four weights from a codebook, and their signs.
#define CODES_PER_GROUP 128

struct CodeGroup
{
    float16_t scale;
    uint8_t codes[CODES_PER_GROUP / 4];
    uint16_t signs[CODES_PER_GROUP / 16];
};

#if defined(IS_CODEBOOK)
#define GROUP_SIZE CODES_PER_GROUP
#define GROUP CodeGroup

const uint32_t CODEBOOK[64] = {
    0x03030303, 0x03030311, 0x0303032a, 0x03031103, 0x03031111, 0x0303112a, 0x03032a03, 0x03032a11,
    0x03032a2a, 0x03110303, 0x03110311, 0x0311032a, 0x03111103, 0x03111111, 0x0311112a, 0x03112a03,
    0x03112a11, 0x03112a2a, 0x032a0303, 0x032a0311, 0x032a032a, 0x032a1103, 0x032a1111, 0x032a112a,
    0x032a2a03, 0x032a2a11, 0x032a2a2a, 0x11030303, 0x11030311, 0x1103032a, 0x11031103, 0x11031111,
    0x1103112a, 0x11032a03, 0x11032a11, 0x11032a2a, 0x11110303, 0x11110311, 0x1111032a, 0x11111103,
    0x11111111, 0x1111112a, 0x11112a03, 0x11112a11, 0x11112a2a, 0x112a0303, 0x112a0311, 0x112a032a,
    0x112a1103, 0x112a1111, 0x112a112a, 0x112a2a03, 0x112a2a11, 0x112a2a2a, 0x2a030303, 0x2a030311,
    0x2a03032a, 0x2a031103, 0x2a031111, 0x2a03112a, 0x2a032a03, 0x2a032a11, 0x2a032a2a, 0x2a110303,
};

shared uint32_t codebook[64];
#endif

void loadTables(uint threads)
{
#if defined(IS_CODEBOOK) && !defined(WITHOUT_TABLES)
    [[unroll]] for (uint i = gl_LocalInvocationIndex; i < CODEBOOK.length(); i += threads) {
        codebook[i] = CODEBOOK[i];
    }
    barrier();
#endif
}

// The upper half of a float, rounded to the nearest even.
uint toBrainFloat(float value)
{
    const uint bits = floatBitsToUint(value);
    return (bits + 0x7FFF + ((bits >> 16) & 1)) >> 16;
}

float fromBrainFloat(uint bits)
{
    return uintBitsToFloat(bits << 16);
}

#endif // FORMATS_GLSL
