/* What all directives share, and the small ones: #error, #pragma and #line. */
#include "diag/regions.h"
#include "preprocess/literals.h"
#include "preprocess/state.h"

void report_unexpected(Preprocessor *preprocessor, const Lexeme *lexeme, int id, ...)
{
    if (lexeme->kind == LEXEME_STRAY && (unsigned char)*lexeme->text > '~') {
        stray_report(preprocessor->diagnostics, lexeme);
        return;
    }
    va_list arguments;
    va_start(arguments, id);
    diag_report_list(preprocessor->diagnostics, lexeme->location, (DiagnosticId)id, arguments);
    va_end(arguments);
}

Directive directive_begin(Preprocessor *preprocessor, Location hash)
{
    Directive directive = {.hash = hash};
    preprocessor->errors_before_directive = preprocessor->diagnostics->error_count;
    preprocessor->lexer.in_directive = true;
    lexer_next(&preprocessor->lexer, &directive.name);
    preprocessor->directive =
        directive.name.kind == TOKEN_IDENTIFIER ? directive.name.name->text : "";
    return directive;
}

bool directive_check_end(Preprocessor *preprocessor, const Lexeme *lexeme)
{
    if (lexeme->kind != TOKEN_END)
        report_unexpected(preprocessor, lexeme, DIAG_directive_extra_tokens,
                          lexeme_spelling(preprocessor->arena, lexeme), preprocessor->directive);
    return lexeme->kind == TOKEN_END;
}

bool directive_expect_end(Preprocessor *preprocessor)
{
    Lexeme lexeme;
    lexer_next(&preprocessor->lexer, &lexeme);
    return directive_check_end(preprocessor, &lexeme);
}

void directive_finish(Preprocessor *preprocessor)
{
    expansion_unwind(preprocessor, 0);
    if (preprocessor->lexer.in_directive)
        lexer_next_line(&preprocessor->lexer);
}

/* #error text */
static void run_error(Preprocessor *preprocessor, const Directive *directive)
{
    Text message = {.arena = preprocessor->arena};
    Lexeme lexeme;
    for (lexer_next(&preprocessor->lexer, &lexeme); lexeme.kind != TOKEN_END;
         lexer_next(&preprocessor->lexer, &lexeme)) {
        if (lexeme.follows_space && message.length)
            text_append_char(&message, ' ');
        lexeme_append(&message, &lexeme);
    }
    diag_report(preprocessor->diagnostics, directive->name.location, DIAG_error_directive,
                text_string(&message));
}

/* #pragma word... */
static bool run_pragma(Preprocessor *preprocessor, Token *token)
{
    Lexer *lexer = &preprocessor->lexer;
    VECTOR(const Name *) words = {0};
    Lexeme lexeme;
    for (lexer_next(lexer, &lexeme); lexeme.kind != TOKEN_END; lexer_next(lexer, &lexeme)) {
        const Name *word =
            lexeme.kind == TOKEN_IDENTIFIER
                ? lexeme.name
                : name_intern_string(lexer->names, lexeme_spelling(preprocessor->arena, &lexeme));
        VECTOR_PUSH(preprocessor->arena, &words, word);
    }
    if (words.count == 0)
        return false;
    if (name_is(words.items[0], "once")) {
        include_mark_read_once(preprocessor);
        return false;
    }
    if (name_is(words.items[0], "glspv"))
        regions_apply_pragma(preprocessor->diagnostics, preprocessor->sources, token->location,
                             words.items + 1, words.count - 1);
    Pragma *pragma = ARENA_NEW(preprocessor->arena, Pragma);
    *pragma = (Pragma){words.items, words.count};
    token->kind = TOKEN_PRAGMA;
    token->pragma = pragma;
    return true;
}

/* A backslash in the name is a path's separator, and starts no escape sequence. */
static bool read_line_name(Preprocessor *preprocessor, Lexeme *lexeme, LineNumbering *numbering)
{
    if (!extension_enabled(&preprocessor->extensions, GL_GOOGLE_cpp_style_line_directive))
        diag_report(preprocessor->diagnostics, lexeme->location, DIAG_line_name_unavailable);
    if (lexeme->length < 2 || lexeme->text[lexeme->length - 1] != '"') {
        diag_report(preprocessor->diagnostics, lexeme->location, DIAG_unterminated_string);
        return false;
    }
    numbering->name = arena_copy_string(preprocessor->arena, lexeme->text + 1, lexeme->length - 2U);
    expansion_read(preprocessor, lexeme);
    return true;
}

static bool read_line_source(Preprocessor *preprocessor, Lexeme *lexeme, LineNumbering *numbering)
{
    if (lexeme->kind == TOKEN_END)
        return true;
    if (lexeme->kind == TOKEN_STRING)
        return read_line_name(preprocessor, lexeme, numbering);
    numbering->name = NULL;
    return expression_evaluate(preprocessor, lexeme, &numbering->string_number);
}

/* #line line [source-string-number | "name"] */
static void run_line(Preprocessor *preprocessor, const Directive *directive)
{
    LineNumbering numbering = source_numbering(preprocessor->sources, directive->hash);
    Lexeme lexeme;
    expansion_read(preprocessor, &lexeme);
    if (!expression_evaluate(preprocessor, &lexeme, &numbering.line))
        return;
    preprocessor->line_names_source = lexeme.kind != TOKEN_END;
    if (read_line_source(preprocessor, &lexeme, &numbering))
        directive_check_end(preprocessor, &lexeme);
    /* Before GLSL 3.30, the number is that of the directive's own line. */
    if (!dialect_since(&preprocessor->dialect, 100, 330) && numbering.line < INT32_MAX)
        numbering.line++;
    directive_finish(preprocessor);
    Lexer *lexer = &preprocessor->lexer;
    if (lexer->cursor[-1] == '\n')
        source_renumber(preprocessor->sources, lexer_location(lexer, lexer->cursor), numbering);
}

/* `version_read` has dealt with the one that is in its place. */
static void run_version(Preprocessor *preprocessor, const Directive *directive)
{
    if (directive->hash != preprocessor->version_location)
        diag_report(preprocessor->diagnostics, directive->name.location, DIAG_version_not_first);
}

static bool dispatch(Preprocessor *preprocessor, const Directive *directive, Token *token)
{
    const Lexeme *name = &directive->name;
    if (name->kind == TOKEN_END || conditional_run(preprocessor, directive))
        return false;
    if (lexeme_is_word(name, "define"))
        macro_define(preprocessor, directive->hash);
    else if (lexeme_is_word(name, "extension"))
        return extension_directive_run(preprocessor, token);
    else if (lexeme_is_word(name, "version"))
        run_version(preprocessor, directive);
    else if (lexeme_is_word(name, "include"))
        include_run(preprocessor, directive->hash);
    else if (lexeme_is_word(name, "undef"))
        macro_undefine(preprocessor);
    else if (lexeme_is_word(name, "line"))
        run_line(preprocessor, directive);
    else if (lexeme_is_word(name, "pragma"))
        return run_pragma(preprocessor, token);
    else if (lexeme_is_word(name, "error"))
        run_error(preprocessor, directive);
    else
        report_unexpected(preprocessor, name, DIAG_unknown_directive,
                          lexeme_spelling(preprocessor->arena, name));
    return false;
}

bool directive_run(Preprocessor *preprocessor, Location hash, Token *token)
{
    token->location = hash;
    Directive directive = directive_begin(preprocessor, hash);
    bool made_token = dispatch(preprocessor, &directive, token);
    directive_finish(preprocessor);
    return made_token;
}
