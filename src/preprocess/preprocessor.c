/* Sets a unit up, and turns what comes out of macro expansion into the parser's tokens. */
#include "preprocess/literals.h"
#include "preprocess/transcript.h"

/* Up to the first line end that no backslash continues. */
static size_t logical_line_length(const char *text)
{
    size_t length = strcspn(text, "\r\n");
    while (length > 0 && text[length] && text[length - 1] == '\\') {
        length += text[length] == '\r' && text[length + 1] == '\n' ? 2 : 1;
        length += strcspn(text + length, "\r\n");
    }
    return length;
}

/* As in glslang, a line end cuts the option short. To shaderc, what follows is source text. */
static size_t macro_option_length(Preprocessor *preprocessor, const char *option)
{
    if (preprocessor->options->takes_whole_macros)
        return strlen(option);
    size_t length = logical_line_length(option);
    const char *rest = option + length;
    if (rest[strspn(rest, " \t\r\n")])
        diag_report(preprocessor->diagnostics, NO_LOCATION, DIAG_macro_option_cut,
                    arena_copy_string(preprocessor->arena, option, strcspn(option, "=(\r\n")));
    return length;
}

/* As in glslang, -DNAME defines NAME as nothing. */
static void append_macro_option(Preprocessor *preprocessor, Text *text, const MacroOption *option)
{
    text_append(text, option->undefine ? "#undef " : "#define ");
    size_t start = text->length, length = macro_option_length(preprocessor, option->text);
    text_append_bytes(text, option->text, length);
    char *equals = memchr(text->bytes + start, '=', length);
    if (equals && !option->undefine)
        *equals = ' ';
    text_append(text, " \n"); /* the space keeps a last backslash from joining two options */
}

static const SourceFile *enter_text(Preprocessor *preprocessor, const char *name, const char *text)
{
    const SourceFile *file =
        source_add_file(preprocessor->sources, name, text, strlen(text), NO_LOCATION);
    include_enter(preprocessor, file);
    return file;
}

/* What is entered last is read first. */
static void enter_options(Preprocessor *preprocessor)
{
    const PreprocessOptions *options = preprocessor->options;
    if (options->preamble)
        preprocessor->preamble_file = enter_text(preprocessor, PREAMBLE_NAME, options->preamble);
    if (options->enables_includes)
        extension_set_behavior(&preprocessor->extensions, GL_GOOGLE_include_directive,
                               BEHAVIOR_ENABLE);
    if (options->macro_count == 0)
        return;
    Text text = {.arena = preprocessor->arena};
    for (size_t i = 0; i < options->macro_count; i++)
        append_macro_option(preprocessor, &text, &options->macros[i]);
    preprocessor->option_file = enter_text(preprocessor, MACRO_OPTIONS_NAME, text_string(&text));
}

Preprocessor *preprocessor_create(Compilation *compilation, const SourceFile *file,
                                  const PreprocessOptions *options)
{
    static const bool always = true;
    Preprocessor *preprocessor = ARENA_NEW(compilation->arena, Preprocessor);
    preprocessor->arena = compilation->arena;
    preprocessor->diagnostics = compilation->diagnostics;
    preprocessor->sources = compilation->sources;
    preprocessor->options = options;
    preprocessor->transcript = compilation->transcript;
    preprocessor->shuns_short_ways =
        compilation->transcript ? &always : &compilation->diagnostics->stopped;
    preprocessor->lexer.names = compilation->names;
    preprocessor->lexer.diagnostics = compilation->diagnostics;
    lexer_enter(&preprocessor->lexer, file, file->text);
    include_check_file(preprocessor, file);
    version_read(preprocessor);
    preprocessor->lexer.allows_continuation = has_line_continuation(preprocessor);
    enter_options(preprocessor);
    return preprocessor;
}

const Dialect *preprocessor_dialect(const Preprocessor *preprocessor)
{
    return &preprocessor->dialect;
}

const ExtensionState *preprocessor_extensions(const Preprocessor *preprocessor)
{
    return &preprocessor->extensions;
}

/* What follows in the file was meant for a directive, and would only confuse the parser. */
static void reject_hash(Preprocessor *preprocessor, const Lexeme *hash)
{
    diag_report(preprocessor->diagnostics, hash->location, DIAG_stray_hash,
                token_kind_spelling((TokenKind)hash->kind));
    if (preprocessor->expander.contexts.count == 0)
        lexer_next_line(&preprocessor->lexer);
}

static bool reach_end_of_file(Preprocessor *preprocessor, Token *end)
{
    if (include_leave(preprocessor))
        return false;
    conditional_check_closed(preprocessor, end->location);
    if (preprocessor->options->cut && cut_is_in_file(preprocessor))
        end->kind = TOKEN_CURSOR;
    return true;
}

/* Completes `token`, or returns false if the lexeme makes none. */
static bool make_token(Preprocessor *preprocessor, const Lexeme *lexeme, Token *token)
{
    Diagnostics *diagnostics = preprocessor->diagnostics;
    switch (lexeme->kind) {
    case TOKEN_IDENTIFIER: token->name = lexeme->name; return true;
    case TOKEN_NUMBER: number_evaluate(diagnostics, lexeme, token); return true;
    case TOKEN_STRING:
        token->name = string_evaluate(diagnostics, preprocessor->lexer.names, lexeme);
        return true;
    case TOKEN_END: return reach_end_of_file(preprocessor, token);
    case LEXEME_DIRECTIVE: return directive_run(preprocessor, lexeme->location, token);
    case LEXEME_STRAY:
        token->kind = (uint8_t)stray_report(diagnostics, lexeme);
        return token->kind != TOKEN_END;
    case TOKEN_HASH:
    case TOKEN_HASH_HASH: reject_hash(preprocessor, lexeme); return false;
    default: return true;
    }
}

