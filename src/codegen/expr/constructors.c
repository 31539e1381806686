/* Constructors: of vectors and matrices from components, of structs and arrays, and of samplers. */
#include "codegen/core/debug_hooks.h"
#include "codegen/expr/kinds.h"
#include "codegen/quirks/quirks.h"

enum { MAX_MATRIX_ELEMENTS = 16 };

static Id extract_element(Codegen *gen, Id matrix, uint32_t column, uint32_t row, bool relaxed)
{
    Id type = spirv_scalar_type(&gen->spirv, type_of(gen, matrix));
    return mark_relaxed(
        gen, emit_operation(gen, SpvOpCompositeExtract, type, WORDS(matrix, column, row)), relaxed);
}

/* The first `wanted` components of the arguments. */
static void gather_components(Codegen *gen, const Expr *expr, const Id *arguments, Id *components,
                              uint32_t wanted)
{
    bool relaxed = is_relaxed(expr->precision);
    uint32_t count = 0;
    for (uint32_t i = 0; i < expr->argument_count; i++) {
        TypeId type = expr->arguments[i]->type;
        uint32_t given = type_component_count(gen->types, type);
        for (uint32_t k = 0; k < given && count < wanted; k++) {
            Id component = arguments[i];
            if (type_is_matrix(type))
                component = extract_element(gen, component, k / type_rows(type),
                                            k % type_rows(type), false);
            else if (!type_is_scalar(type))
                component = mark_relaxed(gen, emit_extract(gen, component, k), relaxed);
            components[count++] = component;
        }
    }
}

/* A cooperative vector and an ordinary one of the same literal length. */
static bool differs_in_family(const Codegen *gen, TypeId a, TypeId b)
{
    const TypeTable *types = gen->types;
    if (type_is_family(types, a, FAMILY_COOPERATIVE_VECTOR) ==
        type_is_family(types, b, FAMILY_COOPERATIVE_VECTOR))
        return false;
    /* OpBitcast takes no bools, and joins the two families only in a module with long vectors. */
    if (type_scalar(b) == SCALAR_BOOL ||
        !spirv_has_capability(&gen->spirv, SpvCapabilityLongVectorEXT))
        return false;
    return (type_is_vector(a) || type_is_parameterized_vector(types, a)) &&
           type_length(types, a) == type_length(types, b) &&
           !type_has_specialized_length(types, a) && !type_has_specialized_length(types, b);
}

/* Scalars and cooperative matrices too. */
static Id construct_vector(Codegen *gen, const Expr *expr, const Id *arguments, Id type)
{
    bool relaxed = is_relaxed(expr->precision);
    if (expr->argument_count == 1) {
        TypeId source = expr->arguments[0]->type;
        if (differs_in_family(gen, source, expr->type))
            return emit_operation(gen, SpvOpBitcast, type, WORDS(arguments[0]));
        if (type_of(gen, arguments[0]) == type)
            return arguments[0];
        if (type_is_scalar(source))
            return emit_splat(gen, arguments[0], type,
                              relaxed && !type_is_cooperative_matrix(gen->types, expr->type));
    }
    Id few[4] = {0};
    uint32_t count = type_length(gen->types, expr->type);
    Id *components = count <= COUNT_OF(few) ? few : ARENA_ARRAY(gen->arena, Id, count);
    gather_components(gen, expr, arguments, components, count);
    if (type_is_scalar(expr->type))
        return components[0];
    return mark_relaxed(gen, emit_construct(gen, type, (WordList){components, count}), relaxed);
}

/* From a matrix that is at least as large: whole columns, shortened if need be. */
static Id crop_matrix(Codegen *gen, const Expr *expr, Id source, Id type)
{
    bool relaxed = is_relaxed(expr->precision);
    Swizzle kept = {(uint8_t)type_rows(expr->type), {0, 1, 2, 3}};
    Id columns[4];
    for (uint32_t i = 0; i < type_columns(expr->type); i++) {
        columns[i] = mark_relaxed(gen, emit_extract(gen, source, i), relaxed);
        if (kept.count < type_rows(expr->arguments[0]->type))
            columns[i] = mark_relaxed(gen, emit_shuffle(gen, columns[i], kept), relaxed);
    }
    return mark_relaxed(
        gen, emit_construct(gen, type, (WordList){columns, type_columns(expr->type)}), relaxed);
}

