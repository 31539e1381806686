/* What takes the place of the functions in omitted.txt that every compile may call. None changes
 * whether a shader compiles with the options of compile.c, or to what. */
#include "api/mapping.h"
#include "api/request.h"
#include "check/lint/lint.h"
#include "check/uniformity/uniformity.h"
#include "codegen/core/debug_hooks.h"
#include "diag/fix.h"
#include "parse/braces.h"
#include "sema/advice/advice.h"
#include "sema/names/internal.h"
#include "sema/sema.h"

#pragma clang diagnostic ignored "-Wunused-parameter"

/* clang-format off */
void lint_unit(Compilation *compilation, const Unit *unit) {}
void check_uniformity(Compilation *compilation, const Unit *unit) {}

void advise_on_constant_operand(Sema *sema, const Expr *operation) {}
void advise_on_quotient(Sema *sema, const Expr *integer) {}
void advise_on_domain(Sema *sema, const Expr *call) {}
void advise_on_comparison(Sema *sema, const Expr *comparison) {}
void advise_on_assigning_condition(Sema *sema, const Expr *condition) {}
void advise_on_sampler_constructor(Sema *sema, const Expr *call) {}
void advise_on_comma(Sema *sema, Location location, const Expr *left) {}
bool sema_assume(Sema *sema, const Expr *condition, bool value) { return false; }
void sema_end_assumption(Sema *sema, bool was_ruled_out) {}
void sema_read_loop_test(Sema *sema, bool is_reading) {}
void sema_drop_value(Sema *sema, const Expr *expr) {}
void sema_empty_body(Sema *sema, const EmptyBody *body) {}

void diag_fix(Diagnostics *diagnostics, Location from, Location to, const char *text) {}
void diag_fix_word(Diagnostics *diagnostics, Location location, const char *word,
                   const char *text) {}
void diag_withhold_fix(Diagnostics *diagnostics, Location location) {}
void diag_fix_extension(Diagnostics *diagnostics, const SourceMap *sources, Location use,
                        const char *name) {}
uint32_t diag_edit_count(const SourceMap *sources, const Diagnostic *diagnostic) { return 0; }
void diag_respell(Diagnostics *diagnostics, Location location, Suggestion suggestion)
{
    diag_suggest(diagnostics, suggestion.nearest);
}

LostBrace find_lost_brace(Arena *arena, const SourceFile *file) { return (LostBrace){0}; }
bool has_exact_successor(const Name *name) { return false; }
bool suggest_successor(Sema *sema, const char *name, Location location) { return false; }
bool sema_explain_foreign_word(Sema *sema, Identifier word) { return false; }

void debug_scalar_type(Codegen *gen, Id id, ScalarKind kind) {}
void debug_opaque_type(Codegen *gen, Id id, TypeId type) {}
void debug_member_type(Codegen *gen, const Member *member, const Placement *outer) {}
void debug_struct_type(Codegen *gen, Id id, const StructType *info, const Placement *placement) {}

const char *request_limits(const Request *request, Compilation *compilation) { return NULL; }
const char *mapping_check(const glspv_options *options) { return NULL; }
Mapping mapping_of(const glspv_options *options, Arena *arena) { return (Mapping){0}; }
/* clang-format on */
