/* Which stages of a program share their resources, and which feed one another. */
#ifndef GLSPV_INTERFACE_PIPELINES_H
#define GLSPV_INTERFACE_PIPELINES_H

#include "ast/unit.h"

/* The stages of a program that run together: those for graphics, compute or ray tracing. */
typedef struct Pipeline {
    Unit *stages[STAGE_COUNT]; /* in the order of `Stage` */
    uint32_t count;
} Pipeline;

/* Where outputs meet inputs. One side is NULL at either end of a pipeline. */
typedef struct Junction {
    const Unit *producer, *consumer;
} Junction;

enum { MAX_PIPELINES = 3, MAX_JUNCTIONS = 2 * STAGE_COUNT };

/* These return how many there are. */
uint32_t list_pipelines(Unit *const *stages, uint32_t count, Pipeline pipelines[MAX_PIPELINES]);
uint32_t list_junctions(Unit *const *stages, uint32_t count, Junction junctions[MAX_JUNCTIONS]);

#endif
