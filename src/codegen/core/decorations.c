/* The decorations that qualifiers and precisions stand for. */
#include "codegen/core/core.h"

static void decorate_nonuniform(Codegen *gen, Id id)
{
    spirv_capability(&gen->spirv, SpvCapabilityShaderNonUniform);
    spirv_extension_before(&gen->spirv, "SPV_EXT_descriptor_indexing", SPIRV_1_5);
    /* With descriptor heaps, every index may be non-uniform. */
    if (!was_requested(gen, GL_EXT_descriptor_heap))
        spirv_decorate(&gen->spirv, id, WORDS(SpvDecorationNonUniform));
}

void decorate_traits(Codegen *gen, Id id, Traits traits)
{
    if (!id)
        return;
    if (traits.is_precise)
        spirv_decorate(&gen->spirv, id, WORDS(SpvDecorationNoContraction));
    if (traits.is_nonuniform)
        decorate_nonuniform(gen, id);
    if (traits.is_relaxed)
        spirv_decorate(&gen->spirv, id, WORDS(SpvDecorationRelaxedPrecision));
}

typedef struct FlagRow {
    uint64_t flag;
    SpvDecoration decoration;
    uint32_t capability;
    const char *extension;
} FlagRow;

static void decorate_flags(Codegen *gen, Id target, int32_t member, uint64_t flags,
                           const FlagRow *rows, size_t count)
{
    for (size_t i = 0; flags && i < count; i++) {
        if (flags & rows[i].flag) {
            spirv_decorate_member(&gen->spirv, target, member, WORDS(rows[i].decoration));
            require(gen, rows[i].capability, rows[i].extension);
        }
    }
}

void decorate_interpolation(Codegen *gen, Id target, int32_t member, uint64_t flags)
{
    static const FlagRow rows[] = {
        {QUALIFIER_FLAT, SpvDecorationFlat, NO_CAPABILITY, NULL},
        {QUALIFIER_NOPERSPECTIVE, SpvDecorationNoPerspective, NO_CAPABILITY, NULL},
        {QUALIFIER_EXPLICIT_INTERPOLATION, SpvDecorationExplicitInterpAMD, NO_CAPABILITY,
         "SPV_AMD_shader_explicit_vertex_parameter"},
        {QUALIFIER_CENTROID, SpvDecorationCentroid, NO_CAPABILITY, NULL},
        {QUALIFIER_PATCH, SpvDecorationPatch, NO_CAPABILITY, NULL},
        {QUALIFIER_SAMPLE, SpvDecorationSample, SpvCapabilitySampleRateShading, NULL},
        {QUALIFIER_PER_PRIMITIVE, SpvDecorationPerPrimitiveEXT, NO_CAPABILITY, NULL},
        {QUALIFIER_PER_VIEW, SpvDecorationPerViewNV, NO_CAPABILITY, NULL},
        {QUALIFIER_PER_TASK, SpvDecorationPerTaskNV, NO_CAPABILITY, NULL},
    };
    decorate_flags(gen, target, member, flags, rows, COUNT_OF(rows));
    if (!(flags & QUALIFIER_PER_PRIMITIVE) || gen->unit->dialect.stage != STAGE_FRAGMENT)
        return;
    if (was_requested(gen, GL_EXT_mesh_shader))
        require(gen, SpvCapabilityMeshShadingEXT, "SPV_EXT_mesh_shader");
    else
        require(gen, SpvCapabilityMeshShadingNV, "SPV_NV_mesh_shader");
}

void decorate_memory(Codegen *gen, Id target, int32_t member, uint64_t flags)
{
    static const FlagRow rows[] = {
        {QUALIFIER_COHERENT | QUALIFIER_VOLATILE, SpvDecorationCoherent, NO_CAPABILITY, NULL},
        {QUALIFIER_VOLATILE, SpvDecorationVolatile, NO_CAPABILITY, NULL},
        {QUALIFIER_RESTRICT, SpvDecorationRestrict, NO_CAPABILITY, NULL},
        {QUALIFIER_READONLY, SpvDecorationNonWritable, NO_CAPABILITY, NULL},
        {QUALIFIER_WRITEONLY, SpvDecorationNonReadable, NO_CAPABILITY, NULL},
    };
    /* The Vulkan memory model says these on each access instead. */
    if (unit_has(gen, UNIT_VULKAN_MEMORY_MODEL))
        flags &= ~(QUALIFIER_COHERENT | QUALIFIER_VOLATILE);
    decorate_flags(gen, target, member, flags, rows, COUNT_OF(rows));
}

void decorate_hit_object_record(Codegen *gen, Id block, uint64_t flags)
{
    static const FlagRow rows[] = {
        {QUALIFIER_HIT_OBJECT_RECORD_NV, SpvDecorationHitObjectShaderRecordBufferNV,
         SpvCapabilityShaderInvocationReorderNV, "SPV_NV_shader_invocation_reorder"},
        {QUALIFIER_HIT_OBJECT_RECORD_EXT, SpvDecorationHitObjectShaderRecordBufferEXT,
         SpvCapabilityShaderInvocationReorderEXT, "SPV_EXT_shader_invocation_reorder"},
    };
    decorate_flags(gen, block, NO_MEMBER, flags, rows, COUNT_OF(rows));
}

void decorate_layout_value(Codegen *gen, Id target, int32_t member, const Layout *layout,
                           LayoutValue which, SpvDecoration decoration)
{
    if (layout_has(layout, which))
        spirv_decorate_member(&gen->spirv, target, member,
                              WORDS(decoration, layout->values[which]));
}

void decorate_builtin(Codegen *gen, Id target, int32_t member, const Qualifiers *qualifiers)
{
    static const FlagRow rows[] = {
        {QUALIFIER_OVERRIDE_COVERAGE, SpvDecorationOverrideCoverageNV,
         SpvCapabilitySampleMaskOverrideCoverageNV, "SPV_NV_sample_mask_override_coverage"},
        {QUALIFIER_VIEWPORT_RELATIVE, SpvDecorationViewportRelativeNV,
         SpvCapabilityShaderViewportMaskNV, "SPV_NV_viewport_array2"},
    };
    const BuiltinVariable *builtin = qualifiers->builtin;
    if (!builtin)
        return;
    require_all(gen, builtin->requirements, member == NO_MEMBER);
    /* SPIR-V 1.6 replaces this one with an execution mode. */
    bool is_retired =
        builtin->spirv_builtin == SpvBuiltInWorkgroupSize && targets_spirv(gen, SPIRV_1_6);
    if (builtin->spirv_builtin != NO_SPIRV_BUILTIN && !is_retired)
        spirv_decorate_member(&gen->spirv, target, member,
                              WORDS(SpvDecorationBuiltIn, builtin->spirv_builtin));
    if ((builtin->flags & BUILTIN_VOLATILE_FROM_1_6) && targets_spirv(gen, SPIRV_1_6) &&
        !unit_has(gen, UNIT_VULKAN_MEMORY_MODEL))
        spirv_decorate_member(&gen->spirv, target, member, WORDS(SpvDecorationVolatile));
    decorate_flags(gen, target, member, qualifiers->flags, rows, COUNT_OF(rows));
    if (layout_has(&qualifiers->layout, LAYOUT_SECONDARY_VIEW_OFFSET))
        require(gen, SpvCapabilityShaderStereoViewNV, "SPV_NV_stereo_view_rendering");
    decorate_layout_value(gen, target, member, &qualifiers->layout, LAYOUT_SECONDARY_VIEW_OFFSET,
                          SpvDecorationSecondaryViewportRelativeNV);
}
