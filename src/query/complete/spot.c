/* Reads a file up to the cursor, line by line, with the preprocessor's own lexer. */
#include "query/complete/spot.h"

#include "preprocess/lexer.h"

/* Stands where the word starts. It is the last lexeme, unless a comment or a string swallows it. */
enum { SENTINEL = '$' };

/* From an #if to the start of its latest group. */
typedef struct Preface {
    const char *start, *end;
} Preface;

typedef struct Reading {
    Arena *arena;
    Lexer lexer;
    VECTOR(Preface) open_conditionals;
    Spot spot;
} Reading;

static void find_word(Spot *spot, Arena *arena, const char *text, size_t length, size_t offset)
{
    spot->start = spot->end = offset;
    while (spot->start > 0 && is_word_character(text[spot->start - 1]))
        spot->start--;
    while (spot->end < length && is_word_character(text[spot->end]))
        spot->end++;
    spot->typed = arena_copy_string(arena, text + spot->start, offset - spot->start);
}

/* The lexer is at the '#', and `next_line` follows the directive. */
static void follow_conditionals(Reading *reading, Lexer lexer, const char *next_line)
{
    const char *hash = lexer.cursor++;
    Lexeme name;
    lexer.in_directive = true;
    lexer_next(&lexer, &name);
    if (lexeme_is_word(&name, "if") || lexeme_is_word(&name, "ifdef") ||
        lexeme_is_word(&name, "ifndef"))
        VECTOR_PUSH(reading->arena, &reading->open_conditionals, (Preface){hash, next_line});
    else if (reading->open_conditionals.count == 0)
        return;
    else if (lexeme_is_word(&name, "elif") || lexeme_is_word(&name, "else"))
        VECTOR_LAST(&reading->open_conditionals).end = next_line;
    else if (lexeme_is_word(&name, "endif"))
        reading->open_conditionals.count--;
}

/* Leaves the lexer at the first lexeme of the last line. */
static void pass_whole_lines(Reading *reading)
{
    reading->spot.is_on_first_line = true;
    for (;; reading->spot.is_on_first_line = false) {
        bool is_directive = lexer_peek(&reading->lexer) == '#';
        Lexer line = reading->lexer;
        lexer_next_line(&reading->lexer);
        if (reading->lexer.cursor == reading->lexer.end) {
            reading->lexer = line;
            return;
        }
        if (is_directive)
            follow_conditionals(reading, line, reading->lexer.cursor);
    }
}

static bool is_directive(const Spot *spot, const char *name)
{
    return spot->line.count >= 2 && spot->line.items[0].kind == LEXEME_DIRECTIVE &&
           lexeme_is_word(&spot->line.items[1], name);
}

/* After `#include`. Moves the word's start to that of a path that is still open. */
static bool enter_path(Reading *reading)
{
    Lexer *lexer = &reading->lexer;
    char opener = lexer_peek(lexer);
    if ((opener != '"' && opener != '<') ||
        strpbrk(lexer->cursor + 1, opener == '<' ? ">\n" : "\"\n"))
        return false;
    reading->spot.include_quote = opener;
    reading->spot.start -= (size_t)((lexer->end - 1) - (lexer->cursor + 1));
    return true;
}

static size_t find_path_end(const Spot *spot, const char *text, size_t length)
{
    char closer = spot->include_quote == '<' ? '>' : '"';
    size_t end = spot->end;
    while (end < length && text[end] != closer && text[end] != '\n' && text[end] != '\r')
        end++;
    return end < length && text[end] == closer ? end : spot->end;
}

/* Reads the last line. Returns where the lexeme that holds the sentinel starts, or NULL. */
static const char *read_last_line(Reading *reading)
{
    Lexer *lexer = &reading->lexer;
    Spot *spot = &reading->spot;
    lexer->in_directive = true;
    for (;;) {
        if (spot->line.count == 2 && is_directive(spot, "include") && enter_path(reading))
            return lexer->end - 1;
        Lexeme lexeme;
        lexer_next(lexer, &lexeme);
        if (lexeme.kind == TOKEN_END)
            return NULL;
        if (lexer->cursor == lexer->end)
            return lexer->text + (lexeme.location - lexer->start);
        VECTOR_PUSH(reading->arena, &spot->line, lexeme);
    }
}

