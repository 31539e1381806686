/* Lists uniforms, buffer variables and their blocks. A use selects a part of a variable, or with an
 * index that is not constant several parts, and every leaf within those gets an entry. */
#include "reflect/inventory.h"
#include "reflect/placement.h"

typedef struct Visit {
    Inventory *inventory;
    const Variable *variable;
    int64_t block_index;
    StageMask stages;
    uint32_t used_length; /* of the leaf array that a constant index ends the use in; else 0 */
    Part part;
    uint64_t top_level_stride, top_level_size;
    bool is_member;     /* of a struct or block, so that the variable's binding is not its own */
    bool hides_indexes; /* from names and offsets; so in a block, up to one that is not constant */
    bool is_top_level_buffer_array; /* under strict rules, only its first element is listed */
} Visit;

static bool is_separate_buffer(const Inventory *inventory, const Variable *variable)
{
    return inventory->options->separate_buffers && variable->qualifiers.storage == STORAGE_BUFFER;
}

static bool has_strict_buffer_rules(const Inventory *inventory, const Variable *variable)
{
    return inventory->options->strict_array_suffix &&
           variable->qualifiers.storage == STORAGE_BUFFER;
}

/* Outside blocks an opaque type counts as four bytes. */
static uint64_t array_stride(const Visit *visit)
{
    const TypeTable *types = visit->inventory->types;
    Part part = visit->part;
    if (type_is_block(types, part.type))
        return 0;
    if (type_kind(type_without_arrays(types, part.type)) != KIND_IMAGE)
        return part_layout(types, part).stride;
    uint64_t stride = sizeof(uint32_t);
    for (TypeId inner = type_element(types, part.type); type_is_array(inner);
         inner = type_element(types, inner))
        stride *= inventory_listed_length(visit->inventory, inner);
    return stride;
}

static void add_leaf(const Visit *visit)
{
    Inventory *inventory = visit->inventory;
    TypeId type = visit->part.type;
    Entry initial = {
        .offset =
            visit->block_index == NOT_APPLICABLE ? NOT_APPLICABLE : (int64_t)visit->part.offset,
        .gl_type = gl_type_of(inventory->types, type),
        .block_index = visit->block_index,
        .binding = visit->is_member ? NOT_APPLICABLE : inventory_binding(visit->variable),
        .location =
            visit->is_member ? NOT_APPLICABLE : inventory_location(&visit->variable->qualifiers),
        .top_level_size = visit->top_level_size,
        .array_stride = type_is_array(type) ? array_stride(visit) : 0,
    };
    initial.top_level_stride =
        visit->top_level_stride ? visit->top_level_stride : initial.array_stride;
    initial.size = 1;
    if (type_is_array(type)) {
        initial.size =
            visit->used_length ? visit->used_length : declared_length(inventory->types, type);
        if (inventory->options->basic_array_suffix)
            inventory_enter_element(inventory, 0);
    }
    bool is_apart = is_separate_buffer(inventory, visit->variable);
    Entry *entry =
        inventory_entry(inventory, is_apart ? LIST_BUFFER_VARIABLES : LIST_UNIFORMS, &initial);
    entry->stages |= visit->stages;
    if (initial.size > 1 && initial.size > entry->size)
        entry->size = initial.size;
}

static Visit enter_member(Visit visit, const Member *member, Part part)
{
    bool is_top_level_array =
        type_is_block(visit.inventory->types, visit.part.type) && type_is_array(part.type);
    if (type_is_block(visit.inventory->types, visit.part.type))
        visit.top_level_size =
            is_top_level_array ? declared_length(visit.inventory->types, part.type) : 1;
    inventory_enter_member(visit.inventory, member);
    visit.part = part;
    visit.is_member = true;
    visit.is_top_level_buffer_array =
        is_top_level_array && has_strict_buffer_rules(visit.inventory, visit.variable);
    return visit;
}

static Visit enter_element(Visit visit, uint32_t index, bool is_named)
{
    const TypeTable *types = visit.inventory->types;
    is_named = is_named && !type_is_block(types, visit.part.type);
    if (is_named)
        inventory_enter_element(visit.inventory, index);
    visit.part = part_element(types, visit.part, is_named ? index : 0);
    visit.is_top_level_buffer_array = false;
    return visit;
}

