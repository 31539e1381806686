/* Builds structured control flow in SSA form.
 *
 * Each change to a slot is logged in a trail. A jump takes along the changes since its target's
 * mark, and a join compares what the jumps bring, so both cost only as much as has changed. */
#include "spirv/opt/copier.h"

/* Slots */

void set_slot(Copier *c, Slot *slot, Node *value)
{
    if (slot->value == value)
        return;
    uint32_t at = slot->logged_at;
    if (at < c->floor || at >= c->trail.count || c->trail.items[at].slot != slot) {
        slot->logged_at = c->trail.count;
        VECTOR_PUSH(c->m->arena, &c->trail, (Change){slot, slot->value});
    }
    slot->value = value;
}

/* NULL for an undefined value. */
static Node *resolved(Node *value)
{
    while (value && value->op == IR_ALIAS)
        value = value->args[0];
    return value && value->op != SpvOpUndef ? value : NULL;
}

Node *slot_value(Copier *c, const Slot *slot)
{
    Node *value = resolved(slot->value);
    return value ? value : undefined(c->m, slot->type);
}

void undo_changes(Copier *c, uint32_t mark)
{
    while (c->trail.count > mark) {
        Change change = VECTOR_POP(&c->trail);
        change.slot->value = change.value;
    }
    c->floor = mark;
}

static void record_changes(Copier *c, Jump *jump, uint32_t mark)
{
    spend(c->m, (c->trail.count - mark) / 4);
    jump->changes = arena_allocate(c->m->arena, (c->trail.count - mark) * sizeof(Change));
    for (uint32_t i = mark; i < c->trail.count; i++) {
        Slot *slot = c->trail.items[i].slot;
        if (slot->value != c->trail.items[i].value)
            jump->changes[jump->change_count++] = (Change){slot, slot->value};
    }
}

/* Known conditions */

bool is_decided(const Node *condition, bool *value)
{
    *value = condition->op == SpvOpConstant ? condition->bits : condition->flags & KNOWN_TRUE;
    return condition->op == SpvOpConstant || (condition->flags & (KNOWN_TRUE | KNOWN_FALSE));
}

void assume(Copier *c, Node *condition, bool value)
{
    if (condition->flags & (KNOWN_TRUE | KNOWN_FALSE))
        return;
    Node *fact = new_node(c->m, IR_FACT, c->m->none, 1);
    fact->flags = REMOVABLE;
    fact->args[0] = condition;
    condition->flags |= value ? KNOWN_TRUE : KNOWN_FALSE;
    append(c, fact);
}

void close_list(Node *list)
{
    for (Node *node = list; node; node = node->next) {
        if (node->op == IR_FACT && !(node->flags & CLOSED))
            node->args[0]->flags &= ~(uint32_t)(KNOWN_TRUE | KNOWN_FALSE);
        node->flags |= CLOSED;
    }
}

/* Joins */

/* Lists in `joined` the slots that some jump has changed, each with its value on every jump. */
static void gather_changes(Copier *c, const Block *block)
{
    Arena *arena = c->m->arena;
    c->joined.count = 0;
    uint32_t count = block->jump_count;
    for (const Jump *jump = block->jumps; jump; jump = jump->next) {
        for (uint32_t i = 0; i < jump->change_count; i++) {
            Slot *slot = jump->changes[i].slot;
            if (!slot->incoming) {
                spend(c->m, count / 4);
                VECTOR_PUSH(arena, &c->joined, slot);
                VECTOR_RESERVE(arena, &c->scratch, count);
                slot->incoming = c->scratch.count + 1;
                for (uint32_t k = 0; k < count; k++)
                    c->scratch.items[c->scratch.count++] = resolved(slot->value);
            }
            c->scratch.items[slot->incoming - 1 + jump->index] = resolved(jump->changes[i].value);
        }
    }
}

static Node **incoming_values(const Copier *c, const Slot *slot)
{
    return &c->scratch.items[slot->incoming - 1];
}

/* Whether one value serves for all the jumps. Where the slot is undefined, any that dominates does.
 */
