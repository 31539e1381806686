/* Atomic operations, and barrier(). */
#include "codegen/builtin_calls/builtin_calls.h"
#include "codegen/memory/heaps.h"
#include "codegen/target/target.h"

static uint32_t constant_value(const Codegen *gen, Id constant)
{
    bool has_value = spirv_opcode_of(&gen->spirv, constant) == SpvOpConstant;
    return has_value ? spirv_operands_of(&gen->spirv, constant).items[0] : SpvScopeMax;
}

/* GLSL gives the storage classes and the ordering as two arguments. */
static Id joined_semantics(Codegen *gen, const Id *pair)
{
    uint32_t semantics = constant_value(gen, pair[0]) | constant_value(gen, pair[1]);
    require_semantics(gen, semantics);
    return uint_constant(gen, semantics);
}

static uint32_t data_operand_count(SpvOp opcode)
{
    if (opcode == SpvOpAtomicCompareExchange)
        return 2;
    return opcode == SpvOpAtomicLoad || opcode == SpvOpAtomicIIncrement ||
                   opcode == SpvOpAtomicIDecrement
               ? 0
               : 1;
}

Id emit_atomic(Codegen *gen, const Expr *call, SpvOp opcode, Id pointer, WordList operands,
               uint64_t memory)
{
    bool is_volatile = (memory & QUALIFIER_VOLATILE) && unit_has(gen, UNIT_VULKAN_MEMORY_MODEL);
    uint32_t data_count = data_operand_count(opcode);
    Id type = plain_type(gen, call->type);
    Id scope = uint_constant(gen, default_scope(gen));
    Id semantics = uint_constant(gen, is_volatile ? SpvMemorySemanticsVolatileMask : 0);
    Id unequal_semantics = semantics;
    if (operands.count > data_count) {
        scope = operands.items[data_count];
        semantics = joined_semantics(gen, &operands.items[data_count + 1]);
        if (opcode == SpvOpAtomicCompareExchange)
            unequal_semantics = joined_semantics(gen, &operands.items[data_count + 3]);
    }
    require_scope(gen, constant_value(gen, scope));
    work_at(gen, call->location);
    check_memory_scope_for_target(gen, constant_value(gen, scope), constant_value(gen, semantics));
    const Id *data = operands.items;
    WordList words = data_count == 0 ? WORDS(pointer, scope, semantics)
                     : data_count == 1
                         ? WORDS(pointer, scope, semantics, data[0])
                         : WORDS(pointer, scope, semantics, unequal_semantics, data[1], data[0]);
    if (opcode != SpvOpAtomicStore)
        return spirv_emit(&gen->spirv, opcode, type, words);
    spirv_emit_effect(&gen->spirv, opcode, words);
    return 0;
}

Id emit_texel_pointer(Codegen *gen, Id texel_type, WordList operands)
{
    Id type = spirv_pointer_type(&gen->spirv, SpvStorageClassImage, texel_type);
    Id image = operands.items[0];
    if (!is_untyped(gen, image))
        return spirv_emit(&gen->spirv, SpvOpImageTexelPointer, type, operands);
    type = untyped_pointer_type(gen, SpvStorageClassImage);
    return spirv_emit(&gen->spirv, SpvOpUntypedImageTexelPointerEXT, type,
                      WORDS(pointee_of(gen, image), image, operands.items[1], operands.items[2]));
}

Id lower_atomic(Codegen *gen, const Expr *call)
{
    Arguments arguments = emit_arguments(gen, call);
    SpvOp opcode = (SpvOp)opcode_for(&call->builtin->function->lowering, call->arguments[0]->type);
    WordList operands = {arguments.ids + 1, call->argument_count - 1};
    Id result = emit_atomic(gen, call, opcode, arguments.ids[0], operands, arguments.memory);
    if (opcode != SpvOpAtomicIDecrement)
        return result;
    /* atomicCounterDecrement returns the new value, and the instruction the old. */
    Id one = int_constant(gen, 1);
    return spirv_emit(&gen->spirv, SpvOpISub, type_of(gen, result), WORDS(result, one));
}

/* An atomic counter under Vulkan's relaxed rules, which keep it in a buffer. */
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

Id lower_barrier(Codegen *gen, const Expr *call)
{
    (void)call;
    SpvScope scope = SpvScopeWorkgroup;
    uint32_t semantics =
        SpvMemorySemanticsWorkgroupMemoryMask | SpvMemorySemanticsAcquireReleaseMask;
    if (gen->unit->dialect.stage == STAGE_TESS_CONTROL) {
        bool orders_outputs = unit_has(gen, UNIT_VULKAN_MEMORY_MODEL);
        scope = orders_outputs ? SpvScopeWorkgroup : SpvScopeInvocation;
        semantics = orders_outputs
                        ? SpvMemorySemanticsOutputMemoryMask | SpvMemorySemanticsAcquireReleaseMask
                        : 0;
    }
    uint32_t operands[3];
    operands[0] = uint_constant(gen, SpvScopeWorkgroup);
    operands[1] = uint_constant(gen, scope);
    operands[2] = uint_constant(gen, semantics);
    spirv_emit_effect(&gen->spirv, SpvOpControlBarrier, (WordList){operands, COUNT_OF(operands)});
    return 0;
}
