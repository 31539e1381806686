#include "spirv/opt/globals.h"

void add_global(Module *m, Node *node)
{
    node->flags |= GLOBAL;
    node->copy = node;
    *m->globals_end = node;
    m->globals_end = &node->next;
}

Node *intern(Module *m, Node *node)
{
    Node *found = *find_equal(m->arena, &m->interned, node);
    if (found == node)
        add_global(m, node);
    return found;
}

static void define_number_type(Node *type)
{
    uint32_t width = type->args[0]->id;
    type->shape.width = (uint16_t)width;
    if ((type->flags & STORAGE_ONLY) || (width != 8 && width != 16 && width != 32 && width != 64))
        return;
    if (type->op == SpvOpTypeInt)
        type->shape.scalar = type->args[1]->id ? SCALAR_SIGNED : SCALAR_UNSIGNED;
    else if (type->count == 1 && width > 8) /* else it has an encoding of its own */
        type->shape.scalar = SCALAR_FLOAT;
}

static uint32_t known_length(const Node *type)
{
    const Node *length = type->args[1];
    if (type->op != SpvOpTypeArray)
        return length->id;
    return length->op == SpvOpConstant && length->bits <= UINT32_MAX ? (uint32_t)length->bits : 0;
}

static void inherit_from_member(Node *type, const Node *member)
{
    /* To hold a reference to volatile memory is not to be volatile. */
    uint32_t qualifiers = is_pointer(member) ? 0 : VOLATILE | COHERENT | ALIASED;
    type->flags |= member->flags & (OPAQUE | STORAGE_ONLY | qualifiers);
}

void define_type(Node *type)
{
    type->flags |= IS_TYPE;
    switch (type->op) {
    case SpvOpTypeBool: type->shape = (Shape){.scalar = SCALAR_BOOL, .width = 1}; break;
    case SpvOpTypeInt:
    case SpvOpTypeFloat: define_number_type(type); break;
    case SpvOpTypeVector:
        inherit_from_member(type, type->args[0]);
        if (known_length(type) >= 2 && known_length(type) <= MAX_LANES &&
            !type->args[0]->shape.length) {
            type->shape = type->args[0]->shape;
            type->shape.length = known_length(type);
        }
        break;
    case SpvOpTypeMatrix:
    case SpvOpTypeArray:
        inherit_from_member(type, type->args[0]);
        type->shape.length = known_length(type);
        break;
    case SpvOpTypeRuntimeArray:
        inherit_from_member(type, type->args[0]);
        type->flags |= OPAQUE;
        break;
    case SpvOpTypeStruct:
        for (uint32_t i = 0; i < type->count; i++)
            inherit_from_member(type, type->args[i]);
        type->shape.length = type->count;
        break;
    case SpvOpTypePointer:
        inherit_from_member(type, type->args[1]);
        type->flags &= ~(uint32_t)(OPAQUE | STORAGE_ONLY);
        if (type->args[0]->id != SpvStorageClassPhysicalStorageBuffer)
            type->flags |= OPAQUE;
        break;
    case SpvOpTypeCooperativeMatrixKHR:
    case SpvOpTypeCooperativeMatrixNV:
    case SpvOpTypeVectorIdEXT: break;
    default: type->flags |= OPAQUE;
    }
}

Node *literal(Module *m, uint32_t word)
{
    if (word < SMALL_LITERALS && m->small_literals[word])
        return m->small_literals[word];
    Node *node = new_node(m, IR_LITERAL, m->none, 0);
    node->flags = GLOBAL;
    node->bits = node->id = word;
    node->copy = node;
    if (word < SMALL_LITERALS)
        return m->small_literals[word] = node;
    return *find_equal(m->arena, &m->interned, node);
}

static Node *intern_type(Module *m, SpvOp op, Node *first, Node *second)
{
    Node *type = new_node(m, op, m->none, first ? 2 : 0);
    if (first) {
        type->args[0] = first;
        type->args[1] = second;
    }
    define_type(type);
    return intern(m, type);
}

Node *bool_type(Module *m)
{
    return intern_type(m, SpvOpTypeBool, NULL, NULL);
}

Node *unsigned_type(Module *m, uint32_t width)
{
    return intern_type(m, SpvOpTypeInt, literal(m, width), literal(m, 0));
}

Node *vector_of(Module *m, Node *component, uint32_t length)
{
    return intern_type(m, SpvOpTypeVector, component, literal(m, length));
}

Node *pointer_to(Module *m, SpvStorageClass storage, Node *pointee)
{
    return intern_type(m, SpvOpTypePointer, literal(m, storage), pointee);
}

Node *undefined(Module *m, Node *type)
{
    return intern(m, new_node(m, SpvOpUndef, type, 0));
}

Node *constant_of_bits(Module *m, Node *type, uint64_t bits)
{
    Node *node = new_node(m, SpvOpConstant, type, 0);
    node->bits = bits & width_mask(type->shape.width);
    return intern(m, node);
}

Node *constant_of_members(Module *m, Node *type, Node *const *members, uint32_t count)
{
    Node *node = new_node(m, SpvOpConstantComposite, type, count);
    for (uint32_t i = 0; i < count; i++)
        node->args[i] = members[i];
    return intern(m, node);
}

Node *uniform_constant(Module *m, Node *type, uint64_t bits)
{
    if (!is_vector(type))
        return constant_of_bits(m, type, bits);
    Node *lane = constant_of_bits(m, type->args[0], bits);
    Node *lanes[MAX_LANES] = {lane, lane, lane, lane};
    return constant_of_members(m, type, lanes, type->shape.length);
}

Node *constant_of_bool(Module *m, bool value)
{
    return constant_of_bits(m, bool_type(m), value);
}

Node *constant_of_uint(Module *m, uint32_t value)
{
    return constant_of_bits(m, unsigned_type(m, 32), value);
}

Node *constant_member(Module *m, Node *composite, uint32_t index)
{
    if (composite->op == SpvOpConstantComposite && index < composite->count)
        return composite->args[index];
    Node *type = member_type(composite->type, index);
    if (composite->op != SpvOpConstantNull)
        return undefined(m, type);
    if (type->shape.scalar)
        return uniform_constant(m, type, 0);
    return intern(m, new_node(m, SpvOpConstantNull, type, 0));
}

bool is_uniform_constant(const Node *node, uint64_t *bits)
{
    if (node->op == SpvOpConstantComposite && is_vector(node->type)) {
        for (uint32_t i = 1; i < node->count; i++) {
            if (node->args[i] != node->args[0])
                return false;
        }
        node = node->args[0];
    }
    *bits = node->bits;
    return node->op == SpvOpConstant && node->type->shape.scalar;
}
