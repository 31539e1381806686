#include "spirv/opt/aliasing.h"

MemoryClass memory_class_of(const Node *pointer)
{
    if (pointer->flags & READ_ONLY)
        return MEMORY_CONSTANT;
    switch (storage_of(pointer)) {
    case SpvStorageClassInput:
    case SpvStorageClassUniformConstant:
    case SpvStorageClassPushConstant:
    case SpvStorageClassShaderRecordBufferKHR: return MEMORY_CONSTANT;
    case SpvStorageClassFunction:
    case SpvStorageClassPrivate: return MEMORY_LOCAL;
    case SpvStorageClassWorkgroup: return MEMORY_SHARED;
    case SpvStorageClassOutput: return MEMORY_OUTPUT;
    /* Even a NonWritable buffer may be bound a second time, and be written there. */
    case SpvStorageClassUniform:
    case SpvStorageClassStorageBuffer:
    case SpvStorageClassPhysicalStorageBuffer: return MEMORY_BUFFER;
    default: return MEMORY_UNTRACKED;
    }
}

uint32_t memory_written_through(const Node *pointer)
{
    MemoryClass class = memory_class_of(pointer);
    return class < MEMORY_CLASS_COUNT ? 1U << class : ALL_MEMORY;
}

uint32_t access_qualifiers(const Node *access)
{
    uint32_t qualifiers = qualifiers_of(access->args[0]) & (VOLATILE | COHERENT);
    uint32_t mask_at = access->op == SpvOpLoad ? 1 : 2;
    uint32_t mask = access->count > mask_at ? access->args[mask_at]->id : 0;
    if (mask & SpvMemoryAccessVolatileMask)
        qualifiers |= VOLATILE;
    if (mask & ~(uint32_t)(SpvMemoryAccessAlignedMask | SpvMemoryAccessNontemporalMask))
        qualifiers |= COHERENT;
    return qualifiers;
}

bool are_disjoint(const Node *a, const Node *b)
{
    const Node *a_root = is_chain(a) ? a->args[0] : a, *b_root = is_chain(b) ? b->args[0] : b;
    if (a_root != b_root) {
        return a_root->op == SpvOpVariable && b_root->op == SpvOpVariable &&
               !((qualifiers_of(a_root) | qualifiers_of(b_root)) & ALIASED);
    }
    for (uint32_t i = 1; a != a_root && b != b_root && i < a->count && i < b->count; i++) {
        const Node *x = a->args[i], *y = b->args[i];
        if (x->op == SpvOpConstant && y->op == SpvOpConstant && x->bits != y->bits)
            return true;
    }
    return false;
}
