#ifndef GLSPV_REFLECT_GL_TYPES_H
#define GLSPV_REFLECT_GL_TYPES_H

#include "types/type_table.h"

/* OpenGL's enumerant for a type or an array's elements, such as GL_FLOAT_VEC4; 0 if it has none. */
uint32_t gl_type_of(const TypeTable *types, TypeId type);

#endif
