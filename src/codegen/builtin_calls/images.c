/* Reading and writing storage images and attachments, and atomics on their texels. */
#include "builtins/texture_form.h"
#include "codegen/builtin_calls/builtin_calls.h"

uint32_t texel_extension_mask(const Codegen *gen, TypeId image)
{
    if (!targets_spirv(gen, SPIRV_1_4) || scalar_is_float(type_scalar(image)) ||
        scalar_bits(type_scalar(image)) == 64)
        return 0;
    return scalar_class(type_scalar(image)) == CLASS_SIGNED ? SpvImageOperandsSignExtendMask
                                                            : SpvImageOperandsZeroExtendMask;
}

Id emit_sparse(Codegen *gen, SpvOp opcode, WordList operands, Id texel_pointer, bool relaxed)
{
    require(gen, SpvCapabilitySparseResidency, NULL);
    Id code = numeric_type(gen, TYPE_INT);
    Id type = result_pair_type(gen, code, part_type(gen, type_of(gen, texel_pointer), 0));
    Id pair = spirv_emit_image_use(&gen->spirv, opcode, type, operands);
    emit_store(gen, texel_pointer, emit_extract(gen, pair, 1), 0, 0);
    mark_relaxed(gen, pair, relaxed);
    return mark_relaxed(gen, emit_extract(gen, pair, 0), relaxed);
}

/* 0 if the call has no such argument. */
static Id part_of(const Expr *call, const Arguments *arguments, TexturePart part)
{
    uint32_t index = texture_part(call->builtin, part);
    return index ? arguments->ids[index] : 0;
}

static uint32_t memory_mask(const Codegen *gen, uint64_t memory, bool is_write)
{
    uint32_t mask = 0;
    if (!unit_has(gen, UNIT_VULKAN_MEMORY_MODEL))
        return mask;
    if (memory & (QUALIFIERS_COHERENT | QUALIFIER_VOLATILE))
        mask |= is_write ? SpvImageOperandsMakeTexelAvailableMask
                         : SpvImageOperandsMakeTexelVisibleMask;
    if (mask || (memory & QUALIFIER_NONPRIVATE))
        mask |= SpvImageOperandsNonPrivateTexelMask;
    if (memory & QUALIFIER_VOLATILE)
        mask |= SpvImageOperandsVolatileTexelMask;
    if ((memory & QUALIFIER_NONTEMPORAL) && targets_spirv(gen, SPIRV_1_6))
        mask |= SpvImageOperandsNontemporalMask;
    return mask;
}

static void append_image_operands(Codegen *gen, Words *words, const Expr *call,
                                  const Arguments *arguments, bool is_write)
{
    const Expr *image = call->arguments[0];
    uint64_t memory = expr_memory_qualifiers(gen->types, image);
    Id lod = part_of(call, arguments, PART_LOD);
    Id sample = part_of(call, arguments, PART_SAMPLE);
    uint32_t mask = memory_mask(gen, memory, is_write) | texel_extension_mask(gen, image->type) |
                    (lod ? SpvImageOperandsLodMask : 0) | (sample ? SpvImageOperandsSampleMask : 0);
    Id scope = 0;
    if (mask & (SpvImageOperandsMakeTexelAvailableMask | SpvImageOperandsMakeTexelVisibleMask))
        scope = uint_constant(gen, memory_scope(gen, memory));
    const uint32_t optional[] = {mask, lod, sample, scope};
    for (size_t i = 0; i < COUNT_OF(optional); i++) {
        if (optional[i])
            VECTOR_PUSH(gen->arena, words, optional[i]);
    }
}

static bool lacks_format(const Codegen *gen, const Expr *call, Id image)
{
    enum { FORMAT_OPERAND = 6 };
    return image_class(call->arguments[0]->type) == IMAGE_STORAGE &&
           spirv_operands_of(&gen->spirv, type_of(gen, image)).items[FORMAT_OPERAND] ==
               SpvImageFormatUnknown;
}

