/* Which words are keywords in this version and with these extensions. */
#include "sema/availability.h"
#include "sema/names/internal.h"

Feature feature_of_scalar(ScalarKind scalar)
{
    static const uint16_t features[SCALAR_COUNT] = {
        [SCALAR_INT8] = FEATURE_int8,
        [SCALAR_UINT8] = FEATURE_int8,
        [SCALAR_INT16] = FEATURE_int16,
        [SCALAR_UINT16] = FEATURE_int16,
        [SCALAR_UINT] = FEATURE_unsigned_integers,
        [SCALAR_INT64] = FEATURE_int64,
        [SCALAR_UINT64] = FEATURE_int64,
        [SCALAR_FLOAT16] = FEATURE_float16,
        [SCALAR_DOUBLE] = FEATURE_doubles,
        [SCALAR_BFLOAT16] = FEATURE_bfloat16,
        [SCALAR_E5M2] = FEATURE_float_e5m2,
        [SCALAR_E4M3] = FEATURE_float_e4m3,
        [SCALAR_E2M1] = FEATURE_float_e2m1,
        [SCALAR_E3M2] = FEATURE_float_e3m2,
        [SCALAR_E2M3] = FEATURE_float_e2m3,
        [SCALAR_UE8M0] = FEATURE_float_ue8m0,
        [SCALAR_MXINT8] = FEATURE_float_mxint8,
    };
    return (Feature)features[scalar];
}

static Keyword type_keyword(TypeId type, Feature feature, uint16_t es, uint16_t desktop)
{
    return (Keyword){type, ROLE_TYPE, (uint16_t)feature, {es, desktop}};
}

static Keyword numeric_keyword(TypeId type, const Name *name, bool is_sized_alias)
{
    ScalarKind scalar = type_scalar(type);
    if (is_sized_alias) {
        Feature feature = scalar == SCALAR_DOUBLE  ? FEATURE_sized_float64
                          : scalar == SCALAR_FLOAT ? FEATURE_sized_float32
                                                   : FEATURE_sized_int32;
        return type_keyword(type, feature, NEVER, NEVER);
    }
    if (scalar == SCALAR_DOUBLE && type_is_matrix(type))
        return type_keyword(type, FEATURE_doubles, 300, NEVER);
    if (scalar == SCALAR_DOUBLE)
        return type_keyword(type, FEATURE_doubles, 100, 110);
    if (scalar == SCALAR_FLOAT && type_is_matrix(type) && name->length > strlen("mat2"))
        return type_keyword(type, FEATURE_non_square_matrices, NEVER, NEVER);
    if (scalar == SCALAR_FLOAT16 && type_is_matrix(type))
        return type_keyword(type, FEATURE_float16_arithmetic, NEVER, NEVER);
    return type_keyword(type, feature_of_scalar(scalar), NEVER, NEVER);
}

/* The types that the first versions of desktop GLSL had or reserved. */
static Feature feature_of_float_sampler(TypeId type)
{
    if (image_has(type, IMAGE_ARRAYED))
        return FEATURE_array_sampler;
    if (image_dim(type) == DIM_3D)
        return FEATURE_sampler_3d;
    if (!image_has(type, IMAGE_SHADOW))
        return FEATURE_always;
    return image_dim(type) == DIM_CUBE ? FEATURE_modern_sampler : FEATURE_shadow_sampler;
}

static Feature feature_of_external(const Dialect *dialect, TypeId type)
{
    if (image_has(type, IMAGE_YUV))
        return FEATURE_yuv;
    return dialect->version < 300 ? FEATURE_external_sampler : FEATURE_external_sampler_essl3;
}

static Keyword sampler_keyword(const Dialect *dialect, TypeId type)
{
    ImageDim dim = image_dim(type);
    bool is_arrayed = image_has(type, IMAGE_ARRAYED);
    bool is_float = type_scalar(type) == SCALAR_FLOAT;
    if (image_has(type, IMAGE_EXTERNAL | IMAGE_YUV))
        return type_keyword(type, feature_of_external(dialect, type), NEVER, NEVER);
    if (image_has(type, IMAGE_MULTISAMPLED))
        return type_keyword(
            type, is_arrayed ? FEATURE_multisample_array_sampler : FEATURE_multisample_sampler, 300,
            NEVER);
    if (dim == DIM_BUFFER)
        return type_keyword(type, FEATURE_buffer_sampler, 300, 130);
    if (dim == DIM_RECT)
        return type_keyword(type, FEATURE_rectangle_sampler, is_float ? 100 : 300,
                            is_float ? 110 : NEVER);
    if (dim == DIM_CUBE && is_arrayed)
        return type_keyword(type, FEATURE_cube_array_sampler, 100, 110);
    if (dim == DIM_1D && is_float && !is_arrayed)
        return type_keyword(type, FEATURE_sampler_1d, 100, NEVER);
    if (dim == DIM_1D)
        return type_keyword(type, FEATURE_modern_sampler_1d, 300, NEVER);
    if (!is_float)
        return type_keyword(type, FEATURE_modern_sampler, NEVER, NEVER);
    return type_keyword(type, feature_of_float_sampler(type),
                        is_arrayed || dim == DIM_CUBE ? NEVER : 100, NEVER);
}

