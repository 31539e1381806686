/* A splice is a backslash and the line end after it. The scanners know nothing of splices: they
 * stop at the backslash, and the rare token that touches one is scanned again from a copy. */
#include "preprocess/lexer.h"

enum { LONGEST_PUNCTUATOR = 3 };

void lexer_enter(Lexer *lexer, const SourceFile *file, const char *cursor)
{
    lexer->file = file;
    lexer->text = file->text;
    lexer->end = file->text + file->length;
    lexer->start = file->start;
    lexer->cursor = cursor;
    lexer->at_line_start = true;
}

/* Splices */

static bool is_splice(const char *text)
{
    return text[0] == '\\' && text[1] == '\n';
}

static const char *after_splices(const char *text)
{
    while (is_splice(text))
        text += 2;
    return text;
}

static void check_splice(Lexer *lexer, const char *splice)
{
    if (!lexer->allows_continuation && !lexer->tolerates_continuation)
        diag_report(lexer->diagnostics, lexer_location(lexer, splice),
                    DIAG_line_continuation_unavailable);
}

static const char *pass_splices(Lexer *lexer, const char *text)
{
    for (; is_splice(text); text += 2)
        check_splice(lexer, text);
    return text;
}

/* Comments and white space */

static const char *find_or_end(const char *text, const char *end, char wanted)
{
    const char *found = memchr(text, wanted, (size_t)(end - text));
    return found ? found : end;
}

/* Returns the end of the comment's last line. */
static const char *pass_line_comment(Lexer *lexer, const char *text)
{
    for (;; text++) {
        text = find_or_end(text, lexer->end, '\n');
        if (!is_splice(text - 1))
            return text;
        diag_report(lexer->diagnostics, lexer_location(lexer, text - 1),
                    lexer->allows_continuation ? DIAG_comment_continued
                                               : DIAG_comment_not_continued);
        if (!lexer->allows_continuation)
            return text;
    }
}

/* It looks for '/', which comments have fewer of than '*'. */
static const char *pass_block_comment(Lexer *lexer, const char *opener, const char *body)
{
    for (const char *slash = body; (slash = find_or_end(slash, lexer->end, '/')) < lexer->end;
         slash++) {
        const char *before = slash;
        while (before - body >= 2 && is_splice(before - 2))
            before -= 2;
        if (before > body && before[-1] == '*')
            return slash + 1;
    }
    diag_report(lexer->diagnostics, lexer_location(lexer, opener), DIAG_unterminated_comment);
    return lexer->end;
}

/* Returns `slash` if it starts no comment. */
static const char *pass_comment(Lexer *lexer, const char *slash)
{
    const char *second = after_splices(slash + 1);
    if (*second == '/')
        return pass_line_comment(lexer, second + 1);
    if (*second == '*')
        return pass_block_comment(lexer, slash, second + 1);
    return slash;
}

static bool is_blank(char c)
{
    return c == ' ' || c == '\t' || c == '\v' || c == '\f';
}

static const char *pass_any_space(Lexer *lexer, const char *text)
{
    for (;;) {
        while (is_blank(*text))
            text++;
        const char *after = text;
        if (*text == '\n' && !lexer->in_directive) {
            lexer->at_line_start = true;
            after++;
        } else if (*text == '/') {
            after = pass_comment(lexer, text);
        } else if (*text == '\\') {
            after = pass_splices(lexer, text);
        }
        if (after == text)
            return text;
        text = after;
    }
}

char lexer_peek(Lexer *lexer)
{
    if (!SHORT_WAYS || !kind_of_character(*lexer->cursor) || *lexer->cursor == '/')
        lexer->cursor = pass_any_space(lexer, lexer->cursor);
    return *lexer->cursor;
}

/* Tokens */

/* Copies, without splices, at least as much as the token at `text` can take. */
static const char *copy_spliced(Arena *arena, const char *text)
{
    Text copy = {.arena = arena};
    bool is_word = kind_of_character(*text) == TOKEN_IDENTIFIER;
    /* Beside letters and digits, a number can have a point and a sign. */
    for (unsigned others = 0; *text && others < (is_word ? 1 : LONGEST_PUNCTUATOR);) {
        others += !is_word_character(*text);
        text_append_char(&copy, *text);
        text = after_splices(text + 1);
    }
    return text_string(&copy);
}

