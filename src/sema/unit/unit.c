/* A unit's beginning and end. */
#include "sema/builtin_calls/builtin_calls.h"
#include "sema/layout/layout.h"
#include "sema/qualifiers/qualifiers.h"
#include "sema/quirks/quirks.h"

Sema *sema_create(Compilation *compilation, const Dialect *dialect, const SemaOptions *options)
{
    Sema *sema = ARENA_NEW(compilation->arena, Sema);
    sema->compilation = compilation;
    sema->arena = compilation->arena;
    sema->types = compilation->types;
    sema->index = compilation->index;
    sema->diagnostics = compilation->diagnostics;
    sema->muted = (Diagnostics){.arena = sema->arena, .stopped = true};
    sema->unit = ARENA_NEW(sema->arena, Unit);
    if (sema->index)
        sema->index->unit = sema->unit;
    sema->unit->dialect = *dialect;
    sema->unit->extensions = *options->extensions;
    sema->unit->first_variable_index = compilation->variable_count;
    sema->unit->first_function_index = compilation->function_count;
    sema->dialect = &sema->unit->dialect;
    sema->options = *options;
    sema->feature_standings = ARENA_ARRAY(sema->arena, uint8_t, FEATURE_COUNT);
    sema->depth = GLOBAL_DEPTH;
    if (dialect->target.spirv_version >= SPIRV_1_3)
        sema->unit->flags |= UNIT_STORAGE_BUFFER_CLASS;
    init_default_precisions(sema);
    init_layout_defaults(sema);
    return sema;
}

/* Stages that a version lacks may come from an extension, which is known only by the end. */
static void check_stage_is_available(Sema *sema)
{
    static const uint16_t features[STAGE_COUNT] = {
        [STAGE_TESS_CONTROL] = FEATURE_tessellation_stage,
        [STAGE_TESS_EVALUATION] = FEATURE_tessellation_stage,
        [STAGE_GEOMETRY] = FEATURE_geometry_stage,
        [STAGE_COMPUTE] = FEATURE_compute_stage,
        [STAGE_TASK] = FEATURE_mesh_stage,
        [STAGE_MESH] = FEATURE_mesh_stage,
    };
    sema_require(sema, NO_LOCATION, (Feature)features[sema->dialect->stage]);
}

Unit *sema_finish(Sema *sema, Location end)
{
    check_stage_is_available(sema);
    add_implied_modes(sema);
    if (in_stage(sema, IN_WORKGROUPS))
        check_derivative_group(sema, end);
    quirk_localize_decorated_globals(sema->unit);
    const char *name = NULL;
    for (uint32_t i = 0; (name = builtin_always_listed(sema->dialect, i)); i++) {
        Symbol *symbol = find_symbol(sema, name_intern_string(sema->compilation->names, name));
        if (symbol && symbol->kind == SYMBOL_VARIABLE)
            list_global(sema, symbol->variable);
    }
    return sema->unit;
}

void sema_mute(Sema *sema, bool muted)
{
    sema->diagnostics = muted ? &sema->muted : sema->compilation->diagnostics;
    /* What is skipped may hold the `return`. */
    sema->has_returned |= muted;
}
