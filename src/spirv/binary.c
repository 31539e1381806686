#include "spirv/binary.h"

#include "spirv/operands.h"

static uint32_t swap_bytes(uint32_t word)
{
    return word << 24 | (word & 0xFF00) << 8 | (word >> 8 & 0xFF00) | word >> 24;
}

static const uint32_t *in_host_order(Arena *arena, const uint32_t *words, size_t word_count)
{
    if (words[0] != swap_bytes(SpvMagicNumber))
        return words;
    uint32_t *swapped = ARENA_ARRAY(arena, uint32_t, word_count);
    for (size_t i = 0; i < word_count; i++)
        swapped[i] = swap_bytes(words[i]);
    return swapped;
}

void binary_blame(Text *fault, size_t position, const char *predicate)
{
    fault->length = 0;
    text_format(fault, "the instruction at word %zu %s", position, predicate);
}

const uint32_t *binary_open(Arena *arena, const uint32_t *words, size_t word_count, Text *fault)
{
    if (word_count < HEADER_WORDS) {
        text_append(fault, "it is too short to hold a SPIR-V header");
        return NULL;
    }
    words = in_host_order(arena, words, word_count);
    if (words[0] != SpvMagicNumber) {
        text_append(fault, "it does not start with SPIR-V's magic number");
        return NULL;
    }
    for (size_t position = HEADER_WORDS; position < word_count;) {
        uint32_t length = instruction_word_count(words + position);
        if (length == 0 || length > word_count - position) {
            binary_blame(fault, position,
                         length ? "runs past the end of the module" : "has a length of 0");
            return NULL;
        }
        position += length;
    }
    return words;
}
