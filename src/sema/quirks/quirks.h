/* What is here only to accept what glslang accepts, or to give its bytes. No specification asks
 * for any of it. Each comment says what glslang does. */
#ifndef GLSPV_SEMA_QUIRKS_QUIRKS_H
#define GLSPV_SEMA_QUIRKS_QUIRKS_H

#include "sema/names/names.h"

/* leniency.c */

/* `readonly` binds neither a local variable nor what lies behind a buffer reference. */
bool quirk_ignores_readonly(const Expr *target);

/* A block may have the name of `symbol`, if that is the instance of one with another storage. */
bool quirk_shares_instance_name(const Sema *sema, const Symbol *symbol, Storage storage);

/* Under the relaxed rules, two declarations of one name and type are one uniform. */
bool quirk_repeats_uniform(Sema *sema, const Variable *variable);

/* A first `void` is passed over even if it has qualifiers, or parameters follow it. */
bool quirk_skips_parameter(const Prototype *prototype, TypeId type, const Name *name);

/* Two members of one declaration may share a name, as in `float pad, pad;`. */
bool quirk_allows_repeated_member(const Member *first, const Member *second);

/* A writeonly parameter without a format takes an image that has one. */
bool quirk_may_drop_format(const Variable *parameter);

/* A block that names no packing has its misaligned offsets rounded up. */
bool quirk_rounds_offsets(const Qualifiers *block);

/* A local variable of any type may have memory qualifiers, to no effect on the module. */
bool quirk_allows_memory_qualifiers(const Sema *sema);

/* variables.c */

/* A built-in array without a size is declared even if only a dropped function names it. */
bool quirk_declares_once_named(const Sema *sema, const Variable *builtin, bool is_mesh_indices);

/* A global with qualifiers but no storage or precision becomes a local: see lower/quirks.c. */
bool quirk_may_be_local(const Variable *variable, const WrittenQualifiers *written);

/* So does one with `spirv_decorate`, which is right as long as only the entry point runs. */
void quirk_localize_decorated_globals(const Unit *unit);

/* Most long and cooperative vectors leave a built-in through a temporary. */
bool quirk_returns_by_copy(const Sema *sema, const Expr *call, TypeId type);

/* The temporary that keeps a result while outputs are converted is a global, unless the result has
 * a qualifier and no precision. A built-in's long vector is declared like the first argument. */
bool quirk_keeps_result_in_global(const Expr *call);
uint8_t quirk_kept_result_precision(const Expr *call);

/* expressions.c */

/* Some composites of specialization constants are constants only where one is required. */
bool quirk_specializes_late(const Sema *sema, const Expr *expr);

/* Most initializer lists are among those. */
bool quirk_builds_list_at_run_time(const Sema *sema, TypeId type, uint32_t item_count);

/* A constant cooperative vector is not folded when it is converted. */
bool quirk_converts_at_run_time(const Sema *sema, const Expr *constant);

/* A product of two matrices is not nonuniform, whatever they are. */
bool quirk_loses_nonuniform(const Expr *binary);

/* A float16_t has no precision of its own, yet takes one from around it as other types do. */
bool quirk_inherits_precision(const Sema *sema, TypeId type);

/* In a constructor, a built-in such as findMSB has its operand's precision if that is higher. */
void quirk_raise_argument_precision(const Sema *sema, Expr *argument);

/* A folded result has the precision of the operand of its shape; a linear product has none. */
Precision quirk_folded_binary_precision(const Expr *binary);

/* matrixCompMult is folded as such an operator. */
void quirk_settle_folded_call(Expr *folded, const Expr *call);

/* A built-in that returns a long vector has its precision settled before its type is known, and
 * then takes that of the first long vector among its arguments. */
bool quirk_types_call_late(const Sema *sema, const Expr *call);
Precision quirk_late_call_precision(const Sema *sema, const Expr *call);

#endif
