/* Macros, and what each directive takes. */
#include "preprocess/state.h"
#include "query/complete/completer.h"

/* Macros */

/* Its parameters, or else the start of its body. */
static const char *summarize_macro(Arena *arena, const Macro *macro)
{
    enum { LONGEST_SUMMARY = 60 };
    if (macro->kind == MACRO_FUNCTION)
        return signature_of_macro(arena, macro->origin.name, macro->parameters,
                                  macro->parameter_count)
            ->text;
    Text text = {.arena = arena};
    for (uint32_t i = 0; i < macro->origin.token_count; i++) {
        size_t length = text.length;
        text_append(&text, i && macro->body[i].follows_space ? " " : "");
        lexeme_append(&text, &macro->body[i]);
        if (text.length > LONGEST_SUMMARY) {
            text.length = length;
            text_append(&text, " ...");
            break;
        }
    }
    return text.length ? text_string(&text) : NULL;
}

static bool is_predefined(const Macro *macro)
{
    return macro->kind != MACRO_OBJECT && macro->kind != MACRO_FUNCTION;
}

static void offer_predefined(Completer *completer, const char *name, uint32_t distance)
{
    const Macro *macro = macro_find(completer->preprocessor, intern(completer, name));
    if (macro)
        offer(completer, name, GLSPV_CANDIDATE_MACRO, summarize_macro(completer->arena, macro),
              distance);
}

static void offer_defined_macros(Completer *completer, uint32_t distance)
{
    const NameTable *names = completer->compilation->names;
    for (uint32_t i = 0; i < names->names.count; i++) {
        const Macro *macro = name_map_get(&completer->preprocessor->macros, names->names.items[i]);
        if (macro && !is_predefined(macro))
            offer(completer, macro->origin.name->text, GLSPV_CANDIDATE_MACRO,
                  summarize_macro(completer->arena, macro), distance);
    }
}

void offer_macros(Completer *completer, uint32_t distance, bool is_for_condition)
{
    offer_defined_macros(completer, distance);
    const char *name = NULL;
    for (uint32_t i = 0; (name = predefined_name(i)); i++) {
        if (is_for_condition || *name == '_')
            offer_predefined(completer, name, is_for_condition ? DISTANCE_BUILT_IN : DISTANCE_RARE);
    }
    for (Extension each = NO_EXTENSION + 1; is_for_condition && each < EXTENSION_COUNT; each++)
        offer_predefined(completer, extension_name(each), DISTANCE_RARE);
}

/* Directives */

/* The words stand apart by spaces. */
static void offer_words(Completer *completer, const char *words, glspv_candidate_kind kind)
{
    while (*words) {
        size_t length = strcspn(words, " ");
        offer(completer, arena_copy_string(completer->arena, words, length), kind, NULL,
              DISTANCE_BUILT_IN);
        words += length + (words[length] == ' ');
    }
}

static void offer_directive_names(Completer *completer)
{
    if (completer->spot.is_on_first_line && completer->cut.file == 0)
        offer_words(completer, "version", GLSPV_CANDIDATE_DIRECTIVE);
    if (completer->spot.is_conditional)
        offer_words(completer, "elif else endif", GLSPV_CANDIDATE_DIRECTIVE);
    offer_words(completer, "define error extension if ifdef ifndef include line pragma undef",
                GLSPV_CANDIDATE_DIRECTIVE);
}

/* The newest come first. */
static void offer_versions(Completer *completer, const Dialect *dialect)
{
    static const uint16_t versions[] = {460, 450, 440, 430, 420, 410, 400, 330, 150,
                                        140, 130, 120, 110, 320, 310, 300, 100};
    for (uint32_t i = 0; i < COUNT_OF(versions); i++) {
        Dialect other = version_dialect(dialect, versions[i]);
        if (!version_suits(&other))
            continue;
        Text name = {.arena = completer->arena};
        text_append_unsigned(&name, other.version);
        text_append(&name, dialect_is_es(&other) && other.version >= 300 ? " es" : "");
        offer(completer, text_string(&name), GLSPV_CANDIDATE_KEYWORD,
              dialect_is_es(&other) ? "ESSL" : "GLSL", DISTANCE_BUILT_IN + i);
    }
}

