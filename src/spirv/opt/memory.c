/* Variables, loads and stores.
 *
 * A pointer into a promoted variable never becomes an instruction. It is the old variable, or a
 * chain from it that is in no list, and loads and stores through it use the slots of its parts.
 *
 * For all other memory, a slot for each class holds its version: the last store to it, if that is
 * the same on all paths. Two loads of one pointer and version are one value. */
#include "spirv/opt/copier.h"

/* Versions */

void start_memory(Copier *c)
{
    Node *unknown = new_node(c->m, IR_UNKNOWN_MEMORY, c->m->none, 0);
    for (uint32_t i = 0; i < MEMORY_CLASS_COUNT; i++)
        c->memory[i] = (Slot){.value = unknown};
    end_stretch(c);
}

void forget_memory(Copier *c, uint32_t classes)
{
    if (!classes)
        return;
    Node *unknown = new_node(c->m, IR_UNKNOWN_MEMORY, c->m->none, 0);
    for (uint32_t i = 0; i < MEMORY_CLASS_COUNT; i++) {
        if (classes >> i & 1)
            set_slot(c, &c->memory[i], unknown);
    }
}

/* The latest version that may differ from those before it at this pointer. */
static Node *version_at(const Copier *c, const Node *pointer, MemoryClass class)
{
    enum { MAX_STORES_PASSED = 16 };
    if (class == MEMORY_CONSTANT)
        return NULL;
    Node *version = c->memory[class].value;
    for (uint32_t i = 0; i < MAX_STORES_PASSED && version->op == SpvOpStore &&
                         are_disjoint(version->args[0], pointer);
         i++)
        version = version->version;
    return version;
}

static bool stores_at(const Node *version, const Node *pointer)
{
    return version && version->op == SpvOpStore && version->args[0] == pointer;
}

/* One load of an input serves all its components. */
static Node *load_through_whole_input(Copier *c, const Node *load)
{
    const Node *chain = load->args[0];
    if (!is_chain(chain) || chain->count != 2 || storage_of(chain) != SpvStorageClassInput)
        return NULL;
    Node *input = chain->args[0];
    const Node *index = chain->args[1];
    if (input->op != SpvOpVariable || !is_vector(pointee_of(input)) ||
        !pointee_of(input)->shape.scalar || index->op != SpvOpConstant ||
        index->bits >= pointee_of(input)->shape.length)
        return NULL;
    Node *whole = new_operation(c, SpvOpLoad, pointee_of(input), input->flags & RELAXED, 1);
    whole->args[0] = input;
    return emit_extraction(c, load->flags & RELAXED, perform_load(c, whole), (uint32_t)index->bits);
}

static Node *load_memory(Copier *c, Node *load)
{
    const Node *pointer = load->args[0];
    MemoryClass class = memory_class_of(pointer);
    uint32_t qualifiers = access_qualifiers(load);
    /* An image passes its qualifiers on to the instructions that read it. */
    load->flags |= qualifiers | (qualifiers & VOLATILE ? 0 : REMOVABLE);
    if (qualifiers || class == MEMORY_UNTRACKED || (load->flags & DECORATED)) {
        c->unread_store = NULL;
        return append(c, load);
    }
    load->version = version_at(c, pointer, class);
    if (stores_at(load->version, pointer) && load->version->args[1]->type == load->type)
        return keep_non_uniform(c, load, load->version->args[1]);
    Node *value = load->flags & NON_UNIFORM ? NULL : load_through_whole_input(c, load);
    if (class != MEMORY_CONSTANT)
        c->unread_store = NULL;
    return value ? value : number_value(c, load);
}

static void store_memory(Copier *c, Node *store)
{
    const Node *pointer = store->args[0], *value = store->args[1];
    if ((pointer->flags & READ_ONLY) && storage_of(pointer) == SpvStorageClassFunction)
        return; /* a table has this value from the start */
    MemoryClass class = memory_class_of(pointer);
    /* Beyond the end of a buffer, robust access drops a store, and a load gives something else. */
    if (access_qualifiers(store) || class >= MEMORY_BUFFER) {
        forget_memory(c, memory_written_through(pointer));
        end_stretch(c);
        append(c, store);
        return;
    }
    const Node *version = version_at(c, pointer, class);
    bool was_loaded = value->op == SpvOpLoad && value->args[0] == pointer &&
                      value->version == version && !(value->flags & RELAXED);
    /* To write an output back is still to write it, which the pipeline can tell. */
    if ((stores_at(version, pointer) && version->args[1] == value) ||
        (was_loaded && class != MEMORY_OUTPUT))
        return;
    if (stores_at(c->unread_store, pointer))
        c->unread_store->flags |= REMOVABLE;
    store->version = c->memory[class].value;
    set_slot(c, &c->memory[class], store);
    c->unread_store = append(c, store);
}

