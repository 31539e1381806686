/* Sampling, fetching, gathering, and queries of textures and images. */
#include "builtins/texture_form.h"
#include "codegen/builtin_calls/builtin_calls.h"
#include "codegen/quirks/quirks.h"

/* A call's operands by TexturePart; 0 for those it lacks. */
typedef struct Sampling {
    const Expr *call;
    TypeId sampler;
    Id image;
    Id parts[PART_COUNT];
} Sampling;

/* The image of a combined sampler, for the instructions that take no sampler. */
static Id bare_image(Codegen *gen, const Expr *call, Id image)
{
    Id type = type_of(gen, image);
    if (spirv_opcode_of(&gen->spirv, type) != SpvOpTypeSampledImage)
        return image;
    Id bare = spirv_emit_image_use(&gen->spirv, SpvOpImage, part_type(gen, type, 0), WORDS(image));
    return mark_nonuniform(gen, bare, call->arguments[0]->flags & EXPR_IS_NONUNIFORM);
}

static Id emit_query(Codegen *gen, const Sampling *sampling)
{
    TextureOperation operation = texture_operation(sampling->call->builtin);
    Id image = sampling->image;
    Id operand = sampling->parts[operation == TEXTURE_QUERY_LOD ? PART_COORDINATE : PART_LOD];
    SpvOp opcode = SpvOpImageQueryLod;
    if (operation != TEXTURE_QUERY_LOD)
        image = bare_image(gen, sampling->call, image);
    if (operation == TEXTURE_QUERY_SIZE)
        opcode = operand ? SpvOpImageQuerySizeLod : SpvOpImageQuerySize;
    else if (operation != TEXTURE_QUERY_LOD)
        opcode = operation == TEXTURE_QUERY_LEVELS ? SpvOpImageQueryLevels : SpvOpImageQuerySamples;
    require(gen, SpvCapabilityImageQuery, NULL);
    TypeId result = sampling->call->type;
    if (operation == TEXTURE_QUERY_LOD)
        result = type_with_scalar(result, type_scalar(sampling->call->arguments[1]->type));
    Id type = numeric_type(gen, result);
    return spirv_emit_image_use(&gen->spirv, opcode, type,
                                operand ? WORDS(image, operand) : WORDS(image));
}

/* Takes the depth reference out of the coordinate, and moves a projective divisor up to it. */
static void split_coordinate(Codegen *gen, Sampling *sampling)
{
    Id *coordinate = &sampling->parts[PART_COORDINATE];
    bool is_projective = texture_is(sampling->call->builtin, TEXTURE_PROJECTIVE);
    uint32_t last = spirv_part_count(&gen->spirv, type_of(gen, *coordinate)) - 1;
    if (image_has(sampling->sampler, IMAGE_SHADOW) && !sampling->parts[PART_REFERENCE])
        sampling->parts[PART_REFERENCE] = emit_extract(gen, *coordinate, is_projective ? 2 : last);
    ImageDim dim = image_dim(sampling->sampler);
    uint32_t place = dim == DIM_1D ? 1 : dim == DIM_3D ? last : 2;
    if (is_projective && place != last) {
        Id divisor = emit_extract(gen, *coordinate, last);
        *coordinate = spirv_emit(&gen->spirv, SpvOpCompositeInsert, type_of(gen, *coordinate),
                                 WORDS(divisor, *coordinate, place));
    }
}

static bool has_derivatives(const Codegen *gen)
{
    return gen->unit->dialect.stage == STAGE_FRAGMENT ||
           modes_have(&gen->unit->modes, MODE_DERIVATIVE_GROUP);
}

/* Without derivatives, the implicit level is 0, so a bias is the level itself. SPIR-V clamps
 * no explicit level. */
static void supply_lod(Codegen *gen, Sampling *sampling)
{
    Id *parts = sampling->parts;
    if (texture_operation(sampling->call->builtin) != TEXTURE_SAMPLE || parts[PART_LOD] ||
        parts[PART_GRADIENT_X] || has_derivatives(gen))
        return;
    parts[PART_LOD] = parts[PART_BIAS] ? parts[PART_BIAS] : number_constant(gen, TYPE_FLOAT, 0);
    parts[PART_BIAS] = 0;
    if (parts[PART_LOD_CLAMP]) {
        Id levels[] = {parts[PART_LOD], parts[PART_LOD_CLAMP]};
        parts[PART_LOD] = emit_extended(gen, "GLSL.std.450", GLSLstd450FMax,
                                        type_of(gen, levels[0]), (WordList){levels, 2});
        parts[PART_LOD_CLAMP] = 0;
    }
}

