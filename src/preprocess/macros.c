/* #define and #undef. */
#include "preprocess/state.h"

bool macro_read_name(Preprocessor *preprocessor, Lexeme *name)
{
    lexer_next(&preprocessor->lexer, name);
    if (name->kind != TOKEN_IDENTIFIER)
        report_unexpected(preprocessor, name, DIAG_macro_name_expected, preprocessor->directive);
    return name->kind == TOKEN_IDENTIFIER;
}

/* Reserved names */

/* These keep their meaning whatever a shader does. */
static bool is_permanent(const Name *name)
{
    return name->text[0] == '_' &&
           (name_is(name, "__LINE__") || name_is(name, "__FILE__") || name_is(name, "__VERSION__"));
}

/* Why it is an error to define or undefine the name, or NULL. */
static const char *reason_for_reserving(const Dialect *dialect, const Name *name)
{
    if (strncmp(name->text, "GL_", 3) == 0)
        return "it starts with 'GL_'";
    if (dialect_is_es(dialect) && is_permanent(name))
        return "it is predefined";
    if (dialect_is_es(dialect) && dialect->version < 300 && strstr(name->text, "__"))
        return "it has two underscores in a row";
    return NULL;
}

/* Headers for GL_EXT_spirv_intrinsics stand in for extensions, and so may use their names. */
static void check_name(Preprocessor *preprocessor, const Lexeme *lexeme)
{
    const Name *name = lexeme->name;
    bool is_privileged = preprocessor->lexer.file == preprocessor->option_file ||
                         extension_enabled(&preprocessor->extensions, GL_EXT_spirv_intrinsics);
    const char *reason = is_privileged ? NULL : reason_for_reserving(&preprocessor->dialect, name);
    if (name_is(name, "defined"))
        reason = "it is an operator";
    if (reason)
        diag_report(preprocessor->diagnostics, lexeme->location, DIAG_macro_name_reserved,
                    name->text, reason);
    else if (!is_privileged && strstr(name->text, "__"))
        diag_report(preprocessor->diagnostics, lexeme->location, DIAG_macro_name_underscores,
                    name->text);
}

static bool read_changeable_name(Preprocessor *preprocessor, Lexeme *name)
{
    if (!macro_read_name(preprocessor, name))
        return false;
    check_name(preprocessor, name);
    return !is_permanent(name->name) && !name_is(name->name, "defined");
}

/* Parameters */

/* `parameter_count` if there is none of that name. */
static uint32_t find_parameter(const Macro *macro, const Name *name)
{
    uint32_t index = 0;
    while (index < macro->parameter_count && macro->parameters[index] != name)
        index++;
    return index;
}

static bool check_parameter(Preprocessor *preprocessor, const Macro *macro, const Lexeme *lexeme)
{
    if (lexeme->kind != TOKEN_IDENTIFIER) {
        report_unexpected(preprocessor, lexeme, DIAG_macro_parameters_malformed, "a name",
                          macro->origin.name->text);
        return false;
    }
    if (macro->parameter_count == MAX_MACRO_PARAMETERS) {
        diag_report(preprocessor->diagnostics, lexeme->location, DIAG_macro_parameter_limit,
                    MAX_MACRO_PARAMETERS);
        return false;
    }
    if (find_parameter(macro, lexeme->name) < macro->parameter_count)
        diag_report(preprocessor->diagnostics, lexeme->location, DIAG_macro_parameter_repeated,
                    lexeme->name->text);
    return true;
}

/* [name (',' name)*] ')' */
static bool read_parameters(Preprocessor *preprocessor, Macro *macro)
{
    VECTOR(const Name *) parameters = {0};
    Lexeme lexeme;
    do {
        lexer_next(&preprocessor->lexer, &lexeme);
        if (lexeme.kind == TOKEN_RIGHT_PAREN && parameters.count == 0)
            return true;
        if (!check_parameter(preprocessor, macro, &lexeme))
            return false;
        VECTOR_PUSH(preprocessor->arena, &parameters, lexeme.name);
        macro->parameters = parameters.items;
        macro->parameter_count = parameters.count;
        lexer_next(&preprocessor->lexer, &lexeme);
    } while (lexeme.kind == TOKEN_COMMA);
    if (lexeme.kind != TOKEN_RIGHT_PAREN)
        report_unexpected(preprocessor, &lexeme, DIAG_macro_parameters_malformed, "',' or ')'",
                          macro->origin.name->text);
    return lexeme.kind == TOKEN_RIGHT_PAREN;
}

/* Bodies */

static void interpret_in_body(Macro *macro, Lexeme *lexeme)
{
    if (lexeme->kind == TOKEN_IDENTIFIER) {
        uint32_t parameter = find_parameter(macro, lexeme->name);
        if (parameter < macro->parameter_count) {
            lexeme->kind = LEXEME_PARAMETER;
            lexeme->parameter = parameter;
        }
    }
    macro->has_operators |= lexeme->kind == TOKEN_HASH || lexeme->kind == TOKEN_HASH_HASH;
}

