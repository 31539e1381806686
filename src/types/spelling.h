/* Types as text. */
#ifndef GLSPV_TYPES_SPELLING_H
#define GLSPV_TYPES_SPELLING_H

#include "base/text.h"
#include "types/type_table.h"

/* As written in GLSL, for messages. */
const char *type_spelling(const TypeTable *types, TypeId type);

/* The scalar, vector, matrix or image type that `text` names in some version or extension, or
 * TYPE_ERROR. `is_sized_alias` tells `f32vec2` from `vec2`. */
TypeId type_from_spelling(const char *text, bool *is_sized_alias);

#endif