const Name *lexer_intern_word(Lexer *lexer, Location location, const char *text, size_t length)
{
    if (length > MAX_TOKEN_LENGTH) {
        diag_report(lexer->diagnostics, location, DIAG_token_length_limit, "name",
                    MAX_TOKEN_LENGTH);
        length = MAX_TOKEN_LENGTH;
    }
    return name_intern(lexer->names, text, length);
}

/* Scans the token at `*text` again, across splices, and moves `*text` to its spelling. Returns the
 * length of that. */
static size_t rescan_spliced(Lexer *lexer, const char **text, uint8_t *kind)
{
    const char *cursor = *text;
    *text = copy_spliced(lexer->names->arena, cursor);
    size_t length = (size_t)(scan_token(*text, kind) - *text);
    for (size_t i = 0; i < length; i++)
        cursor = pass_splices(lexer, cursor + 1);
    lexer->cursor = cursor;
    return length;
}

static void check_splices_in_string(Lexer *lexer, const char *text, const char *end)
{
    for (; (text = memchr(text, '\n', (size_t)(end - text))); text++)
        check_splice(lexer, text - 1);
}

/* A string is scanned across its splices in the first place. */
static bool touches_splice(const char *end, uint8_t kind)
{
    return is_splice(end) && kind != TOKEN_STRING && kind != LEXEME_STRAY;
}

static void read_any(Lexer *lexer, const char *text, Lexeme *lexeme)
{
    if (*text == '\n' || text == lexer->end) {
        lexer->cursor = text;
        return;
    }
    uint8_t kind;
    lexer->cursor = scan_token(text, &kind);
    size_t length = (size_t)(lexer->cursor - text);
    if (touches_splice(lexer->cursor, kind))
        length = rescan_spliced(lexer, &text, &kind);

    if (kind == TOKEN_IDENTIFIER)
        lexeme->name = lexer_intern_word(lexer, lexeme->location, text, length);
    else
        lexeme_set_text(lexeme, text, length);
    if (kind == TOKEN_STRING)
        check_splices_in_string(lexer, text, lexer->cursor);
    lexeme->kind = kind == TOKEN_HASH && lexer->at_line_start ? LEXEME_DIRECTIVE : kind;
    lexer->at_line_start = false;
}

/* Reads a name, number or punctuator, unless it needs care. */
ALWAYS_INLINED static inline bool read_plain(Lexer *lexer, const char *text, Lexeme *lexeme)
{
    if (!SHORT_WAYS)
        return false;
    uint8_t kind = kind_of_character(*text);
    const char *end = kind == TOKEN_IDENTIFIER ? scan_padded_word(text)
                      : kind == TOKEN_NUMBER   ? scan_number(text)
                                               : scan_plain_punctuator(text, &kind);
    if (!end || *end == '\\' || end - text > MAX_TOKEN_LENGTH)
        return false;
    lexer->cursor = end;
    lexer->at_line_start = false;
    lexeme->kind = kind;
    if (kind == TOKEN_IDENTIFIER)
        lexeme->name = name_intern_padded(lexer->names, text, (size_t)(end - text));
    else
        lexeme_set_text(lexeme, text, (size_t)(end - text));
    return true;
}

NOT_INLINED static void next_in_general(Lexer *lexer, Lexeme *lexeme)
{
    const char *text = pass_any_space(lexer, lexer->cursor);
    *lexeme =
        (Lexeme){.follows_space = text != lexer->cursor, .location = lexer_location(lexer, text)};
    if (SHORT_WAYS && *text == '#' && lexer->at_line_start && is_word_character(text[1])) {
        lexeme->kind = LEXEME_DIRECTIVE;
        lexeme_set_text(lexeme, text, 1);
        lexer->cursor = text + 1;
        lexer->at_line_start = false;
    } else if (!read_plain(lexer, text, lexeme)) {
        read_any(lexer, text, lexeme);
    }
}

