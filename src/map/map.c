/* What is numbered, in which order, and which checks follow. */
#include "map/map.h"
#include "check/check.h"
#include "interface/descriptors.h"
#include "map/internal.h"

static bool concerns(const Mapping *mapping, const Dialect *dialect)
{
    for (uint32_t i = 0; i < mapping->shifts.count; i++) {
        if (mapping->shifts.items[i].base && dialect_in(dialect, mapping->shifts.items[i].stages))
            return true;
    }
    for (uint32_t i = 0; i < mapping->default_sets.count; i++) {
        if (dialect_in(dialect, mapping->default_sets.items[i].stages))
            return true;
    }
    return mapping->assigns_locations || mapping->assigns_bindings;
}

/* Resources that say more about their place go first. */
enum { RANK_COUNT = 4 };

static unsigned rank_of(const Layout *layout)
{
    return (layout_has(layout, LAYOUT_BINDING) ? 0U : 2U) +
           (layout_has(layout, LAYOUT_SET) ? 0U : 1U);
}

static void add_resources(Arena *arena, Declarations *resources, Unit *const *stages,
                          uint32_t count)
{
    for (unsigned rank = 0; rank < RANK_COUNT; rank++) {
        for (Unit *const *unit = stages; unit < stages + count; unit++) {
            for (uint32_t i = 0; i < (*unit)->globals.count; i++) {
                Variable *variable = (*unit)->globals.items[i];
                if (variable_is_bindable(variable) && rank_of(&variable->qualifiers.layout) == rank)
                    VECTOR_PUSH(arena, resources, (Declaration){variable, *unit});
            }
        }
    }
}

static void assign_places(Compilation *compilation, Unit *const *stages, uint32_t count,
                          const Mapping *mapping)
{
    Declarations resources = {0};
    if (mapping->spans_stages)
        add_resources(compilation->arena, &resources, stages, count);
    for (uint32_t i = 0; i < count && !mapping->spans_stages; i++) {
        if (concerns(mapping, &stages[i]->dialect))
            add_resources(compilation->arena, &resources, &stages[i], 1);
    }
    Mapper mapper = {.compilation = compilation, .mapping = mapping};
    if (resources.count > 0)
        mapper_bind(&mapper, resources);
    if (!mapping->assigns_locations)
        return;
    if (!dialect_is_vulkan(&stages[0]->dialect))
        (mapping->spans_stages ? mapper_pack_uniforms : mapper_count_uniforms)(&mapper, resources);
    Junction junctions[MAX_JUNCTIONS];
    uint32_t junction_count = list_junctions(stages, count, junctions);
    for (uint32_t i = 0; i < junction_count; i++)
        (mapping->spans_stages ? mapper_pack_junction : mapper_count_junction)(&mapper,
                                                                               junctions[i]);
}

static void check_places(Compilation *compilation, const Pipeline *pipeline, const Mapping *mapping,
                         bool has_final_bindings)
{
    if (pipeline->count > 1 || (pipeline->stages[0]->flags & UNIT_IS_MERGED) ||
        mapping->uniform_locations.count > 0 ||
        unit_may_hide_overlaps(compilation, pipeline->stages[0]))
        check_pipeline_overlaps(compilation, pipeline);
    if (pipeline->count > 1)
        check_location_fit(compilation, pipeline);
    if (dialect_is_vulkan(&pipeline->stages[0]->dialect) && has_final_bindings &&
        !mapping->numbers_kinds_apart)
        check_descriptor_clashes(compilation, pipeline);
}

void map_program(Compilation *compilation, Unit *const *stages, uint32_t stage_count,
                 const Mapping *mapping)
{
    Pipeline pipelines[MAX_PIPELINES];
    uint32_t pipeline_count = list_pipelines(stages, stage_count, pipelines);
    if (mapping->spans_stages)
        assign_places(compilation, stages, stage_count, mapping);
    for (const Pipeline *pipeline = pipelines; pipeline < pipelines + pipeline_count; pipeline++) {
        if (!mapping->spans_stages)
            assign_places(compilation, pipeline->stages, pipeline->count, mapping);
        if (compilation->diagnostics->error_count == 0)
            check_places(compilation, pipeline, mapping, true);
    }
}

void map_check_explicit(Compilation *compilation, Unit *const *stages, uint32_t stage_count,
                        const Mapping *mapping)
{
    Pipeline pipelines[MAX_PIPELINES];
    uint32_t pipeline_count = list_pipelines(stages, stage_count, pipelines);
    bool has_final_bindings =
        !mapping->assigns_bindings && !mapping->shifts.count && !mapping->default_sets.count;
    for (uint32_t i = 0; i < pipeline_count && compilation->diagnostics->error_count == 0; i++)
        check_places(compilation, &pipelines[i], mapping, has_final_bindings);
}
