/* Generates expressions. */
#ifndef GLSPV_CODEGEN_EXPR_EXPR_H
#define GLSPV_CODEGEN_EXPR_EXPR_H

#include "codegen/core/back_calls.h"
#include "codegen/memory/memory.h"

/* expressions.c */

/* `emit_value`, which loads the access too, is in back_calls.h. */
void emit_access(Codegen *gen, const Expr *expr, Access *access);

/* For an expression whose value is not wanted. */
void emit_effects(Codegen *gen, const Expr *expr);

/* As `emit_value`, but for `quirk_repeats_argument`. `earlier` are the values before this one. */
Id emit_argument_once(Codegen *gen, const Expr *call, uint32_t index, const Id *earlier);

/* operators.c */

Id emit_arithmetic(Codegen *gen, Operator op, TypeId result, Value left, Value right,
                   Traits traits);

/* Applies a vector instruction to each column. `right` is 0 for one with a single operand. */
Id emit_by_columns(Codegen *gen, SpvOp opcode, Id type, Id left, Id right, Traits traits);

/* conversions.c */

Id emit_conversion(Codegen *gen, Value operand, TypeId result, Traits traits);

/* nonuniform.c */

/* For a run-time index into an array of this type, which need not be a resource. */
void require_descriptor_indexing(Codegen *gen, TypeId type, bool is_nonuniform);

/* As `emit_access`, but a resource stays a pointer even inside `nonuniformEXT`. */
void emit_resource(Codegen *gen, const Expr *expr, Access *access);

/* calls.c */

bool is_passed_as_value(const Codegen *gen, const Variable *parameter);

/* Stores the value of `source` in a new variable of this type and precision, and loads it back. */
Id emit_copy_through(Codegen *gen, const Expr *source, Id value, Id type, const char *name,
                     bool relaxed);

/* argument_order.c */

/* For each argument, whether a later one may change what it names. NULL if none may. */
const bool *overwritten_arguments(Codegen *gen, const Expr *call);

/* Whether an argument may be evaluated ahead of those before it. */
bool may_evaluate_first(Codegen *gen, const Expr *call, uint32_t index);

/* branches.c */

/* An if-then-else whose header is completed last. */
typedef struct Branch {
    Block *header, *then_block, *else_block, *merge;
    Id condition;
    uint32_t control;
    uint32_t computed_count;
} Branch;

Branch begin_branch(Codegen *gen, Id condition, uint32_t control);
void begin_else(Codegen *gen, Branch *branch);
void end_branch(Codegen *gen, const Branch *branch);

/* Ends the block; whatever follows goes into one that nothing reaches. */
void emit_exit(Codegen *gen, SpvOp opcode, WordList operands);

#endif