/* The body is gathered in a buffer that all definitions share, so that its copy wastes nothing. */
static void read_body(Preprocessor *preprocessor, Macro *macro, const Lexeme *first)
{
    Arena *arena = preprocessor->arena;
    Lexemes *body = &preprocessor->definition_buffer;
    body->count = 0;
    Lexeme *lexeme = VECTOR_NEXT(arena, body);
    for (*lexeme = *first; lexeme->kind != TOKEN_END; lexer_next(&preprocessor->lexer, lexeme)) {
        interpret_in_body(macro, lexeme);
        body->count++;
        lexeme = VECTOR_NEXT(arena, body);
    }
    Location *spellings = arena_allocate(arena, body->count * sizeof *spellings);
    for (uint32_t i = 0; i < body->count; i++)
        spellings[i] = body->items[i].location;
    macro->body = arena_copy(arena, body->items, body->count * sizeof *body->items);
    macro->origin.spellings = spellings;
    macro->origin.token_count = body->count;
}

/* Like glslang, this lets a '##' without an operand pass until the macro is used. */
static bool check_operators(Preprocessor *preprocessor, const Macro *macro)
{
    Diagnostics *diagnostics = preprocessor->diagnostics;
    const Lexeme *end = macro->body + macro->origin.token_count;
    for (const Lexeme *lexeme = macro->body; lexeme < end; lexeme++) {
        if (lexeme->kind != TOKEN_HASH && lexeme->kind != TOKEN_HASH_HASH)
            continue;
        if (!dialect_since(&preprocessor->dialect, NEVER, 130))
            diag_report(diagnostics, lexeme->location, DIAG_macro_operator_unavailable,
                        token_kind_spelling((TokenKind)lexeme->kind));
        if (lexeme->kind == TOKEN_HASH_HASH)
            continue;
        if (lexeme + 1 == end || lexeme[1].kind != LEXEME_PARAMETER) {
            diag_report(diagnostics, lexeme->location, DIAG_stringify_without_parameter);
            return false;
        }
        if (lexeme > macro->body && lexeme[-1].kind == TOKEN_HASH_HASH) {
            diag_report(diagnostics, lexeme[-1].location, DIAG_paste_without_operand);
            return false;
        }
    }
    return true;
}

/* Redefinition */

static bool same_lexeme(const Lexeme *a, const Lexeme *b)
{
    if (a->kind != b->kind)
        return false;
    if (a->kind == TOKEN_IDENTIFIER)
        return a->name == b->name;
    if (a->kind == LEXEME_PARAMETER)
        return a->parameter == b->parameter;
    return a->length == b->length && memcmp(a->text, b->text, a->length) == 0;
}

static bool same_definition(const Macro *a, const Macro *b)
{
    if ((a->kind == MACRO_FUNCTION) != (b->kind == MACRO_FUNCTION) ||
        a->parameter_count != b->parameter_count || a->origin.token_count != b->origin.token_count)
        return false;
    for (uint32_t i = 0; i < a->parameter_count; i++) {
        if (a->parameters[i] != b->parameters[i])
            return false;
    }
    for (uint32_t i = 0; i < a->origin.token_count; i++) {
        bool same_spacing = i == 0 || a->body[i].follows_space == b->body[i].follows_space;
        if (!same_spacing || !same_lexeme(&a->body[i], &b->body[i]))
            return false;
    }
    return true;
}

static void install(Preprocessor *preprocessor, Macro *macro)
{
    const Name *name = macro->origin.name;
    const Macro *earlier = macro_find(preprocessor, name);
    if (earlier && !same_definition(earlier, macro)) {
        diag_report(preprocessor->diagnostics, macro->location, DIAG_macro_redefined, name->text);
        if (earlier->location != NO_LOCATION)
            diag_report(preprocessor->diagnostics, earlier->location, DIAG_macro_defined_here,
                        name->text);
    }
    name_map_set(preprocessor->arena, &preprocessor->macros, name, macro);
}

/* #define name body | #define name(parameters) body */
void macro_define(Preprocessor *preprocessor)
{
    Lexeme name, next;
    if (!read_changeable_name(preprocessor, &name))
        return;
    lexer_next(&preprocessor->lexer, &next);
    bool touches_name = next.kind != TOKEN_END && !next.follows_space;
    bool is_function = touches_name && next.kind == TOKEN_LEFT_PAREN;
    Macro *macro = ARENA_NEW(preprocessor->arena, Macro);
    macro->origin.name = name.name;
    macro->location = name.location;
    macro->kind = is_function ? MACRO_FUNCTION : MACRO_OBJECT;
    if (is_function) {
        if (!read_parameters(preprocessor, macro))
            return;
        lexer_next(&preprocessor->lexer, &next);
    } else if (touches_name) {
        report_unexpected(preprocessor, &next, DIAG_macro_name_needs_space);
    }
    read_body(preprocessor, macro, &next);
    if (!macro->has_operators || check_operators(preprocessor, macro))
        install(preprocessor, macro);
}

/* #undef name */
void macro_undefine(Preprocessor *preprocessor)
{
    Lexeme name;
    if (!read_changeable_name(preprocessor, &name))
        return;
    directive_expect_end(preprocessor);
    Macro *macro = macro_find(preprocessor, name.name);
    if (macro)
        macro->kind = MACRO_REMOVED;
}