void lexer_next(Lexer *lexer, Lexeme *lexeme)
{
    const char *text = lexer->cursor;
    while (*text == ' ')
        text++;
    *lexeme =
        (Lexeme){.follows_space = text != lexer->cursor, .location = lexer_location(lexer, text)};
    if (SHORT_WAYS && *text == '\n' && lexer->in_directive)
        lexer->cursor = text;
    else if (!read_plain(lexer, text, lexeme))
        next_in_general(lexer, lexeme);
}

void lexer_read_directive(Lexer *lexer, Lexemes *out)
{
    for (;; out->count++) {
        Lexeme *lexeme = VECTOR_NEXT(lexer->names->arena, out);
        lexer_next(lexer, lexeme);
        if (lexeme->kind == TOKEN_END)
            return;
    }
}

bool lexer_read_header_name(Lexer *lexer, Lexeme *lexeme)
{
    char opener = lexer_peek(lexer);
    if (opener != '"' && opener != '<')
        return false;
    const char *text = lexer->cursor;
    const char *closer = text + 1 + strcspn(text + 1, opener == '<' ? ">\n" : "\"\n");
    if (*closer != '>' && *closer != '"')
        return false;
    lexer->cursor = closer + 1;
    *lexeme = (Lexeme){.kind = TOKEN_STRING, .location = lexer_location(lexer, text)};
    lexeme_set_text(lexeme, text, (size_t)(lexer->cursor - text));
    return true;
}

/* Skipping */

/* Returns the end of the line, after any splices and comments. */
static const char *pass_rest_of_line(Lexer *lexer, const char *text)
{
    while (*text != '\n') {
        text += strcspn(text, "\n/\"\\");
        if (text == lexer->end)
            break;
        if (*text == '"') {
            text = scan_string(text);
        } else if (*text == '/') {
            const char *after = pass_comment(lexer, text);
            text = after == text ? text + 1 : after;
        } else if (*text != '\n') {
            text += is_splice(text) ? 2 : 1;
        }
    }
    return text;
}

void lexer_next_line(Lexer *lexer)
{
    const char *end = pass_rest_of_line(lexer, lexer->cursor);
    lexer->cursor = end + (end < lexer->end);
    lexer->at_line_start = true;
    lexer->in_directive = false;
}

/* What has been found ahead of the cursor, so that no text is searched twice. */
typedef struct Landmarks {
    const char *hash;      /* the next that could start a conditional directive */
    const char *backslash; /* the next before `hash`, or else that */
} Landmarks;

static bool is_definition(const char *text)
{
    return memcmp(text, "#define ", strlen("#define ")) == 0;
}

static const char *find_possible_conditional(const char *text, const char *end)
{
    while (is_definition(text = find_or_end(text, end, '#')))
        text++;
    return text;
}

/* Passes the whole lines before the first that could hold a conditional directive or hide one. C
 * libraries look for one character several times as fast as for any of three. */
static void pass_plain_lines(Lexer *lexer, Landmarks *landmarks)
{
    const char *text = lexer->cursor;
    if (landmarks->hash <= text)
        landmarks->hash = find_possible_conditional(text, lexer->end);
    if (landmarks->backslash <= text)
        landmarks->backslash = find_or_end(text, landmarks->hash, '\\');
    const char *limit = landmarks->backslash;
    while ((text = find_or_end(text, limit, '/')) < limit && text[1] != '*')
        text++;
    while (text > lexer->cursor && text[-1] != '\n')
        text--;
    lexer->cursor = text;
}

Location lexer_skip_to_directive(Lexer *lexer)
{
    Landmarks landmarks = {lexer->cursor, lexer->cursor};
    for (;; lexer_next_line(lexer)) {
        if (SHORT_WAYS)
            pass_plain_lines(lexer, &landmarks);
        /* To stop short of the landmarks would have the next call search for them again. */
        if (lexer_peek(lexer) == '#' && !(SHORT_WAYS && is_definition(lexer->cursor)))
            break;
        if (lexer->cursor == lexer->end)
            return NO_LOCATION;
    }
    lexer->at_line_start = false;
    /* glslang takes `##else` for `#else` here, and shaders have that slip. */
    Location hash = NO_LOCATION;
    lexer->in_directive = true;
    do
        hash = lexer_location(lexer, lexer->cursor++);
    while (lexer_peek(lexer) == '#');
    return hash;
}
