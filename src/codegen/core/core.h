/* What all of code generation builds on: its state, requirements, numbers and decorations.
 *
 * Ids are handed out in the order in which things are first needed, and identical output depends
 * on that order. So two calls that may take an id never share an argument list. */
#ifndef GLSPV_CODEGEN_CORE_CORE_H
#define GLSPV_CODEGEN_CORE_CORE_H

#include "codegen/core/state.h"

/* requirements.c */

/* A capability, and the extension that brings it unless that is NULL. */
void require(Codegen *gen, uint32_t capability, const char *extension);
void require_all(Codegen *gen, Requirements requirements, bool with_those_on_use);

/* A block's built-in members of extensions that were not asked for are left out. */
bool is_omitted_member(const Codegen *gen, const Member *member);
uint32_t emitted_member_index(const Codegen *gen, const StructType *info, uint32_t member);

/* numbers.c */

NOT_INLINED Id declare_numeric_type(Codegen *gen, TypeId type, Id *known);

static inline Id numeric_type(Codegen *gen, TypeId type)
{
    Id *known = &gen->numeric_types[type_scalar(type)][type_columns(type) - 1][type_rows(type) - 1];
    return *known ? *known : declare_numeric_type(gen, type, known);
}

/* A size of 1 gives the scalar. */
Id vector_type(Codegen *gen, Id scalar, uint32_t size);

/* In bytes, of those in the type. */
uint32_t largest_scalar_size(const Codegen *gen, Id type);

Id scalar_constant(Codegen *gen, ScalarKind kind, Scalar value);
Id uint_constant(Codegen *gen, uint32_t value);
Id int_constant(Codegen *gen, int32_t value);
Id specialization_constant(Codegen *gen, ScalarKind kind, Scalar default_value, uint32_t id);

/* The words of a scalar as a literal operand. */
void append_literal(Codegen *gen, Words *words, ScalarKind kind, Scalar value);

/* decorations.c */

NOT_INLINED void decorate_traits(Codegen *gen, Id id, Traits traits);

static inline Traits traits_of(const Expr *expr)
{
    return (Traits){is_relaxed(expr_operation_precision(expr)),
                    (expr->flags & EXPR_IS_PRECISE) != 0, (expr->flags & EXPR_IS_NONUNIFORM) != 0};
}

/* These return `id`, which may be 0. */
static inline Id mark(Codegen *gen, Id id, Traits traits)
{
    if (traits.is_relaxed || traits.is_precise || traits.is_nonuniform)
        decorate_traits(gen, id, traits);
    return id;
}

static inline Id mark_relaxed(Codegen *gen, Id id, bool relaxed)
{
    return mark(gen, id, (Traits){.is_relaxed = relaxed});
}

static inline Id mark_nonuniform(Codegen *gen, Id id, bool nonuniform)
{
    return mark(gen, id, (Traits){.is_nonuniform = nonuniform});
}

/* `member` may be NO_MEMBER. */
void decorate_interpolation(Codegen *gen, Id target, int32_t member, uint64_t flags);
void decorate_memory(Codegen *gen, Id target, int32_t member, uint64_t flags);
void decorate_hit_object_record(Codegen *gen, Id block, uint64_t flags);
void decorate_builtin(Codegen *gen, Id target, int32_t member, const Qualifiers *qualifiers);
void decorate_layout_value(Codegen *gen, Id target, int32_t member, const Layout *layout,
                           LayoutValue which, SpvDecoration decoration);

#endif
