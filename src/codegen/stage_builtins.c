#include "codegen/stage_builtins.h"

static bool are_stored_alike(const Variable *a, const Variable *b)
{
    uint32_t flags = a->qualifiers.builtin->flags | b->qualifiers.builtin->flags;
    return a->type == b->type || (flags & (BUILTIN_TRANSPOSED | BUILTIN_BALLOT_MASK));
}

void share_builtin_input(Codegen *gen, const Variable *variable)
{
    const BuiltinVariable *builtin = variable->qualifiers.builtin;
    if (variable->qualifiers.storage != STORAGE_IN || builtin->spirv_builtin == NO_SPIRV_BUILTIN ||
        !dialect_is_vulkan(&gen->unit->dialect))
        return;
    for (uint32_t i = 0; i < gen->unit->builtins.count; i++) {
        const Variable *other = gen->unit->builtins.items[i];
        if (other->qualifiers.storage == STORAGE_IN &&
            other->qualifiers.builtin->spirv_builtin == builtin->spirv_builtin &&
            are_stored_alike(variable, other))
            gen->variables[other->index] = gen->variables[variable->index];
    }
}

/* `enable` is NULL if the shader never names it. */
static Id micromap_switch(Codegen *gen, const Variable *enable)
{
    if (!enable || !variable_is_specialized(enable))
        return scalar_constant(gen, SCALAR_BOOL, enable ? enable->value[0] : (Scalar){0});
    if (gen->variables[enable->index])
        return gen->variables[enable->index];
    return specialization_constant(gen, SCALAR_BOOL, enable->value[0],
                                   enable->qualifiers.layout.values[LAYOUT_CONSTANT_ID]);
}

static void declare_micromap_mode(Codegen *gen, const Variable *enable)
{
    Id operand = micromap_switch(gen, enable);
    require(gen, SpvCapabilityRayTracingOpacityMicromapExecutionModeKHR,
            "SPV_KHR_opacity_micromap");
    spirv_append(&gen->spirv, &gen->spirv.execution_modes, SpvOpExecutionModeId,
                 WORDS(gen->entry_point, SpvExecutionModeOpacityMicromapIdKHR, operand), NO_WORDS);
}

void declare_builtin_constants(Codegen *gen)
{
    const Variable *enable = NULL;
    for (uint32_t i = 0; i < gen->unit->builtins.count; i++) {
        const Variable *variable = gen->unit->builtins.items[i];
        if (variable->qualifiers.storage != STORAGE_CONST)
            continue;
        require_all(gen, variable->qualifiers.builtin->requirements, true);
        if (name_is(variable->name, "gl_EnableOpacityMicromapEXT"))
            enable = variable;
    }
    if (was_requested(gen, GL_EXT_opacity_micromap_ray_query_mode))
        declare_micromap_mode(gen, enable);
}
