/* Which inputs differ between invocations, and what the built-in functions do with that. */
#include "builtins/texture_form.h"
#include "check/uniformity/analysis.h"
#include "spirv/grammar/enums.h"

/* A specialized size is unknown. Shaders mostly specialize x to more than 1, and leave the others.
 */
static bool has_extent(const Modes *modes, uint32_t component)
{
    if (component > 2)
        return has_extent(modes, 0) || has_extent(modes, 1) || has_extent(modes, 2);
    return modes_value_or(modes, (Mode)(MODE_LOCAL_SIZE_X + component), 1) > 1 ||
           (component == 0 && modes_have(modes, MODE_LOCAL_SIZE_X_ID));
}

static Uniformity uniformity_of_builtin(const Unit *unit, uint32_t builtin, uint32_t component)
{
    switch (builtin) {
    case SpvBuiltInNumWorkgroups:
    case SpvBuiltInWorkgroupSize:
    case SpvBuiltInSubgroupSize:
    case SpvBuiltInNumSubgroups:
    case SpvBuiltInDrawIndex:
    case SpvBuiltInBaseVertex:
    case SpvBuiltInBaseInstance:
    case SpvBuiltInDeviceIndex:
    case SpvBuiltInViewIndex:
    case SpvBuiltInPatchVertices:
    case SpvBuiltInLaunchSizeKHR:
    case SpvBuiltInWarpsPerSMNV:
    case SpvBuiltInSMCountNV: return UNIFORM_IN_DRAW;
    case SpvBuiltInWorkgroupId: return UNIFORM_IN_WORKGROUP;
    case SpvBuiltInSubgroupId:
    case SpvBuiltInWarpIDNV:
    case SpvBuiltInSMIDNV: return UNIFORM_IN_SUBGROUP;
    case SpvBuiltInFrontFacing:
    case SpvBuiltInPrimitiveId:
    case SpvBuiltInLayer:
    case SpvBuiltInViewportIndex:
    case SpvBuiltInShadingRateKHR: return UNIFORM_IN_QUAD;
    case SpvBuiltInLocalInvocationId:
    case SpvBuiltInLocalInvocationIndex:
        return has_extent(&unit->modes, component) ? DIVERGENT : UNIFORM_IN_DRAW;
    case SpvBuiltInGlobalInvocationId:
        return has_extent(&unit->modes, component) ? DIVERGENT : UNIFORM_IN_WORKGROUP;
    default: return DIVERGENT;
    }
}

Uniformity uniformity_of_input(const Unit *unit, const Variable *variable, uint32_t component)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    switch (qualifiers->storage) {
    /* Memory gives those who read one place the same, so only the indices count. */
    case STORAGE_CONST:
    case STORAGE_UNIFORM:
    case STORAGE_BUFFER:
    case STORAGE_SPIRV: return UNIFORM_IN_DRAW;
    case STORAGE_SHARED:
    case STORAGE_TASK_PAYLOAD: return UNIFORM_IN_WORKGROUP;
    case STORAGE_IN:
        if (qualifiers->builtin)
            return uniformity_of_builtin(unit, qualifiers->builtin->spirv_builtin, component);
        if (qualifiers_have(qualifiers, QUALIFIER_PER_TASK))
            return UNIFORM_IN_WORKGROUP;
        return qualifiers_have(qualifiers, QUALIFIER_FLAT | QUALIFIER_PER_PRIMITIVE) &&
                       unit->dialect.stage == STAGE_FRAGMENT
                   ? UNIFORM_IN_QUAD
                   : DIVERGENT;
    default: return DIVERGENT;
    }
}

static Behaviour behaviour_of_texture_call(const Expr *call)
{
    const BuiltinOverload *overload = call->builtin;
    switch (texture_operation(overload)) {
    case TEXTURE_SAMPLE:
        if (texture_part(overload, PART_LOD) || texture_part(overload, PART_GRADIENT_X) ||
            image_dim(call->arguments[0]->type) == DIM_RECT)
            return FOLLOWS_ARGUMENTS;
        return TAKES_DERIVATIVE;
    case TEXTURE_QUERY_LOD: return TAKES_DERIVATIVE;
    case TEXTURE_IMAGE_ATOMIC:
    case TEXTURE_SUBPASS_LOAD:
    case TEXTURE_ATTACHMENT_LOAD: return DIVERGES;
    default: return FOLLOWS_ARGUMENTS;
    }
}