static Keyword storage_image_keyword(const Dialect *dialect, TypeId type)
{
    ImageDim dim = image_dim(type);
    if (scalar_bits(type_scalar(type)) == 64)
        return type_keyword(type, FEATURE_int64_images, NEVER, NEVER);
    if (image_has(type, IMAGE_MULTISAMPLED))
        return type_keyword(type, FEATURE_desktop_images, 310, NEVER);
    Feature feature = dim == DIM_1D || dim == DIM_RECT ? FEATURE_desktop_images : FEATURE_images;
    if (dialect_is_es(dialect) && dim == DIM_BUFFER)
        feature = FEATURE_buffer_sampler;
    if (dim == DIM_CUBE && image_has(type, IMAGE_ARRAYED))
        return type_keyword(type, dialect_is_es(dialect) ? FEATURE_cube_array_sampler : feature,
                            310, NEVER);
    return type_keyword(type, feature, 300, 130);
}

static Keyword image_keyword(const Dialect *dialect, TypeId type)
{
    ImageClass kind = image_class(type);
    bool is_vulkan_only = kind == IMAGE_TEXTURE || kind == IMAGE_SAMPLER || kind == IMAGE_SUBPASS;
    if (is_vulkan_only && !dialect_is_vulkan(dialect))
        return (Keyword){.role = ROLE_IDENTIFIER};
    if (type_scalar(type) == SCALAR_FLOAT16)
        return type_keyword(type, FEATURE_float16_sampler, NEVER, NEVER);
    switch (kind) {
    case IMAGE_COMBINED: return sampler_keyword(dialect, type);
    case IMAGE_STORAGE: return storage_image_keyword(dialect, type);
    case IMAGE_SUBPASS: return type_keyword(type, FEATURE_subpass_inputs, NEVER, NEVER);
    case IMAGE_ATTACHMENT: return type_keyword(type, FEATURE_tile_image, NEVER, NEVER);
    default: return type_keyword(type, FEATURE_always, NEVER, NEVER);
    }
}

Feature feature_of_image(const Dialect *dialect, TypeId type)
{
    Keyword keyword = image_keyword(dialect, type);
    return keyword.role == ROLE_TYPE ? (Feature)keyword.feature : FEATURE_never;
}

static Keyword find_keyword(const Sema *sema, const Name *name)
{
    const Keyword *listed = keyword_find(name);
    if (listed)
        return *listed;
    const TypeName *named = type_name_find(name);
    if (!named)
        return (Keyword){.role = ROLE_IDENTIFIER};
    return type_is_numeric(named->type) ? numeric_keyword(named->type, name, named->is_sized_alias)
                                        : image_keyword(sema->dialect, named->type);
}

Word *add_word(Sema *sema, const Name *name)
{
    Word *word = ARENA_NEW(sema->arena, Word);
    name_map_set(sema->arena, &sema->words, name, word);
    word->keyword = find_keyword(sema, name);
    return word;
}

NOT_INLINED static bool is_in_force(const Sema *sema, const Keyword *keyword)
{
    return has_feature(sema, (Feature)keyword->feature) ||
           dialect_since(sema->dialect, keyword->reserved.es, keyword->reserved.desktop);
}

const Keyword *sema_classify(Sema *sema, const Name *name)
{
    static const Keyword identifier = {.role = ROLE_IDENTIFIER};
    const Keyword *keyword = &word_of(sema, name)->keyword;
    bool is_always = SHORT_WAYS && keyword->feature == FEATURE_always;
    return is_always || is_in_force(sema, keyword) ? keyword : &identifier;
}

void sema_use_keyword(Sema *sema, Identifier word, Keyword keyword)
{
    require_word(sema, word, (Feature)keyword.feature);
}

bool report_inactive_keyword(Sema *sema, Identifier id)
{
    Feature feature = (Feature)word_of(sema, id.name)->keyword.feature;
    return feature != FEATURE_never && !has_feature(sema, feature) &&
           !require_word(sema, id, feature);
}