static uint32_t listed_element_count(const Visit *visit)
{
    if (visit->is_top_level_buffer_array ||
        type_is_block(visit->inventory->types, visit->part.type))
        return 1;
    return inventory_listed_length(visit->inventory, visit->part.type);
}

static void add_leaves(Visit visit)
{
    Inventory *inventory = visit.inventory;
    size_t mark = inventory->path.length;
    if (inventory_is_leaf(inventory, visit.part.type)) {
        add_leaf(&visit);
    } else if (type_is_array(visit.part.type)) {
        if (visit.top_level_stride == 0 && visit.block_index != NOT_APPLICABLE)
            visit.top_level_stride = array_stride(&visit);
        for (uint32_t i = 0; i < listed_element_count(&visit) && !inventory_is_exhausted(inventory);
             i++) {
            inventory->path.length = mark;
            add_leaves(enter_element(visit, i, true));
        }
    } else {
        const StructType *info = type_struct_info(inventory->types, visit.part.type);
        uint64_t end = 0;
        for (uint32_t i = 0; i < info->member_count && !inventory_is_exhausted(inventory); i++) {
            inventory->path.length = mark;
            Part part = part_next_member(inventory->types, visit.part, &info->members[i], &end);
            add_leaves(enter_member(visit, &info->members[i], part));
        }
    }
}

static StructFacts *facts_of(const Inventory *inventory, TypeId type)
{
    StructFacts **facts = &inventory->structs[type_index(type)];
    if (!*facts)
        *facts = ARENA_NEW(inventory->arena, StructFacts);
    return *facts;
}

static Part member_of(const Inventory *inventory, Part whole, uint32_t index)
{
    const StructType *info = type_struct_info(inventory->types, whole.type);
    uint64_t **offsets = &facts_of(inventory, whole.type)->offsets[whole.packing][whole.row_major];
    if (!*offsets) {
        *offsets = ARENA_ARRAY(inventory->arena, uint64_t, info->member_count);
        uint64_t end = 0;
        for (uint32_t i = 0; i < info->member_count; i++)
            (*offsets)[i] =
                part_next_member(inventory->types, whole, &info->members[i], &end).offset -
                whole.offset;
    }
    const Member *member = &info->members[index];
    return (Part){member->type, whole.packing, layout_member_is_row_major(member, whole.row_major),
                  whole.offset + (*offsets)[index]};
}

static void follow_steps(Visit visit, const Expr *const *step, const Expr *const *end);

static void follow_index(Visit visit, const Expr *const *step, const Expr *const *end)
{
    Inventory *inventory = visit.inventory;
    const Expr *index = (*step)->right;
    bool is_named = !visit.hides_indexes;
    if (visit.top_level_stride == 0)
        visit.top_level_stride = array_stride(&visit);
    if (expr_is_folded(index)) {
        uint32_t element =
            visit.is_top_level_buffer_array ? 0 : (uint32_t)index->constant.values->u;
        follow_steps(enter_element(visit, element, is_named), step + 1, end);
        return;
    }
    uint32_t count = is_named ? listed_element_count(&visit) : 1;
    visit.hides_indexes = visit.hides_indexes && type_is_block(inventory->types, visit.part.type);
    size_t mark = inventory->path.length;
    for (uint32_t i = 0; i < count && !inventory_is_exhausted(inventory); i++) {
        inventory->path.length = mark;
        follow_steps(enter_element(visit, i, is_named), step + 1, end);
    }
}

static void follow_steps(Visit visit, const Expr *const *step, const Expr *const *end)
{
    const TypeTable *types = visit.inventory->types;
    if (step == end) {
        add_leaves(visit);
    } else if (inventory_is_leaf(visit.inventory, visit.part.type)) {
        const Expr *index = (*step)->right;
        if (expr_is_folded(index))
            visit.used_length = (uint32_t)index->constant.values->u + 1;
        add_leaf(&visit);
    } else if ((*step)->kind == EXPR_MEMBER) {
        Part part = member_of(visit.inventory, visit.part, (*step)->member);
        follow_steps(enter_member(visit, expr_member(types, *step), part), step + 1, end);
    } else {
        follow_index(visit, step, end);
    }
}

