/* What glslang compiles and the target forbids. These rules are applied while the module is made,
 * so that nothing is reported of a function that the module leaves out. They change no output. */
#ifndef GLSPV_CODEGEN_TARGET_TARGET_H
#define GLSPV_CODEGEN_TARGET_TARGET_H

#include "codegen/core/core.h"

/* findings.c */

/* Each takes what is wrong and how to mend it. The second does nothing for OpenGL. */
RARELY_CALLED void forbid(Codegen *gen, Location location, DiagnosticId id, const char *what,
                          const char *remedy);
RARELY_CALLED void forbid_in_vulkan(Codegen *gen, Location location, const char *what,
                                    const char *remedy);
RARELY_CALLED void forbid_before_spirv(Codegen *gen, Location location, uint32_t version,
                                       const char *what);

/* Once all is generated: applies the rules for the whole module, and reports in source order. */
void report_target_findings(Codegen *gen);

/* declarations.c */

void check_declaration_for_target(Codegen *gen, const Variable *variable);
void check_matrix_type_for_target(Codegen *gen, const ParameterizedType *matrix);
void check_hlsl_offsets_for_target(Codegen *gen, const StructType *info,
                                   const Placement *placement);

/* Where code names a built-in variable or member, or a variable of ray tracing. */
void check_use_for_target(Codegen *gen, Location location, const Qualifiers *qualifiers);

/* operations.c */

void check_builtin_for_target(Codegen *gen, const Expr *call);

/* For an image that is passed to a function of the shader's own. */
void check_argument_for_target(Codegen *gen, const Expr *argument);
RARELY_CALLED void check_mesh_load_for_target(Codegen *gen, Id pointer);

/* Any value that is no scope stands for a specialization constant. */
void check_memory_scope_for_target(Codegen *gen, uint32_t scope, uint32_t semantics);

/* limits.c; each reports what it refuses */

typedef enum PartwiseWork { PARTS_STORED, PARTS_REBUILT, PARTS_COMPARED } PartwiseWork;

/* Whether a value of the type can be handled part by part. */
bool may_take_apart(Codegen *gen, Id type, PartwiseWork work);
bool may_follow_references(Codegen *gen);
bool module_is_within_limits(Codegen *gen);
void check_variable_counts(Codegen *gen);
RARELY_CALLED void report_control_depth(Codegen *gen);

enum { MAX_CONTROL_DEPTH = 1023 };

static inline void enter_control_flow(Codegen *gen)
{
    if (gen->control_depth++ == MAX_CONTROL_DEPTH)
        report_control_depth(gen);
}

#endif
