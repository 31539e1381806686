/* Each atomic counter follows the one declared before it at the same binding. */
#include "sema/layout/layout.h"
#include "sema/types/types.h"

typedef struct CounterBinding {
    uint32_t binding, next_offset;
} CounterBinding;

/* NULL after reporting a binding that is missing or too high. */
static CounterBinding *find_binding(Sema *sema, Location location, const Layout *layout)
{
    uint32_t binding = layout->values[LAYOUT_BINDING];
    if (!layout_has(layout, LAYOUT_BINDING)) {
        REPORT(sema, location, DIAG_counter_without_binding);
        return NULL;
    }
    if (binding >= (uint32_t)limit(sema, LIMIT_MaxAtomicCounterBindings)) {
        REPORT(sema, location, DIAG_exceeds_limit, "the binding", "gl_MaxAtomicCounterBindings",
               limit(sema, LIMIT_MaxAtomicCounterBindings));
        return NULL;
    }
    for (uint32_t i = 0; i < sema->counters.count; i++) {
        if (sema->counters.items[i].binding == binding)
            return &sema->counters.items[i];
    }
    VECTOR_PUSH(sema->arena, &sema->counters, (CounterBinding){binding, 0});
    return &VECTOR_LAST(&sema->counters);
}

void set_default_counter_offset(Sema *sema, Location location, const Layout *layout)
{
    CounterBinding *binding = find_binding(sema, location, layout);
    if (binding && layout_has(layout, LAYOUT_OFFSET))
        binding->next_offset = layout->values[LAYOUT_OFFSET];
}

void place_atomic_counter(Sema *sema, Variable *variable)
{
    Layout *layout = &variable->qualifiers.layout;
    if (dialect_is_vulkan(sema->dialect)) {
        REPORT(sema, variable->location, DIAG_not_in_language, "an atomic counter",
               "GLSL for Vulkan");
        return;
    }
    CounterBinding *binding = find_binding(sema, variable->location, layout);
    /* In ESSL every array has been asked for its size. */
    if (!binding || (!is_es(sema) && !require_sized(sema, variable->location, variable->type)))
        return;
    if (!layout_has(layout, LAYOUT_OFFSET))
        layout_set(layout, LAYOUT_OFFSET, binding->next_offset);
    uint32_t offset = layout->values[LAYOUT_OFFSET];
    if (offset % ATOMIC_COUNTER_SIZE)
        REPORT(sema, variable->location, DIAG_misaligned_offset, offset, ATOMIC_COUNTER_SIZE);
    binding->next_offset =
        offset + ATOMIC_COUNTER_SIZE * type_component_count(sema->types, variable->type);
}