static bool find_common_value(Node *const *values, uint32_t count, Node **common)
{
    bool has_gap = false;
    *common = NULL;
    for (uint32_t i = 0; i < count; i++) {
        if (values[i] && *common && values[i] != *common)
            return false;
        has_gap |= !values[i];
        *common = values[i] ? values[i] : *common;
    }
    return !*common || !has_gap || !((*common)->flags & CLOSED);
}

static Node *new_phi(Copier *c, const Slot *slot, uint32_t count)
{
    if (slot->type->flags & (OPAQUE | STORAGE_ONLY))
        leave_alone(c->m, UNUSUAL_VALUE);
    Node *phi = new_node(c->m, SpvOpPhi, slot->type, count);
    phi->flags = slot->flags | REMOVABLE;
    return phi;
}

static Node *join_by_phi(Copier *c, const Slot *slot, const Block *block)
{
    Node *phi = new_phi(c, slot, block->jump_count);
    Node *const *values = incoming_values(c, slot);
    for (uint32_t i = 0; i < phi->count; i++)
        phi->args[i] = values[i] ? values[i] : undefined(c->m, slot->type);
    /* Only the phis of one block can be equal. */
    phi->bits = c->stretch;
    return number_value(c, phi);
}

/* With a `condition`, the two jumps are the arms of a selection that has been flattened. */
static void settle_changes(Copier *c, const Block *block, Node *condition)
{
    uint32_t unknown_memory = 0;
    for (uint32_t i = 0; i < c->joined.count; i++) {
        Slot *slot = c->joined.items[i];
        Node **values = incoming_values(c, slot), *value;
        if (find_common_value(values, block->jump_count, &value))
            set_slot(c, slot, value);
        else if (!slot->type)
            unknown_memory |= 1U << (slot - c->memory);
        else if (condition && !(values[0] && values[1]))
            set_slot(c, slot, values[values[1] != NULL]);
        else if (condition)
            set_slot(c, slot, emit_select(c, slot->flags, condition, values[0], values[1]));
        else
            set_slot(c, slot, join_by_phi(c, slot, block));
    }
    forget_memory(c, unknown_memory);
    for (uint32_t i = 0; i < c->joined.count; i++) {
        Slot *slot = c->joined.items[i];
        slot->incoming = 0;
        if (slot->part && c->m->debug_set)
            describe_part(c, slot->part);
    }
}

/* Selections that become selects */

/* What it costs to run an arm unconditionally; UINT32_MAX / 2 if it must stay where it is. */
static uint32_t speculation_cost(const Block *arm)
{
    uint32_t cost = 0;
    const Node *node = arm->code;
    for (; node->next; node = node->next) {
        if (node->op == IR_FACT || node->op == SpvOpNop || node->op == DEBUG_OP(Value))
            continue;
        if (!(node->flags & SPECULATABLE) || !node->type->shape.scalar)
            return UINT32_MAX / 2;
        cost += node->flags & LANEWISE ? 2 : 1;
    }
    return is_jump_to(node, &arm->owner->merge) ? cost : UINT32_MAX / 2;
}

static bool is_worth_flattening(const Copier *c, const Construct *construct)
{
    enum { USUAL_COST = 12, COST_IF_ASKED = 64 };
    const Node *node = construct->node;
    if (node->op != IR_IF || (node->args[1]->id & SpvSelectionControlDontFlattenMask))
        return false;
    uint32_t limit =
        node->args[1]->id & SpvSelectionControlFlattenMask ? COST_IF_ASKED : USUAL_COST;
    if (speculation_cost(&construct->arms[ARM_THEN]) +
            speculation_cost(&construct->arms[ARM_ELSE]) >
        limit)
        return false;
    for (uint32_t i = 0; i < c->joined.count; i++) {
        const Slot *slot = c->joined.items[i];
        Node *const *values = incoming_values(c, slot);
        if (values[0] && values[1] && values[0] != values[1] && slot->type &&
            !slot->type->shape.scalar)
            return false;
    }
    return true;
}

