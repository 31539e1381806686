/* The calls, scopes and loads that the target forbids. */
#include "builtins/texture_form.h"
#include "codegen/target_rules.h"

void check_memory_scope_for_target(Codegen *gen, uint32_t scope, uint32_t semantics)
{
    const uint32_t orderings = SpvMemorySemanticsAcquireMask | SpvMemorySemanticsReleaseMask |
                               SpvMemorySemanticsAcquireReleaseMask;
    if (scope == SpvScopeDevice || scope == SpvScopeQueueFamily)
        return;
    Location *first =
        &target_findings(gen)->first_use_of_scope[scope < SCOPE_COUNT ? scope : SCOPE_SPECIALIZED];
    if (*first == NO_LOCATION)
        *first = gen->spirv.origin;
    if (scope == SpvScopeInvocation && (semantics & orderings))
        forbid_in_vulkan(gen, gen->spirv.origin, "an acquire or release at gl_ScopeInvocation",
                         "use gl_SemanticsRelaxed, or a wider scope");
}

static bool has_either(const Codegen *gen, SpvCapability one, SpvCapability other)
{
    return spirv_has_capability(&gen->spirv, one) || spirv_has_capability(&gen->spirv, other);
}

void settle_scopes_for_target(Codegen *gen)
{
    const Location *first = gen->findings->first_use_of_scope;
    const Dialect *dialect = &gen->unit->dialect;
    if (first[SpvScopeWorkgroup] && !dialect_in(dialect, IN_WORKGROUPS | IN_TESS_CONTROL))
        forbid_in_vulkan(gen, first[SpvScopeWorkgroup],
                         "the workgroup's scope in a stage without one",
                         "use the scope of the subgroup or the device");
    if (first[SpvScopeWorkgroup] && dialect->stage == STAGE_TESS_CONTROL &&
        gen->spirv.memory_model != SpvMemoryModelVulkan)
        forbid_in_vulkan(gen, first[SpvScopeWorkgroup],
                         "the workgroup's scope in this stage and memory model",
                         "add '#pragma use_vulkan_memory_model'");
    if (first[SpvScopeShaderCallKHR] && !dialect_in(dialect, IN_RAY_TRACING))
        forbid_in_vulkan(gen, first[SpvScopeShaderCallKHR],
                         "the scope of shader calls outside ray tracing stages",
                         "use the scope of the device");
    if (first[SpvScopeSubgroup] && dialect_is_vulkan(dialect) &&
        dialect->target.vulkan_minor == 0 &&
        !has_either(gen, SpvCapabilitySubgroupBallotKHR, SpvCapabilitySubgroupVoteKHR))
        forbid_before_spirv(gen, first[SpvScopeSubgroup], SPIRV_1_3, "the subgroup's scope");
    if (first[SCOPE_SPECIALIZED] &&
        !has_either(gen, SpvCapabilityCooperativeMatrixKHR, SpvCapabilityCooperativeMatrixNV))
        forbid(gen, first[SCOPE_SPECIALIZED], DIAG_specialized_scope, "a specialization constant",
               "one of the constants gl_Scope*");
}

static uint32_t folded_or(const Expr *expr, uint32_t fallback)
{
    return expr_is_folded(expr) ? (uint32_t)expr->constant.values[0].u : fallback;
}

static void check_execution_scope(Codegen *gen, const Expr *call)
{
    uint32_t scope = folded_or(call->arguments[0], SCOPE_SPECIALIZED);
    bool has_workgroup = dialect_in(&gen->unit->dialect, IN_WORKGROUPS | IN_TESS_CONTROL);
    if (scope == SCOPE_SPECIALIZED)
        check_memory_scope_for_target(gen, scope, 0);
    else if (scope != SpvScopeWorkgroup && scope != SpvScopeSubgroup)
        forbid_in_vulkan(gen, call->location,
                         "a barrier whose execution scope is not the workgroup or subgroup",
                         "use gl_ScopeWorkgroup or gl_ScopeSubgroup");
    else if (scope == SpvScopeWorkgroup && !has_workgroup)
        forbid_in_vulkan(gen, call->location, "a barrier of the workgroup in a stage without one",
                         "use gl_ScopeSubgroup");
    if (!has_workgroup)
        forbid_before_spirv(gen, call->location, SPIRV_1_3, "a control barrier in this stage");
}

static void check_barrier(Codegen *gen, const Expr *call)
{
    enum { MEMORY_ARGUMENTS = 3 }; /* a scope, storage semantics and semantics */
    Expr *const *memory = call->arguments + call->argument_count - MEMORY_ARGUMENTS;
    check_memory_scope_for_target(gen, folded_or(memory[0], SCOPE_SPECIALIZED),
                                  folded_or(memory[2], 0));
    if (call->argument_count > MEMORY_ARGUMENTS)
        check_execution_scope(gen, call);
}

static void check_texture(Codegen *gen, const Expr *call)
{
    if (texture_operation(call->builtin) == TEXTURE_QUERY_LOD &&
        dialect_in(&gen->unit->dialect, IN_WORKGROUPS) &&
        !modes_have(&gen->unit->modes, MODE_DERIVATIVE_GROUP))
        forbid(gen, call->location, DIAG_invalid_for_spirv,
               "querying the level of detail without derivatives",
               "enable GL_KHR_compute_shader_derivatives, and declare "
               "'layout(derivative_group_quadsKHR) in;'");
}

void check_builtin_for_target(Codegen *gen, const Expr *call)
{
    const BuiltinFunction *function = call->builtin->function;
    if (function->check == CHECK_scoped_barrier)
        check_barrier(gen, call);
    else if (function->lowering.hook == LOWER_texture)
        check_texture(gen, call);
}

void check_mesh_load_for_target(Codegen *gen, Id pointer)
{
    if (was_requested(gen, GL_EXT_mesh_shader) && !is_untyped(gen, pointer) &&
        spirv_storage_of(&gen->spirv, pointer) == SpvStorageClassOutput)
        forbid_in_vulkan(
            gen, gen->spirv.origin, "reading an output of a mesh shader",
            "keep the value in a local or shared variable, and assign the output from that");
}
