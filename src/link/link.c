#include "lower/invert_y.h"
#include "lower/relaxed.h"

static bool units_can_merge(Compilation *compilation, Unit *const *units, uint32_t count)
{
    uint32_t es_count = link_count_es_units(units, count);
    if (es_count > 0) {
        diag_report(compilation->diagnostics, NO_LOCATION,
                    es_count == count ? DIAG_several_es_units : DIAG_mixed_profiles,
                    stage_name(units[0]->dialect.stage));
    }
    return es_count == 0;
}

Unit *link_stage(Compilation *compilation, Unit *const *units, uint32_t unit_count,
                 const LinkOptions *options)
{
    Unit *stage = units[0];
    if (unit_count == 1)
        link_size_per_vertex_arrays(compilation, stage, &stage->modes);
    else if (units_can_merge(compilation, units, unit_count))
        link_merge_units(compilation, units, unit_count);
    else
        return stage;

    /* The Vulkan memory model has no decorations for these, so it must hold from the start. */
    if ((stage->flags & UNIT_HAS_VULKAN_SEMANTICS) && (stage->flags & UNIT_HAS_COHERENT))
        stage->flags |= UNIT_VULKAN_MEMORY_MODEL;

    /* These see uncalled functions too. */
    if (stage->flags & UNIT_HAS_PRECISE)
        link_mark_precise(compilation, stage);
    link_check_stage(compilation, stage);
    if (stage->dialect.stage == STAGE_GEOMETRY)
        link_shrink_unread_vertices(compilation, stage);

    link_check_calls(compilation, stage,
                     options->keep_uncalled || stage->dialect.target.is_library);
    link_check_heap_arguments(compilation, stage);
    if (dialect_makes_spirv(&stage->dialect))
        link_pass_image_formats(compilation, stage);
    if (stage->flags & UNIT_TRANSFORM_FEEDBACK)
        link_settle_feedback(compilation, stage);
    return stage;
}

static void check_places(Compilation *compilation, const Pipeline *pipeline, const Mapping *mapping,
                         bool has_final_bindings)
{
    if (pipeline->count > 1 || (pipeline->stages[0]->flags & UNIT_IS_MERGED) ||
        mapping->uniform_locations.count > 0 ||
        link_may_hide_overlaps(compilation, pipeline->stages[0]))
        link_check_overlaps(compilation, pipeline);
    if (pipeline->count > 1)
        link_check_location_fit(compilation, pipeline);
    if (dialect_is_vulkan(&pipeline->stages[0]->dialect) && has_final_bindings &&
        !mapping->numbers_kinds_apart)
        link_check_descriptors(compilation, pipeline);
}

void link_program(Compilation *compilation, Unit *const *stages, uint32_t stage_count,
                  const LinkOptions *options)
{
    if (stage_count > 1)
        link_check_interfaces(compilation, stages, stage_count);
    for (uint32_t i = 0; i < stage_count; i++)
        link_settle_array_sizes(compilation, stages[i]);
    if (stages[0]->dialect.target.is_relaxed)
        link_gather_loose_uniforms(compilation, stages, stage_count, &options->mapping);
    if (options->requires_matching_outputs || options->removes_unused_varyings)
        link_pair_varyings(compilation, stages, stage_count, options);
    for (uint32_t i = 0; i < stage_count; i++) {
        link_make_locals(compilation, stages[i]);
        if (stages[i]->flags & UNIT_INVERTS_Y)
            link_invert_y(compilation, stages[i]);
        if (options->combines_textures)
            link_combine_textures(compilation, stages[i]);
    }
}

void link_map_program(Compilation *compilation, Unit *const *stages, uint32_t stage_count,
                      const Mapping *mapping)
{
    Pipeline pipelines[MAX_PIPELINES];
    uint32_t pipeline_count = link_list_pipelines(stages, stage_count, pipelines);
    if (mapping->spans_stages)
        link_auto_map(compilation, stages, stage_count, mapping);
    for (const Pipeline *pipeline = pipelines; pipeline < pipelines + pipeline_count; pipeline++) {
        if (!mapping->spans_stages)
            link_auto_map(compilation, pipeline->stages, pipeline->count, mapping);
        if (compilation->diagnostics->error_count == 0)
            check_places(compilation, pipeline, mapping, true);
    }
}

void link_check_unmapped(Compilation *compilation, Unit *const *stages, uint32_t stage_count,
                         const Mapping *mapping)
{
    Pipeline pipelines[MAX_PIPELINES];
    uint32_t pipeline_count = link_list_pipelines(stages, stage_count, pipelines);
    bool has_final_bindings =
        !mapping->assigns_bindings && !mapping->shifts.count && !mapping->default_sets.count;
    for (uint32_t i = 0; i < pipeline_count && compilation->diagnostics->error_count == 0; i++)
        check_places(compilation, &pipelines[i], mapping, has_final_bindings);
}
