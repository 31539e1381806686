/* Lists inputs and outputs. */
#include "reflect/inventory.h"
#include "reflect/placement.h"

static void add_entry(Inventory *inventory, ListKind list, TypeId type,
                      const Qualifiers *qualifiers)
{
    Entry initial = {
        .gl_type = gl_type_of(inventory->types, type),
        .size = type_is_array(type) ? inventory_listed_length(inventory, type) : 1,
        .binding = NOT_APPLICABLE,
        .location = inventory_location(qualifiers),
    };
    inventory_entry(inventory, list, &initial)->stages |= inventory_stage(inventory);
}

static void add_leaves(Inventory *inventory, ListKind list, TypeId type,
                       const Qualifiers *qualifiers)
{
    size_t mark = inventory->path.length;
    if (inventory_is_leaf(inventory, type)) {
        if (type_is_array(type) && inventory->options->basic_array_suffix)
            inventory_enter_element(inventory, 0);
        add_entry(inventory, list, type, qualifiers);
    } else if (type_is_array(type)) {
        uint32_t length = inventory_listed_length(inventory, type);
        for (uint32_t i = 0; i < length && !inventory_is_exhausted(inventory); i++) {
            inventory->path.length = mark;
            inventory_enter_element(inventory, i);
            add_leaves(inventory, list, type_element(inventory->types, type), qualifiers);
        }
    } else {
        const StructType *info = type_struct_info(inventory->types, type);
        for (uint32_t i = 0; i < info->member_count && !inventory_is_exhausted(inventory); i++) {
            inventory->path.length = mark;
            inventory_enter_member(inventory, &info->members[i]);
            add_leaves(inventory, list, info->members[i].type, &info->members[i].qualifiers);
        }
    }
}

/* Blocks without an instance name are numbered as they are declared, or a built-in first named. */
static const uint32_t *number_anonymous_blocks(const Inventory *inventory)
{
    const Unit *unit = inventory->unit;
    uint32_t *numbers = ARENA_ARRAY(inventory->arena, uint32_t, inventory->variable_count + 1);
    for (uint32_t i = 0; i < unit->globals.count; i++)
        numbers[unit->globals.items[i]->index + 1] += !unit->globals.items[i]->name;
    for (uint32_t i = 0; i < unit->builtins.count; i++) {
        const Variable *builtin = unit->builtins.items[i];
        numbers[builtin->index + 1] += !builtin->name && !builtin->is_listed;
    }
    for (uint32_t i = 0; i < inventory->variable_count; i++)
        numbers[i + 1] += numbers[i];
    return numbers;
}

static uint32_t anonymous_number(Inventory *inventory, const Variable *block)
{
    if (!inventory->anonymous_numbers)
        inventory->anonymous_numbers = number_anonymous_blocks(inventory);
    return inventory->anonymous_numbers[block->index];
}

void inventory_add_input_or_output(Inventory *inventory, const Variable *variable)
{
    ListKind list = variable->qualifiers.storage == STORAGE_IN ? LIST_INPUTS : LIST_OUTPUTS;
    TypeId type = variable->type;
    if (inventory->options->unwrap_io_blocks) {
        inventory_enter_variable(inventory, variable);
        if (type_is_array(type) && type_is_block(inventory->types, type))
            type = type_element(inventory->types, type);
        add_leaves(inventory, list, type, &variable->qualifiers);
        return;
    }
    inventory->path.length = 0;
    if (variable->name)
        text_append(&inventory->path, variable->name->text);
    else
        text_format(&inventory->path, "anon@%u", anonymous_number(inventory, variable));
    add_entry(inventory, list, type, &variable->qualifiers);
}
