/* A variable is split only where members are accessed on their own, so one that is only copied
 * stays one value. A part that has a variable index stays in memory, and the rest need not. */
#include "spirv/opt/parts.h"

/* Every copy of the whole costs as much as it has members. */
enum { MAX_MEMBERS = 256 };

static void start_part(Part *part, Node *variable, Node *type)
{
    part->variable = variable;
    part->slot.type = type;
    part->slot.part = part;
    part->slot.flags = variable->flags & RELAXED;
}

void follow_variable(Module *m, Node *variable)
{
    Part *part = ARENA_NEW(m->arena, Part);
    start_part(part, variable, pointee_of(variable));
    part->stays_in_memory = (pointee_of(variable)->flags & (OPAQUE | STORAGE_ONLY)) ||
                            (qualifiers_of(variable) & (VOLATILE | COHERENT | ALIASED));
    variable->flags = (variable->flags & ~(uint32_t)PROMOTED) | HAS_PART;
    variable->part = part;
}

Part *whole_of(Part *part)
{
    while (part->parent)
        part = part->parent;
    return part;
}

static uint32_t depth_of(const Part *part)
{
    uint32_t depth = 0;
    for (; part->parent; part = part->parent)
        depth++;
    return depth;
}

static bool holds_pointers(const Node *type)
{
    while (type->op == SpvOpTypeArray)
        type = type->args[0];
    return is_pointer(type);
}

/* Pointers that were followed before may still lead to its former members. */
static void join_members(Part *part)
{
    for (uint32_t i = 0; part->members && i < part->slot.type->shape.length; i++)
        join_members(&part->members[i]);
    part->stays_in_memory = true;
    part->members = NULL;
}

static void keep_in_memory(Part *part)
{
    /* A member's own variable is of the class Function, and lacks the decorations of pointers. */
    if (storage_of(part->variable) != SpvStorageClassFunction || holds_pointers(part->slot.type))
        part = whole_of(part);
    join_members(part);
}

bool needs_memory(const Part *part)
{
    for (uint32_t i = 0; part->members && i < part->slot.type->shape.length; i++) {
        if (needs_memory(&part->members[i]))
            return true;
    }
    return part->stays_in_memory;
}

/* Whether it has members afterwards. */
static bool split(Module *m, Part *part)
{
    const Node *type = part->slot.type;
    uint32_t length = type->shape.length;
    if (part->members || part->stays_in_memory || is_vector(type))
        return part->members != NULL;
    if (length > MAX_MEMBERS || depth_of(part) == MAX_PART_DEPTH) {
        keep_in_memory(part);
        return false;
    }
    spend(m, length);
    part->members = ARENA_ARRAY(m->arena, Part, length);
    for (uint32_t i = 0; i < length; i++) {
        start_part(&part->members[i], part->variable, member_type(type, i));
        part->members[i].parent = part;
    }
    return true;
}

void follow_chain(Module *m, Node *chain)
{
    const Node *base = chain->args[0];
    Part *part = base->part;
    uint32_t inside = base->flags & IN_PART;
    for (uint32_t i = 1; i < chain->count && !inside; i++) {
        const Node *index = chain->args[i], *type = part->slot.type;
        bool is_known = index->op == SpvOpConstant;
        if (is_known ? index->bits >= type->shape.length : !is_vector(type))
            keep_in_memory(part);
        if (split(m, part))
            part = &part->members[index->bits];
        else
            inside = IN_PART;
    }
    chain->flags |= HAS_PART | inside;
    chain->part = part;
}

void note_write(Module *m, Function *function, const Node *pointer, Node *value)
{
    Part *part = pointer->part, *whole = whole_of(part);
    bool keeps_table = pointer == whole->variable && value && is_constant(value) &&
                       (!whole->table || whole->table == value);
    whole->table = keeps_table ? value : m->none;
    whole->is_written = true;
    /* Which part of its argument that is, only the copy will know. */
    if (whole->variable->op == SpvOpFunctionParameter)
        part = whole;
    if (!whole->stays_in_memory)
        VECTOR_PUSH(m->arena, &function->writes, part);
}

void note_escape(Module *m, Function *function, const Node *pointer)
{
    keep_in_memory(pointer->part);
    note_write(m, function, pointer, NULL);
}

static void imitate(Module *m, Part *part, const Part *model)
{
    if (model->stays_in_memory || part->slot.type != model->slot.type) {
        keep_in_memory(part);
    } else if (model->members && split(m, part)) {
        spend(m, part->slot.type->shape.length);
        for (uint32_t i = 0; part->members && i < part->slot.type->shape.length; i++)
            imitate(m, &part->members[i], &model->members[i]);
    }
}

void note_argument(Module *m, Function *function, const Node *pointer, const Node *parameter)
{
    if (!(parameter->flags & HAS_PART)) {
        note_escape(m, function, pointer);
        return;
    }
    if (!(pointer->flags & IN_PART))
        imitate(m, pointer->part, parameter->part);
    else if (parameter->part->stays_in_memory)
        keep_in_memory(pointer->part);
    if (parameter->part->is_written)
        note_write(m, function, pointer, NULL);
}
