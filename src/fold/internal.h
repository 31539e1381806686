/* What the files of the folder share. */
#ifndef GLSPV_FOLD_INTERNAL_H
#define GLSPV_FOLD_INTERNAL_H

#include "fold/fold.h"

/* A constant operand. */
typedef struct Operand {
    const Scalar *values;
    uint32_t count;
    ScalarKind kind; /* meaningless for a struct */
    TypeId type;
} Operand;

enum { MAX_FOLDED_ARGUMENTS = 4 };

/* A call of a built-in function, with room for its value. */
typedef struct FoldedCall {
    FoldHook hook;
    Operand arguments[MAX_FOLDED_ARGUMENTS];
    uint32_t argument_count;
    Scalar *result;
    uint32_t result_count;
    ScalarKind result_kind;
} FoldedCall;

static inline ScalarKind fold_component_kind(const TypeTable *types, TypeId type)
{
    type = type_without_arrays(types, type);
    return type_has_components(types, type) ? type_scalar(type) : SCALAR_UINT64;
}

static inline Operand fold_operand(const TypeTable *types, const Expr *constant)
{
    return (Operand){constant->constant.values, type_component_count(types, constant->type),
                     fold_component_kind(types, constant->type), constant->type};
}

/* A scalar stands for each component of the vector or matrix beside it; so, past its end, does any
 * operand's first component. */
static inline Scalar operand_at(const Operand *operand, uint32_t index)
{
    return operand->values[index < operand->count ? index : 0];
}

/* convert.c */

/* The integer of that kind with these low bits. */
Scalar fold_wrap(uint64_t bits, ScalarKind kind);

/* encode.c */

/* The inverse of `fold_encode`, for integers, float16_t, float and double. */
Scalar fold_decode(uint64_t bits, ScalarKind kind);

/* operators.c */

bool fold_is_less(Scalar a, Scalar b, ScalarKind kind);
bool fold_compare(Operator op, Scalar a, Scalar b, ScalarKind kind);
Scalar fold_scalar_unary(Operator op, Scalar a, ScalarKind kind);
Scalar fold_scalar_binary(Operator op, Scalar a, Scalar b, ScalarKind kind);
void fold_unary(const TypeTable *types, const Expr *expr, Scalar *result);
void fold_binary(const TypeTable *types, const Expr *expr, Scalar *result);

/* Each of these evaluates the call and returns true if the function is one of its own. */

bool fold_componentwise(const FoldedCall *call); /* componentwise.c */
bool fold_geometric(const FoldedCall *call);     /* geometric.c */
bool fold_bit_cast(const FoldedCall *call);      /* bits.c */

/* Likewise, for what folds only where a constant is required. */

bool fold_required_componentwise(const FoldedCall *call); /* componentwise.c */
bool fold_required_matrix(const FoldedCall *call);        /* matrices.c */
bool fold_required_bits(const FoldedCall *call);          /* bits.c */

#endif
