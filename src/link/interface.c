/* Checks between the stages of a program. Declarations are matched by name, never by location, and
 * an input that nothing writes is accepted, as in the reference. */
#include "link/matching.h"

static void check_resources(Compilation *compilation, Unit *const *stages, uint32_t count)
{
    Matcher matcher = {.compilation = compilation,
                       .relation = SAME_RESOURCE,
                       .compares_precision = link_count_es_units(stages, count) == count &&
                                             !stages[0]->dialect.target.is_relaxed};
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t j = 0; j < stages[i]->globals.count; j++) {
            Variable *variable = stages[i]->globals.items[j];
            if (link_is_resource(variable) && !matcher_find(&matcher, variable))
                matcher_add(&matcher, variable);
        }
    }
    matcher_compare(&matcher);
}

static bool is_user_defined(const Compilation *compilation, const Variable *variable,
                            Storage storage)
{
    return variable->qualifiers.storage == storage && !link_is_builtin(compilation, variable);
}

static void check_neighbours(Compilation *compilation, const Unit *producer, const Unit *consumer)
{
    Matcher matcher = {.compilation = compilation,
                       .relation = OUTPUT_TO_INPUT,
                       .first_stage = producer->dialect.stage,
                       .second_stage = consumer->dialect.stage};
    for (uint32_t i = 0; i < producer->globals.count; i++) {
        if (is_user_defined(compilation, producer->globals.items[i], STORAGE_OUT))
            matcher_add(&matcher, producer->globals.items[i]);
    }
    for (uint32_t i = 0; i < consumer->globals.count; i++) {
        if (is_user_defined(compilation, consumer->globals.items[i], STORAGE_IN))
            matcher_find(&matcher, consumer->globals.items[i]);
    }
    matcher_compare(&matcher);
}

void link_check_interfaces(Compilation *compilation, Unit *const *stages, uint32_t count)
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
