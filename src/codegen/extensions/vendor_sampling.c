/* NV texture footprints and QCOM image processing. */
#include "builtins/texture_form.h"
#include "codegen/builtin_calls/builtin_calls.h"

/* As for the core's texture functions, a variable that is repeated is loaded once. */
static const Id *sampling_arguments(Codegen *gen, const Expr *call)
{
    Id *ids = ARENA_ARRAY(gen->arena, Id, call->argument_count);
    for (uint32_t i = 0; i < call->argument_count; i++) {
        if (call->builtin->signature.parameters[i].direction == DIRECTION_OUT) {
            Access output;
            emit_access(gen, call->arguments[i], &output);
            ids[i] = access_to_pointer(gen, &output);
        } else {
            ids[i] = emit_argument_once(gen, call, i, ids);
        }
    }
    return ids;
}

/* A bool, then the members of the footprint. Each call has a type of its own. */
static Id footprint_result_type(Codegen *gen, Id footprint)
{
    Words members = {0};
    Id boolean = numeric_type(gen, TYPE_BOOL);
    VECTOR_PUSH(gen->arena, &members, boolean);
    WordList parts = spirv_operands_of(&gen->spirv, footprint);
    words_append(gen->arena, &members, parts.items, parts.count);
    Id type = spirv_fresh_global(&gen->spirv, SpvOpTypeStruct, 0, WORDS_OF(members));
    spirv_name(&gen->spirv, type, "ResType");
    return type;
}

Id lower_footprint(Codegen *gen, const Expr *call)
{
    const Id *arguments = sampling_arguments(gen, call);
    uint32_t output = call->argument_count - (texture_part(call->builtin, PART_BIAS) ? 2 : 1);
    Id pointer = arguments[output];
    Id footprint = part_type(gen, type_of(gen, pointer), 0);
    Id type = footprint_result_type(gen, footprint);
    Id granularity = arguments[output - 2];
    Id coarse = arguments[output - 1];
    Id result = emit_vendor_sampling(gen, call, arguments, type, granularity, coarse);
    mark_relaxed(gen, result, is_relaxed(call->precision));
    for (uint32_t i = 0; i < spirv_part_count(&gen->spirv, footprint); i++) {
        Access member;
        access_pointer(gen, &member, pointer);
        member.is_nonuniform = (call->arguments[output]->flags & EXPR_IS_NONUNIFORM) != 0;
        access_part(gen, &member, int_constant(gen, (int32_t)i), i);
        access_store(gen, &member, emit_extract(gen, result, i + 1));
    }
    return emit_extract(gen, result, 0);
}

Id lower_pattern_gather(Codegen *gen, const Expr *call)
{
    const Id *arguments = sampling_arguments(gen, call);
    uint32_t index = texture_part(call->builtin, PART_COMPONENT);
    Id component = index ? arguments[index] : int_constant(gen, 0);
    Id mode = int_constant(gen, (int32_t)call->builtin->function->lowering.operands[0].value);
    Id type = numeric_type(gen, call->type);
    Id texels = emit_vendor_sampling(gen, call, arguments, type, component, mode);
    return mark_relaxed(gen, texels, is_relaxed(call->precision));
}

/* An operand of the instruction that made `value`, which is not a global. */
static Id operand_of(const Builder *spirv, Id value, uint32_t index)
{
    enum { FIRST_OPERAND = 3 };
    const IdInfo *info = &spirv->ids.items[value];
    uint32_t block = spirv->blocks.count - 1;
    while (spirv->blocks.items[block]->label != info->block)
        block--;
    return spirv->blocks.items[block]->code.items[info->offset + FIRST_OPERAND + index];
}

typedef enum SampledPart { THE_TEXTURE, THE_SAMPLER } SampledPart;

/* Decorates what a part of a combined sampler was loaded from. */
static void decorate_origin(Codegen *gen, Id value, SampledPart part, SpvDecoration decoration)
{
    Builder *spirv = &gen->spirv;
    if (spirv_opcode_of(spirv, value) == SpvOpSampledImage)
        value = operand_of(spirv, value, part);
    if (spirv_opcode_of(spirv, value) == SpvOpLoad)
        spirv_decorate(spirv, operand_of(spirv, value, 0), WORDS(decoration));
}

static Id emit_processing(Codegen *gen, const Expr *call, const Id *arguments)
{
    Id type = numeric_type(gen, call->type);
    Id result = spirv_emit(&gen->spirv, (SpvOp)call->builtin->function->lowering.opcodes[0], type,
                           (WordList){arguments, call->argument_count});
    return mark(gen, result, traits_of(call));
}

Id lower_weighted_sample(Codegen *gen, const Expr *call)
{
    const Id *arguments = emit_arguments(gen, call).ids;
    decorate_origin(gen, arguments[2], THE_TEXTURE, SpvDecorationWeightTextureQCOM);
    return emit_processing(gen, call, arguments);
}

Id lower_block_match(Codegen *gen, const Expr *call)
{
    const Id *arguments = emit_arguments(gen, call).ids;
    uint32_t opcode = call->builtin->function->lowering.opcodes[0];
    bool has_window =
        opcode == SpvOpImageBlockMatchWindowSADQCOM || opcode == SpvOpImageBlockMatchWindowSSDQCOM;
    const Id samplers[] = {arguments[0], arguments[2]};
    for (size_t i = 0; i < COUNT_OF(samplers); i++) {
        decorate_origin(gen, samplers[i], THE_TEXTURE, SpvDecorationBlockMatchTextureQCOM);
        if (has_window)
            decorate_origin(gen, samplers[i], THE_SAMPLER, SpvDecorationBlockMatchSamplerQCOM);
    }
    return emit_processing(gen, call, arguments);
}
