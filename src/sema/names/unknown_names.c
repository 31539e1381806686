/* Reports a name that is not declared, with help: it may be from another version, stage or
 * language, or be misspelt. */
#include "builtins/function_rows.h"
#include "diag/fix.h"
#include "sema/names/internal.h"
#include "source/skim.h"

#include <string.h>

static bool is_built_in(Sema *sema, const Dialect *dialect, const Name *name)
{
    return is_reserved_prefix(name)
               ? builtin_make_variable(sema->compilation, dialect, name) != NULL
               : builtin_find_family(dialect, name) != NULL;
}

bool is_built_in_here(Sema *sema, const char *name)
{
    return is_built_in(sema, sema->dialect, name_intern_string(sema->compilation->names, name));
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
    if ((trial.nearest == candidate || trial.is_tied != suggestion->is_tied) &&
        is_built_in_here(sema, candidate))
        *suggestion = trial;
}

static void consider_types(Suggestion *suggestion)
{
    static const char words[][12] = {
        "float",     "int",       "uint",        "bool",    "void",  "double",  "vec2",
        "vec3",      "vec4",      "ivec2",       "ivec3",   "ivec4", "uvec2",   "uvec3",
        "uvec4",     "bvec2",     "bvec3",       "bvec4",   "mat2",  "mat3",    "mat4",
        "sampler2D", "sampler3D", "samplerCube", "image2D", "const", "uniform", "buffer",
        "shared",    "struct",    "layout",      "return",  "while", "switch",  "else"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        suggestion_consider(suggestion, words[i]);
}

static void consider_lone_keywords(Suggestion *suggestion)
{
    static const char words[][12] = {"true", "false", "break", "continue", "return", "discard"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        suggestion_consider(suggestion, words[i]);
}

static bool can_be(const Word *word, DiagnosticId diagnostic)
{
    const Symbol *symbol = word->symbol && !is_poisoned(word->symbol) ? word->symbol : NULL;
    if (diagnostic == DIAG_undeclared_name)
        return symbol && (symbol->kind == SYMBOL_VARIABLE || symbol->kind == SYMBOL_MEMBER);
    bool is_function = symbol && symbol->kind == SYMBOL_FUNCTION;
    return (symbol && symbol->kind == SYMBOL_TYPE) ||
           (diagnostic == DIAG_undeclared_function && is_function);
}

/* How many of the compile's names a search may go through: all, or none. */
static uint32_t searchable_name_count(const Sema *sema)
{
    enum { MOST_NAMES_SEARCHED = 20000 };
    uint32_t count = sema->compilation->names->names.count;
    return (size_t)count * sema->diagnostics->error_count > MOST_NAMES_SEARCHED ? 0 : count;
}

static void explain_misspelling(Sema *sema, Identifier id, DiagnosticId diagnostic)
{
    Suggestion suggestion = suggestion_start(id.name->text);
    uint32_t count = searchable_name_count(sema);
    for (uint32_t i = 0; i < count; i++) {
        const Name *other = sema->compilation->names->names.items[i];
        const Word *word = name_map_get(&sema->words, other);
        if (word && can_be(word, diagnostic))
            suggestion_consider(&suggestion, other->text);
    }
    for (uint32_t i = 0; diagnostic == DIAG_undeclared_function && function_family(i); i++)
        consider_builtin(sema, &suggestion, table_string(function_family(i)->name));
    for (uint32_t i = 0; diagnostic == DIAG_undeclared_name && builtin_variable_name(i); i++)
        consider_builtin(sema, &suggestion, builtin_variable_name(i));
    if (diagnostic != DIAG_undeclared_name)
        consider_types(&suggestion);
    else
        consider_lone_keywords(&suggestion);
    /* A name that was not searched may be nearer. */
    suggestion.is_tied |= count == 0;
    diag_respell(sema->diagnostics, id.location, suggestion);
}

/* Names that are declared, but not for this place */

static bool has_member(const Sema *sema, const Variable *variable, const Name *name)
{
    TypeId type = variable->type;
    while (type_is_array(type))
        type = type_array_info(sema->types, type)->element;
    return type_is_block(sema->types, type) && type_find_member(sema->types, type, name) >= 0;
}

static bool explain_member(Sema *sema, Identifier id)
{
    const Symbol *instance = NULL;
    uint32_t instance_count = 0;
    for (uint32_t i = 0, count = searchable_name_count(sema); i < count; i++) {
        const Word *word = name_map_get(&sema->words, sema->compilation->names->names.items[i]);
        const Symbol *symbol = word ? word->symbol : NULL;
        if (symbol && symbol->kind == SYMBOL_VARIABLE && !is_reserved_prefix(symbol->id.name) &&
            has_member(sema, symbol->variable, id.name) && instance_count++ == 0)
            instance = symbol;
    }
    if (!instance)
        return false;
    const char *name = instance->id.name->text;
    bool is_array = type_is_array(instance->variable->type);
    REPORT(sema, NO_LOCATION, DIAG_member_of_instance, name, name, is_array ? "[i]" : "",
           id.name->text);
    if (instance_count == 1 && !is_array) {
        Text selection = {.arena = sema->arena};
        text_format(&selection, "%s.%s", name, id.name->text);
        diag_fix_word(sema->diagnostics, id.location, id.name->text, text_string(&selection));
    }
    return true;
}

/* Only in a declaration does the name stand between a type and a '('. */
static Location find_definition_below(const SourceFile *file, Location from, const Name *name)
{
    enum { MOST_BYTES_SEARCHED = 256 << 10 };
    bool follows_type = false;
    for (Skim skim = skim_from(file, from);
         skim.length && skim.location - from < MOST_BYTES_SEARCHED; skim_next(&skim)) {
        if (follows_type && skim_is(&skim, name->text)) {
            Skim next = skim;
            skim_next(&next);
            if (*next.text == '(')
                return skim.location;
        }
        follows_type = *skim.text == ']' || (skim_is_word(&skim) && !skim_is(&skim, "return") &&
                                             !skim_is(&skim, "else") && !skim_is(&skim, "do"));
    }
    return NO_LOCATION;
}

static bool explain_later_function(Sema *sema, Identifier id)
{
    enum { MOST_FILES_SEARCHED = 4 };
    SourceMap *sources = sema->compilation->sources;
    Location from = source_file_location(sources, id.location), found = NO_LOCATION;
    for (int i = 0; i < MOST_FILES_SEARCHED && from && !found; i++) {
        const SourceFile *file = source_file_at(sources, from);
        found = find_definition_below(file, from, id.name);
        from = source_file_location(sources, file->included_from);
    }
    if (!found)
        return false;
    REPORT(sema, found, DIAG_declared_later, id.name->text);
    REPORT(sema, NO_LOCATION, DIAG_declare_first, (int)source_resolve(sources, found).line);
    /* One error says it for all the calls. */
    sema_doubt(sema, id.name);
    return true;
}

/* As a value, `frac` is more likely a variable than HLSL's function; `float3` and `M_PI` are not.
 */
static bool looks_foreign(const Name *name)
{
    return strpbrk(name->text, "_234") != NULL;
}

static void explain_unknown_name(Sema *sema, Identifier id, DiagnosticId diagnostic)
{
    /* Past so many errors, nobody reads on. */
    enum { MOST_ERRORS_EXPLAINED = 200 };
    bool is_call = diagnostic == DIAG_undeclared_function;
    bool is_value = diagnostic == DIAG_undeclared_name;
    if (sema->diagnostics->error_count > MOST_ERRORS_EXPLAINED ||
        (is_call && explain_later_function(sema, id)) || (is_value && explain_member(sema, id)))
        return;
    bool may_be_foreign = !is_value || looks_foreign(id.name);
    if ((may_be_foreign && suggest_successor(sema, id.name->text, id.location)) ||
        ((is_call || is_reserved_prefix(id.name)) && explain_absent_builtin(sema, id.name)))
        return;
    explain_misspelling(sema, id, diagnostic);
}

/* A declaration may go without a name, but then an unknown one is most likely its own. */
static bool blame_nameless_declaration(Sema *sema, Identifier id)
{
    Location *nameless =
        sema->nameless_parameter ? &sema->nameless_parameter : &sema->nameless_interface;
    if (*nameless == NO_LOCATION || is_reserved_prefix(id.name))
        return false;
    REPORT(sema, *nameless, DIAG_name_missing, id.name->text);
    diag_notice_at(sema->diagnostics, id.location);
    REPORT(sema, id.location, DIAG_used_here, id.name->text);
    sema_doubt(sema, id.name);
    *nameless = NO_LOCATION;
    return true;
}

void report_undeclared(Sema *sema, Identifier id, DiagnosticId diagnostic)
{
    if (report_inactive_keyword(sema, id))
        return;
    bool is_value = diagnostic == DIAG_undeclared_name;
    bool is_foreign = (!is_value || looks_foreign(id.name)) && has_exact_successor(id.name);
    bool is_explained = sema->diagnostics == &sema->muted ||
                        (!is_foreign && (is_excused(sema, id.name) ||
                                         (is_value && blame_nameless_declaration(sema, id))));
    if (!is_explained) {
        REPORT(sema, id.location, (int)diagnostic, id.name->text);
        explain_unknown_name(sema, id, diagnostic);
    }
    if (is_value && !is_foreign)
        poison_name(sema, id);
}

void sema_unknown_type(Sema *sema, Identifier id)
{
    report_undeclared(sema, id, DIAG_unknown_type);
}
