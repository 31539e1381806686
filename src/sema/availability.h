/* Reports the version, extension, stage or target that something needs. Each function returns
 * whether it may be used. */
#ifndef GLSPV_SEMA_AVAILABILITY_H
#define GLSPV_SEMA_AVAILABILITY_H

#include "sema/state.h"

/* Like `sema_require`, but a message quotes the word in place of describing its feature. */
bool require_word(Sema *sema, Identifier word, Feature feature);

bool require_permission(Sema *sema, Location location, const char *name,
                        const Permission *permission);
bool require_any_extension(Sema *sema, Location location, const char *name, ExtensionList list);
bool require_vulkan(Sema *sema, Location location, const char *what);
bool require_stage(Sema *sema, Location location, const char *what, unsigned stages);

#endif