static void flatten(Copier *c, const Frame *frame)
{
    c->tail = frame->start;
    for (uint32_t i = 0; i < 2; i++) {
        for (Node *node = frame->construct->arms[i].code; node->op != IR_JUMP; node = node->next) {
            if (!(node->flags & SPECULATABLE))
                continue;
            node->flags &= ~(uint32_t)CLOSED;
            *c->tail = node;
            c->tail = &node->next;
            c->m->is_unsettled = true;
        }
    }
    *c->tail = NULL;
}

/* Constructs */

void start_target(Copier *c, Target *target, Block *block)
{
    c->floor = c->trail.count;
    *target = (Target){.block = block, .frame = c->frame, .mark = c->trail.count};
}

static void open_frame(Copier *c, Frame *frame, Construct *construct)
{
    *frame = (Frame){
        .outer = c->frame, .construct = construct, .start = c->tail, .outer_floor = c->floor};
    c->frame = frame;
    start_target(c, &frame->merge, &construct->merge);
    end_stretch(c);
}

Construct *open_construct(Copier *c, Frame *frame, Node *node, uint32_t arm_count)
{
    open_frame(c, frame, new_construct(c->m, node, arm_count));
    append(c, node);
    return frame->construct;
}

void begin_arm(Copier *c, Block *arm, Target *target)
{
    undo_changes(c, target ? target->mark : c->frame->merge.mark);
    c->tail = &arm->code;
    end_stretch(c);
    if (!target)
        return;
    uint32_t scratch_count = c->scratch.count;
    gather_changes(c, arm);
    settle_changes(c, arm, NULL);
    c->scratch.count = scratch_count;
}

/* Sends on the paths that have only left this construct on their way to an outer one. */
static void resume_pending_jumps(Copier *c, const Frame *frame)
{
    for (uint32_t i = 0; i < frame->pending.count && c->tail; i++) {
        Target *target = frame->pending.items[i];
        Node *is_pending = slot_value(c, target->is_pending);
        set_slot(c, target->is_pending, constant_of_bool(c->m, false));
        jump(c, target, is_pending, false);
    }
}

void close_construct(Copier *c)
{
    const Frame *frame = c->frame;
    const Construct *construct = frame->construct;
    undo_changes(c, frame->merge.mark);
    c->frame = frame->outer;
    c->floor = frame->outer_floor;
    c->tail = &construct->node->next;
    end_stretch(c);
    if (!construct->merge.jump_count) {
        terminate(c, new_node(c->m, SpvOpUnreachable, c->m->none, 0));
        return;
    }
    uint32_t scratch_count = c->scratch.count;
    gather_changes(c, &construct->merge);
    bool flattens = is_worth_flattening(c, construct);
    if (flattens)
        flatten(c, frame);
    settle_changes(c, &construct->merge, flattens ? construct->node->args[0] : NULL);
    c->scratch.count = scratch_count;
    resume_pending_jumps(c, frame);
}

void open_scope(Copier *c, Frame *frame)
{
    Node *node = new_node(c->m, IR_SWITCH, c->m->none, 2);
    node->position = c->position;
    open_frame(c, frame, new_construct(c->m, node, 1));
}

void close_scope(Copier *c)
{
    Frame *frame = c->frame;
    Construct *scope = frame->construct;
    if (c->tail)
        jump(c, &frame->merge, NULL, false);
    if (scope->merge.jump_count > (frame->tail_exit != NULL)) {
        scope->node->args[0] = constant_of_uint(c->m, 0);
        scope->node->args[1] = literal(c->m, SpvSelectionControlMaskNone);
        new_edge(c->m, scope->arms);
        scope->arms->code = *frame->start;
        *frame->start = scope->node;
        close_list(scope->arms->code);
        close_construct(c);
        return;
    }
    /* The slots are still as they were at that jump. */
    c->frame = frame->outer;
    c->floor = frame->outer_floor;
    c->tail = frame->tail_exit;
    if (c->tail)
        *c->tail = NULL;
    resume_pending_jumps(c, frame);
}

/* Jumps */

void add_entry(Copier *c, Target *target)
{
    record_changes(c, new_edge(c->m, target->block), target->mark);
}

