/* SPIR-V written out by hand, as the items of an array of words. */
#ifndef GLSPV_TESTS_SPIRV_WORDS_H
#define GLSPV_TESTS_SPIRV_WORDS_H

#include "base/arena.h"
#include "spirv/grammar/enums.h"

#include <stdint.h>

#define WORD_COUNT(...) ((uint32_t)(sizeof((const uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t)))

#define INSTRUCTION(opcode, ...)                                                                   \
    (WORD_COUNT(0, __VA_ARGS__) << SpvWordCountShift | (uint32_t)(opcode)), __VA_ARGS__

/* Four characters of a string. */
#define CHARACTERS(a, b, c, d) ((a) | (b) << 8 | (c) << 16 | (uint32_t)(d) << 24)

#endif
