/* The only calls that go to a later folder, besides the hooks of debug_hooks.h. Each is there
 * because GLSL itself nests that way. */
#ifndef GLSPV_CODEGEN_CORE_BACK_CALLS_H
#define GLSPV_CODEGEN_CORE_BACK_CALLS_H

#include "codegen/core/state.h"

/* expr/: an array's length, a named constant and an offset into a heap can all be expressions. */
Id emit_value(Codegen *gen, const Expr *expr);

/* builtin_calls/: a call is an expression, and so are its arguments. */
Id emit_builtin_call(Codegen *gen, const Expr *call);

/* extensions/: GL_EXT_spirv_intrinsics spells out types, calls and decorations, whose operands may
 * be any of the shader's types and constants. */
Id intrinsic_type(Codegen *gen, TypeId type);
Id emit_intrinsic_call(Codegen *gen, const Expr *call);
void decorate_intrinsically(Codegen *gen, Id target, int32_t member, const Qualifiers *qualifiers);

#endif
