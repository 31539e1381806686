/* The names that assembly gives ids, such as %main, %v4float and %uint_1. They are spirv-dis's. */
#ifndef GLSPV_SPIRV_TEXT_ID_NAMES_H
#define GLSPV_SPIRV_TEXT_ID_NAMES_H

#include "base/names.h"
#include "spirv/text/numbers.h"

/* Start with all but `table.arena` zero, and `by_id` zeroed up to the module's bound. */
typedef struct IdNames {
    NameTable table;     /* holds just the names that are taken */
    Words next_suffixes; /* by a name's id: the lower ones are taken */
    uint32_t *by_id;     /* a name's id plus one, or 0 */
    Text draft;
} IdNames;

static inline bool is_id_character(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

/* Takes each instruction of a sound module in order; the first that names an id holds. `result` is
 * 0 if it has none, and `type` is that of its result. */
void id_names_learn(IdNames *names, const uint32_t *instruction, uint32_t result, NumberType type);

/* Without the '%'. An id that has no name is its number. */
void id_names_append(Text *text, const IdNames *names, uint32_t id);

#endif