/* Variables */

static Node *new_variable(Copier *c, const Part *part, Node *initial_value)
{
    const Node *whole = part->variable;
    Node *type =
        part->parent ? pointer_to(c->m, SpvStorageClassFunction, part->slot.type) : whole->type;
    Node *variable = new_node(c->m, SpvOpVariable, type, initial_value ? 2 : 1);
    variable->flags = whole->flags & (part->parent ? RELAXED : DECORATIONS | QUALIFIERS);
    variable->flags = (variable->flags & ~(uint32_t)READ_ONLY) | (initial_value ? READ_ONLY : 0);
    variable->source = part->parent ? 0 : whole->source;
    variable->function = c->function;
    variable->args[0] = literal(c->m, SpvStorageClassFunction);
    if (initial_value) {
        variable->args[1] = initial_value;
        Node *twin = *find_equal(c->m->arena, &c->values, variable);
        if (twin != variable)
            return twin;
    }
    *c->variables_end = variable;
    c->variables_end = &variable->next;
    return variable;
}

/* No two inlined copies of a function run at once, so they share their variables. */
Node *home_of(Copier *c, Part *part)
{
    if (!part->home || part->home->function != c->function) {
        bool is_table =
            part->table && part->table != c->m->none && !(qualifiers_of(part->variable) & VOLATILE);
        part->home = new_variable(c, part, is_table ? part->table : NULL);
    }
    return part->home;
}

void enter_variable(Copier *c, Node *variable)
{
    spend(c->m, 1);
    variable->copy = variable->flags & PROMOTED ? variable : home_of(c, variable->part);
    if (variable->count > 1)
        store_to(c, variable->copy, variable->args[1]);
}

static void forget_part(Copier *c, Part *part)
{
    spend(c->m, 1);
    for (uint32_t i = 0; part->members && i < part->slot.type->shape.length; i++)
        forget_part(c, &part->members[i]);
    set_slot(c, &part->slot, NULL);
}

void leave_variable(Copier *c, const Node *variable)
{
    variable->part->declared = NULL;
    if (variable->flags & PROMOTED)
        forget_part(c, variable->part);
}

void add_loop_phis(Copier *c, Part *part, const Construct *loop)
{
    spend(c->m, 1);
    for (uint32_t i = 0; part->members && i < part->slot.type->shape.length; i++)
        add_loop_phis(c, &part->members[i], loop);
    if (!part->members && !part->stays_in_memory)
        add_loop_phi(c, &part->slot, loop);
}

/* Promoted variables */

typedef struct Place {
    Part *part;
    Node *const *indices; /* those that lead on from it */
    uint32_t index_count;
} Place;

static bool locate(Copier *c, Node *pointer, Place *place)
{
    const Node *root = is_chain(pointer) ? pointer->args[0] : pointer;
    if (!(root->flags & PROMOTED))
        return false;
    *place = (Place){root->part, NULL, 0};
    if (root != pointer)
        *place = (Place){root->part, pointer->args + 1, pointer->count - 1U};
    for (; place->index_count && place->part->members; place->index_count--) {
        const Node *index = *place->indices++;
        if (index->op != SpvOpConstant || index->bits >= place->part->slot.type->shape.length)
            refuse_misfit(c->m);
        place->part = &place->part->members[index->bits];
    }
    /* All that is left is a vector's component, unless types do not fit. */
    if (!place->part->stays_in_memory && place->index_count > is_vector(place->part->slot.type))
        refuse_misfit(c->m);
    return true;
}

Part *part_at(Copier *c, Node *pointer)
{
    Place place;
    return locate(c, pointer, &place) ? place.part : NULL;
}

static Node *load_part(Copier *c, Part *part)
{
    if (part->stays_in_memory)
        return load_from(c, home_of(c, part));
    if (!part->members)
        return slot_value(c, &part->slot);
    Node *type = part->slot.type;
    Node *whole =
        new_operation(c, SpvOpCompositeConstruct, type, part->slot.flags, type->shape.length);
    for (uint32_t i = 0; i < whole->count; i++)
        whole->args[i] = load_part(c, &part->members[i]);
    return emit(c, whole);
}

