/* Reports a name that is not declared, with help: it may be from another version, stage or
 * language, or be misspelt. */
#include "base/suggestion.h"
#include "builtins/function_rows.h"
#include "sema/names/internal.h"

#include <string.h>

typedef struct Successor {
    char name[20];
    char advice[64];
    char needs[20]; /* the built-in that the advice names, if not every dialect has it */
} Successor;

static const Successor successors[] = {
    {"gl_FragColor", "an output such as 'layout(location = 0) out vec4 color;'", "texture"},
    {"gl_FragData", "outputs such as 'layout(location = 0) out vec4 color;'", "texture"},
    {"gl_VertexID", "'gl_VertexIndex'", "gl_VertexIndex"},
    {"gl_InstanceID", "'gl_InstanceIndex', which includes the first instance", "gl_InstanceIndex"},
    {"gl_VertexIndex", "'gl_VertexID', or compile for Vulkan with -V", "gl_VertexID"},
    {"gl_InstanceIndex", "'gl_InstanceID', or compile for Vulkan with -V", "gl_InstanceID"},
    {"texture1D", "'texture'", "texture"},
    {"texture2D", "'texture'", "texture"},
    {"texture3D", "'texture'", "texture"},
    {"textureCube", "'texture'", "texture"},
    {"texture2DProj", "'textureProj'", "texture"},
    {"texture2DLod", "'textureLod'", "texture"},
    {"textureCubeLod", "'textureLod'", "texture"},
    {"shadow2D", "'texture'", "texture"},
    /* HLSL */
    {"float2", "'vec2'", ""},
    {"float3", "'vec3'", ""},
    {"float4", "'vec4'", ""},
    {"float3x3", "'mat3'", ""},
    {"float4x4", "'mat4'", ""},
    {"atan2", "'atan'", ""},
    {"ddx", "'dFdx'", "dFdx"},
    {"ddy", "'dFdy'", "dFdy"},
    {"frac", "'fract'", ""},
    {"lerp", "'mix'", ""},
    {"rsqrt", "'inversesqrt'", ""},
    {"saturate", "'clamp(x, 0.0, 1.0)'", ""},
};

static bool is_built_in(Sema *sema, const Dialect *dialect, const Name *name)
{
    return is_reserved_prefix(name)
               ? builtin_make_variable(sema->compilation, dialect, name) != NULL
               : builtin_find_family(dialect, name) != NULL;
}

static bool is_built_in_here(Sema *sema, const char *name)
{
    return is_built_in(sema, sema->dialect, name_intern_string(sema->compilation->names, name));
}

bool suggest_successor(Sema *sema, const char *name)
{
    for (const Successor *row = successors; row < successors + COUNT_OF(successors); row++) {
        if (strcmp(row->name, name) == 0 &&
            (!row->needs[0] || is_built_in_here(sema, row->needs))) {
            REPORT(sema, NO_LOCATION, DIAG_use_instead, name, row->advice);
            return true;
        }
    }
    return false;
}

/* Built-ins of other dialects */

/* The first version, from the dialect's own on, that has the name; 0 if none does. */
static unsigned first_version_with(Sema *sema, Dialect dialect, const Name *name)
{
    static const uint16_t es[] = {100, 300, 310, 320, 0};
    static const uint16_t desktop[] = {110, 120, 130, 140, 150, 330, 400,
                                       410, 420, 430, 440, 450, 460, 0};
    for (const uint16_t *version = dialect_is_es(&dialect) ? es : desktop; *version; version++) {
        if (*version < dialect.version)
            continue;
        dialect.version = *version;
        if (dialect.profile == PROFILE_NONE && *version >= 150)
            dialect.profile = PROFILE_CORE;
        if (is_built_in(sema, &dialect, name))
            return *version;
    }
    return 0;
}

static bool is_in_any_stage(Sema *sema, Dialect dialect, const Name *name)
{
    for (dialect.stage = 0; dialect.stage < STAGE_COUNT; dialect.stage++) {
        if (first_version_with(sema, dialect, name))
            return true;
    }
    return false;
}

/* Tries one change of the dialect after another, the smallest first. */
static const char *home_of(Sema *sema, const Name *name)
{
    Dialect other = *sema->dialect;
    bool is_vulkan = dialect_is_vulkan(&other);
    other.target =
        is_vulkan ? (Target){0} : (Target){.client = CLIENT_VULKAN, .spirv_version = SPIRV_1_6};
    if (first_version_with(sema, other, name))
        return is_vulkan ? "for OpenGL, not for Vulkan" : "for Vulkan (-V)";
    other = (Dialect){.stage = other.stage, .profile = PROFILE_CORE, .version = 150};
    if (is_es(sema) && first_version_with(sema, other, name))
        return "in desktop GLSL";
    other.profile = PROFILE_COMPATIBILITY;
    if (first_version_with(sema, other, name))
        return "in the compatibility profile of desktop GLSL, which has no SPIR-V";
    other = (Dialect){.stage = other.stage, .profile = PROFILE_ES, .version = 100};
    return !is_es(sema) && first_version_with(sema, other, name) ? "in ESSL" : NULL;
}

