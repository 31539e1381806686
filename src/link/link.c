#include "link/internal.h"

static bool profiles_agree(Compilation *compilation, Unit *const *units, uint32_t count)
{
    for (uint32_t i = 1; i < count; i++) {
        if (dialect_is_es(&units[i]->dialect) != dialect_is_es(&units[0]->dialect)) {
            diag_report(compilation->diagnostics, NO_LOCATION, DIAG_mixed_profiles);
            return false;
        }
    }
    return true;
}

static bool units_can_merge(Compilation *compilation, Unit *const *units, uint32_t count)
{
    if (!profiles_agree(compilation, units, count))
        return false;
    const Dialect *dialect = &units[0]->dialect;
    if (dialect_is_es(dialect)) {
        diag_report(compilation->diagnostics, NO_LOCATION, DIAG_several_es_units,
                    stage_name(dialect->stage));
    }
    return !dialect_is_es(dialect);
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

    /* These see uncalled functions too. */
    if (stage->flags & UNIT_HAS_PRECISE)
        link_mark_precise(compilation, stage);
    link_check_stage(compilation, stage);

    link_check_calls(compilation, stage, options->keep_uncalled);
    if (stage->flags & UNIT_TRANSFORM_FEEDBACK)
        link_settle_feedback(compilation, stage);
    return stage;
}

void link_program(Compilation *compilation, Unit *const *stages, uint32_t stage_count,
                  const LinkOptions *options)
{
    if (stage_count > 1 && profiles_agree(compilation, stages, stage_count))
        link_check_interfaces(compilation, stages, stage_count);
    for (uint32_t i = 0; i < stage_count; i++) {
        link_settle_array_sizes(compilation, stages[i]);
        if (options->auto_map_locations || options->auto_map_bindings)
            link_auto_map(compilation, stages[i], options);
    }
}
