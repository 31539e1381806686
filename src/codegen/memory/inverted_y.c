/* A position that is held with its y negated; see lower/invert_y.c. */
#include "codegen/memory/memory.h"

enum { Y = 1, POSITION_SIZE = 4 };

static Id negate(Codegen *gen, Id value)
{
    return spirv_emit(&gen->spirv, SpvOpFNegate, type_of(gen, value), WORDS(value));
}

static Id negate_if_chosen(Codegen *gen, Swizzle swizzle, Id index, Id value)
{
    Scalar is_y[POSITION_SIZE] = {0};
    for (unsigned i = 0; i < swizzle.count; i++)
        is_y[i].u = swizzle.components[i] == Y;
    Id table = constant_of(gen, TYPE_VECTOR(SCALAR_BOOL, POSITION_SIZE), is_y);
    Id condition = spirv_emit(&gen->spirv, SpvOpVectorExtractDynamic, numeric_type(gen, TYPE_BOOL),
                              WORDS(table, index));
    Id negated = negate(gen, value);
    return spirv_emit(&gen->spirv, SpvOpSelect, type_of(gen, value),
                      WORDS(condition, negated, value));
}

Id negate_y(Codegen *gen, const Access *position, Id value)
{
    Swizzle swizzle =
        position->swizzle.count ? position->swizzle : (Swizzle){POSITION_SIZE, {0, 1, 2, 3}};
    if (position->component)
        return negate_if_chosen(gen, swizzle, position->component, value);
    if (swizzle.count == 1)
        return swizzle.components[0] == Y ? negate(gen, value) : value;
    for (uint32_t i = 0; i < swizzle.count; i++) {
        if (swizzle.components[i] != Y)
            continue;
        Id y = negate(gen, emit_extract(gen, value, i));
        value =
            spirv_emit(&gen->spirv, SpvOpCompositeInsert, type_of(gen, value), WORDS(y, value, i));
    }
    return value;
}
