/* Lists inputs and outputs. */
#include "reflect/gl_types.h"
#include "reflect/inventory.h"
#include "reflect/placement.h"

static void add_entry(Inventory *inventory, ListKind list, TypeId type)
{
    Entry initial = {
        .gl_type = gl_type_of(inventory->types, type),
        .size = type_is_array(type) ? inventory_listed_length(inventory, type) : 1,
        .binding = NOT_APPLICABLE,
    };
    inventory_entry(inventory, list, &initial)->stages |= inventory_stage(inventory);
}

static void add_leaves(Inventory *inventory, ListKind list, TypeId type)
{
    size_t mark = inventory->path.length;
    if (inventory_is_leaf(inventory, type)) {
        if (type_is_array(type) && inventory->options->basic_array_suffix)
            inventory_enter_element(inventory, 0);
        add_entry(inventory, list, type);
    } else if (type_is_array(type)) {
        uint32_t length = inventory_listed_length(inventory, type);
        for (uint32_t i = 0; i < length && !inventory_is_exhausted(inventory); i++) {
            inventory->path.length = mark;
            inventory_enter_element(inventory, i);
            add_leaves(inventory, list, type_element(inventory->types, type));
        }
    } else {
        const StructType *info = type_struct_info(inventory->types, type);
        for (uint32_t i = 0; i < info->member_count && !inventory_is_exhausted(inventory); i++) {
            inventory->path.length = mark;
            inventory_enter_member(inventory, &info->members[i]);
            add_leaves(inventory, list, info->members[i].type);
        }
    }
}

/* Blocks without an instance name are numbered as they are declared, or a built-in first named. */
static uint32_t anonymous_number(const Unit *unit, const Variable *block)
{
    uint32_t number = 0;
    for (uint32_t i = 0; i < unit->globals.count; i++) {
        const Variable *other = unit->globals.items[i];
        number += !other->name && other->index < block->index;
    }
    for (uint32_t i = 0; i < unit->builtins.count; i++) {
        const Variable *other = unit->builtins.items[i];
        number += !other->name && !other->is_listed && other->index < block->index;
    }
    return number;
}

void inventory_add_input_or_output(Inventory *inventory, const Variable *variable)
{
    ListKind list = variable->qualifiers.storage == STORAGE_IN ? LIST_INPUTS : LIST_OUTPUTS;
    TypeId type = variable->type;
    if (inventory->options->unwrap_io_blocks) {
        inventory_enter_variable(inventory, variable);
        if (type_is_array(type) && type_is_block(inventory->types, type))
            type = type_element(inventory->types, type);
        add_leaves(inventory, list, type);
        return;
    }
    inventory->path.length = 0;
    if (variable->name)
        text_append(&inventory->path, variable->name->text);
    else
        text_format(&inventory->path, "anon@%u", anonymous_number(inventory->unit, variable));
    add_entry(inventory, list, type);
}