/* Vulkan does not take a replicated constant for it. */
static Id subpass_coordinate(Codegen *gen)
{
    Id zero = int_constant(gen, 0);
    Id type = numeric_type(gen, TYPE_VECTOR(SCALAR_INT, 2));
    return spirv_global(&gen->spirv, SpvOpConstantComposite, type, WORDS(zero, zero));
}

static Id emit_image_read(Codegen *gen, const Expr *call, const Arguments *arguments)
{
    Id coordinate = part_of(call, arguments, PART_COORDINATE);
    if (!coordinate)
        coordinate = subpass_coordinate(gen);
    Words operands = {0};
    words_append(gen->arena, &operands, (const Id[]){arguments->ids[0], coordinate}, 2);
    append_image_operands(gen, &operands, call, arguments, false);
    if (lacks_format(gen, call, arguments->ids[0]))
        require(gen, SpvCapabilityStorageImageReadWithoutFormat, NULL);
    Id texel_out = part_of(call, arguments, PART_TEXEL_OUT);
    if (texel_out)
        return emit_sparse(gen, SpvOpImageSparseRead, WORDS_OF(operands), texel_out, false);
    Id type = numeric_type(gen, call->type);
    return mark_relaxed(gen, spirv_emit(&gen->spirv, SpvOpImageRead, type, WORDS_OF(operands)),
                        is_relaxed(call->precision));
}

static void emit_image_write(Codegen *gen, const Expr *call, const Arguments *arguments)
{
    const Id required[] = {arguments->ids[0], part_of(call, arguments, PART_COORDINATE),
                           part_of(call, arguments, PART_DATA)};
    Words operands = {0};
    words_append(gen->arena, &operands, required, COUNT_OF(required));
    append_image_operands(gen, &operands, call, arguments, true);
    if (lacks_format(gen, call, arguments->ids[0]))
        require(gen, SpvCapabilityStorageImageWriteWithoutFormat, NULL);
    spirv_emit_effect(&gen->spirv, SpvOpImageWrite, WORDS_OF(operands));
}

static Id emit_image_atomic(Codegen *gen, const Expr *call, const Arguments *arguments)
{
    const Expr *image = call->arguments[0];
    Id sample = part_of(call, arguments, PART_SAMPLE);
    uint32_t address_count = sample ? 3 : 2;
    if (!sample)
        sample = uint_constant(gen, 0);
    Id texel = plain_type(gen, call->type == TYPE_VOID ? TYPE_SCALAR(type_scalar(image->type))
                                                       : call->type);
    Id pointer =
        emit_texel_pointer(gen, texel, WORDS(arguments->ids[0], arguments->ids[1], sample));
    mark_nonuniform(gen, pointer, image->flags & EXPR_IS_NONUNIFORM);
    WordList operands = {arguments->ids + address_count, call->argument_count - address_count};
    SpvOp opcode = (SpvOp)opcode_for(&call->builtin->function->lowering, image->type);
    return emit_atomic(gen, call, opcode, pointer, operands, arguments->memory);
}

static Id emit_attachment_read(Codegen *gen, const Expr *call, const Arguments *arguments)
{
    Id type = numeric_type(gen, call->type);
    Id color = spirv_emit(&gen->spirv, SpvOpColorAttachmentReadEXT, type,
                          (WordList){arguments->ids, call->argument_count});
    return mark_relaxed(gen, color, is_relaxed(call->precision));
}

Id emit_image_access(Codegen *gen, const Expr *call, const Arguments *arguments)
{
    switch (texture_operation(call->builtin)) {
    case TEXTURE_IMAGE_STORE: emit_image_write(gen, call, arguments); return 0;
    case TEXTURE_IMAGE_ATOMIC: return emit_image_atomic(gen, call, arguments);
    case TEXTURE_ATTACHMENT_LOAD: return emit_attachment_read(gen, call, arguments);
    default: return emit_image_read(gen, call, arguments);
    }
}
