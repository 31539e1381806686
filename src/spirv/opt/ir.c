#include "spirv/opt/ir.h"

#include "spirv/module/binary.h"

static const char *describe(Hindrance hindrance)
{
    switch (hindrance) {
    case UNKNOWN_FEATURE: return "it uses a part of SPIR-V that the optimizer does not know";
    case UNUSUAL_FLOW: return "its control flow is recursive, or not structured as a shader's is";
    case UNUSUAL_VALUE: return "a pointer or an opaque value in it depends on the path taken";
    case TOO_DEEP: return "it passes the optimizer's limit on nesting";
    default: return "it passes the optimizer's limit on work";
    }
}

void leave_alone(Module *m, Hindrance hindrance)
{
    text_append(m->fault, describe(hindrance));
    longjmp(m->unwind, LEFT_ALONE);
}

void refuse_misfit(Module *m)
{
    text_append(m->fault, "an operand has the wrong type, or is not defined where it is used");
    longjmp(m->unwind, DAMAGED);
}

void refuse(Module *m, const uint32_t *instruction, const char *predicate)
{
    binary_blame(m->fault, (size_t)(instruction - m->input.items), predicate);
    longjmp(m->unwind, DAMAGED);
}

uint32_t traits_of(uint32_t op)
{
    enum {
        OBSERVING = REMOVABLE,
        REPEATING = REMOVABLE | LOCAL_REPEAT,
        COMPUTED = REMOVABLE | PURE,
        MOVING = COMPUTED | SPECULATABLE,
        COSTLY = COMPUTED | LANEWISE,
        ARITHMETIC = COSTLY | SPECULATABLE,
        COMMUTING = ARITHMETIC | COMMUTATIVE
    };
    switch (op) {
#define ROW(op, traits)                                                                            \
    case op:                                                                                       \
        return traits;
#include "spirv/opt/opcodes.def"
#undef ROW
    default: return 0;
    }
}

bool is_terminator(uint32_t op)
{
    switch (op) {
    case SpvOpReturn:
    case SpvOpReturnValue:
    case SpvOpUnreachable:
    case SpvOpKill:
    case SpvOpTerminateInvocation:
    case SpvOpIgnoreIntersectionKHR:
    case SpvOpTerminateRayKHR:
    case SpvOpEmitMeshTasksEXT:
    case SpvOpAbortKHR: return true;
    default: return false;
    }
}

Construct *new_construct(Module *m, Node *node, uint32_t arm_count)
{
    spend(m, 2 + arm_count);
    Construct *construct = ARENA_NEW(m->arena, Construct);
    construct->node = node;
    construct->merge.owner = construct;
    construct->arms = ARENA_ARRAY(m->arena, Block, arm_count);
    construct->arm_count = arm_count;
    for (uint32_t i = 0; i < arm_count; i++)
        construct->arms[i].owner = construct;
    node->construct = construct;
    return construct;
}

Jump *new_edge(Module *m, Block *target)
{
    /* A phi has two words for each. */
    enum { MAX_JUMPS = 32000 };
    if (target->jump_count == MAX_JUMPS)
        leave_alone(m, TOO_LARGE);
    Jump *jump = arena_allocate(m->arena, sizeof *jump);
    *jump = (Jump){.target = target, .next = target->jumps, .index = target->jump_count++};
    return target->jumps = jump;
}

Node *new_jump(Module *m, Block *target, Node *condition, bool is_negated)
{
    Node *node = new_node(m, IR_JUMP, m->none, 1);
    node->count = condition != NULL;
    node->args[0] = condition;
    node->flags = is_negated ? NEGATED : 0;
    node->jump = new_edge(m, target);
    node->jump->node = node;
    return node;
}

static uint32_t address_bits(const void *pointer)
{
    return (uint32_t)((uintptr_t)pointer / ARENA_ALIGNMENT);
}

/* Addresses only decide where a node is in the table, never which one is found. */
static uint32_t hash_node(const Node *node)
{
    uint32_t hash = node->op + (address_bits(node->type) << 8);
    hash = hash_mix(hash, (uint32_t)node->bits + (uint32_t)(node->bits >> 32) * 31);
    if ((node->flags & COMMUTATIVE) && node->count == 2)
        return hash_mix(hash, address_bits(node->args[0]) * address_bits(node->args[1]));
    for (uint32_t i = 0; i < node->count; i++)
        hash = hash_mix(hash, address_bits(node->args[i]));
    return hash;
}

static bool are_equal(const Node *a, const Node *b)
{
    if (a->op != b->op || a->count != b->count || a->type != b->type || a->bits != b->bits ||
        ((a->flags ^ b->flags) & DECORATIONS))
        return false;
    if ((a->flags & COMMUTATIVE) && a->count == 2 && a->args[0] == b->args[1])
        return a->args[1] == b->args[0];
    for (uint32_t i = 0; i < a->count; i++) {
        if (a->args[i] != b->args[i])
            return false;
    }
    return true;
}

Node **find_equal(Arena *arena, NodeTable *table, Node *node)
{
    uint32_t hash = hash_node(node);
    HashProbe probe = hash_index_probe(&table->index, hash);
    for (uint32_t entry; (entry = hash_index_next(&table->index, &probe));) {
        if (are_equal(table->nodes.items[entry - 1], node))
            return &table->nodes.items[entry - 1];
    }
    VECTOR_PUSH(arena, &table->nodes, node);
    hash_index_insert(arena, &table->index, hash, table->nodes.count);
    return &VECTOR_LAST(&table->nodes);
}
