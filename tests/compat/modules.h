/* Reading values back from a module. */
#ifndef GLSPV_TESTS_COMPAT_MODULES_H
#define GLSPV_TESTS_COMPAT_MODULES_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* From the SPIR-V specification. */
enum { OP_NAME = 5, OP_ENTRY_POINT = 15, OP_CONSTANT = 43, OP_DECORATE = 71, OP_NEGATE = 127 };
enum { DECORATION_LOCATION = 30, DECORATION_BINDING = 33, DECORATION_SET = 34 };
enum { MODEL_VERTEX = 0, MODEL_FRAGMENT = 4, MODEL_COMPUTE = 5, MODEL_MISS = 5317 };
enum { HEADER_WORDS = 5, NOT_FOUND = -1 };

typedef struct Module {
    const uint32_t *words;
    size_t count;
} Module;

/* The first instruction with the opcode after `previous`, which may be NULL; or NULL. */
static inline const uint32_t *next_instruction(Module module, uint32_t opcode,
                                               const uint32_t *previous)
{
    size_t at =
        previous ? (size_t)(previous - module.words) + (*previous >> 16) : (size_t)HEADER_WORDS;
    for (; at < module.count; at += module.words[at] >> 16) {
        if ((module.words[at] & 0xFFFF) == opcode)
            return module.words + at;
    }
    return NULL;
}

/* Operands count from 1. */
static inline long long first_operand(Module module, uint32_t opcode, size_t operand)
{
    const uint32_t *instruction = next_instruction(module, opcode, NULL);
    return instruction ? (long long)instruction[operand] : (long long)NOT_FOUND;
}

static inline long long decoration_of(Module module, const char *name, uint32_t decoration)
{
    const uint32_t *named = next_instruction(module, OP_NAME, NULL);
    while (named && strcmp((const char *)(named + 2), name) != 0)
        named = next_instruction(module, OP_NAME, named);
    const uint32_t *found = named ? next_instruction(module, OP_DECORATE, NULL) : NULL;
    while (found && (found[1] != named[1] || found[2] != decoration))
        found = next_instruction(module, OP_DECORATE, found);
    return found ? (long long)found[3] : (long long)NOT_FOUND;
}

#endif
