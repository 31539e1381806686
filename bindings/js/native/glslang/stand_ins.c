/* What takes the place of the functions in omitted.txt that every compile may call. Each does what
 * its original would do with the options of compile.c. */
#include "api/mapping.h"
#include "api/request.h"
#include "check/lint/lint.h"
#include "check/uniformity/uniformity.h"
#include "codegen/core/debug_hooks.h"
#include "sema/advice/advice.h"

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

void debug_scalar_type(Codegen *gen, Id id, ScalarKind kind) {}
void debug_opaque_type(Codegen *gen, Id id, TypeId type) {}
void debug_member_type(Codegen *gen, const Member *member, const Placement *outer) {}
void debug_struct_type(Codegen *gen, Id id, const StructType *info, const Placement *placement) {}

const char *request_limits(const Request *request, Compilation *compilation) { return NULL; }
const char *mapping_check(const glspv_options *options) { return NULL; }
Mapping mapping_of(const glspv_options *options, Arena *arena) { return (Mapping){0}; }
/* clang-format on */
