/* Splits a text into tokens, and files its words by their spelling. */
#include "assist/sketch/sketch.h"

#include "assist/characters.h"
#include "support/text_buffer.h"

#include <stdlib.h>
#include <string.h>

typedef struct Scanner {
    const char *text; /* terminated */
    uint32_t length;
    uint32_t at;  /* never at a line continuation */
    uint32_t end; /* just past the last character taken */
} Scanner;

static uint32_t past_continuations(const char *text, uint32_t at)
{
    while (text[at] == '\\' && is_line_end(text[at + 1]))
        at += text[at + 1] == '\r' && text[at + 2] == '\n' ? 3 : 2;
    return at;
}

static bool is_done(const Scanner *scanner)
{
    return scanner->at >= scanner->length;
}

static char peek(const Scanner *scanner)
{
    return scanner->text[scanner->at];
}

static char take(Scanner *scanner)
{
    char c = peek(scanner);
    if (!is_done(scanner)) {
        scanner->end = scanner->at + 1;
        scanner->at = past_continuations(scanner->text, scanner->end);
    }
    return c;
}

static bool take_pair(Scanner *scanner, const char *pair)
{
    if (peek(scanner) != pair[0] ||
        scanner->text[past_continuations(scanner->text, scanner->at + 1)] != pair[1])
        return false;
    take(scanner);
    take(scanner);
    return true;
}

/* Returns whether a line ends in it, other than within a comment. */
static bool skip_space(Scanner *scanner)
{
    bool has_line_end = false;
    for (;;) {
        if (is_blank(peek(scanner)) || is_line_end(peek(scanner))) {
            has_line_end |= is_line_end(take(scanner));
        } else if (take_pair(scanner, "//")) {
            while (!is_done(scanner) && !is_line_end(peek(scanner)))
                take(scanner);
        } else if (take_pair(scanner, "/*")) {
            while (!is_done(scanner) && !take_pair(scanner, "*/"))
                take(scanner);
        } else {
            return has_line_end;
        }
    }
}

static void take_string(Scanner *scanner)
{
    while (!is_done(scanner) && !is_line_end(peek(scanner))) {
        char c = take(scanner);
        if (c == '"')
            break;
        if (c == '\\')
            take(scanner);
    }
}

/* Returns its kind. */
static char take_token(Scanner *scanner)
{
    if (take_pair(scanner, "##"))
        return TOKEN_PASTE;
    char c = take(scanner);
    if (c == '"') {
        take_string(scanner);
        return TOKEN_LITERAL;
    }
    if (is_digit(c) || (c == '.' && is_digit(peek(scanner)))) {
        while (is_name_character(peek(scanner)) || peek(scanner) == '.')
            take(scanner);
        return TOKEN_LITERAL;
    }
    if (!is_name_character(c))
        return c;
    while (is_name_character(peek(scanner)))
        take(scanner);
    return TOKEN_WORD;
}

/* Returns how many there are, with the first, which is none. Without `tokens` it only counts. */
static uint32_t scan(const glspv_file *file, Token *tokens)
{
    uint32_t start = strncmp(file->text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0, count = 1;
    Scanner scanner = {file->text, (uint32_t)file->length, past_continuations(file->text, start),
                       0};
    for (;; count++) {
        bool starts_line = skip_space(&scanner) || count == 1;
        if (is_done(&scanner))
            return count;
        start = scanner.at;
        char kind = take_token(&scanner);
        if (tokens)
            tokens[count] = (Token){start, scanner.end, kind, .starts_line = starts_line};
    }
}

static bool file_word(Sketch *sketch, uint32_t index, TextBuffer *spelling)
{
    Token *token = &sketch->tokens[index];
    Key key = {sketch->file.text + token->start, token->end - token->start};
    if (memchr(key.bytes, '\\', key.length)) {
        buffer_truncate(spelling, 0);
        for (uint32_t at = token->start; at < token->end; at++)
            buffer_append(spelling, &sketch->file.text[at],
                          is_name_character(sketch->file.text[at]));
        key = (Key){buffer_text(spelling), spelling->length};
    }
    Word *word = key_table_obtain(&sketch->words, key, sizeof *word + key.length + 1);
    if (!word || spelling->is_out_of_memory)
        return false;
    if (word->spelling) {
        sketch->tokens[word->last].next_same = index;
    } else {
        word->spelling = memcpy(word + 1, key.bytes, key.length);
        word->kind = glspv_kind_of_word(word->spelling);
        word->first = index;
    }
    word->last = index;
    token->word = word;
    return true;
}

bool sketch_scan(Sketch *sketch)
{
    uint32_t count = scan(&sketch->file, NULL);
    sketch->tokens = calloc((size_t)count + 1, sizeof *sketch->tokens);
    if (!sketch->tokens)
        return false;
    sketch->token_count = scan(&sketch->file, sketch->tokens);
    sketch->tokens[count].starts_line = true;

    TextBuffer spelling = {0};
    bool has_memory = true;
    for (uint32_t i = 1; has_memory && i < count; i++)
        has_memory = sketch->tokens[i].kind != TOKEN_WORD || file_word(sketch, i, &spelling);
    buffer_destroy(&spelling);
    return has_memory;
}

const Word *sketch_word(const Sketch *sketch, const char *spelling)
{
    return key_table_find(&sketch->words, (Key){spelling, strlen(spelling)});
}

bool sketch_spells(const Sketch *sketch, uint32_t token, const char *spelling)
{
    const Word *word = sketch->tokens[token].word;
    return word && strcmp(word->spelling, spelling) == 0;
}

uint32_t sketch_word_at(const Sketch *sketch, uint32_t offset)
{
    uint32_t low = 1, high = sketch->token_count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (sketch->tokens[middle].end < offset)
            low = middle + 1;
        else
            high = middle;
    }
    for (; low < sketch->token_count && sketch->tokens[low].start <= offset; low++) {
        if (sketch->tokens[low].word)
            return low;
    }
    return 0;
}