static void copy_without_prefaces(Reading *reading, const char *end)
{
    const char *next = reading->lexer.text;
    for (uint32_t i = 0; i < reading->open_conditionals.count; i++) {
        Preface preface = reading->open_conditionals.items[i];
        text_append_bytes(&reading->spot.substitute, next, (size_t)(preface.start - next));
        next = preface.end;
    }
    text_append_bytes(&reading->spot.substitute, next, (size_t)(end - next));
}

/* Macros */

enum { AFTER_MACRO_NAME = 3 };

/* The index of the body's first lexeme, or 0 if the cursor is in no macro's body. */
static uint32_t find_macro_body(const Spot *spot)
{
    const Lexemes *line = &spot->line;
    if (!is_directive(spot, "define") || line->count < AFTER_MACRO_NAME)
        return 0;
    const Lexeme *next = &line->items[AFTER_MACRO_NAME];
    if (line->count == AFTER_MACRO_NAME || next->kind != TOKEN_LEFT_PAREN || next->follows_space)
        return AFTER_MACRO_NAME;
    for (uint32_t i = AFTER_MACRO_NAME; i < line->count; i++) {
        if (line->items[i].kind == TOKEN_RIGHT_PAREN)
            return i + 1;
    }
    return 0;
}

static void append_macro_as_function(Spot *spot, uint32_t body)
{
    Text *text = &spot->substitute;
    text_append(text, "\n;void " SPOT_PLACEHOLDER "() {");
    for (uint32_t i = AFTER_MACRO_NAME; i < body; i++) {
        if (spot->line.items[i].kind == TOKEN_IDENTIFIER)
            text_format(text, SPOT_PLACEHOLDER " %s;", spot->line.items[i].name->text);
    }
    for (uint32_t i = body; i < spot->line.count; i++) {
        const Lexeme *lexeme = &spot->line.items[i];
        if (lexeme->kind == TOKEN_HASH_HASH)
            text_append_char(text, ',');
        else if (lexeme->kind != TOKEN_HASH)
            lexeme_append(text, lexeme);
        text_append_char(text, ' ');
    }
}

/* The spot */

/* `line` and `last` are where the last line and its last lexeme start. */
static void settle(Reading *reading, const char *line, const char *last)
{
    Spot *spot = &reading->spot;
    bool is_code = spot->line.count == 0 || spot->line.items[0].kind != LEXEME_DIRECTIVE;
    uint32_t body = find_macro_body(spot);
    spot->kind = is_code ? SPOT_CODE : body ? SPOT_MACRO_BODY : SPOT_DIRECTIVE;
    spot->is_conditional = reading->open_conditionals.count > 0;
    copy_without_prefaces(reading, is_code ? last : line);
    if (body)
        append_macro_as_function(spot, body);
    if (*last == '"' || (is_digit(*spot->typed) && !is_directive(spot, "version")))
        spot->kind = spot->include_quote ? SPOT_DIRECTIVE : SPOT_LITERAL;
}

Spot spot_find(NameTable *names, const char *text, size_t length, size_t offset)
{
    Arena *arena = names->arena;
    Diagnostics muted = {.arena = arena, .stopped = true};
    Reading reading = {
        .arena = arena,
        .lexer = {.allows_continuation = true, .names = names, .diagnostics = &muted},
        .spot.substitute.arena = arena,
    };
    Spot *spot = &reading.spot;
    find_word(spot, arena, text, length, offset);
    Text before = {.arena = arena};
    text_append_bytes(&before, text, spot->start);
    text_append_char(&before, SENTINEL);
    const SourceFile *file =
        source_add_file(source_map_create(arena), "", before.bytes, before.length, NO_LOCATION);
    lexer_enter(&reading.lexer, file, file->text);
    pass_whole_lines(&reading);
    const char *line = reading.lexer.cursor;
    const char *last = read_last_line(&reading);
    if (last)
        settle(&reading, line, last);
    if (spot->include_quote)
        spot->end = find_path_end(spot, text, length);
    return *spot;
}