static void offer_profiles(Completer *completer, const Dialect *dialect, const Lexeme *number)
{
    uint32_t version = 0;
    for (uint32_t i = 0; i < number->length && is_digit(number->text[i]) && version < 1000; i++)
        version = 10 * version + (uint32_t)(number->text[i] - '0');
    Dialect written = version_dialect(dialect, version);
    if (written.profile == PROFILE_ES && version >= 300)
        offer_words(completer, "es", GLSPV_CANDIDATE_KEYWORD);
    else if (written.profile == PROFILE_CORE)
        offer_words(completer, dialect_makes_spirv(dialect) ? "core" : "core compatibility",
                    GLSPV_CANDIDATE_KEYWORD);
}

static void offer_extensions(Completer *completer, const Dialect *dialect)
{
    for (Extension each = NO_EXTENSION + 1; each < EXTENSION_COUNT; each++) {
        if (extension_forbids_spirv(each) && dialect_makes_spirv(dialect))
            continue;
        Text needs = {.arena = completer->arena};
        uint32_t least = extension_least_spirv(each);
        if (dialect->target.spirv_version < least)
            text_format(&needs, "needs SPIR-V 1.%u", (unsigned)(least - SPIRV_1_0) >> 8);
        offer(completer, extension_name(each), GLSPV_CANDIDATE_EXTENSION,
              needs.length ? text_string(&needs) : NULL,
              extension_has_macro(each, dialect) ? DISTANCE_BUILT_IN : DISTANCE_RARE);
    }
    offer(completer, "all", GLSPV_CANDIDATE_KEYWORD, NULL, DISTANCE_RARE);
}

static void offer_in_pragma(Completer *completer, const Lexeme *operands, uint32_t count)
{
    const char *words = "";
    if (count == 0) {
        words = "once optimize debug STDGL glspv";
        bool makes_spirv = dialect_makes_spirv(preprocessor_dialect(completer->preprocessor));
        for (uint32_t i = 0; makes_spirv && sema_module_pragma(i); i++)
            offer_words(completer, sema_module_pragma(i), GLSPV_CANDIDATE_KEYWORD);
    } else if (lexeme_is_word(operands, "STDGL")) {
        words = count == 1 ? "invariant" : count == 3 ? "all" : "";
    } else if (lexeme_is_word(operands, "optimize") || lexeme_is_word(operands, "debug")) {
        words = count == 2 ? "on off" : "";
    } else if (lexeme_is_word(operands, "glspv")) {
        words = count == 1 ? "diagnostic" : count == 2 ? "push pop ignored warning error" : "";
    }
    offer_words(completer, words, GLSPV_CANDIDATE_KEYWORD);
}

void offer_in_directive(Completer *completer)
{
    const Lexemes *line = &completer->spot.line;
    if (line->count == 1) {
        offer_directive_names(completer);
        return;
    }
    const Dialect *dialect = preprocessor_dialect(completer->preprocessor);
    const Lexeme *name = &line->items[1], *operands = name + 1;
    uint32_t count = line->count - 2;
    if (lexeme_is_word(name, "if") || lexeme_is_word(name, "elif")) {
        offer_macros(completer, 0, true);
        offer_words(completer, "defined", GLSPV_CANDIDATE_KEYWORD);
    } else if ((lexeme_is_word(name, "ifdef") || lexeme_is_word(name, "ifndef")) && count == 0) {
        offer_macros(completer, 0, true);
    } else if (lexeme_is_word(name, "undef") && count == 0) {
        offer_defined_macros(completer, 0);
    } else if (lexeme_is_word(name, "extension") && count == 0) {
        offer_extensions(completer, dialect);
    } else if (lexeme_is_word(name, "extension") && count == 2 && operands[1].kind == TOKEN_COLON) {
        offer_words(completer,
                    lexeme_is_word(operands, "all") ? "warn disable"
                                                    : "require enable warn disable",
                    GLSPV_CANDIDATE_KEYWORD);
    } else if (lexeme_is_word(name, "version") && count == 0) {
        offer_versions(completer, dialect);
    } else if (lexeme_is_word(name, "version") && count == 1 && operands->kind == TOKEN_NUMBER) {
        offer_profiles(completer, dialect, operands);
    } else if (lexeme_is_word(name, "pragma")) {
        offer_in_pragma(completer, operands, count);
    }
}
