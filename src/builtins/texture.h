/* The types of a texture or image function, which follow from its first argument. */
#ifndef GLSPV_BUILTINS_TEXTURE_H
#define GLSPV_BUILTINS_TEXTURE_H

#include "builtins/texture_form.h"

/* docs/builtins.md tabulates these. */
typedef enum ImageRule {
    RULE_TEXEL,
    RULE_SIZE,
    RULE_COORDINATE,
    RULE_COORDINATE4,
    RULE_REFERENCE,
    RULE_POSITION,
    RULE_TEXEL_COORDINATE,
    RULE_LEVEL,
    RULE_SAMPLE,
    RULE_AMOUNT,
    RULE_OFFSET
} ImageRule;

typedef struct TextureUse {
    TypeId image;
    uint32_t form;
    ScalarKind address; /* of coordinates, gradients and levels of detail */
} TextureUse;

/* A set of images has a bit for each shape: a dimension and what else the type's name says. */
uint32_t texture_shape_bit(TypeId image);

/* TYPE_VOID if this image has no such parameter, as a buffer has no level. */
TypeId texture_rule_type(const TextureUse *use, ImageRule rule);

#endif
