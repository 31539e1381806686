/* Types as text. */
#ifndef GLSPV_TYPES_SPELLING_H
#define GLSPV_TYPES_SPELLING_H

#include "base/text.h"
#include "types/type_table.h"

/* As written in GLSL, for messages. */
const char *type_spelling(const TypeTable *types, TypeId type);
void type_append_spelling(Text *text, const TypeTable *types, TypeId type);

/* The name of a scalar, vector, matrix or image type in some version or extension. */
typedef struct TypeName {
    char spelling[27];
    bool is_sized_alias; /* tells `f32vec2` from `vec2` */
    TypeId type;
} TypeName;

/* NULL for any other name. */
const TypeName *type_name_find(const Name *name);

/* Each in turn, then NULL. */
const TypeName *type_name_at(uint32_t index);

#endif