static void store_part(Copier *c, Part *part, Node *value)
{
    if (value->type != part->slot.type && !is_pointer(value->type))
        refuse_misfit(c->m);
    if (part->stays_in_memory) {
        store_to(c, home_of(c, part), value);
    } else if (part->members) {
        if (value->type != part->slot.type)
            refuse_misfit(c->m);
        for (uint32_t i = 0; i < value->type->shape.length; i++)
            store_part(c, &part->members[i], emit_extraction(c, value->flags & RELAXED, value, i));
    } else {
        set_slot(c, &part->slot, value);
        if (c->m->debug_set)
            describe_part(c, part);
    }
}

static Node *join_chains(Copier *c, const Node *outer, Node *base, Node *const *indices,
                         uint32_t index_count, uint32_t skipped)
{
    uint32_t count = index_count + outer->count - skipped;
    if (count > UINT8_MAX)
        leave_alone(c->m, TOO_LARGE);
    Node *chain = new_node(c->m, SpvOpAccessChain, outer->type, count);
    chain->flags = outer->flags;
    chain->source = outer->source;
    chain->args[0] = base;
    for (uint32_t i = 1; i < count; i++)
        chain->args[i] = i <= index_count ? indices[i - 1] : outer->args[i - index_count + skipped];
    return chain;
}

/* A negative constant makes a module invalid even where the access is never made. Its unsigned
 * twin means the same. */
static void hide_negative_indices(Module *m, Node *chain)
{
    for (uint32_t i = 1; i < chain->count; i++) {
        const Node *index = chain->args[i], *type = index->type;
        if (index->op == SpvOpConstant && type->shape.scalar == SCALAR_SIGNED &&
            index->bits >> (type->shape.width - 1))
            chain->args[i] = constant_of_bits(m, unsigned_type(m, type->shape.width), index->bits);
    }
}

Node *emit_chain(Copier *c, Node *chain)
{
    Node *base = chain->args[0];
    hide_negative_indices(c->m, chain);
    chain->flags |= qualifiers_of(base);
    if (is_chain(base)) {
        chain->flags |= base->flags & NON_UNIFORM;
        chain = join_chains(c, chain, base->args[0], base->args + 1, base->count - 1U, 0);
    }
    Place place;
    if (locate(c, chain, &place)) {
        if (!place.part->stays_in_memory)
            return chain;
        chain = join_chains(c, chain, home_of(c, place.part), NULL, 0,
                            chain->count - 1U - place.index_count);
    }
    if (chain->count == 1 && !(chain->flags & DECORATIONS))
        return chain->args[0];
    return chain->flags & DECORATED ? append(c, chain) : number_value(c, chain);
}

Node *perform_load(Copier *c, Node *load)
{
    Place place;
    if (!locate(c, load->args[0], &place))
        return load_memory(c, load);
    Node *value = load_part(c, place.part);
    if (place.index_count) {
        Node *lane =
            new_operation(c, SpvOpVectorExtractDynamic, load->type, load->flags & RELAXED, 2);
        lane->args[0] = value;
        lane->args[1] = place.indices[0];
        value = emit(c, lane);
    }
    return keep_non_uniform(c, load, value);
}

void perform_store(Copier *c, Node *store)
{
    Place place;
    if (!locate(c, store->args[0], &place)) {
        store_memory(c, store);
        return;
    }
    Node *value = store->args[1];
    if (place.index_count) {
        const Slot *slot = &place.part->slot;
        Node *vector = new_operation(c, SpvOpVectorInsertDynamic, slot->type, slot->flags, 3);
        vector->args[0] = slot_value(c, slot);
        vector->args[1] = value;
        vector->args[2] = place.indices[0];
        value = emit(c, vector);
    }
    store_part(c, place.part, value);
}

Node *load_from(Copier *c, Node *pointer)
{
    if (!is_pointer(pointer->type))
        refuse_misfit(c->m);
    Node *load = new_operation(c, SpvOpLoad, pointee_of(pointer), pointer->flags & RELAXED, 1);
    load->args[0] = pointer;
    return perform_load(c, load);
}

void store_to(Copier *c, Node *pointer, Node *value)
{
    Node *store = new_node(c->m, SpvOpStore, c->m->none, 2);
    store->args[0] = pointer;
    store->args[1] = value;
    perform_store(c, store);
}
