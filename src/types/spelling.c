/* Spells types as GLSL does. */
#include "types/spelling.h"

static const char dimension_spellings[][8] = {
    [DIM_NONE] = "",     [DIM_1D] = "1D",       [DIM_2D] = "2D",         [DIM_3D] = "3D",
    [DIM_CUBE] = "Cube", [DIM_RECT] = "2DRect", [DIM_BUFFER] = "Buffer",
};

static const char image_class_spellings[][16] = {
    [IMAGE_COMBINED] = "sampler",     [IMAGE_TEXTURE] = "texture",
    [IMAGE_STORAGE] = "image",        [IMAGE_SAMPLER] = "sampler",
    [IMAGE_SUBPASS] = "subpassInput", [IMAGE_ATTACHMENT] = "attachmentEXT",
};

static const char external_spelling[] = "samplerExternalOES";
static const char yuv_spelling[] = "__samplerExternal2DY2YEXT";

static void spell_numeric(Text *text, TypeId type)
{
    const ScalarInfo *scalar = scalar_info(type_scalar(type));
    if (type_is_scalar(type)) {
        text_append(text, scalar->spelling);
        return;
    }
    text_append(text, scalar->prefix);
    text_append(text, type_is_vector(type) ? "vec" : "mat");
    if (type_is_matrix(type) && type_rows(type) != type_columns(type)) {
        text_append_unsigned(text, type_columns(type));
        text_append_char(text, 'x');
    }
    text_append_unsigned(text, type_rows(type));
}

static void spell_image(Text *text, TypeId type)
{
    if (image_has(type, IMAGE_EXTERNAL) || image_has(type, IMAGE_YUV)) {
        text_append(text, image_has(type, IMAGE_YUV) ? yuv_spelling : external_spelling);
        return;
    }
    text_append(text, scalar_info(type_scalar(type))->prefix);
    text_append(text, image_class_spellings[image_class(type)]);
    text_append(text, dimension_spellings[image_dim(type)]);
    text_append(text, image_has(type, IMAGE_MULTISAMPLED) ? "MS" : "");
    text_append(text, image_has(type, IMAGE_ARRAYED) ? "Array" : "");
    text_append(text, image_has(type, IMAGE_SHADOW) ? "Shadow" : "");
}

static void spell_size(Text *text, const ArraySize *size)
{
    if (size->sizing == SIZE_SPECIALIZED)
        text_append(text, "specialized ");
    if (size->sizing <= SIZE_SPECIALIZED)
        text_append_unsigned(text, size->length);
}

static void spell_parameterized(Text *text, const ParameterizedType *info)
{
    static const char families[FAMILY_COUNT][16] = {
        [FAMILY_LONG_VECTOR] = "vector",
        [FAMILY_COOPERATIVE_MATRIX] = "coopmat",
        [FAMILY_COOPERATIVE_MATRIX_NV] = "coopmatNV",
        [FAMILY_COOPERATIVE_VECTOR] = "coopvecNV",
        [FAMILY_TENSOR_LAYOUT] = "tensorLayoutNV",
        [FAMILY_TENSOR_VIEW] = "tensorViewNV",
        [FAMILY_TENSOR] = "tensorARM",
    };
    bool has_scalar = info->family != FAMILY_TENSOR_LAYOUT && info->family != FAMILY_TENSOR_VIEW;
    text_format(text, "%s<%s", families[info->family],
                has_scalar ? scalar_info(info->scalar)->spelling : "");
    for (uint32_t i = 0; i < info->parameter_count; i++) {
        text_append(text, i || has_scalar ? ", " : "");
        spell_size(text, &info->parameters[i]);
    }
    text_append_char(text, '>');
}

static void spell_element(Text *text, const TypeTable *types, TypeId type)
{
    static const char handles[HANDLE_COUNT][32] = {
        [HANDLE_ATOMIC_COUNTER] = "atomic_uint",
        [HANDLE_ACCELERATION_STRUCTURE] = "accelerationStructureEXT",
        [HANDLE_RAY_QUERY] = "rayQueryEXT",
        [HANDLE_HIT_OBJECT_NV] = "hitObjectNV",
        [HANDLE_HIT_OBJECT_EXT] = "hitObjectEXT",
    };
    switch (type_kind(type)) {
    case KIND_ERROR: text_append(text, "<error>"); break;
    case KIND_VOID: text_append(text, "void"); break;
    case KIND_STRING: text_append(text, "string"); break;
    case KIND_FUNCTION: text_append(text, "function"); break;
    case KIND_SPIRV: text_append(text, "spirv_type"); break;
    case KIND_IMAGE: spell_image(text, type); break;
    case KIND_HANDLE: text_append(text, handles[type_handle(type)]); break;
    case KIND_PARAMETERIZED: spell_parameterized(text, type_parameterized_info(types, type)); break;
    case KIND_STRUCT:
    case KIND_REFERENCE: {
        const Name *name = type_struct_info(types, type)->name;
        text_append(text, name ? name->text : "struct");
        break;
    }
    default: spell_numeric(text, type); break;
    }
}

void type_append_spelling(Text *text, const TypeTable *types, TypeId type)
{
    spell_element(text, types, type_without_arrays(types, type));
    for (; type_is_array(type); type = type_element(types, type)) {
        text_append_char(text, '[');
        spell_size(text, &type_array_info(types, type)->size);
        text_append_char(text, ']');
    }
}

const char *type_spelling(const TypeTable *types, TypeId type)
{
    Text text = {.arena = types->arena};
    type_append_spelling(&text, types, type);
    return text_string(&text);
}

#include "types/generated/names.inc"

const TypeName *type_name_find(const Name *name)
{
    return NAME_FIND_ROW(name, type_name_slots, type_names);
}

const TypeName *type_name_at(uint32_t index)
{
    return index < COUNT_OF(type_names) ? &type_names[index] : NULL;
}
