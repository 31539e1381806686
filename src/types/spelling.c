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
    if (type_is_scalar(type))
        text_append(text, scalar->spelling);
    else if (type_is_vector(type))
        text_format(text, "%svec%u", scalar->prefix, type_rows(type));
    else if (type_rows(type) == type_columns(type))
        text_format(text, "%smat%u", scalar->prefix, type_rows(type));
    else
        text_format(text, "%smat%ux%u", scalar->prefix, type_columns(type), type_rows(type));
}

static void spell_image(Text *text, TypeId type)
{
    if (image_has(type, IMAGE_EXTERNAL) || image_has(type, IMAGE_YUV)) {
        text_append(text, image_has(type, IMAGE_YUV) ? yuv_spelling : external_spelling);
        return;
    }
    text_format(text, "%s%s%s%s%s%s", scalar_info(type_scalar(type))->prefix,
                image_class_spellings[image_class(type)], dimension_spellings[image_dim(type)],
                image_has(type, IMAGE_MULTISAMPLED) ? "MS" : "",
                image_has(type, IMAGE_ARRAYED) ? "Array" : "",
                image_has(type, IMAGE_SHADOW) ? "Shadow" : "");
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

const char *type_spelling(const TypeTable *types, TypeId type)
{
    Text text = {.arena = types->arena};
    spell_element(&text, types, type_without_arrays(types, type));
    for (; type_is_array(type); type = type_element(types, type)) {
        text_append_char(&text, '[');
        spell_size(&text, &type_array_info(types, type)->size);
        text_append_char(&text, ']');
    }
    return text_string(&text);
}

/* Steps over `word` if the text goes on with it. */
static bool take(const char **text, const char *word)
{
    const char *rest = *text;
    for (; *word; word++, rest++) {
        if (*rest != *word)
            return false;
    }
    *text = rest;
    return true;
}

static bool is_size_digit(char c)
{
    return c >= '2' && c <= '4';
}

static TypeId matrix_from_spelling(const char *text, ScalarKind scalar)
{
    if (!scalar_is_float(scalar) || scalar_is_storage_float(scalar) || !is_size_digit(text[0]))
        return TYPE_ERROR;
    if (text[1] == '\0')
        return TYPE_MATRIX(scalar, text[0] - '0', text[0] - '0');
    if (text[1] == 'x' && is_size_digit(text[2]) && text[3] == '\0')
        return TYPE_MATRIX(scalar, text[0] - '0', text[2] - '0');
    return TYPE_ERROR;
}

static bool image_exists(TypeId type)
{
    ScalarKind scalar = type_scalar(type);
    ImageClass kind = image_class(type);
    ImageDim dim = image_dim(type);
    bool is_plain_texel = scalar == SCALAR_FLOAT || scalar == SCALAR_INT || scalar == SCALAR_UINT;
    bool is_64_bit = scalar == SCALAR_INT64 || scalar == SCALAR_UINT64;
    if (!is_plain_texel && !(scalar == SCALAR_FLOAT16 && kind != IMAGE_ATTACHMENT) &&
        !(is_64_bit && kind == IMAGE_STORAGE))
        return false;
    uint32_t flags = type & IMAGE_FLAGS;
    switch (kind) {
    case IMAGE_SAMPLER: return scalar == SCALAR_FLOAT && (flags & ~(uint32_t)IMAGE_SHADOW) == 0;
    case IMAGE_SUBPASS: return dim == DIM_NONE && (flags & ~(uint32_t)IMAGE_MULTISAMPLED) == 0;
    case IMAGE_ATTACHMENT: return dim == DIM_NONE && flags == 0;
    default: break;
    }
    bool may_be_arrayed = dim == DIM_1D || dim == DIM_2D || dim == DIM_CUBE;
    bool may_be_shadow = kind == IMAGE_COMBINED && scalar_is_float(scalar) &&
                         (may_be_arrayed || dim == DIM_RECT) && !(flags & IMAGE_MULTISAMPLED);
    return dim != DIM_NONE && (may_be_arrayed || !(flags & IMAGE_ARRAYED)) &&
           (may_be_shadow || !(flags & IMAGE_SHADOW)) &&
           (dim == DIM_2D || !(flags & IMAGE_MULTISAMPLED));
}

static TypeId image_from_spelling(const char *text, ScalarKind scalar)
{
    unsigned kind = IMAGE_COMBINED;
    while (!take(&text, image_class_spellings[kind])) {
        if (++kind == COUNT_OF(image_class_spellings))
            return TYPE_ERROR;
    }
    /* Backwards, so that "2DRect" is tried before "2D" and the empty spelling last. */
    unsigned dim = DIM_BUFFER;
    while (!take(&text, dimension_spellings[dim]))
        dim--;
    uint32_t flags = take(&text, "MS") ? IMAGE_MULTISAMPLED : 0;
    flags |= take(&text, "Array") ? IMAGE_ARRAYED : 0;
    flags |= take(&text, "Shadow") ? IMAGE_SHADOW : 0;
    if (kind == IMAGE_COMBINED && dim == DIM_NONE)
        kind = IMAGE_SAMPLER;
    TypeId type = TYPE_IMAGE(kind, scalar, dim, flags);
    return *text == '\0' && image_exists(type) ? type : TYPE_ERROR;
}

static TypeId composite_from_spelling(const char *text, ScalarKind scalar)
{
    if (take(&text, "vec"))
        return is_size_digit(text[0]) && !text[1] ? TYPE_VECTOR(scalar, text[0] - '0') : TYPE_ERROR;
    if (take(&text, "mat"))
        return matrix_from_spelling(text, scalar);
    return image_from_spelling(text, scalar);
}

typedef struct ScalarSpelling {
    ScalarKind scalar;
    char name[12], prefix[4];
} ScalarSpelling;

/* Other names of the 32- and 64-bit types. */
static const ScalarSpelling sized_aliases[] = {
    {SCALAR_INT, "int32_t", "i32"},
    {SCALAR_UINT, "uint32_t", "u32"},
    {SCALAR_FLOAT, "float32_t", "f32"},
    {SCALAR_DOUBLE, "float64_t", "f64"},
};

static TypeId spelled_with(const char *text, ScalarKind scalar, const char *name,
                           const char *prefix)
{
    const char *rest = text;
    if (take(&rest, name) && !*rest)
        return TYPE_SCALAR(scalar);
    return take(&text, prefix) ? composite_from_spelling(text, scalar) : TYPE_ERROR;
}

/* For the types of no stated width, whose scalar shows in the first letter. */
static TypeId classic_from_spelling(const char *text)
{
    ScalarKind scalar = SCALAR_FLOAT;
    switch (text[0]) {
    case 'b': scalar = SCALAR_BOOL; break;
    case 'd': scalar = SCALAR_DOUBLE; break;
    case 'u': scalar = SCALAR_UINT; break;
    case 'i': scalar = text[1] == 'm' ? SCALAR_FLOAT : SCALAR_INT; break; /* image2D */
    case 'a':
    case 'f':
    case 'm':
    case 's':
    case 't':
    case 'v': break;
    default: return TYPE_ERROR;
    }
    return spelled_with(text, scalar, scalar_info(scalar)->spelling, scalar_info(scalar)->prefix);
}

static TypeId sized_from_spelling(const char *text, bool *is_sized_alias)
{
    for (ScalarKind scalar = 0; scalar < SCALAR_COUNT; scalar++) {
        const ScalarInfo *info = scalar_info(scalar);
        TypeId type = spelled_with(text, scalar, info->spelling, info->prefix);
        if (type != TYPE_ERROR)
            return type;
    }
    for (size_t i = 0; i < COUNT_OF(sized_aliases); i++) {
        const ScalarSpelling *alias = &sized_aliases[i];
        TypeId type = spelled_with(text, alias->scalar, alias->name, alias->prefix);
        *is_sized_alias = type_is_numeric(type);
        if (*is_sized_alias)
            return type;
    }
    return TYPE_ERROR;
}

/* The name of a type of a stated width starts as that of a scalar does, and has a digit. */
static bool may_be_sized(const char *text)
{
    if (text[0] != 'b' && text[0] != 'f' && text[0] != 'i' && text[0] != 'u')
        return false;
    while (*text >= 'a' && *text <= 'z')
        text++;
    return *text >= '1' && *text <= '8';
}

TypeId type_from_spelling(const char *text, bool *is_sized_alias)
{
    *is_sized_alias = false;
    TypeId type = classic_from_spelling(text);
    if (type != TYPE_ERROR)
        return type;
    if (may_be_sized(text))
        return sized_from_spelling(text, is_sized_alias);
    if (text[0] == external_spelling[0] && strcmp(text, external_spelling) == 0)
        return TYPE_IMAGE(IMAGE_COMBINED, SCALAR_FLOAT, DIM_2D, IMAGE_EXTERNAL);
    if (text[0] == yuv_spelling[0] && strcmp(text, yuv_spelling) == 0)
        return TYPE_IMAGE(IMAGE_COMBINED, SCALAR_FLOAT, DIM_2D, IMAGE_YUV);
    return TYPE_ERROR;
}
