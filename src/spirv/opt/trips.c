/* Counts a loop's trips, by running on constants just those instructions that decide its end. */
#include "spirv/opt/copier.h"

enum { MAX_EXPRESSION_DEPTH = 4, MAX_OPERANDS = 3 };

/* A constant, or NULL. The phis of the loop have their current value, if any, in `copy`. */
static Node *evaluate(Copier *c, const Construct *loop, Node *old, uint32_t depth)
{
    if (!old->type->shape.scalar)
        return NULL;
    if ((old->flags & GLOBAL) || old->ordinal < loop->node->ordinal) {
        Node *value = value_of(c, old);
        return is_constant(value) ? value : NULL;
    }
    if (old->op == SpvOpPhi) {
        const Node *phi = loop->arms[ARM_BODY].code;
        while (phi != old && phi->op == SpvOpPhi)
            phi = phi->next;
        spend(c->m, (phi->ordinal - loop->node->ordinal) / 16);
        return phi == old ? old->copy : NULL;
    }
    if (!(old->flags & PURE) || (old->flags & DECORATED) || old->count > MAX_OPERANDS ||
        depth == MAX_EXPRESSION_DEPTH)
        return NULL;
    Node *args[MAX_OPERANDS];
    for (uint32_t i = 0; i < old->count; i++) {
        args[i] = evaluate(c, loop, old->args[i], depth + 1);
        if (!args[i])
            return NULL;
    }
    return fold(c->m, old->op, old->type, args, old->count);
}

static void enter_trip(Copier *c, const Construct *loop, uint32_t jump_index)
{
    uint32_t first = c->scratch.count;
    for (Node *phi = loop->arms[ARM_BODY].code; phi->op == SpvOpPhi; phi = phi->next) {
        Node *value = evaluate(c, loop, phi->args[jump_index], 0);
        VECTOR_PUSH(c->m->arena, &c->scratch, value);
    }
    spend(c->m, (c->scratch.count - first) / 4);
    uint32_t i = first;
    for (Node *phi = loop->arms[ARM_BODY].code; phi->op == SpvOpPhi; phi = phi->next)
        phi->copy = c->scratch.items[i++];
    c->scratch.count = first;
}

/* The exit that every trip passes first, or NULL. */
static const Node *exit_at_start(const Construct *loop)
{
    const Node *node = loop->arms[ARM_BODY].code;
    while (node->next && node->op != IR_JUMP && !is_construct(node))
        node = node->next;
    return is_jump_to(node, &loop->merge) && node->count ? node : NULL;
}

static const Node *exit_at_end(const Construct *loop)
{
    const Node *node = loop->arms[ARM_CONTINUE].code;
    while (node && !(is_jump_to(node, &loop->merge) && node->count))
        node = node->next;
    return node;
}

static uint32_t trips_until(Copier *c, const Construct *loop, const Node *exit, uint32_t limit)
{
    for (uint32_t trips = 1; exit && trips <= limit; trips++) {
        enter_trip(c, loop, trips > 1);
        const Node *condition = evaluate(c, loop, exit->args[0], 0);
        if (!condition || condition->op != SpvOpConstant)
            break;
        if (!condition->bits == !!(exit->flags & NEGATED))
            return trips;
    }
    return 0;
}

uint32_t count_trips(Copier *c, const Construct *loop, uint32_t limit)
{
    enum { MAX_TEST_SIZE = 8 };
    const Node *first_exit = exit_at_start(loop);
    bool is_short_test = false;
    if (first_exit) {
        uint32_t size = 0;
        for (const Node *node = loop->arms[ARM_BODY].code; node != first_exit; node = node->next)
            size += node->op == SpvOpFunctionCall ? MAX_TEST_SIZE : node->op != SpvOpPhi;
        is_short_test = size < MAX_TEST_SIZE;
    }
    uint32_t trips = trips_until(c, loop, first_exit, limit + is_short_test);
    return trips ? trips : trips_until(c, loop, exit_at_end(loop), limit);
}
