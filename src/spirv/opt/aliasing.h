/* Which accesses to memory can affect each other. */
#ifndef GLSPV_SPIRV_OPT_ALIASING_H
#define GLSPV_SPIRV_OPT_ALIASING_H

#include "spirv/opt/globals.h"

/* Memory of different classes never overlaps. */
typedef enum MemoryClass {
    MEMORY_LOCAL,
    MEMORY_SHARED,
    MEMORY_OUTPUT,
    MEMORY_BUFFER,
    MEMORY_CLASS_COUNT,
    MEMORY_CONSTANT = MEMORY_CLASS_COUNT,
    MEMORY_UNTRACKED /* no load is spared, and a store may change anything */
} MemoryClass;

enum { ALL_MEMORY = (1 << MEMORY_CLASS_COUNT) - 1 };

MemoryClass memory_class_of(const Node *pointer);
/* A bit for each class that a store through the pointer may change. */
uint32_t memory_written_through(const Node *pointer);

static inline uint32_t qualifiers_of(const Node *pointer)
{
    return (pointer->flags | pointer->type->flags) & QUALIFIERS;
}

/* VOLATILE or COHERENT, if the pointer or the memory operands of a load or store make it so. */
uint32_t access_qualifiers(const Node *access);

/* Whether two pointers of one class, other than MEMORY_BUFFER, surely do not overlap. */
bool are_disjoint(const Node *a, const Node *b);

#endif
