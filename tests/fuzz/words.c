/* Mutates a module instruction by instruction. Changing bytes would nearly always break its frame,
 * and reach nothing behind the first check. */
#include "fuzz/words.h"

#include "fuzz/libfuzzer.h"
#include "fuzz/properties.h"
#include "spirv/grammar/enums.h"
#include "spirv/module/binary.h"

#include <stdlib.h>

uint32_t *words_copy(const uint8_t *data, size_t size, size_t *count)
{
    *count = size / sizeof(uint32_t);
    uint32_t *words = malloc(size + 1);
    REQUIRE(words);
    return size ? memcpy(words, data, size) : words;
}

typedef struct Mutation {
    uint32_t *words;
    size_t count, capacity;
    uint64_t random;
} Mutation;

static size_t below(Mutation *mutation, size_t bound)
{
    mutation->random = mutation->random * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(mutation->random >> 33) % bound;
}

static size_t length_at(const Mutation *mutation, size_t position)
{
    return mutation->words[position] >> SpvWordCountShift;
}

/* Where one of them starts; 0 if there are none, or their lengths are wrong. */
static size_t choose_instruction(Mutation *mutation)
{
    size_t chosen = 0, seen = 0;
    for (size_t at = HEADER_WORDS; at < mutation->count; at += length_at(mutation, at)) {
        if (length_at(mutation, at) == 0 || length_at(mutation, at) > mutation->count - at)
            return 0;
        if (below(mutation, ++seen) == 0)
            chosen = at;
    }
    return chosen;
}

static void remove_words(Mutation *mutation, size_t position, size_t count)
{
    uint32_t *place = mutation->words + position;
    mutation->count -= count;
    memmove(place, place + count, (mutation->count - position) * sizeof *place);
}

/* `from` is no place that the new words split. False if there is no room. */
static bool repeat_words(Mutation *mutation, size_t from, size_t count, size_t to)
{
    if (mutation->count + count > mutation->capacity)
        return false;
    uint32_t *words = mutation->words;
    memmove(words + to + count, words + to, (mutation->count - to) * sizeof *words);
    memcpy(words + to, words + from + (from >= to ? count : 0), count * sizeof *words);
    mutation->count += count;
    return true;
}

static uint32_t choose_value(Mutation *mutation, uint32_t old, uint32_t elsewhere)
{
    static const uint32_t edges[] = {0, 1, 2, 3, 4, 16, 32, 64, 0x7FFFFFFF, 0x80000000, UINT32_MAX};
    switch (below(mutation, 4)) {
    case 0: return edges[below(mutation, COUNT_OF(edges))];
    case 1: return old + (uint32_t)below(mutation, 9) - 4;
    case 2: return (uint32_t)below(mutation, (size_t)mutation->words[HEADER_BOUND] + 1);
    default: return elsewhere;
    }
}

static void mutate(Mutation *mutation, size_t at, size_t other)
{
    const uint32_t one_word = 1U << SpvWordCountShift;
    uint32_t *words = mutation->words;
    size_t length = length_at(mutation, at), operand = below(mutation, length);
    switch (below(mutation, 10)) {
    case 0: remove_words(mutation, at, length); break;
    case 1: repeat_words(mutation, at, length, other); break;
    case 2:
        if (repeat_words(mutation, at, length, other))
            remove_words(mutation, at + (at >= other ? length : 0), length);
        break;
    case 3: words[at] = (words[at] & ~(one_word - 1)) | (words[other] & (one_word - 1)); break;
    case 4:
        if (repeat_words(mutation, at + operand, 1, at + length))
            words[at] += one_word;
        break;
    case 5:
        remove_words(mutation, at + operand, operand > 0);
        words[at] -= operand > 0 ? one_word : 0;
        break;
    case 6: words[HEADER_SCHEMA] = (uint32_t)below(mutation, 256); break;
    default:
        if (operand > 0)
            words[at + operand] = choose_value(mutation, words[at + operand],
                                               words[other + operand % length_at(mutation, other)]);
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed)
{
    Mutation mutation = {.capacity = max_size / sizeof(uint32_t), .random = seed};
    mutation.words = malloc(max_size + 1);
    REQUIRE(mutation.words);
    mutation.count = (size < max_size ? size : max_size) / sizeof(uint32_t);
    memcpy(mutation.words, data, mutation.count * sizeof(uint32_t));
    size_t at = below(&mutation, 8) ? choose_instruction(&mutation) : 0;
    if (at) {
        mutate(&mutation, at, choose_instruction(&mutation));
        size = mutation.count * sizeof(uint32_t);
        memcpy(data, mutation.words, size);
    }
    free(mutation.words);
    return at ? size : LLVMFuzzerMutate(data, size, max_size);
}
