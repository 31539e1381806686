/* #define and #undef. */
#include "preprocess/transcript.h"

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
    if (memcmp(name->text, "GL_", 3) == 0)
        return "it starts with 'GL_'";
    if (dialect_is_es(dialect) && is_permanent(name))
        return "it is predefined";
    if (dialect_is_es(dialect) && dialect->version < 300 && name_has_two_underscores(name))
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
    else if (!is_privileged && name_has_two_underscores(name))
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

/* [name (',' name)*] ')'. Returns what follows, or NULL after an error. */
static const Lexeme *read_parameters(Preprocessor *preprocessor, Macro *macro, const Lexeme *next)
{
    if (next->kind == TOKEN_RIGHT_PAREN)
        return next + 1;
    size_t count = 1;
    for (const Lexeme *name = next; name->kind != TOKEN_END && name[1].kind == TOKEN_COMMA;
         name += 2)
        count++;
    const Name **parameters = arena_allocate(preprocessor->arena, count * sizeof *parameters);
    macro->parameters = parameters;
    for (; macro->parameter_count < count; next += 2) {
        if (!check_parameter(preprocessor, macro, next))
            return NULL;
        parameters[macro->parameter_count++] = next->name;
    }
    if (next[-1].kind == TOKEN_RIGHT_PAREN)
        return next;
    report_unexpected(preprocessor, next - 1, DIAG_macro_parameters_malformed, "',' or ')'",
                      macro->origin.name->text);
    return NULL;
}

/* Bodies */

static void copy_body(Arena *arena, Macro *macro, const Lexeme *written, uint32_t count)
{
    Lexeme *body = arena_copy(arena, written, count * sizeof *body);
    Location *spellings = arena_allocate(arena, count * sizeof *spellings);
    for (uint32_t i = 0; i < count; i++) {
        spellings[i] = written[i].location;
        if (written[i].kind == TOKEN_HASH || written[i].kind == TOKEN_HASH_HASH)
            macro->has_operators = true;
        if (written[i].kind != TOKEN_IDENTIFIER)
            continue;
        uint32_t parameter = find_parameter(macro, written[i].name);
        if (parameter < macro->parameter_count) {
            body[i].kind = LEXEME_PARAMETER;
            body[i].parameter = parameter;
        }
    }
    macro->body = body;
    macro->origin.spellings = spellings;
    macro->origin.token_count = count;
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
void macro_define(Preprocessor *preprocessor, Location hash)
{
    Lexeme name;
    if (!read_changeable_name(preprocessor, &name))
        return;
    Lexemes *line = &preprocessor->definition_buffer;
    line->count = 0;
    lexer_read_directive(&preprocessor->lexer, line);
    const Lexeme *next = line->items;
    bool touches_name = next->kind != TOKEN_END && !next->follows_space;
    bool is_function = touches_name && next->kind == TOKEN_LEFT_PAREN;
    Macro *macro = ARENA_NEW(preprocessor->arena, Macro);
    macro->origin.name = name.name;
    macro->location = name.location;
    macro->kind = is_function ? MACRO_FUNCTION : MACRO_OBJECT;
    if (is_function)
        next = read_parameters(preprocessor, macro, next + 1);
    else if (touches_name)
        report_unexpected(preprocessor, next, DIAG_macro_name_needs_space);
    if (!next)
        return;
    copy_body(preprocessor->arena, macro, next, (uint32_t)(line->items + line->count - next));
    if (preprocessor->transcript)
        transcribe_definition(preprocessor, macro, hash, line->items);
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
    if (preprocessor->transcript)
        transcribe_mention(preprocessor, &name);
    Macro *macro = macro_find(preprocessor, name.name);
    if (macro)
        macro->kind = MACRO_REMOVED;
}
