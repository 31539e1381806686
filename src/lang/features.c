/* The table of `features.def`, and whether a dialect has one of its rows. */
#include "lang/features.h"

static const FeatureInfo features[FEATURE_COUNT] = {
#define FEATURE(name, description, es, desktop, stages, ...)                                       \
    {description, {es, desktop}, stages, {__VA_ARGS__}},
#include "lang/features.def"
#undef FEATURE
};

const FeatureInfo *feature_info(Feature feature)
{
    return &features[feature];
}

bool feature_available(Feature feature, const Dialect *dialect, const ExtensionState *extensions)
{
    const FeatureInfo *info = &features[feature];
    if (dialect_since(dialect, info->core.es, info->core.desktop))
        return true;
    for (ExtensionList list = info->extensions; *list; list++) {
        if (extension_enabled(extensions, (Extension)*list))
            return true;
    }
    return false;
}
