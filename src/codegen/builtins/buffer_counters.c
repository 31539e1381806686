/* Atomic counters under Vulkan's relaxed rules, which keep them in buffers. */
#include "codegen/core/core.h"

Id lower_buffer_counter(Codegen *gen, const Expr *call)
{
    Arguments arguments = emit_arguments(gen, call);
    uint32_t operation = opcode_for(&call->builtin->function->lowering, TYPE_UINT);
    bool decrements = operation == SpvOpAtomicIDecrement;
    Id step = uint_constant(gen, decrements ? UINT32_MAX : 1);
    Id old =
        emit_atomic(gen, call, SpvOpAtomicIAdd, arguments.ids[0], WORDS(step), arguments.memory);
    if (!decrements)
        return old;
    /* atomicCounterDecrement returns the new value. */
    Id one = uint_constant(gen, 1);
    return spirv_emit(&gen->spirv, SpvOpISub, type_of(gen, old), WORDS(old, one));
}
