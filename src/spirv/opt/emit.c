/* The one way into the new code for an operation: it is folded, else simplified, else replaced by
 * an equal one that dominates it, and only else appended. */
#include "spirv/module/binary.h"
#include "spirv/opt/copier.h"

Node *number_value(Copier *c, Node *node)
{
    Node **entry = find_equal(c->m->arena, &c->values, node);
    if (*entry != node && !((*entry)->flags & CLOSED))
        return *entry;
    return *entry = append(c, node);
}

static Node *simplify(Copier *c, Node *node)
{
    if ((node->flags & NON_UNIFORM) || node->count == 0 ||
        ((node->type->flags | node->args[0]->type->flags) & STORAGE_ONLY))
        return NULL;
    switch (node->op) {
    case SpvOpCompositeExtract:
    case SpvOpCompositeInsert:
    case SpvOpCompositeConstruct:
    case SpvOpVectorShuffle:
    case SpvOpVectorExtractDynamic:
    case SpvOpVectorInsertDynamic:
    case SpvOpCopyLogical:
    case SpvOpCopyObject: return simplify_composite(c, node);
    default: break;
    }
    if (!node->type->shape.scalar)
        return NULL;
    Node *folded = is_constant(node->args[0])
                       ? fold(c->m, node->op, node->type, node->args, node->count)
                       : NULL;
    /* Even a product with 1 keeps its neighbours from being fused, if it is precise. */
    return folded || (node->flags & NO_CONTRACTION) ? folded : simplify_algebra(c, node);
}

static void qualify_image_read(Node *read)
{
    uint32_t operands = read->count > 2 ? read->args[2]->id : 0;
    read->flags |= read->args[0]->flags & (VOLATILE | COHERENT);
    if (operands & SpvImageOperandsMakeTexelVisibleMask)
        read->flags |= COHERENT;
    if ((read->flags & VOLATILE) || (operands & SpvImageOperandsVolatileTexelMask))
        read->flags &= ~(uint32_t)REMOVABLE;
}

Node *emit(Copier *c, Node *node)
{
    if ((node->flags & (PURE | DECORATED)) == PURE) {
        Node *simpler = simplify(c, node);
        if (simpler)
            return simpler;
        if (is_pointer(node->type) && node->count)
            node->flags |= qualifiers_of(node->args[0]);
        return number_value(c, node);
    }
    if ((node->flags & (LOCAL_REPEAT | DECORATED)) == LOCAL_REPEAT) {
        node->bits = c->stretch;
        return number_value(c, node);
    }
    if (node->op == SpvOpImageRead || node->op == SpvOpImageSparseRead)
        qualify_image_read(node);
    if (!(node->flags & REMOVABLE)) {
        forget_memory(c, ALL_MEMORY);
        end_stretch(c);
    }
    return append(c, node);
}

Node *new_operation(Copier *c, uint32_t op, Node *type, uint32_t decorations, uint32_t count)
{
    Node *node = new_node(c->m, op, type, count);
    node->flags = traits_of(op) | decorations;
    return node;
}

Node *keep_non_uniform(Copier *c, const Node *replaced, Node *value)
{
    if (!(replaced->flags & ~value->flags & NON_UNIFORM) || (value->flags & GLOBAL))
        return value;
    Node *copy = new_operation(c, SpvOpCopyObject, value->type, NON_UNIFORM, 1);
    copy->args[0] = value;
    return emit(c, copy);
}

Node *emit_like(Copier *c, const Node *model, uint32_t op, Node *a, Node *b)
{
    Node *node = new_operation(c, op, model->type, model->flags & DECORATIONS, b ? 2 : 1);
    node->args[0] = a;
    if (b)
        node->args[1] = b;
    return emit(c, node);
}

Node *emit_select(Copier *c, uint32_t decorations, Node *condition, Node *a, Node *b)
{
    enum { VERSION_1_4 = 0x10400 };
    Module *m = c->m;
    uint32_t length = a->type->shape.length;
    if (length && m->input.items[HEADER_VERSION] < VERSION_1_4) {
        Node *type = vector_of(m, condition->type, length);
        Node *lanes = new_operation(c, SpvOpCompositeConstruct, type, 0, length);
        for (uint32_t i = 0; i < length; i++)
            lanes->args[i] = condition;
        condition = emit(c, lanes);
    }
    Node *select = new_operation(c, SpvOpSelect, a->type, decorations, 3);
    select->args[0] = condition;
    select->args[1] = a;
    select->args[2] = b;
    return emit(c, select);
}

Node *emit_extraction(Copier *c, uint32_t decorations, Node *composite, uint32_t index)
{
    Node *type = member_type(composite->type, index);
    Node *node = new_operation(c, SpvOpCompositeExtract, type, decorations, 2);
    node->args[0] = composite;
    node->args[1] = literal(c->m, index);
    return emit(c, node);
}

Node *emit_insertion(Copier *c, uint32_t decorations, Node *member, Node *composite, uint32_t index)
{
    Node *node = new_operation(c, SpvOpCompositeInsert, composite->type, decorations, 3);
    node->args[0] = member;
    node->args[1] = composite;
    node->args[2] = literal(c->m, index);
    return emit(c, node);
}
