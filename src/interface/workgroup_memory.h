/* How much of the memory that a workgroup shares a stage takes. */
#ifndef GLSPV_INTERFACE_WORKGROUP_MEMORY_H
#define GLSPV_INTERFACE_WORKGROUP_MEMORY_H

#include "ast/unit.h"

/* A zeroed one is empty. */
typedef struct WorkgroupMemory {
    uint64_t size;           /* before specialization */
    bool is_specialized;     /* a specialization constant can change the size */
    const Variable *largest; /* NULL while it is empty */
    uint64_t largest_size;
} WorkgroupMemory;

/* Counts as Vulkan does against its limits: variables follow each other by the rules of std430,
 * and blocks all start at 0. */
void workgroup_memory_add(WorkgroupMemory *memory, const TypeTable *types,
                          const Variable *variable);

#endif
