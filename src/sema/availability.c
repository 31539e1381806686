/* Says what version, extension, stage or target something needs. */
#include "sema/availability.h"
#include "diag/fix.h"

typedef enum Standing {
    STANDING_UNKNOWN,
    STANDING_LACKING,
    STANDING_REPORTED, /* it is there, but a use gets a warning or is in the wrong stage */
    STANDING_FREE
} Standing;

static bool has_quiet_extension(const Sema *sema, ExtensionList list)
{
    for (; list && *list; list++) {
        if (sema->unit->extensions.behavior[*list] > BEHAVIOR_WARN)
            return true;
    }
    return false;
}

NOT_INLINED static Standing find_standing(const Sema *sema, Feature feature)
{
    const FeatureInfo *info = feature_info(feature);
    Standing standing = STANDING_LACKING;
    if (dialect_since(sema->dialect, info->core.es, info->core.desktop) ||
        has_quiet_extension(sema, info->extensions))
        standing = in_stage(sema, info->stages) ? STANDING_FREE : STANDING_REPORTED;
    else if (feature_available(feature, sema->dialect, &sema->unit->extensions))
        standing = STANDING_REPORTED;
    sema->feature_standings[feature] = (uint8_t)standing;
    return standing;
}

static Standing standing_of(const Sema *sema, Feature feature)
{
    Standing known = (Standing)sema->feature_standings[feature];
    return SHORT_WAYS && known ? known : find_standing(sema, feature);
}

bool has_feature(const Sema *sema, Feature feature)
{
    return standing_of(sema, feature) != STANDING_LACKING;
}

/* With `warn`, an extension works but each use is reported. */
static bool use_any_extension(Sema *sema, Location location, const char *what, ExtensionList list)
{
    if (has_quiet_extension(sema, list))
        return true;
    /* A lenient target takes the first as if it were set to `warn`. */
    Extension fallback = list && sema->dialect->target.is_lenient ? (Extension)*list : NO_EXTENSION;
    Extension warning = NO_EXTENSION;
    for (; list && *list && !warning; list++) {
        if (sema->unit->extensions.behavior[*list] == BEHAVIOR_WARN)
            warning = (Extension)*list;
    }
    if (warning)
        REPORT(sema, location, DIAG_extension_used, what, extension_name(warning));
    else if (fallback)
        REPORT(sema, location, DIAG_extension_not_enabled, what, extension_name(fallback));
    return warning || fallback;
}

static bool is_desktop_only(Extension extension)
{
    return strncmp(extension_name(extension), "GL_ARB_", strlen("GL_ARB_")) == 0;
}

static Extension likeliest_extension(const Sema *sema, ExtensionList list)
{
    for (ExtensionList other = list; other && *other; other++) {
        if (!is_es(sema) || !is_desktop_only((Extension)*other))
            return (Extension)*other;
    }
    return NO_EXTENSION;
}

static void report_missing(Sema *sema, Location location, const char *what, Since core,
                           ExtensionList list)
{
    unsigned version = is_es(sema) ? core.es : core.desktop;
    const char *suffix = is_es(sema) ? " es" : "";
    Extension extension = likeliest_extension(sema, list);
    const char *name = extension ? extension_name(extension) : "";
    if (extension && version)
        REPORT(sema, location, DIAG_needs_version_or_extension, what, version, suffix, name);
    else if (extension)
        REPORT(sema, location, DIAG_needs_extension, what, name);
    else if (version)
        REPORT(sema, location, DIAG_needs_version, what, version, suffix);
    else
        REPORT(sema, location, DIAG_not_in_language, what, is_es(sema) ? "ESSL" : "desktop GLSL");
    if (!extension)
        return;
    REPORT(sema, NO_LOCATION, DIAG_add_extension, name);
    /* A string may be a slip, rather than the start of a debugPrintfEXT. */
    if (extension != GL_EXT_debug_printf || *what == '\'')
        diag_fix_extension(sema->diagnostics, sema->compilation->sources, location, name);
}

static const char *quote(Sema *sema, const char *name)
{
    Text text = {.arena = sema->arena};
    text_append_char(&text, '\'');
    text_append(&text, name);
    text_append_char(&text, '\'');
    return text_string(&text);
}

bool require_stage(Sema *sema, Location location, const char *what, unsigned stages)
{
    if (!in_stage(sema, stages))
        REPORT(sema, location, DIAG_wrong_stage, what, stage_name(sema->dialect->stage));
    return in_stage(sema, stages);
}

bool require_vulkan(Sema *sema, Location location, const char *what)
{
    if (!dialect_is_vulkan(sema->dialect))
        REPORT(sema, location, DIAG_needs_target, what, "Vulkan (-V)");
    return dialect_is_vulkan(sema->dialect);
}

/* Without a word, messages describe the feature. */
NOT_INLINED static bool report_use(Sema *sema, Location location, Feature feature, const Name *word)
{
    const FeatureInfo *info = feature_info(feature);
    const char *what = word ? quote(sema, word->text) : info->description;
    if (!dialect_since(sema->dialect, info->core.es, info->core.desktop) &&
        !use_any_extension(sema, location, what, info->extensions)) {
        report_missing(sema, location, what, info->core, info->extensions);
        return false;
    }
    return require_stage(sema, location, what, info->stages);
}

bool sema_require(Sema *sema, Location location, Feature feature)
{
    return standing_of(sema, feature) == STANDING_FREE || report_use(sema, location, feature, NULL);
}

bool require_word(Sema *sema, Identifier word, Feature feature)
{
    return standing_of(sema, feature) == STANDING_FREE ||
           report_use(sema, word.location, feature, word.name);
}

bool require_permission(Sema *sema, Location location, const char *name,
                        const Permission *permission)
{
    if (!permission->extensions ||
        dialect_since(sema->dialect, permission->core.es, permission->core.desktop) ||
        has_quiet_extension(sema, permission->extensions))
        return true;
    const char *what = quote(sema, name);
    if (use_any_extension(sema, location, what, permission->extensions))
        return true;
    report_missing(sema, location, what, permission->core, permission->extensions);
    return false;
}

bool require_any_extension(Sema *sema, Location location, const char *name, ExtensionList list)
{
    return require_permission(sema, location, name, &(Permission){.extensions = list});
}
