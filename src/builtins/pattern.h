/* The types in a definition. A pattern stands for one type once its generics are bound: the scalar
 * T, the sizes, and the image of a texture function. */
#ifndef GLSPV_BUILTINS_PATTERN_H
#define GLSPV_BUILTINS_PATTERN_H

#include "builtins/builtins.h"

typedef enum PatternKind {
    PATTERN_FIXED,       /* `value` is the type */
    PATTERN_STRUCT,      /* of a variable; `value` is the struct's row */
    PATTERN_SIZED,       /* a scalar or vector of `value` components */
    PATTERN_LONG_VECTOR, /* vector<scalar, value> */
    PATTERN_GENERIC,     /* a scalar or vector of the bound rows, or the bound long vector */
    PATTERN_ROW,         /* a vector of the bound columns */
    PATTERN_MATRIX,
    PATTERN_TRANSPOSED,
    PATTERN_SQUARE,
    PATTERN_BY_IMAGE, /* `value` is an ImageRule */
    /* These take their argument's type. */
    PATTERN_IMAGE,  /* `value` has a bit for each ImageClass */
    PATTERN_FAMILY, /* `value` is a TypeFamily */
    PATTERN_ANY
} PatternKind;

/* What a pattern's `scalar` can be beside a ScalarKind. */
enum { GENERIC_T = SCALAR_COUNT, GENERIC_SIGNED_T, GENERIC_UNSIGNED_T };

enum { ANY_LENGTH = 0xFF };

typedef struct Pattern {
    uint32_t value;
    uint8_t kind;
    uint8_t scalar;
    uint8_t array_length; /* 0 for no array */
    uint8_t es_precision, vulkan_precision;
} Pattern;

typedef struct Binding {
    ScalarKind scalar;
    uint8_t rows, columns; /* 0 while unbound */
    bool has_scalar;
    TypeId long_vector; /* or a cooperative one; it takes the place of `rows` */
    TypeId image;
} Binding;

/* Binds what `argument` says of the generics that are still free. */
void pattern_deduce(const TypeTable *types, const Pattern *pattern, TypeId argument,
                    Binding *binding);

/* TYPE_ERROR if the pattern stands for a kind of type and `argument` is not of it. */
TypeId pattern_type(TypeTable *types, const Pattern *pattern, const Binding *binding,
                    TypeId argument);

/* Desktop GLSL heeds precisions only for Vulkan. */
static inline uint8_t pattern_precision(const Dialect *dialect, const Pattern *pattern)
{
    if (dialect_is_es(dialect))
        return pattern->es_precision;
    return dialect_is_vulkan(dialect) ? pattern->vulkan_precision : (uint8_t)PRECISION_NONE;
}

#endif
