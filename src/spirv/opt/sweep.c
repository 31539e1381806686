/* Unlinks what is not needed, and gives the constructs that remain their plainest form. */
#include "spirv/opt/globals.h"
#include "spirv/opt/liveness.h"
#include "spirv/opt/passes.h"

typedef struct Sweeper {
    Module *m;
    Function *function;
} Sweeper;

/* Operands */

/* An insertion of a member that nothing needs. */
static bool is_idle_insertion(const Node *node)
{
    return node->op == SpvOpCompositeInsert && node->live && node->count > 2 &&
           node->type->shape.length && !(node->type->flags & (OPAQUE | STORAGE_ONLY)) &&
           !(node->live & member_bit(node->args[2]->id));
}

static bool only_passes_on(const Node *node)
{
    return node->op == IR_ALIAS || is_idle_insertion(node);
}

static Node *surviving(Module *m, Node *operand)
{
    for (; only_passes_on(operand); operand = operand->args[operand->op == IR_ALIAS ? 0 : 1])
        m->is_unsettled = true;
    return operand->live || (operand->flags & GLOBAL) ? operand : undefined(m, operand->type);
}

static bool is_whole(const Node *value)
{
    uint32_t length = value->type->shape.length;
    uint32_t all = length == 0 ? 1 : length < 32 ? (1U << length) - 1 : UINT32_MAX;
    return (value->flags & GLOBAL) || (value->live & all) == all;
}

/* A description keeps nothing alive. It says that a value is unknown rather than give a wrong one.
 */
static bool keeps_description(Module *m, Node *node)
{
    for (uint32_t i = 0; i < node->count; i++) {
        Node *operand = node->args[i];
        while (operand->op == IR_ALIAS)
            operand = operand->args[0];
        bool is_there = operand->op == SpvOpVariable ? operand->live : is_whole(operand);
        if (!is_there && (i != 1 || node->op != DEBUG_OP(Value) ||
                          (operand->type->flags & (OPAQUE | STORAGE_ONLY))))
            return false;
        node->args[i] = is_there ? operand : undefined(m, operand->type);
    }
    return true;
}

static void sweep_operands(Sweeper *s, Node *node)
{
    for (uint32_t i = 0; i < node->count; i++) {
        Node *operand = node->args[i];
        if (!(operand->flags & GLOBAL))
            node->args[i] = surviving(s->m, operand);
        else if (operand->op == SpvOpFunction)
            VECTOR_PUSH(s->m->arena, &s->function->mentions, operand->function);
    }
}

/* Constructs */

static Node **last_link(Module *m, Node **link)
{
    uint32_t length = 0;
    for (; (*link)->next; length++)
        link = &(*link)->next;
    spend(m, length / 16);
    return link;
}

/* When only one arm of a selection reaches its end, the code of that arm may as well follow it. */
static void lift_surviving_arm(Module *m, Construct *selection)
{
    for (uint32_t i = 0; i < 2 && selection->merge.jump_count == 1; i++) {
        Block *arm = &selection->arms[i];
        Node **last = last_link(m, &arm->code), *exit = *last;
        if (exit == arm->code || !is_jump_to(exit, &selection->merge))
            continue;
        *last = selection->node->next;
        selection->node->next = arm->code;
        arm->code = exit;
    }
}

/* `if (c) break;` needs no construct. Gives what takes the selection's place. */
static Node *as_conditional_jump(Construct *selection)
{
    Node *node = selection->node;
    for (uint32_t i = 0; i < 2; i++) {
        Node *jump = selection->arms[i].code, *other = selection->arms[1 - i].code;
        if (jump->op != IR_JUMP || jump->count || jump->jump->target == &selection->merge)
            continue;
        if (selection->merge.jump_count == 1 && is_jump_to(other, &selection->merge) &&
            !other->count)
            jump->next = node->next;
        else if (selection->merge.jump_count == 0 && node->next->op == SpvOpUnreachable)
            jump->next = other;
        else
            continue;
        jump->count = 1;
        jump->args[0] = node->args[0];
        jump->flags = i == ARM_ELSE ? NEGATED : 0;
        jump->position = node->position;
        return jump;
    }
    return node;
}

/* If `node` leaves the scope on one way and goes on with the scope's list on the other, gives the
 * code of both ways, and the condition of the first. */
