#include "support/narrow_constants.h"

#include <stdlib.h>
#include <string.h>

/* From the SPIR-V specification. An instruction's first word holds its length above its opcode. */
enum { HEADER_WORDS = 5, LENGTH_SHIFT = 16, OPCODE_MASK = 0xFFFF };
enum { OP_CAPABILITY = 17, OP_TYPE_INT = 21, OP_TYPE_FLOAT = 22, OP_CONSTANT = 43 };
enum { CAPABILITY_FLOAT16 = 9, CAPABILITY_INT16 = 22, CAPABILITY_INT8 = 39 };

/* Sets of capabilities have a bit for each of the first 64. */
typedef uint64_t Capabilities;
enum { CAPABILITY_BITS = 64 };

/* A module declares a scalar type once: two signs of two widths, and one float. */
enum { MAX_NARROW_TYPES = 5 };

typedef struct NarrowType {
    uint32_t id;
    Capabilities needs;
} NarrowType;

static Capabilities set_of(uint32_t capability)
{
    return capability < CAPABILITY_BITS ? (Capabilities)1 << capability : 0;
}

/* What a constant of the type that the instruction declares needs, if it declares one. */
static Capabilities needs_of_type(const uint32_t *instruction, uint32_t opcode, uint32_t length)
{
    if (opcode == OP_TYPE_INT && length == 4 && instruction[2] < 32)
        return set_of(instruction[2] == 8 ? CAPABILITY_INT8 : CAPABILITY_INT16);
    /* A fourth word would name another encoding, with a capability of its own. */
    bool is_half = opcode == OP_TYPE_FLOAT && length == 3 && instruction[2] == 16;
    return is_half ? set_of(CAPABILITY_FLOAT16) : 0;
}

static Capabilities find_missing(const uint32_t *words, size_t count)
{
    Capabilities declared = 0;
    Capabilities needed = 0;
    NarrowType types[MAX_NARROW_TYPES];
    size_t type_count = 0;
    for (size_t at = HEADER_WORDS; at + 1 < count;) {
        uint32_t opcode = words[at] & OPCODE_MASK;
        uint32_t length = words[at] >> LENGTH_SHIFT;
        if (length == 0 || length > count - at)
            break;
        Capabilities needs = needs_of_type(words + at, opcode, length);
        if (needs && type_count < MAX_NARROW_TYPES)
            types[type_count++] = (NarrowType){words[at + 1], needs};
        if (opcode == OP_CAPABILITY)
            declared |= set_of(words[at + 1]);
        for (size_t i = 0; opcode == OP_CONSTANT && i < type_count; i++)
            needed |= types[i].id == words[at + 1] ? types[i].needs : 0;
        at += length;
    }
    return needed & ~declared;
}

static bool declare(FileContents *module, uint32_t capability)
{
    const uint32_t instruction[] = {2U << LENGTH_SHIFT | OP_CAPABILITY, capability};
    char *bytes = realloc(module->bytes, module->length + sizeof instruction);
    if (!bytes)
        return false;
    size_t header_size = HEADER_WORDS * sizeof(uint32_t);
    memmove(bytes + header_size + sizeof instruction, bytes + header_size,
            module->length - header_size);
    memcpy(bytes + header_size, instruction, sizeof instruction);
    module->bytes = bytes;
    module->length += sizeof instruction;
    return true;
}

bool narrow_constants_declare(FileContents *module)
{
    Capabilities missing = find_missing(module->bytes, module->length / sizeof(uint32_t));
    for (uint32_t capability = 0; capability < CAPABILITY_BITS; capability++) {
        if ((missing & set_of(capability)) && !declare(module, capability))
            return false;
    }
    return true;
}
