/* abortEXT. Its message is a struct of the format and the values, which is built as one type and
 * handed over as another that has the scalar layout. */
#include "codegen/builtin_calls/builtin_calls.h"
#include "types/layout.h"

typedef struct Message {
    Words values, value_types, laid_out_types;
} Message;

static void add_member(Codegen *gen, Message *message, Id value, Id laid_out_type)
{
    VECTOR_PUSH(gen->arena, &message->values, value);
    VECTOR_PUSH(gen->arena, &message->value_types, type_of(gen, value));
    VECTOR_PUSH(gen->arena, &message->laid_out_types, laid_out_type);
}

/* Returns its size, which is a whole number of words. */
static uint32_t add_format(Codegen *gen, Message *message, const char *format)
{
    Builder *spirv = &gen->spirv;
    Words text = {0};
    spirv_append_string(spirv, &text, format);
    uint32_t size = text.count * (uint32_t)sizeof *text.items;
    Id byte = numeric_type(gen, TYPE_SCALAR(SCALAR_INT8));
    Id length = uint_constant(gen, size);
    Id type = spirv_global(spirv, SpvOpTypeArray, 0, WORDS(byte, length));
    Id laid_out_type = spirv_fresh_global(spirv, SpvOpTypeArray, 0, WORDS(byte, length));
    spirv_decorate(spirv, type, WORDS(SpvDecorationUTFEncodedKHR));
    spirv_decorate(spirv, laid_out_type, WORDS(SpvDecorationArrayStride, 1));
    spirv_decorate(spirv, laid_out_type, WORDS(SpvDecorationUTFEncodedKHR));
    add_member(gen, message, spirv_fresh_global(spirv, SpvOpConstantDataKHR, type, WORDS_OF(text)),
               laid_out_type);
    return size;
}

static Id bools_as_uints(Codegen *gen, Id value, TypeId type, Id laid_out_type)
{
    if (!type_is_vector(type))
        return emit_relayout(gen, value, laid_out_type);
    Id ones = emit_splat(gen, uint_constant(gen, 1), laid_out_type, false);
    Id zeros = emit_splat(gen, uint_constant(gen, 0), laid_out_type, false);
    return spirv_emit(&gen->spirv, SpvOpSelect, laid_out_type, WORDS(value, ones, zeros));
}

static void add_value(Codegen *gen, Message *message, const Expr *argument)
{
    Id value = emit_value(gen, argument);
    Id type = placed_type(gen, argument->type, &(Placement){.packing = PACKING_SCALAR});
    if (type_contents(gen->types, argument->type) & CONTAINS_BOOL)
        value = bools_as_uints(gen, value, argument->type, type);
    add_member(gen, message, value, type);
}

static void decorate_layout(Codegen *gen, const Expr *call, Id type, uint64_t format_size)
{
    Builder *spirv = &gen->spirv;
    spirv_decorate_member(spirv, type, 0, WORDS(SpvDecorationOffset, 0));
    uint64_t offset = format_size;
    for (uint32_t i = 1; i < call->argument_count; i++) {
        MemoryLayout layout =
            layout_in_memory(gen->types, call->arguments[i]->type, PACKING_SCALAR, false);
        offset = layout_round_up(offset, layout.alignment);
        spirv_decorate_member(spirv, type, (int32_t)i,
                              WORDS(SpvDecorationOffset, (uint32_t)offset));
        offset += layout.size;
        TypeId element = type_without_arrays(gen->types, call->arguments[i]->type);
        if (!type_is_matrix(element))
            continue;
        uint64_t stride = layout_in_memory(gen->types, element, PACKING_SCALAR, false).stride;
        spirv_decorate_member(spirv, type, (int32_t)i, WORDS(SpvDecorationColMajor));
        spirv_decorate_member(spirv, type, (int32_t)i,
                              WORDS(SpvDecorationMatrixStride, (uint32_t)stride));
    }
}

static Id named_struct(Codegen *gen, Words members, const char *name)
{
    Id type = spirv_fresh_global(&gen->spirv, SpvOpTypeStruct, 0, WORDS_OF(members));
    spirv_name(&gen->spirv, type, name);
    return type;
}

Id lower_abort(Codegen *gen, const Expr *call)
{
    Message message = {0};
    uint32_t format_size =
        add_format(gen, &message, call->argument_count ? call->arguments[0]->string->text : "");
    for (uint32_t i = 1; i < call->argument_count; i++)
        add_value(gen, &message, call->arguments[i]);
    Id value_type = named_struct(gen, message.value_types, "abortMessageValueType");
    Id laid_out_type = named_struct(gen, message.laid_out_types, "abortMessageLoadType");
    decorate_layout(gen, call, laid_out_type, format_size);
    Id value =
        spirv_emit(&gen->spirv, SpvOpCompositeConstruct, value_type, WORDS_OF(message.values));
    emit_exit(gen, SpvOpAbortKHR, WORDS(laid_out_type, value));
    return 0;
}
