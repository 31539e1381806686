/* Checks between the stages of a program. Declarations are matched by name here, as in glslang,
 * and by location in check/location_fit.c. */
#include "link/internal.h"
#include "link/matching.h"

static void check_resources(Compilation *compilation, Unit *const *stages, uint32_t count)
{
    Matcher matcher = {.compilation = compilation,
                       .relation = SAME_RESOURCE,
                       .compares_precision = count_es_units(stages, count) == count &&
                                             !stages[0]->dialect.target.is_relaxed};
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t j = 0; j < stages[i]->globals.count; j++) {
            Variable *variable = stages[i]->globals.items[j];
            if (variable_is_resource(variable) && !matcher_find(&matcher, variable))
                matcher_add(&matcher, variable);
        }
    }
    matcher_compare(&matcher);
}

static void check_neighbours(Compilation *compilation, const Unit *producer, const Unit *consumer)
{
    Matcher matcher = {.compilation = compilation,
                       .relation = OUTPUT_TO_INPUT,
                       .first_stage = producer->dialect.stage,
                       .second_stage = consumer->dialect.stage};
    for (uint32_t i = 0; i < producer->globals.count; i++) {
        if (global_is_varying(compilation, producer->globals.items[i], STORAGE_OUT))
            matcher_add(&matcher, producer->globals.items[i]);
    }
    for (uint32_t i = 0; i < consumer->globals.count; i++) {
        if (global_is_varying(compilation, consumer->globals.items[i], STORAGE_IN))
            matcher_find(&matcher, consumer->globals.items[i]);
    }
    matcher_compare(&matcher);
}

static void check_interfaces(Compilation *compilation, Unit *const *stages, uint32_t count)
{
    check_resources(compilation, stages, count);
    const Unit *producer = NULL;
    for (uint32_t i = 0; i < count; i++) {
        if (!dialect_in(&stages[i]->dialect, IN_PRE_RASTER | IN_FRAGMENT))
            continue;
        if (producer)
            check_neighbours(compilation, producer, stages[i]);
        producer = stages[i];
    }
}

void link_stages(Compilation *compilation, Unit *const *stages, uint32_t count)
{
    if (count > 1)
        check_interfaces(compilation, stages, count);
    for (uint32_t i = 0; i < count; i++)
        settle_array_sizes(compilation, stages[i]);
}
