/* The entries of an inventory's lists. */
#include "reflect/inventory.h"

#include "reflect/placement.h"

Entry *inventory_entry(Inventory *inventory, ListKind kind, const Entry *initial)
{
    EntryList *list = &inventory->lists[kind];
    const Name *name = name_intern_string(&inventory->names, text_string(&inventory->path));
    Entry *entry = name_map_get(&list->by_name, name);
    if (entry)
        return entry;
    entry = arena_copy(inventory->arena, initial, sizeof *initial);
    entry->name = name->text;
    name_map_set(inventory->arena, &list->by_name, name, entry);
    VECTOR_PUSH(inventory->arena, &list->entries, entry);
    return entry;
}

void inventory_enter_member(Inventory *inventory, const Member *member)
{
    inventory->step_count++;
    if (inventory->path.length > 0)
        text_append_char(&inventory->path, '.');
    text_append(&inventory->path, member->name->text);
}

void inventory_enter_element(Inventory *inventory, uint32_t index)
{
    inventory->step_count++;
    text_append_char(&inventory->path, '[');
    text_append_unsigned(&inventory->path, index);
    text_append_char(&inventory->path, ']');
}

void inventory_enter_variable(Inventory *inventory, const Variable *variable)
{
    const StructType *info = struct_within(inventory->types, variable->type);
    inventory->path.length = 0;
    if (variable->name)
        text_append(&inventory->path, (info && info->is_block ? info->name : variable->name)->text);
}

bool inventory_is_leaf(const Inventory *inventory, TypeId type)
{
    if (type_is_array(type))
        type = type_element(inventory->types, type);
    return !type_is_array(type) && !type_is_struct(type);
}

uint32_t inventory_listed_length(const Inventory *inventory, TypeId array)
{
    uint32_t length = declared_length(inventory->types, array);
    return length > 0 ? length : 1;
}