typedef struct ImageOperands {
    uint32_t words[16];
    uint32_t count, mask_position;
} ImageOperands;

static void add_word(ImageOperands *operands, Id id)
{
    if (id)
        operands->words[operands->count++] = id;
}

static void add_optional(ImageOperands *operands, uint32_t mask, Id id)
{
    if (id)
        operands->words[operands->mask_position] |= mask;
    add_word(operands, id);
}

static void add_offsets(Codegen *gen, ImageOperands *operands, const Id *parts)
{
    Id offset = parts[PART_OFFSET];
    Id offsets = parts[PART_OFFSETS];
    bool is_constant = spirv_is_constant(&gen->spirv, offset ? offset : offsets);
    if ((offset && !is_constant) || (offsets && is_constant))
        require(gen, SpvCapabilityImageGatherExtended, NULL);
    add_optional(operands,
                 is_constant ? SpvImageOperandsConstOffsetMask : SpvImageOperandsOffsetMask,
                 offset);
    add_optional(operands,
                 is_constant ? SpvImageOperandsConstOffsetsMask : SpvImageOperandsOffsetsMask,
                 offsets);
}

/* The mask, if any, and the optional operands that it announces. */
static void add_masked(Codegen *gen, ImageOperands *operands, const Sampling *sampling)
{
    const Id *parts = sampling->parts;
    operands->mask_position = operands->count++;
    add_optional(operands, SpvImageOperandsBiasMask, parts[PART_BIAS]);
    add_optional(operands, SpvImageOperandsLodMask, parts[PART_LOD]);
    add_optional(operands, SpvImageOperandsGradMask, parts[PART_GRADIENT_X]);
    add_word(operands, parts[PART_GRADIENT_Y]);
    add_offsets(gen, operands, parts);
    add_optional(operands, SpvImageOperandsSampleMask, parts[PART_SAMPLE]);
    add_optional(operands, SpvImageOperandsMinLodMask, parts[PART_LOD_CLAMP]);
    if (parts[PART_LOD_CLAMP])
        require(gen, SpvCapabilityMinLod, NULL);
    operands->words[operands->mask_position] |= texel_extension_mask(gen, sampling->sampler);
    if (unit_has(gen, UNIT_VULKAN_MEMORY_MODEL) &&
        (expr_memory_qualifiers(gen->types, sampling->call->arguments[0]) & QUALIFIER_NONPRIVATE))
        operands->words[operands->mask_position] |= SpvImageOperandsNonPrivateTexelMask;
    if (!operands->words[operands->mask_position])
        operands->count--;
}

static ImageOperands sampling_operands(Codegen *gen, const Sampling *sampling)
{
    const Id *parts = sampling->parts;
    ImageOperands operands = {{sampling->image, parts[PART_COORDINATE]}, 2, 0};
    add_word(&operands, parts[PART_REFERENCE]);
    add_word(&operands, parts[PART_COMPONENT]);
    add_masked(gen, &operands, sampling);
    return operands;
}

static SpvOp sampling_opcode(const Sampling *sampling)
{
    const BuiltinOverload *overload = sampling->call->builtin;
    bool is_sparse = texture_is(overload, TEXTURE_SPARSE);
    bool compares = sampling->parts[PART_REFERENCE] != 0;
    if (texture_operation(overload) == TEXTURE_FETCH)
        return is_sparse ? SpvOpImageSparseFetch : SpvOpImageFetch;
    if (texture_operation(overload) == TEXTURE_GATHER)
        return (SpvOp)((is_sparse ? SpvOpImageSparseGather : SpvOpImageGather) + compares);
    /* The eight sampling instructions count up in these three bits. */
    bool is_explicit = sampling->parts[PART_LOD] || sampling->parts[PART_GRADIENT_X];
    return (SpvOp)((is_sparse ? SpvOpImageSparseSampleImplicitLod : SpvOpImageSampleImplicitLod) +
                   is_explicit + 2 * compares + 4 * texture_is(overload, TEXTURE_PROJECTIVE));
}

