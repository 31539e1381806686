/* What the files of sema that check declarations share, by the file that implements it. */
#ifndef GLSPV_SEMA_DECLARATIONS_H
#define GLSPV_SEMA_DECLARATIONS_H

#include "sema/internal.h"

/* qualifiers.c */

const char *storage_spelling(Storage storage);

/* Reports the first of the forbidden flags, as not allowed on `where`. */
void forbid_flags(Sema *sema, Location location, const Qualifiers *qualifiers, uint64_t forbidden,
                  const char *where);

/* Likewise for layouts of a declaration, and for those of the whole shader. */
void forbid_layout(Sema *sema, Location location, const Qualifiers *qualifiers, const char *where);
void forbid_layout_values(Sema *sema, Location location, const Layout *layout, uint32_t forbidden,
                          const char *where);
void forbid_memory_layout(Sema *sema, Location location, const Layout *layout, const char *where);
void forbid_modes(Sema *sema, Location location, const Modes *modes, const char *where);

/* These warn of what the reference lets pass in a place where it means nothing, and remove it. */
void ignore_flags(Sema *sema, Location location, Qualifiers *qualifiers, uint64_t ignored,
                  const char *where);
void ignore_layout_value(Sema *sema, Location location, Layout *layout, LayoutValue which,
                         const char *where);

void check_invariant(Sema *sema, Location location, const Qualifiers *qualifiers);

/* Gives the qualifiers of a global or a block, with its storage checked against the stage. */
void qualify_global(Sema *sema, const WrittenQualifiers *written, Qualifiers *qualifiers);

/* signature_rules.c */

void check_parameter(Sema *sema, const WrittenQualifiers *written, Variable *variable,
                     Direction direction);
void check_result(Sema *sema, const WrittenType *result);

/* layout_rules.c */

#define LAYOUT_BIT(name) (1U << LAYOUT_##name)
#define FEEDBACK_LAYOUTS (LAYOUT_BIT(XFB_BUFFER) | LAYOUT_BIT(XFB_OFFSET) | LAYOUT_BIT(XFB_STRIDE))

/* Copies what `from` sets over `into`. */
void merge_layout(Layout *into, const Layout *from);

/* Copies those of the `inherited` numbers that `into` lacks. */
void inherit_layout_values(Layout *into, const Layout *from, uint32_t inherited);
void inherit_output_defaults(Sema *sema, Location location, Qualifiers *qualifiers);
void check_variable_layout(Sema *sema, Variable *variable);
void check_member_layout(Sema *sema, Member *member);

/* required_layouts.c */

/* `start` is where the declaration begins. */
void check_required_layouts(Sema *sema, const Variable *variable, Location start);

/* variables.c */

/* Of a variable or a block's instance that has no initializer. */
void check_declared_array(Sema *sema, const Variable *variable);

/* initialization.c */

/* The assignment that initializes the variable, or NULL if it needs none. */
Expr *initialize_variable(Sema *sema, Variable *variable, const Initializer *initializer);

/* atomic_counters.c */

void place_atomic_counter(Sema *sema, Variable *variable);
void set_default_counter_offset(Sema *sema, Location location, const Layout *layout);

/* modes.c */

void set_mode(Sema *sema, Location location, Mode mode, uint32_t value);
void set_feedback_stride(Sema *sema, Location location, uint32_t buffer, uint32_t stride);

/* Adds the modes that others imply, and checks those that depend on each other. */
void finish_modes(Sema *sema, Location end);

/* derivatives.c */

void check_derivative_group(Sema *sema, Location end);

/* handles.c */

/* For ray queries, hit objects and attachments. */
void check_handle_variable(Sema *sema, const Variable *variable, bool is_initialized);

/* intrinsics.c */

void check_literal_parameters(Sema *sema, const Function *function);
void localize_decorated_globals(Sema *sema);

/* interface.c */

void check_interface_member(Sema *sema, Location location, const Qualifiers *qualifiers,
                            TypeId type);
void check_interface_type(Sema *sema, Location location, const Qualifiers *qualifiers, TypeId type);

/* Checks and sizes the outer dimension of a per-vertex input or output. */
void declare_arrayed_io(Sema *sema, Variable *variable);
void size_arrayed_io(Sema *sema, Location location);

/* Likewise for the views of a `perviewNV` output; `type` is that of one vertex or primitive. */
void size_view_dimension(Sema *sema, Location location, TypeId type);

/* redeclarations.c */

/* False if the name is no built-in that may be redeclared. */
bool redeclare_builtin_variable(Sema *sema, const WrittenType *type, Identifier id,
                                TypeId declared);
bool redeclare_builtin_constant(Sema *sema, const WrittenType *type, Identifier id, TypeId declared,
                                const Initializer *initializer);
void redeclare_builtin_block(Sema *sema, const Qualifiers *qualifiers, Identifier id,
                             Members members, const Declarator *instance);

/* structs.c */

/* Gives the type its members, and reports two of one name. */
void complete_members(Sema *sema, TypeId type, Members members);

/* block_layout.c */

void assign_member_locations(Sema *sema, Location location, Qualifiers *block, Members members);
void assign_feedback_offsets(Sema *sema, Qualifiers *block, Members members);
void assign_member_offsets(Sema *sema, const Qualifiers *block, Members members);

#endif
