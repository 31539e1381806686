/* The memory operands that glslang gives a load or store, where others would be as true. */
#include "codegen/quirks/quirks.h"

void quirk_align_by_steps(const Codegen *gen, Access *access)
{
    if (!access->referent)
        return;
    access->alignment =
        access->offsets |
        (access->steps ? access->steps : largest_scalar_size(gen, access->reached_type));
}

void quirk_align_references(const Codegen *gen, Access *access, TypeId type)
{
    TypeId element = type_without_arrays(gen->types, type);
    if (type_kind(element) == KIND_REFERENCE)
        access->alignment |= reference_alignment(type_struct_info(gen->types, element));
}

/* `v.x` is an index too, but by a constant that was never written. */
static bool is_swizzle(const Expr *expr)
{
    if (expr->kind != EXPR_INDEX)
        return expr->kind == EXPR_SWIZZLE;
    return type_is_vector(expr->left->type) && expr_is_folded(expr->right) &&
           !(expr->right->flags & EXPR_IS_LITERAL) && !expr->right->constant.original;
}

uint64_t quirk_memory_of_copy(const Expr *source, uint64_t memory)
{
    while (memory && source && !is_swizzle(source))
        source = expr_access_base(source);
    return source ? 0 : memory;
}
