/* Prints a unit as it is after preprocessing. Every token stays on the line that diagnostics would
 * give it, and the directives that the compiler proper reads are kept. */
#include "preprocess/literals.h"
#include "preprocess/state.h"

typedef struct Printer {
    Preprocessor *preprocessor;
    Text *out;
    const SourceFile *source;
    const SourceFile *file; /* that the output is in */
    int32_t line, string_number;
    Lexeme last;                       /* the token printed last; TOKEN_END before the first */
    size_t version_start, version_end; /* in `out` */
    bool line_is_empty;
    bool follows_line_directive;
    bool has_left_source;
    bool has_printed_preamble;
} Printer;

static void end_line(Printer *printer)
{
    text_append_char(printer->out, '\n');
    printer->line += printer->line < INT32_MAX;
    printer->line_is_empty = true;
    printer->follows_line_directive = false;
}

static void go_to_line(Printer *printer, int32_t line)
{
    while (printer->line < line)
        end_line(printer);
}

/* Each string of a source starts a line, and counts from 1. */
static void go_to_place(Printer *printer, Location location)
{
    LineNumbering numbering = source_numbering(printer->preprocessor->sources, location);
    if (numbering.string_number != printer->string_number &&
        printer->preprocessor->lexer.file == printer->source) {
        if (!printer->line_is_empty)
            end_line(printer);
        printer->line = 1;
        printer->string_number = numbering.string_number;
    }
    go_to_line(printer, numbering.line);
}

static void begin_directive(Printer *printer, const char *name)
{
    if (!printer->line_is_empty)
        end_line(printer);
    text_format(printer->out, "#%s", name);
}

/* Gives the next line the numbering of the lexer's place. */
static void print_line_directive(Printer *printer, bool names_source)
{
    const Preprocessor *preprocessor = printer->preprocessor;
    const Lexer *lexer = &preprocessor->lexer;
    LineNumbering numbering =
        source_numbering(preprocessor->sources, lexer_location(lexer, lexer->cursor));
    bool numbers_own_line = !dialect_since(&preprocessor->dialect, 100, 330);
    begin_directive(printer, "line");
    text_format(printer->out, " %lld", (long long)numbering.line - numbers_own_line);
    if (names_source && numbering.name)
        text_format(printer->out, " \"%s\"", numbering.name);
    else if (names_source)
        text_format(printer->out, " %d", (int)numbering.string_number);
    end_line(printer);
    printer->line = numbering.line;
    printer->string_number = numbering.string_number;
    printer->follows_line_directive = true;
}

/* Another compiler needs the extension to read the names in #line. As in shaderc, it goes at the
 * top with #version, and a #line then starts the source afresh. */
static void insert_heading(Printer *printer)
{
    Text *out = printer->out;
    const char *body = text_string(out);
    size_t length = out->length, start = printer->version_start, end = printer->version_end;
    *out = (Text){.arena = out->arena};
    text_append_bytes(out, body + start, end - start);
    text_format(out, "%s#extension GL_GOOGLE_include_directive : enable\n#line %d \"%s\"\n",
                end > start ? "\n" : "", dialect_since(&printer->preprocessor->dialect, 100, 330),
                printer->source->name);
    text_append_bytes(out, body, start);
    text_append_bytes(out, body + end, length - end);
}

/* The texts of -D, -U and -P are files too, but none that the shader's author knows. */
static bool is_preamble(const Printer *printer, const SourceFile *file)
{
    return file == printer->preprocessor->option_file ||
           file == printer->preprocessor->preamble_file;
}

static void follow_file(Printer *printer)
{
    const SourceFile *file = printer->preprocessor->lexer.file;
    if (file == printer->file || is_preamble(printer, file))
        return;
    printer->file = file;
    if (!printer->has_left_source && printer->preprocessor->options->enables_includes)
        insert_heading(printer);
    printer->has_left_source = true;
    print_line_directive(printer, true);
}

/* Whether a token could run into the text before it, and be read as another. */
static bool could_merge(const Text *out, const Lexeme *previous, const Lexeme *next)
{
    if (previous->kind == TOKEN_END)
        return false;
    char last = out->bytes[out->length - 1];
    bool is_wordlike = next->kind == TOKEN_IDENTIFIER || next->kind == TOKEN_NUMBER;
    if (kind_of_character(last) == TOKEN_IDENTIFIER || is_digit(last))
        return is_wordlike || (previous->kind == TOKEN_NUMBER && next->kind == TOKEN_DOT);
    if (is_wordlike || next->kind == TOKEN_STRING || next->kind == LEXEME_STRAY)
        return last == '.' && next->kind == TOKEN_NUMBER;
    return strchr("+-*/%<>=!&|^#", last) && next->kind >= TOKEN_PLUS;
}

static void begin_preamble(Printer *printer);

static bool is_kept(const Lexeme *name)
{
    return lexeme_is_word(name, "version") || lexeme_is_word(name, "extension") ||
           lexeme_is_word(name, "pragma");
}