static Behaviour behaviour_of_barrier(const Expr *call)
{
    if (call->builtin->function->lowering.hook == LOWER_barrier)
        return WAITS_FOR_WORKGROUP;
    const Expr *scope = call->argument_count ? call->arguments[0] : NULL;
    return scope && expr_is_folded(scope) && scope->constant.values[0].u == SpvScopeWorkgroup
               ? WAITS_FOR_WORKGROUP
               : WAITS_FOR_SUBGROUP;
}

/* The scans share their opcodes with the reductions, and differ only in an operand. */
static Behaviour behaviour_of_reduction(const char *name)
{
    if (strstr(name, "Inclusive") || strstr(name, "Exclusive") || strstr(name, "Partitioned"))
        return DIVERGES;
    return strstr(name, "Clustered") ? FOLLOWS_ARGUMENTS : AGREES_IN_SUBGROUP;
}

Behaviour behaviour_of_builtin(const Expr *call)
{
    const BuiltinFunction *function = call->builtin->function;
    const Lowering *lowering = &function->lowering;
    if (lowering->hook == LOWER_texture)
        return behaviour_of_texture_call(call);
    if (lowering->hook == LOWER_atomic || lowering->hook == LOWER_buffer_counter)
        return DIVERGES;
    if (lowering->hook == LOWER_quad_vote)
        return AGREES_IN_QUAD;
    uint32_t op = lowering->set          ? SpvOpNop
                  : lowering->opcodes[0] ? lowering->opcodes[0]
                                         : lowering->opcodes[1];
    if (op >= SpvOpDPdx && op <= SpvOpFwidthCoarse)
        return TAKES_DERIVATIVE;
    if (op >= SpvOpAtomicExchange && op <= SpvOpAtomicXor)
        return DIVERGES;
    if ((op >= SpvOpGroupNonUniformIAdd && op <= SpvOpGroupNonUniformLogicalXor) ||
        (op >= SpvOpGroupIAdd && op <= SpvOpGroupSMax) ||
        (op >= SpvOpGroupIAddNonUniformAMD && op <= SpvOpGroupSMaxNonUniformAMD))
        return behaviour_of_reduction(function->name);
    switch (op) {
    case SpvOpControlBarrier: return behaviour_of_barrier(call);
    case SpvOpGroupNonUniformAll:
    case SpvOpGroupNonUniformAny:
    case SpvOpGroupNonUniformAllEqual:
    case SpvOpGroupNonUniformBroadcast:
    case SpvOpGroupNonUniformBroadcastFirst:
    case SpvOpGroupNonUniformBallot:
    case SpvOpGroupNonUniformShuffle:
    case SpvOpSubgroupAllKHR:
    case SpvOpSubgroupAnyKHR:
    case SpvOpSubgroupAllEqualKHR:
    case SpvOpSubgroupBallotKHR:
    case SpvOpSubgroupFirstInvocationKHR:
    case SpvOpSubgroupReadInvocationKHR: return AGREES_IN_SUBGROUP;
    case SpvOpGroupNonUniformQuadBroadcast:
    case SpvOpGroupNonUniformQuadAllKHR:
    case SpvOpGroupNonUniformQuadAnyKHR: return AGREES_IN_QUAD;
    case SpvOpGroupNonUniformBallotBitCount:
        return strstr(function->name, "clusive") ? DIVERGES : FOLLOWS_ARGUMENTS;
    case SpvOpGroupNonUniformElect:
    case SpvOpGroupNonUniformInverseBallot:
    case SpvOpIsHelperInvocationEXT:
    case SpvOpReadClockKHR: return DIVERGES;
    default: return FOLLOWS_ARGUMENTS;
    }
}
