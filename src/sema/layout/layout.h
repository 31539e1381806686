/* layout(...): of declarations, of their members, and of the whole shader. */
#ifndef GLSPV_SEMA_LAYOUT_LAYOUT_H
#define GLSPV_SEMA_LAYOUT_LAYOUT_H

#include "sema/state.h"

/* defaults.c */

void init_layout_defaults(Sema *sema);

/* Copies what `from` sets over `into`. */
void merge_layout(Layout *into, const Layout *from);

/* Copies those of the `inherited` numbers that `into` lacks. */
void inherit_layout_values(Layout *into, const Layout *from, uint32_t inherited);

void inherit_output_defaults(Sema *sema, Location location, Qualifiers *qualifiers);

/* rules.c */

void check_variable_layout(Sema *sema, Variable *variable);
void check_member_layout(Sema *sema, Member *member);

/* required.c */

/* `start` is where the declaration begins. */
void check_required_layouts(Sema *sema, const Variable *variable, Location start);

/* members.c */

void assign_member_locations(Sema *sema, Location location, Qualifiers *block, Members members);
void assign_feedback_offsets(Sema *sema, Qualifiers *block, Members members);
void assign_member_offsets(Sema *sema, const Qualifiers *block, Members members);

/* atomic_counters.c */

void place_atomic_counter(Sema *sema, Variable *variable);
void set_default_counter_offset(Sema *sema, Location location, const Layout *layout);

/* modes.c */

void declare_stage_layouts(Sema *sema, const WrittenQualifiers *written);
void set_mode(Sema *sema, Location location, Mode mode, uint32_t value);
void set_feedback_stride(Sema *sema, Location location, uint32_t buffer, uint32_t stride);

/* At the end of the unit. */
void add_implied_modes(Sema *sema);

#endif
