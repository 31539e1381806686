/* Functions, their blocks, and the instructions in those. */
#include "spirv/build/builder.h"

Block *spirv_new_block(Builder *builder)
{
    Block *block = ARENA_NEW(builder->arena, Block);
    block->label = spirv_reserve_id(builder);
    VECTOR_PUSH(builder->arena, &builder->blocks, block);
    return block;
}

/* Takes back what a block is unlikely to use. Even counts keep the arena's alignment. */
static Words take_spare_room(Block *block)
{
    enum { MERGE_AND_BRANCH_WORDS = 7, LEAST_USEFUL_WORDS = 64 };
    Words *code = &block->code;
    uint32_t kept = (code->count + (block->is_terminated ? 0 : MERGE_AND_BRANCH_WORDS) + 1) & ~1U;
    if (kept + LEAST_USEFUL_WORDS > code->capacity)
        return (Words){0};
    Words spare = {code->items + kept, 0, code->capacity - kept};
    code->capacity = kept;
    return spare;
}

/* Blocks are many, and most are tiny. So each starts in the room that the one before it left. */
Block *spirv_enter_block(Builder *builder, Block *block)
{
    enum { SHARED_WORDS = 1024 };
    builder->block = block;
    if (block->code.items)
        return block;
    if (builder->roomy_block)
        block->code = take_spare_room(builder->roomy_block);
    if (!block->code.items)
        VECTOR_RESERVE(builder->arena, &block->code, SHARED_WORDS);
    builder->roomy_block = block;
    return block;
}

SpirvFunction *spirv_new_function(Builder *builder, Id result_type, WordList parameter_types,
                                  SpvFunctionControlMask control)
{
    enum { FUNCTION_WORDS = 5, PARAMETER_WORDS = 3 };
    Words signature = {0};
    VECTOR_PUSH(builder->arena, &signature, result_type);
    words_append(builder->arena, &signature, parameter_types.items, parameter_types.count);
    Id type = spirv_global(builder, SpvOpTypeFunction, 0, WORDS_OF(signature));

    SpirvFunction *function = ARENA_NEW(builder->arena, SpirvFunction);
    function->type = type;
    function->result_type = result_type;
    function->first_parameter = builder->ids.count;
    for (uint32_t i = 0; i < parameter_types.count; i++) {
        Id id = spirv_reserve_id(builder);
        builder->ids.items[id] =
            (IdInfo){.opcode = SpvOpFunctionParameter, .type = parameter_types.items[i]};
    }
    function->id = spirv_reserve_id(builder);
    VECTOR_RESERVE(builder->arena, &function->header,
                   FUNCTION_WORDS + PARAMETER_WORDS * parameter_types.count);
    spirv_append(builder, &function->header, SpvOpFunction,
                 WORDS(result_type, function->id, control, type), NO_WORDS);
    for (uint32_t i = 0; i < parameter_types.count; i++)
        spirv_append(builder, &function->header, SpvOpFunctionParameter,
                     WORDS(parameter_types.items[i], function->first_parameter + i), NO_WORDS);
    function->entry = spirv_new_block(builder);
    VECTOR_PUSH(builder->arena, &builder->functions, function);
    return function;
}

static inline void describe_result(Builder *builder, Id result, SpvOp opcode, Id type)
{
    const Block *block = builder->block;
    builder->ids.items[result] =
        (IdInfo){(uint16_t)opcode, false, type, block->code.count, {block->label}};
}

NOT_INLINED void spirv_emit_as(Builder *builder, Id result, SpvOp opcode, Id type,
                               WordList operands)
{
    if (opcode != SpvOpPhi)
        spirv_announce_instruction(builder);
    describe_result(builder, result, opcode, type);
    spirv_append(builder, &builder->block->code, opcode, WORDS(type, result), operands);
}

NOT_INLINED static Id emit_with_care(Builder *builder, SpvOp opcode, Id type, WordList operands)
{
    Id result = spirv_reserve_id(builder);
    spirv_emit_as(builder, result, opcode, type, operands);
    return result;
}

Id spirv_emit(Builder *builder, SpvOp opcode, Id type, WordList operands)
{
    if (builder->observer || builder->ids.count == builder->ids.capacity ||
        !spirv_fits(&builder->block->code, 3 + operands.count))
        return emit_with_care(builder, opcode, type, operands);
    Id result = builder->ids.count++;
    describe_result(builder, result, opcode, type);
    spirv_write(&builder->block->code, opcode, WORDS(type, result), operands);
    return result;
}

NOT_INLINED static void emit_effect_with_care(Builder *builder, SpvOp opcode, WordList operands)
{
    spirv_announce_instruction(builder);
    spirv_append(builder, &builder->block->code, opcode, NO_WORDS, operands);
}

