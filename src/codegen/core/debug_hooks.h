/* The hooks through which code generation tells debug/ of its progress. That folder comes last,
 * since it makes types and constants of its own.
 *
 * `gen->debug` is NULL below DEBUG_LINES, and only the inline hooks may then be called. Debug
 * instructions take their ids as things happen, so where a hook stands is part of the output. */
#ifndef GLSPV_CODEGEN_CORE_DEBUG_HOOKS_H
#define GLSPV_CODEGEN_CORE_DEBUG_HOOKS_H

#include "codegen/core/options.h"
#include "codegen/core/state.h"

/* debug/sources.c */

/* Before any id is taken, and after the last instruction is made. Both take every level. */
void debug_begin(Codegen *gen, const CodegenOptions *options);
void debug_finish(Codegen *gen, const DebugOptions *options);

void debug_move_to(Codegen *gen, Location location);

/* While the place is held, `debug_move_to` does nothing. */
void debug_hold_place(Codegen *gen, bool is_held);

/* As `array_length_id`, for a type that many places share: the current place stays as it is. */
Id debug_length_aside(Codegen *gen, const ArraySize *size);

/* The instructions that follow come from here. */
static inline void debug_at(Codegen *gen, Location location)
{
    if (gen->debug)
        debug_move_to(gen, location);
}

/* debug/places.c */

void debug_enter_expression(Codegen *gen, const Expr *expr);

/* After each argument of a built-in is reached, and again after the last is loaded. */
void debug_resume_builtin(Codegen *gen, const Expr *call);

/* Between finding the place of a built-in's argument and loading it. */
void debug_load_argument(Codegen *gen, const Expr *call);

/* After the arguments of a constructor or of a call to one of the shader's functions. */
void debug_resume_call(Codegen *gen, const Expr *call);
void debug_leave_function(Codegen *gen, const Function *function);

/* debug/scopes.c */

bool debug_describes_variables(const Codegen *gen);

/* Whether every variable is to be made where it is declared. */
bool debug_follows_declarations(const Codegen *gen);

/* Runs the initializers of the globals. If so, makes each global in between. */
void debug_declare_globals(Codegen *gen);
void debug_variable(Codegen *gen, const Variable *variable, Id id);

void debug_declare_function(Codegen *gen, const Function *function);
void debug_enter_function(Codegen *gen, const Function *function);
void debug_enter_statement(Codegen *gen, const Stmt *stmt);
void debug_leave_statement(Codegen *gen, const Stmt *stmt);

/* debug/types.c: the types whose SPIR-V does not say all that a debugger is told. */

void debug_scalar_type(Codegen *gen, Id id, ScalarKind kind);
void debug_opaque_type(Codegen *gen, Id id, TypeId type);

/* Passes on a type that may have no parts to show. */
static inline Id debug_opaque(Codegen *gen, Id id, TypeId type)
{
    if (gen->debug)
        debug_opaque_type(gen, id, type);
    return id;
}

/* After the type of each member is made, and after the struct's. */
void debug_member_type(Codegen *gen, const Member *member, const Placement *outer);
void debug_struct_type(Codegen *gen, Id id, const StructType *info, const Placement *placement);

#endif