/* Column by column. What the arguments leave open comes from the identity matrix. */
static void matrix_elements(Codegen *gen, const Expr *expr, const Id *arguments, Id *elements)
{
    TypeId first = expr->arguments[0]->type;
    uint32_t rows = type_rows(expr->type);
    uint32_t count = rows * type_columns(expr->type);
    Id one = number_constant(gen, TYPE_SCALAR(type_scalar(first)), 1);
    Id zero = number_constant(gen, TYPE_SCALAR(type_scalar(first)), 0);
    if (expr->argument_count > 1 || !(type_is_scalar(first) || type_is_matrix(first))) {
        gather_components(gen, expr, arguments, elements, count);
        return;
    }
    for (uint32_t i = 0; i < count; i++) {
        uint32_t column = i / rows;
        uint32_t row = i % rows;
        if (type_is_matrix(first) && column < type_columns(first) && row < type_rows(first))
            elements[i] =
                extract_element(gen, arguments[0], column, row, is_relaxed(expr->precision));
        else
            elements[i] = column != row ? zero : type_is_scalar(first) ? arguments[0] : one;
    }
}

static bool repeats_one_column(const Codegen *gen, const Expr *expr, const Id *arguments, Id type)
{
    for (uint32_t i = 1; i < expr->argument_count; i++) {
        if (arguments[i] != arguments[0])
            return false;
    }
    return expr->argument_count == type_columns(expr->type) &&
           type_of(gen, arguments[0]) == part_type(gen, type, 0);
}

static Id construct_matrix(Codegen *gen, const Expr *expr, const Id *arguments, Id type)
{
    bool relaxed = is_relaxed(expr->precision);
    TypeId first = expr->arguments[0]->type;
    uint32_t rows = type_rows(expr->type);
    uint32_t count = type_columns(expr->type);
    if (type_is_matrix(first) && type_columns(first) >= count && type_rows(first) >= rows)
        return crop_matrix(gen, expr, arguments[0], type);
    if (repeats_one_column(gen, expr, arguments, type))
        return mark_relaxed(gen, emit_construct(gen, type, (WordList){arguments, count}), relaxed);
    Id elements[MAX_MATRIX_ELEMENTS];
    matrix_elements(gen, expr, arguments, elements);
    Id columns[4];
    for (uint32_t i = 0; i < count; i++) {
        WordList column = {&elements[(size_t)i * rows], rows};
        columns[i] =
            mark_relaxed(gen, emit_construct(gen, part_type(gen, type, 0), column), relaxed);
    }
    return mark_relaxed(gen, emit_construct(gen, type, (WordList){columns, count}), relaxed);
}

static Id construct_aggregate(Codegen *gen, Id *arguments, uint32_t count, Id type)
{
    for (uint32_t i = 0; i < count; i++)
        arguments[i] = emit_relayout(gen, arguments[i], part_type(gen, type, i));
    return emit_construct(gen, type, (WordList){arguments, count});
}

static Id construct_sampler(Codegen *gen, const Id *arguments, Id type)
{
    if (spirv_opcode_of(&gen->spirv, type) != SpvOpTypeSampledImage)
        return arguments[0];
    return spirv_emit(&gen->spirv, SpvOpSampledImage, type, (WordList){arguments, 2});
}

Id emit_constructor(Codegen *gen, const Expr *expr)
{
    const Variable *texture =
        type_kind(expr->type) == KIND_IMAGE ? quirk_depth_texture(gen, expr) : NULL;
    if (texture)
        variable_id(gen, texture);
    Id *arguments = arena_allocate(gen->arena, expr->argument_count * sizeof *arguments);
    for (uint32_t i = 0; i < expr->argument_count; i++)
        arguments[i] = emit_argument_once(gen, expr, i, arguments);
    if (gen->debug)
        debug_resume_call(gen, expr);
    Id type = plain_type(gen, expr->type);
    switch (type_kind(expr->type)) {
    case KIND_SCALAR:
    case KIND_PARAMETERIZED:
    case KIND_VECTOR:
        return mark_nonuniform(gen, construct_vector(gen, expr, arguments, type),
                               expr->flags & EXPR_IS_NONUNIFORM);
    case KIND_MATRIX: return construct_matrix(gen, expr, arguments, type);
    case KIND_IMAGE: return construct_sampler(gen, arguments, type);
    default: return construct_aggregate(gen, arguments, expr->argument_count, type);
    }
}