/* An array of basic type counts once, and one of unknown length as one innermost element. */
static uint64_t count_members(const Inventory *inventory, const StructType *info,
                              bool counts_first_elements)
{
    uint64_t total = 0;
    for (uint32_t i = 0; i < info->member_count; i++) {
        TypeId type = info->members[i].type;
        const StructType *inner = struct_within(inventory->types, type);
        uint64_t length =
            inner && !counts_first_elements ? total_length(inventory->types, type) : 1;
        StructFacts *facts =
            inner ? facts_of(inventory, type_without_arrays(inventory->types, type)) : NULL;
        if (facts && !facts->leaf_count)
            facts->leaf_count = count_members(inventory, inner, false);
        total += (facts ? facts->leaf_count : 1) * (length > 0 ? length : 1);
    }
    return total;
}

/* An array of unknown length counts as one element, or under the scalar layout as none. */
static uint64_t block_size(const TypeTable *types, Part block)
{
    const StructType *info = type_struct_info(types, block.type);
    uint64_t size = 0, end = 0;
    for (uint32_t i = 0; i < info->member_count; i++) {
        Part part = part_next_member(types, block, &info->members[i], &end);
        if (block.packing == PACKING_SCALAR && total_length(types, part.type) == 0)
            end -= part_layout(types, part).stride;
        size = end > size ? end : size;
    }
    return size;
}

/* An array sized at run time is listed up to its highest constant index. Returns the index of the
 * first entry. */
static int64_t add_block_entries(const Visit *visit, TypeId type, Entry *initial)
{
    Inventory *inventory = visit->inventory;
    if (!type_is_array(type)) {
        ListKind kind = is_separate_buffer(inventory, visit->variable) ? LIST_BUFFER_BLOCKS
                                                                       : LIST_UNIFORM_BLOCKS;
        initial->block_index = inventory->lists[kind].entries.count;
        Entry *entry = inventory_entry(inventory, kind, initial);
        entry->stages |= visit->stages;
        return entry->block_index;
    }
    int64_t first = 0;
    size_t mark = inventory->path.length;
    uint32_t length = type_array_info(inventory->types, type)->size.length;
    for (uint32_t i = 0; i < length && !inventory_is_exhausted(inventory); i++) {
        inventory->path.length = mark;
        inventory_enter_element(inventory, i);
        int64_t index = add_block_entries(visit, type_element(inventory->types, type), initial);
        first = i == 0 ? index : first;
    }
    return first;
}

static Visit start_visit(Inventory *inventory, const Variable *variable, StageMask stages)
{
    bool is_block = type_is_block(inventory->types, variable->type);
    return (Visit){.inventory = inventory,
                   .variable = variable,
                   .block_index = NOT_APPLICABLE,
                   .stages = stages,
                   .part = part_of_variable(variable),
                   .hides_indexes = is_block && !inventory->options->strict_array_suffix};
}

/* Returns the index of its first entry. */
static int64_t add_block(Visit visit, bool lists_all_members)
{
    Inventory *inventory = visit.inventory;
    const Variable *variable = visit.variable;
    const StructType *info = struct_within(inventory->types, variable->type);
    Part block = visit.part;
    block.type = type_without_arrays(inventory->types, block.type);
    Entry initial = {
        .offset = NOT_APPLICABLE,
        .gl_type = UINT32_MAX,
        .size = block_size(inventory->types, block),
        .binding = inventory_binding(variable),
        .location = NOT_APPLICABLE,
        .member_count =
            count_members(inventory, info, has_strict_buffer_rules(inventory, variable)),
    };
    inventory->path.length = 0;
    text_append(&inventory->path, info->name->text);
    visit.block_index = add_block_entries(&visit, variable->type, &initial);
    if (lists_all_members) {
        visit.stages = 0;
        inventory_enter_variable(inventory, variable);
        add_leaves(visit);
    }
    return visit.block_index;
}

void inventory_add_resource_use(Inventory *inventory, Use use)
{
    Visit visit = start_visit(inventory, use.variable, inventory_stage(inventory));
    if (type_is_block(inventory->types, use.variable->type)) {
        ListedBlock *block = &inventory->blocks[use.variable->index];
        if (!(block->stages & visit.stages))
            block->index = add_block(visit, inventory->options->all_block_variables);
        block->stages |= visit.stages;
        visit.block_index = block->index;
    }
    inventory_enter_variable(inventory, use.variable);
    follow_steps(visit, use.steps, use.steps + use.step_count);
}

void inventory_add_unused_block(Inventory *inventory, const Variable *variable)
{
    add_block(start_visit(inventory, variable, 0), true);
}
