/* A module names a function with its parameter types, as in `blend(vf4;f1;`. */
#include "base/text.h"
#include "codegen/quirks/quirks.h"

/* A struct spells out its members, which can double with each level of nesting. */
enum { LONGEST_NAME = 200000 };

static void mangle_image(Text *text, TypeId type)
{
    static const char classes[] = {
        [IMAGE_COMBINED] = 's', [IMAGE_TEXTURE] = 't', [IMAGE_STORAGE] = 'I',
        [IMAGE_SAMPLER] = 'p',  [IMAGE_SUBPASS] = 'I', [IMAGE_ATTACHMENT] = 'I'};
    static const char dimensions[][3] = {[DIM_1D] = "1",   [DIM_2D] = "2",    [DIM_3D] = "3",
                                         [DIM_CUBE] = "C", [DIM_RECT] = "R2", [DIM_BUFFER] = "B"};
    text_append(text, scalar_info(type_scalar(type))->prefix);
    text_append_char(text, classes[image_class(type)]);
    text_append(text, image_has(type, IMAGE_ARRAYED) ? "A" : "");
    text_append(text, image_has(type, IMAGE_SHADOW) ? "S" : "");
    text_append(text, image_has(type, IMAGE_EXTERNAL) ? "E" : "");
    text_append(text, image_has(type, IMAGE_YUV) ? "Y" : "");
    text_append(text, image_class(type) == IMAGE_SUBPASS ? "P" : dimensions[image_dim(type)]);
    text_append(text, image_has(type, IMAGE_MULTISAMPLED) ? "M" : "");
}

static void mangle_numeric(Text *text, TypeId type)
{
    text_append(text, type_is_matrix(type) ? "m" : type_is_vector(type) ? "v" : "");
    text_append(text, scalar_info(type_scalar(type))->mangled);
    if (type_is_matrix(type))
        text_append_unsigned(text, type_columns(type));
    text_append_unsigned(text, type_rows(type));
}

static void mangle_size(Text *text, const ArraySize *size, const char *brackets)
{
    text_append_char(text, brackets[0]);
    /* glslang writes the same digits for every specialization constant. */
    if (size->sizing == SIZE_SPECIALIZED)
        text_append(text, "s216172782");
    else
        text_append_unsigned(text, size->length);
    text_append_char(text, brackets[1]);
}

static void mangle_parameterized(Text *text, const ParameterizedType *info)
{
    static const char prefixes[FAMILY_COUNT][8] = {[FAMILY_COOPERATIVE_VECTOR] = "coopvec",
                                                   [FAMILY_TENSOR_LAYOUT] = "tl1",
                                                   [FAMILY_TENSOR_VIEW] = "tv1",
                                                   [FAMILY_TENSOR] = "T"};
    text_append(text, prefixes[info->family]);
    if (info->family == FAMILY_COOPERATIVE_MATRIX_NV) {
        mangle_numeric(text, TYPE_SCALAR(info->scalar));
        mangle_size(text, &(ArraySize){.length = scalar_bits(info->scalar)}, "<>");
    } else if (info->family != FAMILY_TENSOR_LAYOUT && info->family != FAMILY_TENSOR_VIEW) {
        mangle_numeric(text, TYPE_SCALAR(info->scalar));
    }
    for (uint32_t i = 0; i < info->parameter_count; i++)
        mangle_size(text, &info->parameters[i], "<>");
}

static void mangle(const Codegen *gen, Text *text, TypeId type);

static void mangle_struct(const Codegen *gen, Text *text, const StructType *info)
{
    text_append(text, info->is_block ? "block-" : "struct-");
    text_append(text, info->name ? info->name->text : "");
    for (uint32_t i = 0; i < info->member_count && text->length < LONGEST_NAME; i++) {
        text_append_char(text, '-');
        mangle(gen, text, info->members[i].type);
    }
}

static void mangle_element(const Codegen *gen, Text *text, TypeId type)
{
    static const char handles[HANDLE_COUNT][4] = {
        [HANDLE_ATOMIC_COUNTER] = "au", [HANDLE_ACCELERATION_STRUCTURE] = "as",
        [HANDLE_RAY_QUERY] = "rq",      [HANDLE_HIT_OBJECT_NV] = "ho",
        [HANDLE_HIT_OBJECT_EXT] = "ho",
    };
    switch (type_kind(type)) {
    case KIND_IMAGE: mangle_image(text, type); break;
    case KIND_HANDLE: text_append(text, handles[type_handle(type)]); break;
    case KIND_STRUCT: mangle_struct(gen, text, type_struct_info(gen->types, type)); break;
    case KIND_SPIRV: text_append(text, "spv-t"); break;
    case KIND_REFERENCE: break;
    case KIND_PARAMETERIZED:
        mangle_parameterized(text, type_parameterized_info(gen->types, type));
        return;
    default: mangle_numeric(text, type); return;
    }
    text_append_char(text, '1');
}

static void mangle(const Codegen *gen, Text *text, TypeId type)
{
    mangle_element(gen, text, type_without_arrays(gen->types, type));
    for (; type_is_array(type); type = type_element(gen->types, type))
        mangle_size(text, &type_array_info(gen->types, type)->size, "[]");
}

const char *quirk_mangled_name(const Codegen *gen, const Function *function)
{
    Text text = {.arena = gen->arena};
    text_append(&text, function->name->text);
    text_append_char(&text, '(');
    const Signature *signature =
        function->written_signature ? function->written_signature : &function->signature;
    for (uint32_t i = 0; i < signature->parameter_count; i++) {
        mangle(gen, &text, signature->parameters[i].type);
        text_append_char(&text, ';');
    }
    return text_string(&text);
}