static Node *split_at_exit(Module *m, Node *node, const Construct *scope, Node *ways[2])
{
    if (is_jump_to(node, &scope->merge) && node->count) {
        bool is_negated = node->flags & NEGATED;
        ways[is_negated] = node;
        ways[!is_negated] = node->next;
        return node->args[0];
    }
    if (node->op != IR_IF || node->construct->merge.jump_count > 1)
        return NULL;
    const Construct *selection = node->construct;
    uint32_t exits = 0, goes_on = 0;
    for (uint32_t i = 0; i < 2; i++) {
        ways[i] = selection->arms[i].code;
        if (is_jump_to(ways[i], &selection->merge) && !ways[i]->count) {
            ways[i] = node->next;
            goes_on++;
        } else {
            exits += is_jump_to(*last_link(m, &ways[i]), &scope->merge);
        }
    }
    bool loses_nothing = goes_on
                             ? goes_on == selection->merge.jump_count
                             : !selection->merge.jump_count && node->next->op == SpvOpUnreachable;
    return exits + goes_on == 2 && loses_nothing ? node->args[0] : NULL;
}

/* A scope with one early exit is a selection: `if (c) return a; return b;`. Gives what takes the
 * scope's place. */
static Node *as_selection(Module *m, Construct *scope)
{
    Node *node = scope->node, *ways[2], *condition = NULL;
    if (scope->merge.jump_count > 2)
        return node;
    Node *code = scope->arms->code, **link = &code;
    while (*link && !(condition = split_at_exit(m, *link, scope, ways)))
        link = &(*link)->next;
    if (!condition)
        return node;
    Node *exit = *link;
    uint32_t ends_at_merge = 0;
    for (uint32_t i = 0; i < 2; i++)
        ends_at_merge += ways[i] == exit || is_jump_to(*last_link(m, &ways[i]), &scope->merge);
    if (ends_at_merge != scope->merge.jump_count)
        return node;
    node->op = IR_IF;
    node->args[0] = condition;
    node->position = exit->position;
    if (exit->op == IR_JUMP) {
        exit->count = 0;
        exit->flags = 0;
        exit->next = NULL;
    } else {
        node->args[1] = exit->args[1];
    }
    scope->arm_count = 2;
    scope->arms = ARENA_ARRAY(m->arena, Block, 2);
    for (uint32_t i = 0; i < 2; i++)
        scope->arms[i] = (Block){.code = ways[i], .owner = scope};
    *link = node;
    m->is_unsettled = true;
    return code;
}

/* Lists */

static void sweep_list(Sweeper *s, Node **link)
{
    for (Node *node; (node = *link);) {
        bool stays = describes_variable(node) ? keeps_description(s->m, node)
                                              : node->live || node->op == SpvOpUnreachable;
        if (!stays || only_passes_on(node)) {
            s->m->is_unsettled |= is_construct(node);
            /* Its users then take one step to what it passes on, however long the chain was. */
            if (stays && node->op == SpvOpCompositeInsert)
                node->args[1] = surviving(s->m, node->args[1]);
            *link = node->next;
            continue;
        }
        if (node->live)
            sweep_operands(s, node);
        for (uint32_t i = 0; is_construct(node) && i < node->construct->arm_count; i++)
            sweep_list(s, &node->construct->arms[i].code);
        link = &node->next;
    }
}

static void tidy_list(Module *m, Node **link);

/* Gives the link to the last of the nodes that take its place. */
static Node **tidy_construct(Module *m, Node **link)
{
    Node *node = *link, *rest = node->next;
    Construct *construct = node->construct;
    for (uint32_t i = 0; i < construct->arm_count; i++)
        tidy_list(m, &construct->arms[i].code);
    if (node->op == IR_IF) {
        lift_surviving_arm(m, construct);
        *link = as_conditional_jump(construct);
    } else if (node->op == IR_SWITCH && !construct->case_count) {
        *link = as_selection(m, construct);
    }
    while ((*link)->next && (*link)->next != rest)
        link = &(*link)->next;
    return link;
}

static void tidy_list(Module *m, Node **link)
{
    do {
        if (is_construct(*link))
            link = tidy_construct(m, link);
        link = &(*link)->next;
    } while (*link);
}

void sweep_module(Module *m)
{
    mark_live(m);
    for (uint32_t i = 0; i < m->functions.count; i++) {
        Sweeper s = {m, m->functions.items[i]};
        if (!s.function->is_reached)
            continue;
        s.function->mentions.count = 0;
        for (uint32_t k = 0; k < s.function->parameters.count; k++)
            s.function->parameters.items[k]->live = UINT32_MAX;
        sweep_list(&s, &s.function->variables);
        sweep_list(&s, &s.function->code);
        if (s.function->code)
            tidy_list(m, &s.function->code);
    }
}
