/* What the listing calls opcodes, enumerants and ids. */
#ifndef GLSPV_SPIRV_TEXT_LISTING_NAMES_H
#define GLSPV_SPIRV_TEXT_LISTING_NAMES_H

#include "base/hash_index.h"
#include "base/text.h"
#include "base/vector.h"
#include "spirv/grammar/operands.h"

/* These give NULL for what the grammar lacks. */
const char *listing_opcode_name(SpvOp opcode);
const char *listing_enumerant_name(SpvKind kind, uint32_t value);

typedef struct IdFacts {
    const char *label; /* shown after the id, as in 7(ivec3); may be NULL */
    bool is_wide;      /* a 64-bit integer type, or a value of one */
} IdFacts;

/* What the instructions so far have said about ids. Hashed, because a header's bound may be wild.
 */
typedef struct IdTable {
    Arena *arena;
    VECTOR(IdFacts) facts;
    HashIndex index;
} IdTable;

IdFacts id_table_get(const IdTable *table, uint32_t id);

/* Learns from an instruction once it is listed. `type` and `result` are 0 if it has none. */
void id_table_learn(IdTable *table, const uint32_t *instruction, uint32_t type, uint32_t result);

#endif