static Id emit_sampling(Codegen *gen, Sampling *sampling)
{
    const Expr *call = sampling->call;
    TextureOperation operation = texture_operation(call->builtin);
    Id *parts = sampling->parts;
    if (operation == TEXTURE_FETCH)
        sampling->image = bare_image(gen, call, sampling->image);
    if (quirk_drops_bias(call))
        parts[PART_BIAS] = 0;
    split_coordinate(gen, sampling);
    if (operation == TEXTURE_GATHER && !parts[PART_REFERENCE] && !parts[PART_COMPONENT])
        parts[PART_COMPONENT] = int_constant(gen, 0);
    Id type = numeric_type(gen, call->type);
    supply_lod(gen, sampling);
    ImageOperands operands = sampling_operands(gen, sampling);
    WordList words = {operands.words, operands.count};
    bool relaxed = is_relaxed(call->precision);
    if (parts[PART_TEXEL_OUT])
        return emit_sparse(gen, sampling_opcode(sampling), words, parts[PART_TEXEL_OUT], relaxed);
    /* shadow2D and its like return the comparison's result four times. */
    bool splats =
        operation == TEXTURE_SAMPLE && parts[PART_REFERENCE] && type_is_vector(call->type);
    Id texel = spirv_emit_image_use(&gen->spirv, sampling_opcode(sampling),
                                    splats ? part_type(gen, type, 0) : type, words);
    mark_relaxed(gen, texel, relaxed);
    return splats ? emit_splat(gen, texel, type, relaxed) : texel;
}

static Id emit_fragment_fetch(Codegen *gen, const Sampling *sampling)
{
    const Id *parts = sampling->parts;
    Id image = bare_image(gen, sampling->call, sampling->image);
    Id coordinate = parts[PART_COORDINATE];
    if (!coordinate)
        coordinate = number_constant(gen, TYPE_VECTOR(SCALAR_INT, 2), 0);
    require(gen, SpvCapabilityFragmentMaskAMD, "SPV_AMD_shader_fragment_mask");
    Id type = numeric_type(gen, sampling->call->type);
    if (parts[PART_SAMPLE])
        return spirv_emit(&gen->spirv, SpvOpFragmentFetchAMD, type,
                          WORDS(image, coordinate, parts[PART_SAMPLE]));
    return spirv_emit(&gen->spirv, SpvOpFragmentMaskFetchAMD, type, WORDS(image, coordinate));
}

static Sampling sampling_of(const Expr *call, const Id *arguments)
{
    Sampling sampling = {.call = call, .sampler = call->arguments[0]->type, .image = arguments[0]};
    for (TexturePart part = 0; part < PART_COUNT; part++) {
        uint32_t index = texture_part(call->builtin, part);
        sampling.parts[part] = index ? arguments[index] : 0;
    }
    return sampling;
}

Id emit_vendor_sampling(Codegen *gen, const Expr *call, const Id *arguments, Id type, Id third,
                        Id fourth)
{
    Sampling sampling = sampling_of(call, arguments);
    supply_lod(gen, &sampling);
    ImageOperands operands = {
        {sampling.image, sampling.parts[PART_COORDINATE], third, fourth}, 4, 0};
    add_masked(gen, &operands, &sampling);
    return spirv_emit_image_use(&gen->spirv, (SpvOp)call->builtin->function->lowering.opcodes[0],
                                type, (WordList){operands.words, operands.count});
}

NOT_INLINED static Id emit_texture_operation(Codegen *gen, const Expr *call,
                                             const Arguments *arguments)
{
    Sampling sampling = sampling_of(call, arguments->ids);
    switch (texture_operation(call->builtin)) {
    case TEXTURE_SAMPLE:
    case TEXTURE_FETCH:
    case TEXTURE_GATHER: return emit_sampling(gen, &sampling);
    case TEXTURE_QUERY_SIZE:
    case TEXTURE_QUERY_LOD:
    case TEXTURE_QUERY_LEVELS:
    case TEXTURE_QUERY_SAMPLES: return emit_query(gen, &sampling);
    case TEXTURE_FRAGMENT_MASK_FETCH:
    case TEXTURE_FRAGMENT_FETCH: return emit_fragment_fetch(gen, &sampling);
    case TEXTURE_RESIDENT:
        return spirv_emit(&gen->spirv, SpvOpImageSparseTexelsResident, numeric_type(gen, TYPE_BOOL),
                          WORDS(sampling.image));
    default: return emit_image_access(gen, call, arguments);
    }
}

Id lower_texture(Codegen *gen, const Expr *call)
{
    Arguments arguments = emit_arguments(gen, call);
    Id result = emit_texture_operation(gen, call, &arguments);
    finish_arguments(gen, &arguments);
    return result;
}
