/* Sorts the stages of a program into pipelines, and pairs each with the one that it feeds. */
#include "interface/pipelines.h"

uint32_t list_pipelines(Unit *const *stages, uint32_t count, Pipeline pipelines[MAX_PIPELINES])
{
    static const StageMask kinds[MAX_PIPELINES] = {IN_PRE_RASTER | IN_FRAGMENT | IN_TASK | IN_MESH,
                                                   IN_COMPUTE, IN_RAY_TRACING};
    uint32_t listed = 0;
    for (unsigned kind = 0; kind < MAX_PIPELINES; kind++) {
        Pipeline *pipeline = &pipelines[listed];
        pipeline->count = 0;
        for (uint32_t i = 0; i < count; i++) {
            if (dialect_in(&stages[i]->dialect, kinds[kind]))
                pipeline->stages[pipeline->count++] = stages[i];
        }
        listed += pipeline->count > 0;
    }
    return listed;
}

/* The mesh stage is the last in the order of `Stage`, though it feeds the fragment stage. */
static const Unit *producer_of(Unit *const *stages, uint32_t count, uint32_t index)
{
    const Dialect *dialect = &stages[index]->dialect;
    if (index > 0 && dialect_in(dialect, IN_PRE_RASTER | IN_FRAGMENT))
        return stages[index - 1];
    const Unit *last = stages[count - 1];
    return dialect->stage == STAGE_FRAGMENT && last->dialect.stage == STAGE_MESH ? last : NULL;
}

uint32_t list_junctions(Unit *const *stages, uint32_t count, Junction junctions[MAX_JUNCTIONS])
{
    StageMask consumed = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Unit *producer = producer_of(stages, count, i);
        junctions[i] = (Junction){producer, stages[i]};
        if (producer)
            consumed |= (StageMask)(1U << producer->dialect.stage);
    }
    uint32_t listed = count;
    for (uint32_t i = 0; i < count; i++) {
        if (!dialect_in(&stages[i]->dialect, consumed))
            junctions[listed++] = (Junction){stages[i], NULL};
    }
    return listed;
}
