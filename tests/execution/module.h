/* A valid SPIR-V module, read from a file, and the declarations in it. It shares no code with the
 * library's reader, so that a fault there cannot hide itself. */
#ifndef GLSPV_TESTS_EXECUTION_MODULE_H
#define GLSPV_TESTS_EXECUTION_MODULE_H

#include "spirv/grammar/enums.h"

#include <stddef.h>
#include <stdint.h>

#define ABSENT UINT32_MAX

/* Points to an instruction's first word. */
typedef const uint32_t *Instruction;

typedef struct Module {
    uint32_t *words;
    size_t word_count;
    uint32_t id_bound;
    Instruction *declarations; /* by id: types, constants and global variables; otherwise NULL */
    Instruction annotations, annotations_end;
} Module;

Module module_read(const char *path);
void module_free(Module *module);

static inline uint32_t opcode_of(Instruction instruction)
{
    return instruction[0] & 0xffff;
}

static inline uint32_t length_of(Instruction instruction)
{
    return instruction[0] >> 16;
}

/* The decoration's first operand, 0 if it has none, or ABSENT. */
uint32_t module_decoration(const Module *module, uint32_t id, uint32_t decoration);
uint32_t module_member_decoration(const Module *module, uint32_t id, uint32_t member,
                                  uint32_t decoration);

/* Of an OpTypeArray. ABSENT if it has no fixed length, or is an OpTypeRuntimeArray. */
uint32_t module_array_length(const Module *module, Instruction array);

#endif
