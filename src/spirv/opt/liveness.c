/* Marks what is needed, backward from the effects. Nothing is needed until that is shown, so that
 * loops, selections and cycles of phis that only serve each other go too. A store to a variable
 * that only this module can read is needed once something needs the variable. */
#include "spirv/opt/liveness.h"

#include "spirv/opt/aliasing.h"

#define WHOLE UINT32_MAX

typedef struct Marker {
    Module *m;
    VECTOR(Node *) work;
    VECTOR(Function *) reached;
} Marker;

static void need(Marker *k, Node *node, uint32_t members)
{
    if (!(members & ~node->live))
        return;
    node->live |= members;
    VECTOR_PUSH(k->m->arena, &k->work, node);
}

static void need_operand(Marker *k, Node *operand, uint32_t members)
{
    if (!(operand->flags & GLOBAL) || operand->op == SpvOpVariable) {
        need(k, operand, operand->type->shape.length || !members ? members : WHOLE);
    } else if (operand->op == SpvOpFunction && !operand->function->is_reached) {
        operand->function->is_reached = true;
        VECTOR_PUSH(k->m->arena, &k->reached, operand->function);
    }
}

/* Effects */

static bool is_private_to_module(const Node *variable)
{
    return variable->op == SpvOpVariable && !(qualifiers_of(variable) & VOLATILE) &&
           (!(variable->flags & GLOBAL) || (variable->flags & UNSEEN_OUTSIDE));
}

static void find_effect(Marker *k, Node *node)
{
    if (node->op == SpvOpStore && !(access_qualifiers(node) & VOLATILE)) {
        Node *variable = root_of(node->args[0]);
        if (is_private_to_module(variable) && !variable->live) {
            node->stores = variable->stores;
            variable->stores = node;
            return;
        }
    }
    if (node->op != IR_JUMP && node->op != SpvOpUnreachable && !describes_variable(node))
        need(k, node, WHOLE);
}

/* Gives whether the list watches memory that another invocation may change. */
static bool find_effects(Marker *k, Node *node, Node *parent)
{
    Node *phi_owner = parent;
    uint32_t watches = 0;
    for (; node; node = node->next) {
        node->parent = node->op == SpvOpPhi ? phi_owner : node->op == IR_ALIAS ? NULL : parent;
        watches |= node->flags & COHERENT;
        if (is_construct(node)) {
            const Construct *construct = node->construct;
            bool may_wait = false;
            for (uint32_t i = 0; i < construct->arm_count; i++)
                may_wait |= find_effects(k, construct->arms[i].code, node);
            /* A loop that waits, be it for ever, holds back what follows it. */
            if (node->op == IR_LOOP && (may_wait || !construct->merge.jump_count))
                need(k, node, WHOLE);
            watches |= may_wait;
            phi_owner = node;
        } else if (!(node->flags & REMOVABLE)) {
            find_effect(k, node);
        }
    }
    return watches;
}

/* What a needed node needs */

static void need_jumps_to(Marker *k, const Block *block)
{
    for (const Jump *jump = block->jumps; jump; jump = jump->next) {
        if (jump->node)
            need(k, jump->node, WHOLE);
    }
}

static void need_shuffled_lanes(Marker *k, const Node *shuffle)
{
    uint32_t first_length = shuffle->args[0]->type->shape.length, lanes[2] = {0, 0};
    for (uint32_t i = 2; i < shuffle->count; i++) {
        uint32_t index = shuffle->args[i]->id;
        bool is_second = index >= first_length;
        if ((shuffle->live & member_bit(i - 2)) && index != UINT32_MAX)
            lanes[is_second] |= member_bit(is_second ? index - first_length : index);
    }
    need_operand(k, shuffle->args[0], lanes[0]);
    need_operand(k, shuffle->args[1], lanes[1]);
}