/* Reads ahead on a copy of the lexer, so that the directive is still there to be run. */
static Lexeme echo_directive(Printer *printer, Lexer lexer, Location hash)
{
    Diagnostics ignored = {.arena = printer->preprocessor->arena, .stopped = true};
    lexer.diagnostics = &ignored;
    lexer.in_directive = true;
    Lexeme name;
    lexer_next(&lexer, &name);
    bool is_repeat =
        hash == printer->preprocessor->version_location && printer->has_printed_preamble;
    if (!is_kept(&name) || is_repeat)
        return name;
    if (is_preamble(printer, lexer.file))
        begin_preamble(printer);
    go_to_place(printer, hash);
    begin_directive(printer, name.name->text);
    Lexeme word, previous = name;
    bool is_pragma = lexeme_is_word(&name, "pragma");
    size_t start = printer->out->length;
    for (lexer_next(&lexer, &word); word.kind != TOKEN_END; lexer_next(&lexer, &word)) {
        if (!is_pragma || printer->out->length == start ||
            could_merge(printer->out, &previous, &word))
            text_append_char(printer->out, ' ');
        lexeme_append(printer->out, &word);
        previous = word;
    }
    if (hash == printer->preprocessor->version_location && !printer->has_left_source) {
        printer->version_start = start - strlen("#version");
        printer->version_end = printer->out->length;
    }
    end_line(printer);
    return name;
}

/* The preamble is read before the source, but counts as following its #version. */
static void begin_preamble(Printer *printer)
{
    Location hash = printer->preprocessor->version_location;
    if (!printer->has_printed_preamble && hash != NO_LOCATION) {
        Lexer lexer = printer->preprocessor->lexer;
        lexer_enter(&lexer, printer->source,
                    printer->source->text + (hash - printer->source->start) + 1);
        echo_directive(printer, lexer, hash);
    }
    printer->has_printed_preamble = true;
}

static void leave_file(Printer *printer, const SourceFile *left)
{
    if (is_preamble(printer, left) && printer->preprocessor->lexer.file == printer->source &&
        printer->has_printed_preamble && printer->file == printer->source)
        print_line_directive(printer, false);
    follow_file(printer);
}

static void print_directive(Printer *printer, Location hash)
{
    Preprocessor *preprocessor = printer->preprocessor;
    int32_t line = source_numbering(preprocessor->sources, hash).line;
    Lexeme name = echo_directive(printer, preprocessor->lexer, hash);
    Token unused;
    directive_run(preprocessor, hash, &unused);
    if (lexeme_is_word(&name, "include") && preprocessor->lexer.file != printer->file)
        go_to_line(printer, line);
    if (lexeme_is_word(&name, "line")) {
        go_to_line(printer, line);
        print_line_directive(printer, preprocessor->line_names_source);
    }
    follow_file(printer);
}

/* GLSL has no preprocessing numbers as C has: an integer ends with its suffix. */
static void append_spelling(Text *out, const Lexeme *lexeme)
{
    size_t length = lexeme->kind == TOKEN_NUMBER ? integer_length(lexeme) : 0;
    if (length == 0 || length == lexeme->length) {
        lexeme_append(out, lexeme);
        return;
    }
    text_append_bytes(out, lexeme->text, length);
    text_append_char(out, ' ');
    text_append_bytes(out, lexeme->text + length, lexeme->length - length);
}

static bool takes_condition(const Lexeme *word)
{
    return lexeme_is_word(word, "if") || lexeme_is_word(word, "for") ||
           lexeme_is_word(word, "while") || lexeme_is_word(word, "switch");
}

/* Spaces go where glslang puts them, whatever the source has. */
static bool is_spaced(const Lexeme *last, const Lexeme *next)
{
    if (last->kind == TOKEN_END)
        return false;
    switch (next->kind) {
    case TOKEN_LEFT_PAREN: return last->kind != TOKEN_IDENTIFIER || takes_condition(last);
    case TOKEN_RIGHT_PAREN:
    case TOKEN_LEFT_BRACKET:
    case TOKEN_RIGHT_BRACKET:
    case TOKEN_DOT:
    case TOKEN_COMMA:
    case TOKEN_SEMICOLON: return false;
    default:
        return last->kind != TOKEN_DOT && last->kind != TOKEN_LEFT_PAREN &&
               last->kind != TOKEN_LEFT_BRACKET;
    }
}

static void print_token(Printer *printer, const Lexeme *lexeme)
{
    SourceMap *sources = printer->preprocessor->sources;
    Text *out = printer->out;
    if (is_preamble(printer, printer->preprocessor->lexer.file))
        begin_preamble(printer);
    Location location = source_file_location(sources, lexeme->location);
    go_to_place(printer, location);
    if (printer->line_is_empty && !printer->follows_line_directive) {
        text_format(out, "%*s", (int)source_resolve(sources, location).line_offset, "");
    } else if (is_spaced(&printer->last, lexeme) || could_merge(out, &printer->last, lexeme)) {
        text_append_char(out, ' ');
    }
    append_spelling(out, lexeme);
    printer->last = *lexeme;
    printer->line_is_empty = false;
}

void preprocessor_print(Preprocessor *preprocessor, const SourceFile *file, Text *out)
{
    Printer printer = {.preprocessor = preprocessor,
                       .out = out,
                       .source = file,
                       .file = file,
                       .line = 1,
                       .last = {.kind = TOKEN_END},
                       .line_is_empty = true};
    preprocessor->only_prints = true;
    preprocessor->lexer.tolerates_continuation = true; /* as glslang does */
    while (!preprocessor->diagnostics->stopped) {
        Lexeme lexeme;
        expansion_read(preprocessor, &lexeme);
        const SourceFile *current = preprocessor->lexer.file;
        if (lexeme.kind == LEXEME_DIRECTIVE) {
            print_directive(&printer, lexeme.location);
        } else if (lexeme.kind != TOKEN_END) {
            print_token(&printer, &lexeme);
        } else if (include_leave(preprocessor)) {
            if (current == printer.file)
                go_to_line(&printer, source_numbering(preprocessor->sources, lexeme.location).line);
            leave_file(&printer, current);
        } else {
            conditional_check_closed(preprocessor, lexeme.location);
            break;
        }
    }
    if (!printer.line_is_empty)
        end_line(&printer);
}
