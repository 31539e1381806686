/* What exists only to give glslang's bytes. Another answer from any of these would make a module
 * that is as valid and computes the same, so the other folders can read as the specifications do.
 */
#ifndef GLSPV_CODEGEN_QUIRKS_QUIRKS_H
#define GLSPV_CODEGEN_QUIRKS_QUIRKS_H

#include "codegen/core/core.h"

/* Marks a type or constant that is made here, and perhaps never used, because glslang makes it
 * here. It takes an id, and so moves all later ones. */
static inline void quirk_made_early(Id id)
{
    (void)id;
}

/* expressions.c */

/* The right side of && or || is evaluated without a branch if that is cheap and has no effect. */
NOT_INLINED bool quirk_is_worth_a_branch(const Codegen *gen, const Expr *right);

/* && and || of constants are one, even if a specialized index leaves them to run time. */
bool quirk_joins_constants(const Expr *expr);

/* Whether an arm of ?: is evaluated without a branch. A buffer reference made of a constant counts
 * as a constant, though it is converted at run time. */
bool quirk_is_selectable(const Expr *arm);

/* The operation of += and its like is nonuniform if an operand is, though the result is not. */
Traits quirk_compound_traits(const Expr *expr);

/* The 1 of ++ and -- is signed even for an unsigned operand. */
TypeId quirk_increment_step(TypeId operand);

/* A constant change of sign gets no precision. */
bool quirk_conversion_is_undecorated(const Codegen *gen, ScalarKind from, ScalarKind to);

/* Constructors and texture functions load a variable once if it is two arguments in a row. */
bool quirk_repeats_argument(const Expr *call, uint32_t index);

/* What a group of invocations computes is never relaxed, and neither is a clock. */
Traits quirk_builtin_traits(const Expr *call);

/* glslang leaves out the bias of a cube array shadow, which is right only if that is zero. */
bool quirk_drops_bias(const Expr *call);

/* types.c */

/* A named packing differs from the same one by default, unless all members are scalars and
 * vectors. */
StructVariant quirk_struct_variant(const StructType *info, const Placement *placement);

/* Any struct of the right two members also serves as the result of frexp and its like. */
void quirk_offer_as_result_pair(Codegen *gen, Id structure);

/* A struct from a block lends the variable of a branching ?: its matrix order and its identity,
 * though no offsets. An invariant struct lends an OpSelect a type of that kind. */
Placement quirk_conditional_placement(const Codegen *gen, const Expr *expr);
Placement quirk_select_placement(const Expr *expr);

/* A texture is declared as a depth image if its first use is with a `samplerShadow`. Takes
 * `sampler2D(texture, sampler)` or its like, and returns the variable to declare, or NULL. */
const Variable *quirk_depth_texture(Codegen *gen, const Expr *constructor);

/* memory.c */

/* Some stores get the alignment of the offsets and strides alone, or without any that of a scalar.
 * That is kept where it is true. */
void quirk_align_by_steps(const Codegen *gen, Access *access);

/* An array of buffer references is aligned no further than what they point to. */
void quirk_align_references(const Codegen *gen, Access *access, TypeId type);

/* A copy is stored with the memory qualifiers of its source, unless a swizzle has made that a new
 * value. */
uint64_t quirk_memory_of_copy(const Expr *source, uint64_t memory);

/* mangling.c */

const char *quirk_mangled_name(const Codegen *gen, const Function *function);

/* debug.c */

/* A call is at its closing parenthesis, but a built-in or a numeric constructor of one argument is
 * where that argument is. A folded constant is where its expression was. */
Location quirk_expression_anchor(const Expr *expr);

/* An initializer list, which ends at no token of its own, is at the name that it initializes. */
bool quirk_is_at_initialized_name(const Expr *expr);

/* Where the scope of a statement is said to start; NO_LOCATION if it holds nothing. */
Location quirk_statement_anchor(const Stmt *stmt);

/* A built-in with a single argument, or that works on an image, stays at its last argument. */
bool quirk_returns_to_builtin(const Expr *call);

/* The operands of these built-ins are loaded where they stand, as those of an operator are. */
bool quirk_is_like_operator(const Expr *call);

/* glslang makes a constant of each float encoding that it compares this one with. */
void quirk_declare_earlier_encodings(Codegen *gen, uint32_t encoding);

#endif
