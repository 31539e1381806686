/* Named constants that only a function can compute, such as `table[k]` for a specialization
 * constant `k`. glslang computes each once, at its first use, which is invalid unless that
 * dominates the others. So a value is kept until the construct that computed it ends. */
#include "codegen/core/back_calls.h"
#include "codegen/target/target.h"
#include "codegen/values/values.h"

Id compute_constant(Codegen *gen, const Variable *constant)
{
    /* One that is made of others in both arms of `?:` doubles with each. */
    if (!module_is_within_limits(gen))
        return spirv_emit(&gen->spirv, SpvOpUndef, plain_type(gen, constant->type), NO_WORDS);
    bool was_specializing = gen->is_specializing;
    gen->is_specializing = false;
    Id id = emit_value(gen, constant->specialization);
    gen->is_specializing = was_specializing;
    gen->spirv.has_named_instructions = true;
    VECTOR_PUSH(gen->arena, &gen->computed, (ComputedConstant){constant->index, id});
    return id;
}

void forget_computed_constants(Codegen *gen, uint32_t kept_count)
{
    while (gen->computed.count > kept_count)
        gen->variables[VECTOR_POP(&gen->computed).variable] = 0;
}

ComputedConstants set_computed_constants_aside(Codegen *gen)
{
    ComputedConstants aside = gen->computed;
    forget_computed_constants(gen, 0);
    gen->computed = (ComputedConstants){0};
    return aside;
}

void restore_computed_constants(Codegen *gen, ComputedConstants aside)
{
    gen->computed = aside;
    for (uint32_t i = 0; i < aside.count; i++)
        gen->variables[aside.items[i].variable] = aside.items[i].id;
}
