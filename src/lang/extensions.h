/* The known extensions, and which of them `#extension` has turned on. */
#ifndef GLSPV_LANG_EXTENSIONS_H
#define GLSPV_LANG_EXTENSIONS_H

#include "base/suggestion.h"
#include "lang/dialect.h"

#include <stddef.h>

/* Each is spelled as in GLSL. They are in `strcmp` order. */
typedef enum Extension {
    NO_EXTENSION,
#define EXTENSION(name, ...) name,
#include "lang/extensions.def"
#undef EXTENSION
    EXTENSION_COUNT
} Extension;

/* Alternatives, of which one must be enabled. Ends with NO_EXTENSION; NULL is the empty list. */
typedef const uint16_t *ExtensionList;

typedef enum ExtensionBehavior {
    BEHAVIOR_DISABLE,
    BEHAVIOR_WARN,
    BEHAVIOR_ENABLE,
    BEHAVIOR_REQUIRE
} ExtensionBehavior;

/* A zeroed state has everything disabled. */
typedef struct ExtensionState {
    uint8_t behavior[EXTENSION_COUNT];
    uint8_t requested[EXTENSION_COUNT]; /* 1 if it was ever turned on; a module lists these */
} ExtensionState;

const char *extension_name(Extension extension);

/* NO_EXTENSION if there is none of that name. */
Extension extension_find(const char *name, size_t length);

/* The name that a misspelt one is near to, or NULL. */
Suggestion extension_nearest(const char *name);

/* Whether the dialect predefines a macro of the extension's name. */
bool extension_has_macro(Extension extension, const Dialect *dialect);

/* The least SPIR-V version for which it can be enabled, or 0. */
uint32_t extension_least_spirv(Extension extension);

bool extension_forbids_spirv(Extension extension);

/* Applies a directive, also to the extensions it implies. NO_EXTENSION stands for `all`. */
void extension_set_behavior(ExtensionState *state, Extension extension, ExtensionBehavior behavior);

/* The first requested extension after `previous`, or NO_EXTENSION. */
Extension extension_next_requested(const ExtensionState *state, Extension previous);

static inline bool extension_enabled(const ExtensionState *state, Extension extension)
{
    return state->behavior[extension] != BEHAVIOR_DISABLE;
}

#endif
