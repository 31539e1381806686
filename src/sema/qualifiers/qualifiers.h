/* Qualifiers: which go together, where each may stand, and default precisions. */
#ifndef GLSPV_SEMA_QUALIFIERS_QUALIFIERS_H
#define GLSPV_SEMA_QUALIFIERS_QUALIFIERS_H

#include "sema/state.h"

#define LAYOUT_BIT(name) (1U << LAYOUT_##name)
#define FEEDBACK_LAYOUTS (LAYOUT_BIT(XFB_BUFFER) | LAYOUT_BIT(XFB_OFFSET) | LAYOUT_BIT(XFB_STRIDE))

/* restrictions.c */

const char *storage_spelling(Storage storage);
const char *first_flag_spelling(uint64_t flags);

/* Reports the first of the forbidden flags, as not allowed on `where`. */
void forbid_flags(Sema *sema, Location location, const Qualifiers *qualifiers, uint64_t forbidden,
                  const char *where);

/* Likewise for layouts of a declaration, and for those of the whole shader. */
void forbid_layout(Sema *sema, Location location, const Qualifiers *qualifiers, const char *where);
void forbid_layout_values(Sema *sema, Location location, const Layout *layout, uint32_t forbidden,
                          const char *where);
void forbid_memory_layout(Sema *sema, Location location, const Layout *layout, const char *where);
void forbid_modes(Sema *sema, Location location, const Modes *modes, const char *where);

/* These warn of what glslang lets pass in a place where it means nothing, and remove it. */
void ignore_flags(Sema *sema, Location location, Qualifiers *qualifiers, uint64_t ignored,
                  const char *where);
void ignore_layout_value(Sema *sema, Location location, Layout *layout, LayoutValue which,
                         const char *where);

/* storage.c */

/* Those in which a global can have it. */
unsigned stages_of_storage(Storage storage);

/* Whether the dialect still has `attribute` and `varying`. */
static inline bool has_legacy_storage(const Sema *sema)
{
    return !dialect_since(sema->dialect, 300, sema->dialect->profile == PROFILE_CORE ? 420 : NEVER);
}

void check_invariant(Sema *sema, Location location, const Qualifiers *qualifiers);

/* Gives the qualifiers of a global or a block, with its storage checked against the stage. */
void qualify_global(Sema *sema, const WrittenQualifiers *written, Qualifiers *qualifiers);
void qualify_local(Sema *sema, const WrittenQualifiers *written, Qualifiers *qualifiers);

/* precision.c */

void init_default_precisions(Sema *sema);
void leave_default_precisions(Sema *sema);

/* The precision that a declaration ends up with. */
Precision declared_precision(Sema *sema, Location location, TypeId type, Precision written);

bool takes_precision(const Sema *sema, TypeId type);

/* SCALAR_COUNT if the type has no one kind of component. */
ScalarKind component_kind(const Sema *sema, TypeId type);

#endif
