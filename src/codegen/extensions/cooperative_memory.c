/* Loads and stores of cooperative matrices and vectors. */
#include "codegen/builtin_calls/builtin_calls.h"
#include "codegen/effects/effects.h"

/* The arguments that each of these functions starts with. */
enum { OBJECT, BUFFER, OFFSET, FIRST_OTHER };

typedef struct Transfer {
    SpvOp opcode;
    bool is_store;
    Id object;          /* the value to store, or a pointer to load into */
    Id old_value;       /* of an `inout` object that a later argument may change, or 0 */
    uint32_t memory[3]; /* the memory operands' mask, and what it announces */
    uint32_t memory_count;
    Words operands;
} Transfer;

static Transfer begin_transfer(Codegen *gen, const Expr *call)
{
    Transfer transfer = {
        .opcode = (SpvOp)call->builtin->function->lowering.opcodes[0],
        .is_store = call->builtin->signature.parameters[OBJECT].direction == DIRECTION_IN,
    };
    Access object;
    emit_access(gen, call->arguments[OBJECT], &object);
    transfer.object = transfer.is_store ? access_load(gen, &object, call->arguments[OBJECT])
                                        : access_to_operand(gen, &object);
    return transfer;
}

static void add_operands(Codegen *gen, Transfer *transfer, WordList words)
{
    words_append(gen->arena, &transfer->operands, words.items, words.count);
}

static void describe_memory(Codegen *gen, Transfer *transfer, const Access *buffer,
                            uint32_t alignment)
{
    transfer->memory_count = memory_operands(gen, buffer->base, buffer->memory, alignment,
                                             transfer->is_store, transfer->memory);
}

/* The mask is there even when it is empty. */
static void add_memory_operands(Codegen *gen, Transfer *transfer)
{
    add_operands(gen, transfer,
                 (WordList){transfer->memory, transfer->memory_count ? transfer->memory_count : 1});
}

static Id finish_transfer(Codegen *gen, const Transfer *transfer)
{
    if (transfer->is_store) {
        spirv_emit_effect(&gen->spirv, transfer->opcode, WORDS_OF(transfer->operands));
        return 0;
    }
    Id type = part_type(gen, type_of(gen, transfer->object), 0);
    Id value = spirv_emit(&gen->spirv, transfer->opcode, type, WORDS_OF(transfer->operands));
    emit_store(gen, transfer->object, value, 0, 0);
    return 0;
}

/* That of the buffer reference that the array lies behind; 0 if there is none. */
static uint32_t declared_alignment(const Codegen *gen, const Expr *array)
{
    enum { DEFAULT_ALIGNMENT = 16 };
    while (array && type_kind(array->type) != KIND_REFERENCE)
        array = expr_access_base(array);
    if (!array)
        return 0;
    const Layout *layout = &type_struct_info(gen->types, array->type)->qualifiers.layout;
    return layout_has(layout, LAYOUT_REFERENCE_ALIGN) ? layout->values[LAYOUT_REFERENCE_ALIGN]
                                                      : DEFAULT_ALIGNMENT;
}

/* A matrix is addressed by a pointer to its first element. glslang then evaluates the offset once
 * more and drops it; we follow where that is harmless. */
static Transfer begin_matrix_transfer(Codegen *gen, const Expr *call)
{
    Transfer transfer = begin_transfer(gen, call);
    const bool *is_overwritten = overwritten_arguments(gen, call);
    if (!transfer.is_store && is_overwritten && is_overwritten[OBJECT])
        transfer.old_value = emit_load(gen, transfer.object, 0, 0);
    Access buffer;
    emit_access(gen, call->arguments[BUFFER], &buffer);
    access_part(gen, &buffer, emit_value(gen, call->arguments[OFFSET]), 0);
    describe_memory(gen, &transfer, &buffer, declared_alignment(gen, call->arguments[BUFFER]));
    add_operands(gen, &transfer, WORDS(access_to_operand(gen, &buffer)));
    if (!may_have_effects(gen, call->arguments[OFFSET]))
        emit_effects(gen, call->arguments[OFFSET]);
    return transfer;
}

