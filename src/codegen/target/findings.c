/* Gathers what the target forbids, and judges the module's capabilities and extensions. */
#include "codegen/target/findings.h"
#include "base/text.h"

#include <stdlib.h>

TargetFindings *target_findings(Codegen *gen)
{
    if (!gen->findings)
        gen->findings = ARENA_NEW(gen->arena, TargetFindings);
    return gen->findings;
}

void forbid(Codegen *gen, Location location, DiagnosticId id, const char *what, const char *remedy)
{
    TargetFindings *findings = target_findings(gen);
    VECTOR_PUSH(gen->arena, &findings->list, (Finding){location, id, what, remedy});
}

void forbid_in_vulkan(Codegen *gen, Location location, const char *what, const char *remedy)
{
    if (dialect_is_vulkan(&gen->unit->dialect))
        forbid(gen, location, DIAG_invalid_for_vulkan, what, remedy);
}

void forbid_before_spirv(Codegen *gen, Location location, uint32_t version, const char *what)
{
    if (targets_spirv(gen, version))
        return;
    bool is_vulkan = dialect_is_vulkan(&gen->unit->dialect);
    Text remedy = {.arena = gen->arena};
    unsigned minor = version >> 8 & 0xFF;
    text_format(&remedy, "1.%u; compile with --target-env %s1.%u", minor,
                is_vulkan ? "vulkan" : "spirv",
                !is_vulkan             ? minor
                : version <= SPIRV_1_3 ? 1U
                                       : 2U);
    forbid(gen, location, DIAG_needs_newer_spirv, what, text_string(&remedy));
}

static void check_extension(Codegen *gen, const Demand *demand)
{
    static const struct {
        char name[40];
        uint32_t version;
        char what[56];
    } rows[] = {
        {"SPV_EXT_mesh_shader", SPIRV_1_4, "EXT mesh shading"},
        {"SPV_EXT_shader_invocation_reorder", SPIRV_1_4, "a hit object or reordering"},
        {"SPV_KHR_opacity_micromap", SPIRV_1_4, "the opacity micromap mode"},
        {"SPV_KHR_vulkan_memory_model", SPIRV_1_3, "the Vulkan memory model, which this selects,"},
        {"SPV_NV_cluster_acceleration_structure", SPIRV_1_4, "a cluster's id"},
        {"SPV_NV_linear_swept_spheres", SPIRV_1_4, "sphere geometry"},
        {"SPV_NV_shader_invocation_reorder", SPIRV_1_4, "a hit object or reordering"},
        {"SPV_QCOM_cooperative_matrix_conversion", SPIRV_1_3, "a QCOM conversion"},
        {"SPV_QCOM_image_processing", SPIRV_1_4, "QCOM image processing"},
        {"SPV_QCOM_image_processing2", SPIRV_1_4, "QCOM image processing"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (strcmp(demand->extension, rows[i].name) == 0)
            forbid_before_spirv(gen, demand->origin, rows[i].version, rows[i].what);
    }
}

static bool was_found(const Codegen *gen, const char *what)
{
    for (uint32_t i = 0; gen->findings && i < gen->findings->list.count; i++) {
        if (gen->findings->list.items[i].what == what)
            return true;
    }
    return false;
}

static void check_capability(Codegen *gen, const Demand *demand)
{
    const Dialect *dialect = &gen->unit->dialect;
    uint32_t capability = demand->capability;
    const Finding *image = image_capability_fault(capability);
    /* The first is for an image that is no variable's own, such as one from a heap. */
    if (image && !was_found(gen, image->what))
        forbid_in_vulkan(gen, demand->origin, image->what, image->remedy);
    else if (capability == SpvCapabilityGroupNonUniform)
        forbid_before_spirv(gen, demand->origin, SPIRV_1_3, "a subgroup variable");
    else if (capability == SpvCapabilitySplitBarrierEXT && !dialect_in(dialect, IN_COMPUTE))
        forbid(gen, demand->origin, DIAG_invalid_for_spirv,
               "a split barrier outside compute shaders", "use controlBarrier");
    else if (capability == SpvCapabilityTileShadingQCOM &&
             !dialect_in(dialect, IN_COMPUTE | IN_FRAGMENT))
        forbid_in_vulkan(gen, demand->origin, "tile shading in this stage",
                         "move it to a fragment or compute shader");
}

static int compare_findings(const void *first, const void *second)
{
    const Finding *a = first, *b = second;
    if (a->location != b->location)
        return a->location < b->location ? -1 : 1;
    return strcmp(a->what, b->what);
}

/* A finding's location may lie in a macro's expansion, and those are numbered apart from files. */
typedef struct PlacedFinding {
    Finding in_file; /* first, for `compare_findings` */
    Location location;
} PlacedFinding;

static void report_in_order(Codegen *gen)
{
    uint32_t count = gen->findings->list.count;
    PlacedFinding *placed = ARENA_ARRAY(gen->arena, PlacedFinding, count);
    for (uint32_t i = 0; i < count; i++) {
        Finding finding = gen->findings->list.items[i];
        placed[i] = (PlacedFinding){finding, finding.location};
        if (finding.location != NO_LOCATION)
            placed[i].in_file.location =
                source_file_location(gen->compilation->sources, finding.location);
    }
    qsort(placed, count, sizeof *placed, compare_findings);
    for (uint32_t i = 0; i < count; i++) {
        const Finding *finding = &placed[i].in_file;
        if (i == 0 || compare_findings(&placed[i - 1], finding) != 0)
            diag_report(gen->compilation->diagnostics, placed[i].location, (int)finding->id,
                        finding->what, finding->remedy);
    }
}

void report_target_findings(Codegen *gen)
{
    for (uint32_t i = 0; i < gen->spirv.demands.count; i++) {
        const Demand *demand = &gen->spirv.demands.items[i];
        if (!demand->extension)
            check_capability(gen, demand);
        else if (!targets_spirv(gen, SPIRV_1_4))
            check_extension(gen, demand);
    }
    if (!gen->findings)
        return;
    settle_scopes_for_target(gen);
    if (gen->findings->list.count)
        report_in_order(gen);
}