void spirv_emit_effect(Builder *builder, SpvOp opcode, WordList operands)
{
    if (builder->observer || !spirv_fits(&builder->block->code, 1 + operands.count))
        emit_effect_with_care(builder, opcode, operands);
    else
        spirv_write(&builder->block->code, opcode, NO_WORDS, operands);
}

static const Block *block_labelled(const Builder *builder, Id label)
{
    uint32_t index = builder->blocks.count - 1;
    while (builder->blocks.items[index]->label != label)
        index--;
    return builder->blocks.items[index];
}

Id spirv_emit_image_use(Builder *builder, SpvOp opcode, Id type, WordList operands)
{
    enum { RESULT_WORD = 2, FIRST_OPERAND_WORD = 3, SAMPLED_IMAGE_WORDS = 5 };
    IdInfo image = builder->ids.items[operands.items[0]];
    Block *block = builder->block;
    Id result = spirv_reserve_id(builder);
    spirv_announce_instruction(builder);
    if (image.opcode == SpvOpSampledImage && image.block != block->label) {
        uint32_t start = block->code.count;
        words_append(builder->arena, &block->code,
                     block_labelled(builder, image.block)->code.items + image.offset,
                     SAMPLED_IMAGE_WORDS);
        VECTOR_PUSH(
            builder->arena, &builder->function->sampled_image_copies,
            (SampledImageCopy){block, start + RESULT_WORD, block->code.count + FIRST_OPERAND_WORD});
    }
    spirv_emit_as(builder, result, opcode, type, operands);
    return result;
}

void spirv_prepend_code(Builder *builder, Block *entry, Words code)
{
    for (Id id = 0; id < builder->ids.count; id++) {
        if (spirv_block_of(builder, id) == entry->label)
            builder->ids.items[id].offset += code.count;
    }
    words_append(builder->arena, &code, entry->code.items, entry->code.count);
    entry->code = code;
}

Id spirv_variable(Builder *builder, SpvStorageClass storage, Id type, Id initializer)
{
    Id pointer_type = spirv_pointer_type(builder, storage, type);
    WordList operands = {(const uint32_t[]){storage, initializer}, initializer ? 2 : 1};
    if (storage != SpvStorageClassFunction)
        return spirv_fresh_global(builder, SpvOpVariable, pointer_type, operands);
    enum { USUAL_VARIABLE_WORDS = 32 };
    Id id = spirv_reserve_id(builder);
    builder->ids.items[id] = (IdInfo){.opcode = SpvOpVariable, .type = pointer_type};
    if (!builder->function->variables.items)
        VECTOR_RESERVE(builder->arena, &builder->function->variables, USUAL_VARIABLE_WORDS);
    spirv_append(builder, &builder->function->variables, SpvOpVariable, WORDS(pointer_type, id),
                 operands);
    return id;
}

void spirv_terminate(Builder *builder, SpvOp opcode, WordList operands)
{
    spirv_emit_effect(builder, opcode, operands);
    builder->block->is_terminated = true;
}

void spirv_add_successor(Builder *builder, Block *successor)
{
    VECTOR_PUSH(builder->arena, &builder->block->successors, successor);
}

static inline void set_successors(Builder *builder, Block *const *targets, uint32_t count)
{
    Block *block = builder->block;
    block->successors.items = arena_allocate(builder->arena, count * sizeof(Block *));
    for (uint32_t i = 0; i < count; i++)
        block->successors.items[i] = targets[i];
    block->successors.count = block->successors.capacity = count;
}

static inline void end_with_branch(Builder *builder, SpvOp opcode, WordList operands)
{
    spirv_append(builder, &builder->block->code, opcode, NO_WORDS, operands);
    builder->block->is_terminated = true;
}

void spirv_branch(Builder *builder, Block *target)
{
    end_with_branch(builder, SpvOpBranch, WORDS(target->label));
    set_successors(builder, &target, 1);
}

void spirv_branch_if(Builder *builder, Id condition, Block *if_true, Block *if_false)
{
    end_with_branch(builder, SpvOpBranchConditional,
                    WORDS(condition, if_true->label, if_false->label));
    set_successors(builder, (Block *const[]){if_true, if_false}, 2);
}

void spirv_selection_merge(Builder *builder, Block *merge, uint32_t control)
{
    builder->block->merge = merge;
    spirv_append(builder, &builder->block->code, SpvOpSelectionMerge, WORDS(merge->label, control),
                 NO_WORDS);
}

void spirv_loop_merge(Builder *builder, Block *merge, Block *continue_target, WordList control)
{
    Block *block = builder->block;
    block->merge = merge;
    block->continue_target = continue_target;
    spirv_announce_instruction(builder);
    spirv_append(builder, &block->code, SpvOpLoopMerge, WORDS(merge->label, continue_target->label),
                 control);
}