static void require_layout(Codegen *gen, const Expr *layout)
{
    int64_t value = expr_is_folded(layout) ? layout->constant.values[0].i : 0;
    if (value == SpvCooperativeMatrixLayoutRowBlockedInterleavedARM ||
        value == SpvCooperativeMatrixLayoutColumnBlockedInterleavedARM)
        require(gen, SpvCapabilityCooperativeMatrixLayoutsARM,
                "SPV_ARM_cooperative_matrix_layouts");
}

Id lower_matrix_transfer(Codegen *gen, const Expr *call)
{
    enum { STRIDE = FIRST_OTHER, LAYOUT };
    Transfer transfer = begin_matrix_transfer(gen, call);
    Id stride = emit_value(gen, call->arguments[STRIDE]);
    Id layout = emit_value(gen, call->arguments[LAYOUT]);
    require_layout(gen, call->arguments[LAYOUT]);
    if (transfer.is_store)
        add_operands(gen, &transfer, WORDS(transfer.object));
    bool is_nv =
        type_is_family(gen->types, call->arguments[OBJECT]->type, FAMILY_COOPERATIVE_MATRIX_NV);
    add_operands(gen, &transfer, is_nv ? WORDS(stride, layout) : WORDS(layout, stride));
    add_memory_operands(gen, &transfer);
    return finish_transfer(gen, &transfer);
}

/* Announces the view and the decoding functions, whichever follow the layout. */
static uint32_t addressing_mask(Codegen *gen, const Expr *call)
{
    uint32_t mask = 0;
    for (uint32_t i = FIRST_OTHER + 1; i < call->argument_count; i++) {
        if (call->arguments[i]->type != TYPE_FUNCTION) {
            mask |= SpvTensorAddressingOperandsTensorViewMask;
        } else if (!(mask & SpvTensorAddressingOperandsDecodeFuncMask)) {
            mask |= SpvTensorAddressingOperandsDecodeFuncMask;
            require(gen, SpvCapabilityCooperativeMatrixBlockLoadsNV, NULL);
        } else {
            mask |= SpvTensorAddressingOperandsDecodeVectorFuncMask;
            require(gen, SpvCapabilityCooperativeMatrixDecodeVectorNV,
                    "SPV_NV_cooperative_matrix_decode_vector");
        }
    }
    return mask;
}

/* A load takes the matrix's old value too, for the elements that a view clips. */
Id lower_tensor_transfer(Codegen *gen, const Expr *call)
{
    Transfer transfer = begin_matrix_transfer(gen, call);
    uint32_t count = call->argument_count - FIRST_OTHER;
    Id *others = ARENA_ARRAY(gen->arena, Id, count);
    for (uint32_t i = 0; i < count; i++)
        others[i] = emit_value(gen, call->arguments[FIRST_OTHER + i]);
    Id matrix = transfer.is_store ? transfer.object : transfer.old_value;
    if (!matrix)
        matrix = emit_load(gen, transfer.object, 0, 0);
    add_operands(gen, &transfer, WORDS(matrix, others[0]));
    add_memory_operands(gen, &transfer);
    add_operands(gen, &transfer, WORDS(addressing_mask(gen, call)));
    add_operands(gen, &transfer, (WordList){others + 1, count - 1});
    return finish_transfer(gen, &transfer);
}

/* A vector is addressed by its whole array and an offset in bytes. */
Id lower_vector_transfer(Codegen *gen, const Expr *call)
{
    enum { VECTOR_ALIGNMENT = 16 };
    Transfer transfer = begin_transfer(gen, call);
    Access buffer;
    emit_access(gen, call->arguments[BUFFER], &buffer);
    describe_memory(gen, &transfer, &buffer, VECTOR_ALIGNMENT);
    add_operands(gen, &transfer, WORDS(access_to_operand(gen, &buffer)));
    add_operands(gen, &transfer, WORDS(emit_value(gen, call->arguments[OFFSET])));
    if (transfer.is_store)
        add_operands(gen, &transfer, WORDS(transfer.object));
    add_memory_operands(gen, &transfer);
    return finish_transfer(gen, &transfer);
}