static void need_constituents(Marker *k, const Node *node)
{
    for (uint32_t i = 0, index = 0; i < node->count; i++) {
        uint32_t lanes = is_vector(node->type) ? node->args[i]->type->shape.length : 0;
        if (lanes && index + lanes <= MAX_LANES)
            need_operand(k, node->args[i], node->live >> index & ((1U << lanes) - 1));
        else if (lanes || (node->live & member_bit(index)))
            need_operand(k, node->args[i], WHOLE);
        index += lanes ? lanes : 1;
    }
}

static void need_insertion(Marker *k, const Node *node)
{
    uint32_t index = node->args[2]->id, bit = member_bit(index);
    bool replaces_member = node->count == 3 && index < 31;
    uint32_t all = node->type->shape.length < 32 ? (1U << node->type->shape.length) - 1 : WHOLE;
    need_operand(k, node->args[0], node->live & bit ? WHOLE : 0);
    need_operand(k, node->args[1], node->live & all & (replaces_member ? ~bit : WHOLE));
}

/* False if the node needs all of each operand. */
static bool need_members(Marker *k, const Node *node)
{
    const Node *first_type = node->count ? node->args[0]->type : node->type;
    if (node->op == SpvOpCompositeExtract && node->count > 1 && first_type->shape.length &&
        !(first_type->flags & (OPAQUE | STORAGE_ONLY))) {
        need_operand(k, node->args[0], member_bit(node->args[1]->id));
        return true;
    }
    if (!node->type->shape.length || (node->type->flags & (OPAQUE | STORAGE_ONLY)))
        return false;
    if (node->op == SpvOpVectorShuffle && first_type->shape.length) {
        need_shuffled_lanes(k, node);
    } else if (node->op == SpvOpCompositeConstruct) {
        need_constituents(k, node);
    } else if (node->op == SpvOpCompositeInsert && node->count > 2) {
        need_insertion(k, node);
    } else if (node->op == SpvOpPhi || node->op == IR_ALIAS ||
               (~node->flags & (LANEWISE | SPECULATABLE)) == 0) {
        /* The other lanes may become undefined, which a division could not bear. */
        for (uint32_t i = 0; i < node->count; i++)
            need_operand(k, node->args[i], node->live);
    } else {
        return false;
    }
    return true;
}

static void propagate(Marker *k, Node *node)
{
    if (node->op == SpvOpVariable) {
        for (Node *store = is_private_to_module(node) ? node->stores : NULL; store;
             store = store->stores)
            need(k, store, WHOLE);
        return;
    }
    if (node->op == SpvOpFunctionParameter)
        return;
    if (node->parent)
        need(k, node->parent, WHOLE);
    if (is_construct(node)) {
        need_jumps_to(k, &node->construct->merge);
        for (uint32_t i = 0; i < node->construct->arm_count; i++)
            need_jumps_to(k, &node->construct->arms[i]);
    }
    if (need_members(k, node))
        return;
    for (uint32_t i = 0; i < node->count; i++)
        need_operand(k, node->args[i], WHOLE);
}

void mark_live(Module *m)
{
    Marker k = {.m = m};
    for (uint32_t i = 0; i < m->variables.count; i++) {
        Node *variable = m->variables.items[i];
        variable->live = 0;
        variable->stores = NULL;
        variable->flags &= ~(uint32_t)(HAS_PART | PROMOTED);
    }
    for (uint32_t i = 0; i < m->functions.count; i++) {
        Function *function = m->functions.items[i];
        function->is_reached = function->is_entry_point || function->is_exported;
        if (function->is_reached)
            VECTOR_PUSH(m->arena, &k.reached, function);
    }
    while (k.reached.count) {
        const Function *function = VECTOR_POP(&k.reached);
        for (Node *variable = function->variables; variable; variable = variable->next)
            variable->stores = NULL;
        find_effects(&k, function->code, NULL);
        while (k.work.count)
            propagate(&k, VECTOR_POP(&k.work));
    }
}
