/* The rows of built-in functions, which `functions.c` holds. */
#ifndef GLSPV_BUILTINS_FUNCTION_ROWS_H
#define GLSPV_BUILTINS_FUNCTION_ROWS_H

#include "builtins/pattern.h"
#include "builtins/tables.h"

typedef enum MemoryUse {
    MEMORY_NONE,
    MEMORY_ANY = 1 << 0, /* accepts what is coherent, volatile or nontemporal */
    MEMORY_READONLY = 1 << 1,
    MEMORY_WRITEONLY = 1 << 2
} MemoryUse;

/* A parameter or a result. */
typedef struct ParameterRow {
    Pattern pattern;
    uint8_t direction, flags, memory, part;
} ParameterRow;

typedef enum RowFlag {
    ROW_LONG_VECTORS = 1 << 0,
    ROW_COOPERATIVE_VECTORS = 1 << 1,
    ROW_VARIADIC = 1 << 2,
    ROW_TAKES_IMAGE = 1 << 3,
    ROW_HALF_ADDRESSES = 1 << 4
} RowFlag;

/* A generic that the row does not use has a single value: scalar 0, size 1. */
typedef struct FunctionRow {
    uint32_t scalars;   /* a bit for each ScalarKind that T can be */
    uint32_t shapes;    /* of its image */
    uint16_t signature; /* in `signatures`: the result, then the parameters */
    uint16_t behavior;
    uint16_t also_needs;
    uint8_t audience, permission;
    uint8_t rows, columns; /* a bit for each size */
    uint8_t parameter_count, flags;
} FunctionRow;

/* The rows of each function's name in turn; NULL past the last. */
const NamedRows *function_family(uint32_t index);
const NamedRows *function_family_named(const Name *name); /* NULL if no dialect has one */
const FunctionRow *function_row(unsigned index);

const ParameterRow *function_result(const FunctionRow *row);
const ParameterRow *function_parameter(const FunctionRow *row, unsigned index);
const char *function_parameter_name(const FunctionRow *row, unsigned index);

/* The type of one of the row's patterns; see `pattern_type` and `texture_rule_type`. */
TypeId function_bound_type(TypeTable *types, const FunctionRow *row, const Pattern *pattern,
                           const Binding *binding, TypeId argument);

static inline bool has_bit(uint32_t set, unsigned bit)
{
    return set >> bit & 1U;
}

#endif
