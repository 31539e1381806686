/* Pairs a stage's outputs with the inputs that the next one uses, by name or by location: to
 * require an output for each, or to make plain globals of the outputs that are left over. */
#include "interface/location_map.h"
#include "link/link.h"
#include "types/layout.h"

/* Some of a stage's inputs, or some of its outputs. */
typedef struct Varyings {
    Compilation *compilation;
    NameMap names;
    Spans locations;
} Varyings;

static Span locations_of(const TypeTable *types, const Claimant *claimant)
{
    uint64_t first = claimant->qualifiers->layout.values[LAYOUT_LOCATION];
    return (Span){.first = first,
                  .end = first + layout_location_count(types, claimant->type, false)};
}

static void add(Varyings *varyings, Variable *variable, const Unit *unit)
{
    Compilation *compilation = varyings->compilation;
    name_map_set(compilation->arena, &varyings->names, global_name(compilation, variable),
                 variable);
    Claimant part;
    for (uint32_t i = 0; global_find_claimant(compilation, unit->dialect.stage, variable, i, &part);
         i++)
        spans_cover(compilation->arena, &varyings->locations,
                    locations_of(compilation->types, &part));
}

static bool has_partner(const Varyings *varyings, const Variable *variable, const Unit *unit)
{
    const Compilation *compilation = varyings->compilation;
    Claimant part;
    for (uint32_t i = 0; global_find_claimant(compilation, unit->dialect.stage, variable, i, &part);
         i++) {
        if (spans_find(&varyings->locations, locations_of(compilation->types, &part)))
            return true;
    }
    return name_map_get(&varyings->names, global_name(compilation, variable));
}

static void require_outputs(Compilation *compilation, const Unit *producer, const Unit *consumer,
                            const bool *is_live)
{
    Varyings outputs = {.compilation = compilation};
    for (uint32_t i = 0; i < producer->globals.count; i++) {
        if (global_is_varying(compilation, producer->globals.items[i], STORAGE_OUT))
            add(&outputs, producer->globals.items[i], producer);
    }
    for (uint32_t i = 0; i < consumer->globals.count; i++) {
        const Variable *input = consumer->globals.items[i];
        if (global_is_varying(compilation, input, STORAGE_IN) && is_live[input->index] &&
            !has_partner(&outputs, input, consumer))
            diag_report(compilation->diagnostics, input->location, DIAG_input_without_output,
                        global_name(compilation, input)->text, stage_name(producer->dialect.stage));
    }
}

static void make_private(Variable *variable)
{
    variable->qualifiers =
        (Qualifiers){.storage = STORAGE_GLOBAL, .precision = variable->qualifiers.precision};
}

/* Blocks stay whole, and transform feedback reads what no stage does. */
static bool is_removable(const Compilation *compilation, const Variable *output)
{
    return global_is_varying(compilation, output, STORAGE_OUT) &&
           !global_block(compilation, output) &&
           !layout_has(&output->qualifiers.layout, LAYOUT_XFB_OFFSET);
}

static void remove_unused(Compilation *compilation, const Unit *producer, const Unit *consumer,
                          const bool *is_live)
{
    Varyings needed = {.compilation = compilation}, removed = {.compilation = compilation};
    for (uint32_t i = 0; i < consumer->globals.count; i++) {
        Variable *input = consumer->globals.items[i];
        if (global_is_varying(compilation, input, STORAGE_IN) && is_live[input->index])
            add(&needed, input, consumer);
    }
    for (uint32_t i = 0; i < producer->globals.count; i++) {
        Variable *output = producer->globals.items[i];
        if (is_removable(compilation, output) && !has_partner(&needed, output, producer)) {
            add(&removed, output, producer);
            make_private(output);
        }
    }
    for (uint32_t i = 0; i < consumer->globals.count; i++) {
        Variable *input = consumer->globals.items[i];
        if (global_is_varying(compilation, input, STORAGE_IN) &&
            !global_block(compilation, input) && has_partner(&removed, input, consumer))
            make_private(input);
    }
}

void link_varyings(Compilation *compilation, Unit *const *stages, uint32_t count,
                   VaryingOptions options)
{
    for (uint32_t i = 1; i < count; i++) {
        const Unit *producer = stages[i - 1], *consumer = stages[i];
        if (!dialect_in(&consumer->dialect, IN_PRE_RASTER | IN_FRAGMENT))
            break;
        const bool *is_live = find_live_variables(compilation, consumer);
        if (options.requires_matching_outputs)
            require_outputs(compilation, producer, consumer, is_live);
        /* The invocations of a patch read each other's outputs. */
        if (options.removes_unused_varyings && producer->dialect.stage != STAGE_TESS_CONTROL)
            remove_unused(compilation, producer, consumer, is_live);
    }
}
