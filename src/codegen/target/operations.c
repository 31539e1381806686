/* The calls, scopes and loads that the target forbids. */
#include "builtins/texture_form.h"
#include "codegen/target/findings.h"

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

/* SPV_NV_cooperative_matrix allows one. Validators do not extend that to its successor. */
static void check_specialized_scope(Codegen *gen, Location location)
{
    if (spirv_has_capability(&gen->spirv, SpvCapabilityCooperativeMatrixNV))
        return;
    bool has_matrices = spirv_has_capability(&gen->spirv, SpvCapabilityCooperativeMatrixKHR);
    forbid(gen, location, has_matrices ? DIAG_invalid_for_spirv : DIAG_specialized_scope,
           "a specialization constant as a scope", "pass one of the constants gl_Scope*");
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
    if (first[SCOPE_SPECIALIZED])
        check_specialized_scope(gen, first[SCOPE_SPECIALIZED]);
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

static bool is_tile_attachment(const Expr *image)
{
    const Variable *root = expr_root_variable(image);
    return root && qualifiers_have(&root->qualifiers, QUALIFIER_TILE_ATTACHMENT);
}

static void check_texture(Codegen *gen, const Expr *call)
{
    if (texture_operation(call->builtin) == TEXTURE_QUERY_SIZE &&
        type_is_image_of(call->arguments[0]->type, IMAGE_STORAGE) &&
        is_tile_attachment(call->arguments[0]))
        forbid_in_vulkan(gen, call->location, "querying a tile attachment",
                         "read gl_TileDimensionQCOM");
    if (texture_operation(call->builtin) == TEXTURE_QUERY_LOD &&
        dialect_in(&gen->unit->dialect, IN_WORKGROUPS) &&
        !modes_have(&gen->unit->modes, MODE_DERIVATIVE_GROUP))
        forbid(gen, call->location, DIAG_invalid_for_spirv,
               "querying the level of detail without derivatives",
               "enable GL_KHR_compute_shader_derivatives, and declare "
               "'layout(derivative_group_quadsKHR) in;'");
}

/* After these, an invocation may be in another subgroup. */
static bool repacks_invocations(uint32_t opcode)
{
    return opcode == SpvOpTraceRayKHR || opcode == SpvOpTraceRayMotionNV ||
           opcode == SpvOpReportIntersectionKHR || opcode == SpvOpExecuteCallableKHR;
}

void check_builtin_for_target(Codegen *gen, const Expr *call)
{
    const BuiltinFunction *function = call->builtin->function;
    if (function->check == CHECK_scoped_barrier)
        check_barrier(gen, call);
    else if (function->lowering.hook == LOWER_texture)
        check_texture(gen, call);
    else if (function->check == CHECK_emit_stream && !expr_is_constant(call->arguments[0]))
        forbid(gen, call->location, DIAG_invalid_for_spirv, "a stream that is no constant",
               "choose among calls with a switch");
    else if (unit_has(gen, UNIT_MAXIMALLY_RECONVERGES) && !function->lowering.set &&
             repacks_invocations(function->lowering.opcodes[0]))
        forbid_in_vulkan(gen, call->location,
                         "calling other shaders from one that reconverges maximally",
                         "remove [[maximally_reconverges]]");
    else if (function->check == CHECK_interpolate && type_scalar(call->type) == SCALAR_DOUBLE)
        forbid(gen, call->location, DIAG_invalid_for_spirv, "interpolating doubles",
               "read the input itself, which is flat");
}

void check_argument_for_target(Codegen *gen, const Expr *argument)
{
    if (is_tile_attachment(argument))
        forbid(gen, argument->location, DIAG_invalid_for_spirv,
               "passing a tile attachment for another kind of image",
               "let the function name the attachment itself");
}

void check_mesh_load_for_target(Codegen *gen, Id pointer)
{
    if (was_requested(gen, GL_EXT_mesh_shader) && !is_untyped(gen, pointer) &&
        spirv_storage_of(&gen->spirv, pointer) == SpvStorageClassOutput)
        forbid_in_vulkan(
            gen, gen->spirv.origin, "reading an output of a mesh shader",
            "keep the value in a local or shared variable, and assign the output from that");
}
