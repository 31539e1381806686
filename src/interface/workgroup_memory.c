#include "interface/workgroup_memory.h"

#include "types/member_layout.h"

void workgroup_memory_add(WorkgroupMemory *memory, const TypeTable *types, const Variable *variable)
{
    MemoryLayout layout = layout_in_memory(types, variable->type, PACKING_STD430, false);
    uint64_t end =
        layout_round_up(memory->size, layout.alignment ? layout.alignment : 1) + layout.size;
    if (type_is_struct(variable->type) && type_is_block(types, variable->type))
        end = layout.size = layout_block_end(types, type_struct_info(types, variable->type));
    if (end > memory->size)
        memory->size = end < INT64_MAX / 2 ? end : INT64_MAX / 2;
    memory->is_specialized |=
        (type_contents(types, variable->type) & CONTAINS_SPECIALIZED_SIZE) != 0;
    if (!memory->largest || layout.size > memory->largest_size) {
        memory->largest = variable;
        memory->largest_size = layout.size;
    }
}
