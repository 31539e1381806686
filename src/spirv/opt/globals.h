/* Types, constants and literals. Equal constants are one node, unless they are decorated. */
#ifndef GLSPV_SPIRV_OPT_GLOBALS_H
#define GLSPV_SPIRV_OPT_GLOBALS_H

#include "spirv/opt/ir.h"

void add_global(Module *m, Node *node);
/* The global that equals `node`, which is added if there is none. */
Node *intern(Module *m, Node *node);
/* Makes a node a type, with the shape and the flags that follow from its operands. */
void define_type(Node *type);

Node *literal(Module *m, uint32_t word);
Node *bool_type(Module *m);
Node *unsigned_type(Module *m, uint32_t width);
Node *vector_of(Module *m, Node *component, uint32_t length);
Node *pointer_to(Module *m, SpvStorageClass storage, Node *pointee);

Node *undefined(Module *m, Node *type);
/* Bits beyond the type's width are dropped. */
Node *constant_of_bits(Module *m, Node *type, uint64_t bits);
Node *constant_of_members(Module *m, Node *type, Node *const *members, uint32_t count);
/* A scalar, or a vector with that in each lane. */
Node *uniform_constant(Module *m, Node *type, uint64_t bits);
Node *constant_of_bool(Module *m, bool value);
Node *constant_of_uint(Module *m, uint32_t value);

/* Of a constant or undefined composite that has so many members. */
Node *constant_member(Module *m, Node *composite, uint32_t index);
/* Whether a scalar or vector is a constant with one value in all its lanes. */
bool is_uniform_constant(const Node *node, uint64_t *bits);

static inline bool is_constant(const Node *node)
{
    return node->op >= SpvOpConstant && node->op <= SpvOpConstantNull &&
           node->op != SpvOpConstantSampler;
}

static inline bool is_vector(const Node *type)
{
    return type->op == SpvOpTypeVector && type->shape.length;
}

static inline bool is_integer(const Node *type)
{
    return type->shape.scalar == SCALAR_SIGNED || type->shape.scalar == SCALAR_UNSIGNED;
}

static inline bool is_pointer(const Node *type)
{
    return type->op == SpvOpTypePointer;
}

/* SpvStorageClassGeneric for what is no pointer. */
static inline SpvStorageClass storage_of(const Node *pointer)
{
    return is_pointer(pointer->type) ? (SpvStorageClass)pointer->type->args[0]->id
                                     : SpvStorageClassGeneric;
}

static inline Node *pointee_of(const Node *pointer)
{
    return pointer->type->args[1];
}

/* `index` is less than the type's length. */
static inline Node *member_type(const Node *type, uint32_t index)
{
    return type->args[type->op == SpvOpTypeStruct ? index : 0];
}

static inline uint64_t width_mask(uint32_t width)
{
    return width >= 64 ? UINT64_MAX : ((uint64_t)1 << width) - 1;
}

static inline uint64_t sign_extended(uint64_t bits, uint32_t width)
{
    return bits & ~(width_mask(width) >> 1) ? bits | ~width_mask(width) : bits;
}

#endif
