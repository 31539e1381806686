/* Which versions, stages and extensions have each part of the language. */
#ifndef GLSPV_LANG_FEATURES_H
#define GLSPV_LANG_FEATURES_H

#include "lang/extensions.h"

typedef enum Feature {
#define FEATURE(name, ...) FEATURE_##name,
#include "lang/features.def"
#undef FEATURE
    FEATURE_COUNT
} Feature;

enum { MAX_FEATURE_EXTENSIONS = 9 };

typedef struct FeatureInfo {
    const char *description;
    Since core;
    StageMask stages;
    uint16_t extensions[MAX_FEATURE_EXTENSIONS + 1]; /* an ExtensionList */
} FeatureInfo;

const FeatureInfo *feature_info(Feature feature);

/* By version or by extension, whatever the stage. */
bool feature_available(Feature feature, const Dialect *dialect, const ExtensionState *extensions);

#endif
