/* Decides which loops to unroll. Trips are counted by running on constants just those instructions
 * that decide a loop's end. */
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

/* 0 if that is unknown or above `limit`, against which a short last test does not count. */
static uint32_t count_trips(Copier *c, const Construct *loop, uint32_t limit)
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

/* Whether a value looks as if it followed from constants and the counters of loops. */
static bool looks_countable(const Node *value, uint32_t depth)
{
    if (value->flags & GLOBAL)
        return is_constant(value);
    if (depth == 2 * MAX_EXPRESSION_DEPTH || value->count > MAX_OPERANDS - 1)
        return false;
    if (value->op == SpvOpPhi)
        return looks_countable(value->args[0], depth + 1);
    for (uint32_t i = 0; i < value->count; i++) {
        if (!looks_countable(value->args[i], depth + 1))
            return false;
    }
    return value->flags & PURE;
}

static bool asks_to_unroll(const Construct *loop)
{
    return loop->node->args[0]->id & SpvLoopControlUnrollMask;
}

static bool holds_lasting_loop(Module *m, const Node *node)
{
    for (; node; node = node->next) {
        spend(m, 1);
        if (!is_construct(node))
            continue;
        const Construct *inner = node->construct;
        if (node->op == IR_LOOP) {
            const Node *exit = exit_at_start(inner) ? exit_at_start(inner) : exit_at_end(inner);
            if (!asks_to_unroll(inner) || !exit || !looks_countable(exit->args[0], 0))
                return true;
        }
        for (uint32_t i = 0; i < inner->arm_count; i++) {
            if (holds_lasting_loop(m, inner->arms[i].code))
                return true;
        }
    }
    return false;
}

/* A loop that is too large keeps its hint, for the driver, which knows what its device can take.
 * Around a loop that stays, as one with a specialized count does, there is little to gain. */
uint32_t trips_to_unroll(Copier *c, const Construct *loop)
{
    enum { MAX_NODES = 8192, MAX_NODES_AROUND_LOOP = 64 };
    Module *m = c->m;
    if (!loop->arms[ARM_CONTINUE].jump_count)
        return 1;
    if (loop->node->args[0]->id & SpvLoopControlDontUnrollMask)
        return 0;
    uint32_t limit = (m->growth < MAX_NODES ? (uint32_t)m->growth : MAX_NODES) / loop->size;
    if (!asks_to_unroll(loop) || m->options.goal != GOAL_SPEED || limit < 2)
        return count_trips(c, loop, 1);
    uint32_t trips = count_trips(c, loop, limit);
    uint64_t growth = trips ? (uint64_t)(trips - 1) * loop->size : 0;
    if (growth > MAX_NODES_AROUND_LOOP && holds_lasting_loop(m, loop->arms[ARM_BODY].code))
        return count_trips(c, loop, 1);
    m->growth -= growth;
    return trips;
}