/* Gives the first token that comes of `lexeme` or of what follows it. */
static void deliver(Preprocessor *preprocessor, Lexeme *lexeme, Token *token)
{
    while (!preprocessor->diagnostics->stopped) {
        if (lexeme->kind == TOKEN_IDENTIFIER)
            expansion_expand(preprocessor, lexeme);
        *token = (Token){.kind = lexeme->kind, .location = lexeme->location};
        if (make_token(preprocessor, lexeme, token))
            return;
        expansion_read_raw(preprocessor, lexeme);
    }
    *token = (Token){.kind = TOKEN_END, .location = lexeme->location};
}

NOT_INLINED static void next_in_general(Preprocessor *preprocessor, Token *token)
{
    Lexeme lexeme;
    expansion_read_raw(preprocessor, &lexeme);
    deliver(preprocessor, &lexeme, token);
}

NOT_INLINED static void next_transcribed(Preprocessor *preprocessor, Token *token)
{
    if (preprocessor->transcript && transcript_resume(preprocessor, token))
        return;
    Lexeme lexeme;
    expansion_read_raw(preprocessor, &lexeme);
    deliver(preprocessor, &lexeme, token);
    if (preprocessor->transcript)
        transcribe_token(preprocessor, &lexeme, token);
}

/* Whether the lexeme is a token as it stands, which it then completes. */
static bool convert_plain(Preprocessor *preprocessor, const Lexeme *lexeme, Token *token)
{
    token->kind = lexeme->kind;
    if (lexeme->kind == TOKEN_IDENTIFIER) {
        token->name = lexeme->name;
        return !macro_find(preprocessor, lexeme->name);
    }
    if (lexeme->kind == TOKEN_NUMBER)
        return number_read_plain(lexeme->text, token) == lexeme->text + lexeme->length;
    return lexeme->kind >= TOKEN_LEFT_PAREN && lexeme->kind < TOKEN_HASH;
}

/* Most macros stand for one number or type, which needs no context to be read from. */
NOT_INLINED static void expand_word(Preprocessor *preprocessor, const Macro *macro, Token *token)
{
    Lexeme lexeme = {.kind = TOKEN_IDENTIFIER, .location = token->location, .name = token->name};
    if (macro->kind == MACRO_OBJECT && macro->origin.token_count == 1 &&
        convert_plain(preprocessor, macro->body, token) &&
        expansion_count_use(preprocessor, macro, lexeme.location))
        token->location =
            source_add_expansion(preprocessor->sources, &macro->origin, lexeme.location);
    else
        deliver(preprocessor, &lexeme, token);
}

/* Makes a token of text that follows plain white space. False if it needs `lexer_next`. */
static inline bool take_plain(Lexer *lexer, const char *text, const char *end, uint8_t kind,
                              Token *token)
{
    if (*end == '\\')
        return false;
    token->kind = kind;
    token->location = lexer_location(lexer, text);
    lexer->cursor = end;
    lexer->at_line_start = false;
    return true;
}

NOT_INLINED static void next_word(Preprocessor *preprocessor, const char *text, Token *token)
{
    const char *end = scan_padded_word(text);
    if (end - text > MAX_TOKEN_LENGTH ||
        !take_plain(&preprocessor->lexer, text, end, TOKEN_IDENTIFIER, token)) {
        next_in_general(preprocessor, token);
        return;
    }
    token->name = name_intern_padded(preprocessor->lexer.names, text, (size_t)(end - text));
    const Macro *macro = macro_find(preprocessor, token->name);
    if (macro)
        expand_word(preprocessor, macro, token);
}

NOT_INLINED static void next_number(Preprocessor *preprocessor, const char *text, Token *token)
{
    const char *end = number_read_plain(text, token);
    if (!end || !take_plain(&preprocessor->lexer, text, end, TOKEN_NUMBER, token))
        next_in_general(preprocessor, token);
}

static void next_in_file(Preprocessor *preprocessor, Token *token)
{
    const char *text = preprocessor->lexer.cursor;
    text += *text == ' ';
    uint8_t kind = kind_of_character(*text);
    if (!kind) {
        text = scan_padded_space(text);
        kind = kind_of_character(*text);
    }
    if (kind == TOKEN_IDENTIFIER) {
        next_word(preprocessor, text, token);
    } else if (kind == TOKEN_NUMBER) {
        next_number(preprocessor, text, token);
    } else {
        const char *end = scan_plain_punctuator(text, &kind);
        if (!end || !take_plain(&preprocessor->lexer, text, end, kind, token))
            next_in_general(preprocessor, token);
    }
}

NOT_INLINED static void next_in_expansion(Preprocessor *preprocessor, Token *token)
{
    Context *context = expansion_current_context(preprocessor);
    if (!context)
        next_in_file(preprocessor, token);
    else if (convert_plain(preprocessor, context->next, token))
        token->location = context_advance(context);
    else
        next_in_general(preprocessor, token);
}

/* Most of a shader is punctuators, plain numbers and names of no macro. Those take short ways. */
void preprocessor_next(Preprocessor *preprocessor, Token *token)
{
    if (!SHORT_WAYS || *preprocessor->shuns_short_ways)
        next_transcribed(preprocessor, token);
    else if (preprocessor->expander.contexts.count)
        next_in_expansion(preprocessor, token);
    else
        next_in_file(preprocessor, token);
}
