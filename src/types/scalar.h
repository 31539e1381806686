/* The scalar types, and the values that constants of them hold. */
#ifndef GLSPV_TYPES_SCALAR_H
#define GLSPV_TYPES_SCALAR_H

#include <stdbool.h>
#include <stdint.h>

typedef enum ScalarClass { CLASS_FLOAT, CLASS_SIGNED, CLASS_UNSIGNED, CLASS_BOOL } ScalarClass;

typedef enum ScalarKind {
#define SCALAR(kind, ...) SCALAR_##kind,
#include "types/scalars.def"
#undef SCALAR
    SCALAR_COUNT
} ScalarKind;

typedef struct ScalarInfo {
    uint8_t scalar_class;
    uint8_t bits;
    char spelling[16];
    char prefix[8];  /* of its vectors and matrices */
    char mangled[8]; /* in the names that a module gives functions */
} ScalarInfo;

/* A table behind a function, as the library exports no data. */
static inline const ScalarInfo *scalar_info(ScalarKind kind)
{
    static const ScalarInfo table[SCALAR_COUNT] = {
#define SCALAR(kind, scalar_class, ...) {CLASS_##scalar_class, __VA_ARGS__},
#include "types/scalars.def"
#undef SCALAR
    };
    return &table[kind];
}

static inline ScalarClass scalar_class(ScalarKind kind)
{
    return (ScalarClass)scalar_info(kind)->scalar_class;
}

static inline unsigned scalar_bits(ScalarKind kind)
{
    return scalar_info(kind)->bits;
}

static inline bool scalar_is_float(ScalarKind kind)
{
    return kind >= SCALAR_FLOAT16;
}

static inline bool scalar_is_integer(ScalarKind kind)
{
    return kind >= SCALAR_INT8 && kind <= SCALAR_UINT64;
}

/* The formats made for machine learning: they convert and are stored, but have no arithmetic. */
static inline bool scalar_is_storage_float(ScalarKind kind)
{
    return kind >= SCALAR_BFLOAT16;
}

/* The formats of the OCP microscaling specification, to which only constants convert. */
static inline bool scalar_is_microscaling(ScalarKind kind)
{
    return kind >= SCALAR_E2M1;
}

static inline ScalarKind scalar_integer(unsigned bits, bool is_signed)
{
    unsigned rank = bits == 8 ? 0 : bits == 16 ? 1 : bits == 32 ? 2 : 3;
    return (ScalarKind)(SCALAR_INT8 + 2 * rank + !is_signed);
}

/* One component of a constant. Signed integers are sign-extended, unsigned ones zero-extended,
 * a bool is 0 or 1 in `u`, and every float is held as an unrounded double. */
typedef union Scalar {
    int64_t i;
    uint64_t u;
    double f;
} Scalar;

#endif
