/* What a built-in with the `texture` hooks does, and where its arguments are. Argument 0 is the
 * image, except for TEXTURE_RESIDENT. */
#ifndef GLSPV_BUILTINS_TEXTURE_FORM_H
#define GLSPV_BUILTINS_TEXTURE_FORM_H

#include "builtins/builtins.h"

typedef enum TextureOperation {
    TEXTURE_SAMPLE,
    TEXTURE_FETCH,
    TEXTURE_GATHER,
    TEXTURE_QUERY_SIZE, /* textureSize, imageSize */
    TEXTURE_QUERY_LOD,
    TEXTURE_QUERY_LEVELS,
    TEXTURE_QUERY_SAMPLES, /* textureSamples, imageSamples */
    TEXTURE_IMAGE_LOAD,
    TEXTURE_IMAGE_STORE,
    TEXTURE_IMAGE_ATOMIC, /* the lowering's opcodes are by the class of the image's texels */
    TEXTURE_SUBPASS_LOAD,
    TEXTURE_ATTACHMENT_LOAD, /* colorAttachmentReadEXT */
    TEXTURE_FRAGMENT_MASK_FETCH,
    TEXTURE_FRAGMENT_FETCH, /* the fragment's index is PART_SAMPLE */
    TEXTURE_RESIDENT        /* sparseTexelsResidentARB */
} TextureOperation;

/* A function's `form` is its operation and any of these. */
typedef enum TextureForm {
    TEXTURE_OPERATION_MASK = 0xFF,
    TEXTURE_PROJECTIVE = 1 << 8,
    TEXTURE_SPARSE = 1 << 9, /* returns a residency code; the texel goes to PART_TEXEL_OUT */
    TEXTURE_LEGACY = 1 << 10 /* texture2D and its like; the desktop shadow forms return a vec4 */
} TextureForm;

typedef enum TexturePart {
    PART_COORDINATE,
    PART_REFERENCE, /* the depth to compare with, where it is not in the coordinate */
    PART_LOD,
    PART_BIAS,
    PART_GRADIENT_X,
    PART_GRADIENT_Y,
    PART_OFFSET,
    PART_OFFSETS,
    PART_SAMPLE,
    PART_LOD_CLAMP,
    PART_COMPONENT,
    PART_TEXEL_OUT,
    PART_COMPARE, /* of imageAtomicCompSwap */
    PART_DATA,    /* what is stored, or an atomic's operand */
    PART_SCOPE,   /* storage and semantics follow it, twice for imageAtomicCompSwap */
    PART_COUNT
} TexturePart;

static inline TextureOperation texture_operation(const BuiltinOverload *overload)
{
    return (TextureOperation)(overload->function->form & TEXTURE_OPERATION_MASK);
}

static inline bool texture_is(const BuiltinOverload *overload, TextureForm form)
{
    return (overload->function->form & form) != 0;
}

/* The index of the argument that is this part, or 0 if the overload has none. */
static inline uint32_t texture_part(const BuiltinOverload *overload, TexturePart part)
{
    return (uint32_t)(overload->parts >> 4 * part) & 0xF;
}

#endif