/* The innermost construct that a jump would have to leave on a way that SPIR-V does not offer. A
 * break out of both a switch and its loop is valid, but no GLSL compiler has made drivers use it.
 */
static Frame *find_obstacle(const Copier *c, const Target *target)
{
    bool is_continue =
        target->frame->construct->node->op == IR_LOOP && target != &target->frame->merge;
    Frame *innermost = NULL;
    for (Frame *frame = c->frame; frame != target->frame; frame = frame->outer) {
        uint32_t op = frame->construct->node->op;
        if (op != IR_IF && !innermost)
            innermost = frame;
        if (op == IR_LOOP || (op == IR_SWITCH && !is_continue))
            return innermost;
    }
    return NULL;
}

static void jump_past(Copier *c, Frame *obstacle, Target *target, Node *condition, bool is_negated)
{
    Module *m = c->m;
    if (!target->is_pending) {
        /* It is false from the start, since it is not in the trail. */
        target->is_pending = ARENA_NEW(m->arena, Slot);
        *target->is_pending = (Slot){.value = constant_of_bool(m, false), .type = bool_type(m)};
    }
    uint32_t i = 0;
    while (i < obstacle->pending.count && obstacle->pending.items[i] != target)
        i++;
    if (i == obstacle->pending.count)
        VECTOR_PUSH(m->arena, &obstacle->pending, target);
    Node *before = target->is_pending->value;
    set_slot(c, target->is_pending, constant_of_bool(m, true));
    jump(c, &obstacle->merge, condition, is_negated);
    if (c->tail)
        set_slot(c, target->is_pending, before);
}

void jump(Copier *c, Target *target, Node *condition, bool is_negated)
{
    bool value;
    if (condition && is_decided(condition, &value)) {
        if (value == is_negated)
            return;
        /* A continue arm needs its back edge, though it is never taken. */
        condition = target->frame->is_continuing ? constant_of_bool(c->m, true) : NULL;
        is_negated = false;
    }
    Frame *obstacle = find_obstacle(c, target);
    if (obstacle) {
        jump_past(c, obstacle, target, condition, is_negated);
        return;
    }
    if (!condition && target == &c->frame->merge)
        c->frame->tail_exit = c->tail;
    Node *node = append(c, new_jump(c->m, target->block, condition, is_negated));
    record_changes(c, node->jump, target->mark);
    end_stretch(c);
    if (!condition)
        c->tail = NULL;
    else if (condition->op != SpvOpConstant)
        assume(c, condition, is_negated);
}

void terminate(Copier *c, Node *terminator)
{
    /* In a continue arm even what is never reached must lead to the back edge. */
    if (terminator->op == SpvOpUnreachable && c->continue_depth)
        return;
    append(c, terminator);
    c->tail = NULL;
}

/* Loops */

void add_loop_phi(Copier *c, Slot *slot, const Construct *loop)
{
    const Node *value = slot->value;
    if (value && value->op == SpvOpPhi && value->parent == loop->node)
        return;
    Node *phi = new_phi(c, slot, 2);
    phi->args[0] = slot_value(c, slot);
    phi->parent = loop->node;
    phi->slot = slot;
    set_slot(c, slot, append(c, phi));
}

void add_back_edge(Copier *c, Construct *loop)
{
    Block *body = &loop->arms[ARM_BODY];
    append(c, new_jump(c->m, body, NULL, false));
    c->tail = NULL;
    close_list(body->code);
    close_list(loop->arms[ARM_CONTINUE].code);
    for (Node *phi = body->code; phi && phi->op == SpvOpPhi; phi = phi->next) {
        phi->args[1] = slot_value(c, phi->slot);
        Node *values[] = {resolved(phi->args[0]),
                          phi->args[1] == phi ? NULL : resolved(phi->args[1])};
        Node *common;
        if (!find_common_value(values, 2, &common))
            continue;
        phi->args[0] = common ? common : undefined(c->m, phi->type);
        phi->op = IR_ALIAS;
        phi->count = 1;
    }
}
