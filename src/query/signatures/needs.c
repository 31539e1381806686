/* Gathers the versions, extensions and stages that a built-in needs, and puts them in words. */
#include "query/signatures/needs.h"

#include "sema/names/names.h"

static Extension first_enabled(const Language *language, ExtensionList list)
{
    while (list && *list && !extension_enabled(language->extensions, (Extension)*list))
        list++;
    return list ? (Extension)*list : NO_EXTENSION;
}

bool language_permits(const Language *language, Since core, ExtensionList extensions)
{
    return !extensions || dialect_since(language->dialect, core.es, core.desktop) ||
           first_enabled(language, extensions) != NO_EXTENSION;
}

static unsigned core_version(const Language *language, Permission permission)
{
    return dialect_is_es(language->dialect) ? permission.core.es : permission.core.desktop;
}

/* One that is enabled, or else one that is meant for this language; or NO_EXTENSION. */
static Extension likeliest_extension(const Language *language, ExtensionList list)
{
    Extension enabled = first_enabled(language, list);
    for (; !enabled && *list; list++) {
        if (!dialect_is_es(language->dialect) ||
            extension_has_macro((Extension)*list, language->dialect))
            return (Extension)*list;
    }
    return enabled;
}

void needs_add_permission(Needs *needs, Permission permission)
{
    for (uint32_t i = 0; i < needs->permission_count; i++) {
        if (needs->permissions[i].extensions == permission.extensions)
            return;
    }
    if (permission.extensions && needs->permission_count < MAX_NEEDED_PERMISSIONS)
        needs->permissions[needs->permission_count++] = permission;
}

static Feature feature_of_argument(const Language *language, TypeId type)
{
    if (type_kind(type) == KIND_IMAGE)
        return feature_of_image(language->dialect, type);
    if (type_is_family(language->types, type, FAMILY_LONG_VECTOR))
        return FEATURE_long_vector_type;
    if (!type_is_numeric(type))
        return FEATURE_always;
    Feature stored = feature_of_scalar(type_scalar(type));
    switch (stored) {
    case FEATURE_int8: return FEATURE_int8_arithmetic;
    case FEATURE_int16: return FEATURE_int16_arithmetic;
    case FEATURE_float16: return FEATURE_float16_arithmetic;
    default: return stored;
    }
}

void needs_add_type(Needs *needs, const Language *language, TypeId type)
{
    Feature feature = feature_of_argument(language, type);
    if (feature == FEATURE_always)
        return;
    const FeatureInfo *info = feature_info(feature);
    Permission permission = {info->core, info->extensions};
    if (core_version(language, permission) == NEVER &&
        !likeliest_extension(language, info->extensions))
        needs->reach.stages = 0;
    needs_add_permission(needs, permission);
}

bool needs_are_met(const Needs *needs, const Language *language)
{
    const Dialect *dialect = language->dialect;
    bool are_met =
        dialect->version >= needs->reach.first_version && dialect_in(dialect, needs->reach.stages);
    for (uint32_t i = 0; are_met && i < needs->permission_count; i++)
        are_met = language_permits(language, needs->permissions[i].core,
                                   needs->permissions[i].extensions);
    return are_met;
}

static unsigned oldest_version(const Dialect *dialect)
{
    if (dialect_is_es(dialect))
        return dialect_makes_spirv(dialect) ? 310 : 100;
    if (!dialect_makes_spirv(dialect))
        return 110;
    return dialect_is_vulkan(dialect) ? 140 : 330;
}

static void begin_clause(Text *text)
{
    text_append(text, text->length ? ", and " : "");
}

static void write_version(Text *text, const Dialect *dialect, unsigned version)
{
    text_append(text, "#version ");
    text_append_unsigned(text, version);
    text_append(text, dialect_is_es(dialect) ? " es" : "");
}

static void write_stages(Text *text, unsigned stages)
{
    text_append(text, "the ");
    for (Stage stage = 0; stages >> stage; stage++) {
        if (!(stages >> stage & 1U))
            continue;
        unsigned later = stages >> stage >> 1;
        text_append(text, stage_name(stage));
        text_append(text, !later ? " stage" : later & (later - 1) ? ", " : " or ");
    }
}

/* NO_EXTENSION where it comes down to a version. */
static Extension extension_to_name(const Language *language, Permission permission)
{
    if (dialect_since(language->dialect, permission.core.es, permission.core.desktop))
        return NO_EXTENSION;
    Extension likeliest = likeliest_extension(language, permission.extensions);
    return likeliest || core_version(language, permission) != NEVER
               ? likeliest
               : (Extension)*permission.extensions;
}

const char *needs_in_words(const Needs *needs, const Language *language)
{
    Text text = {.arena = language->arena};
    /* Beside an extension, a version that the shader has already would say little. */
    unsigned version = needs->reach.first_version;
    bool names_extension = false;
    for (uint32_t i = 0; i < needs->permission_count; i++) {
        unsigned core = core_version(language, needs->permissions[i]);
        if (extension_to_name(language, needs->permissions[i]))
            names_extension = true;
        else if (core > version)
            version = core;
    }
    if (version >
        (names_extension ? language->dialect->version : oldest_version(language->dialect)))
        write_version(&text, language->dialect, version);
    bool is_named[EXTENSION_COUNT] = {[NO_EXTENSION] = true};
    for (uint32_t i = 0; i < needs->permission_count; i++) {
        Extension extension = extension_to_name(language, needs->permissions[i]);
        unsigned core = core_version(language, needs->permissions[i]);
        if (is_named[extension] || (core != NEVER && core <= version))
            continue;
        is_named[extension] = true;
        begin_clause(&text);
        if (core != NEVER) {
            write_version(&text, language->dialect, core);
            text_append(&text, " or ");
        }
        text_append(&text, extension_name(extension));
    }
    if (needs->reach.stages != IN_ALL_STAGES) {
        begin_clause(&text);
        write_stages(&text, needs->reach.stages);
    }
    return text.length ? text_string(&text) : NULL;
}

const char *builtin_variable_needs(const Language *language, const Name *name)
{
    Needs needs = {0};
    Permission permission;
    if (!variable_find_reach(language->dialect, name, &needs.reach, &permission))
        return NULL;
    needs_add_permission(&needs, permission);
    return needs_in_words(&needs, language);
}

bool builtin_variable_is_available(const Language *language, const Name *name)
{
    Reach reach;
    Permission permission;
    return variable_find_reach(language->dialect, name, &reach, &permission) &&
           language_permits(language, permission.core, permission.extensions);
}
