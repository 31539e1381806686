/* Works out each parameter of a texture function from the shape of its image. */
#include "builtins/texture.h"

/* Each dimension has four bits: plain, arrayed, shadow, both. A rectangle has no arrays and a
 * buffer nothing but the plain form, so the remaining shapes follow DIM_BUFFER. */
enum {
    SHAPE_MULTISAMPLED = 4 * (DIM_BUFFER + 1),
    SHAPE_EXTERNAL = SHAPE_MULTISAMPLED + 2,
    SHAPE_YUV
};

uint32_t texture_shape_bit(TypeId image)
{
    if (image_has(image, IMAGE_YUV))
        return 1U << SHAPE_YUV;
    if (image_has(image, IMAGE_EXTERNAL))
        return 1U << SHAPE_EXTERNAL;
    unsigned first =
        image_has(image, IMAGE_MULTISAMPLED) ? SHAPE_MULTISAMPLED : 4U * image_dim(image);
    return 1U << (first + image_has(image, IMAGE_ARRAYED) + 2U * image_has(image, IMAGE_SHADOW));
}

/* The components of a position in one layer. */
static unsigned axis_count(TypeId image)
{
    switch (image_dim(image)) {
    case DIM_1D:
    case DIM_BUFFER: return 1;
    case DIM_3D:
    case DIM_CUBE: return 3;
    default: return 2;
    }
}

static bool is_gather(const TextureUse *use)
{
    return (use->form & TEXTURE_OPERATION_MASK) == TEXTURE_GATHER;
}

/* The components of a coordinate, without a depth reference. */
static unsigned coordinate_size(const TextureUse *use)
{
    bool is_shadow = image_has(use->image, IMAGE_SHADOW);
    if (use->form & TEXTURE_PROJECTIVE)
        return is_shadow ? 3 : axis_count(use->image) + 1;
    unsigned size = axis_count(use->image) + image_has(use->image, IMAGE_ARRAYED);
    /* The depth reference is never the second component, so a 1D coordinate leaves that one unused.
     */
    return is_shadow && size == 1 ? 2 : size;
}

static bool coordinate_holds_reference(const TextureUse *use)
{
    return image_has(use->image, IMAGE_SHADOW) && !is_gather(use) && use->address == SCALAR_FLOAT &&
           coordinate_size(use) < 4;
}

/* Of a cube array, the third component counts faces through all the layers. */
static unsigned texel_coordinate_size(TypeId image)
{
    return image_dim(image) == DIM_CUBE ? 3 : axis_count(image) + image_has(image, IMAGE_ARRAYED);
}

static unsigned extent_size(TypeId image)
{
    return (image_dim(image) == DIM_CUBE ? 2 : axis_count(image)) + image_has(image, IMAGE_ARRAYED);
}

static bool has_levels(TypeId image)
{
    return image_dim(image) != DIM_RECT && image_dim(image) != DIM_BUFFER &&
           !image_has(image, IMAGE_MULTISAMPLED);
}

TypeId texture_rule_type(const TextureUse *use, ImageRule rule)
{
    TypeId image = use->image;
    bool is_shadow = image_has(image, IMAGE_SHADOW);
    switch (rule) {
    case RULE_TEXEL: return type_vector(type_scalar(image), is_shadow && !is_gather(use) ? 1 : 4);
    case RULE_SIZE: return type_vector(SCALAR_INT, extent_size(image));
    case RULE_COORDINATE:
        return type_vector(use->address, coordinate_size(use) + coordinate_holds_reference(use));
    case RULE_COORDINATE4: return type_vector(use->address, 4);
    case RULE_REFERENCE:
        return is_shadow && !coordinate_holds_reference(use) ? TYPE_FLOAT : TYPE_VOID;
    case RULE_POSITION: return type_vector(use->address, axis_count(image));
    case RULE_TEXEL_COORDINATE: return type_vector(SCALAR_INT, texel_coordinate_size(image));
    case RULE_LEVEL: return has_levels(image) ? TYPE_INT : TYPE_VOID;
    case RULE_SAMPLE: return image_has(image, IMAGE_MULTISAMPLED) ? TYPE_INT : TYPE_VOID;
    case RULE_AMOUNT: return TYPE_SCALAR(use->address);
    case RULE_OFFSET: return type_vector(SCALAR_INT, axis_count(image));
    }
    return TYPE_ERROR;
}