static bool explain_absent_builtin(Sema *sema, const Name *name)
{
    unsigned version = first_version_with(sema, *sema->dialect, name);
    const char *home = NULL;
    if (version > sema->dialect->version)
        REPORT(sema, NO_LOCATION, DIAG_builtin_of_later_version, version, is_es(sema) ? " es" : "");
    else if (version)
        return false; /* it is here, but as something else than what is wanted */
    else if (is_in_any_stage(sema, *sema->dialect, name))
        REPORT(sema, NO_LOCATION, DIAG_builtin_of_other_stages, stage_name(sema->dialect->stage));
    else if ((home = home_of(sema, name)))
        REPORT(sema, NO_LOCATION, DIAG_builtin_elsewhere, home);
    else
        return false;
    return true;
}

/* Misspellings */

/* Only a near name is looked up. */
static void consider_builtin(Sema *sema, Suggestion *suggestion, const char *candidate)
{
    Suggestion trial = *suggestion;
    suggestion_consider(&trial, candidate);
    if (trial.nearest == candidate && is_built_in_here(sema, candidate))
        *suggestion = trial;
}

static void consider_types(Suggestion *suggestion)
{
    static const char words[][12] = {
        "float",   "int",   "uint",    "bool",   "void",   "double",    "vec2",      "vec3",
        "vec4",    "ivec2", "ivec3",   "ivec4",  "uvec2",  "uvec3",     "uvec4",     "bvec2",
        "bvec3",   "bvec4", "mat2",    "mat3",   "mat4",   "sampler2D", "sampler3D", "samplerCube",
        "image2D", "const", "uniform", "buffer", "shared", "struct",    "layout",    "return"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        suggestion_consider(suggestion, words[i]);
}

/* Adds a note that helps. `declared` has seen the shader's own names. */
static void explain_unknown_name(Sema *sema, const Name *name, DiagnosticId diagnostic,
                                 Suggestion declared)
{
    /* Past so many errors, nobody reads on. */
    enum { MOST_ERRORS_EXPLAINED = 200 };
    if (sema->diagnostics->error_count > MOST_ERRORS_EXPLAINED ||
        suggest_successor(sema, name->text))
        return;
    bool is_call = diagnostic == DIAG_undeclared_function;
    if ((is_call || is_reserved_prefix(name)) && explain_absent_builtin(sema, name))
        return;
    for (uint32_t i = 0; is_call && function_family(i); i++)
        consider_builtin(sema, &declared, table_string(function_family(i)->name));
    for (uint32_t i = 0; diagnostic == DIAG_undeclared_name && builtin_variable_name(i); i++)
        consider_builtin(sema, &declared, builtin_variable_name(i));
    if (diagnostic != DIAG_undeclared_name)
        consider_types(&declared);
    diag_suggest(sema->diagnostics, declared.nearest);
}

static Suggestion nearest_name(Sema *sema, const Name *name)
{
    enum { MOST_NAMES_SEARCHED = 20000 };
    const NameTable *table = sema->compilation->names;
    Suggestion suggestion = suggestion_start(name->text);
    if ((size_t)table->names.count * sema->diagnostics->error_count > MOST_NAMES_SEARCHED)
        return suggestion;
    for (uint32_t i = 0; i < table->names.count; i++) {
        const Name *other = table->names.items[i];
        const Word *word = name_map_get(&sema->words, other);
        if (word && ((word->symbol && !is_poisoned(word->symbol)) || word->builtins))
            suggestion_consider(&suggestion, other->text);
    }
    return suggestion;
}

void report_undeclared(Sema *sema, Identifier id, DiagnosticId diagnostic)
{
    if (report_inactive_keyword(sema, id))
        return;
    REPORT(sema, id.location, (int)diagnostic, id.name->text);
    explain_unknown_name(sema, id.name, diagnostic, nearest_name(sema, id.name));
    if (diagnostic == DIAG_undeclared_name) {
        bind_symbol(sema, id, SYMBOL_VARIABLE, sema->depth)->variable =
            variable_new(sema->compilation, id.name, TYPE_ERROR, id.location);
    }
}

void sema_unknown_type(Sema *sema, Identifier id)
{
    report_undeclared(sema, id, DIAG_unknown_type);
}
