/* From the spelling of a string literal to its bytes. */
#include "preprocess/literals.h"

/* Reads up to `most` digits. Only the low byte of their value counts. */
static const char *read_code(const char *text, unsigned base, unsigned most, Text *value)
{
    unsigned code = 0;
    for (; most && digit_value(*text) < base; most--)
        code = code * base + digit_value(*text++);
    text_append_char(value, (char)(code & 0xFF));
    return text;
}

/* Reads what follows a backslash. Returns its end, or NULL if it is no escape sequence. */
static const char *read_escape(const char *text, Text *value)
{
    static const char letters[] = "'\"?\\abfnrtv", meanings[] = "'\"?\\\a\b\f\n\r\t\v";
    if (*text == '\n')
        return text + 1;
    if (digit_value(*text) < 8)
        return read_code(text, 8, 3, value);
    if (*text == 'x' && digit_value(text[1]) < 16)
        return read_code(text + 1, 16, MAX_STRING_LENGTH, value);
    const char *letter = memchr(letters, *text, sizeof letters - 1);
    if (!letter)
        return NULL;
    text_append_char(value, meanings[letter - letters]);
    return text + 1;
}

const Name *string_evaluate(Diagnostics *diagnostics, NameTable *names, const Lexeme *string)
{
    if (string->length > MAX_STRING_LENGTH) {
        diag_report(diagnostics, string->location, DIAG_token_length_limit, "string",
                    MAX_STRING_LENGTH);
        return name_intern_string(names, "");
    }
    Text value = {.arena = names->arena};
    const char *text = string->text + 1, *end = string->text + string->length;
    while (text < end && *text != '"') {
        const char *after = *text == '\\' ? read_escape(text + 1, &value) : NULL;
        if (!after && *text == '\\')
            diag_report(diagnostics, string->location, DIAG_bad_escape_sequence,
                        arena_copy_string(names->arena, text, 2));
        if (!after)
            text_append_char(&value, *text);
        text = after ? after : text + 1;
    }
    if (text >= end)
        diag_report(diagnostics, string->location, DIAG_unterminated_string);
    /* A SPIR-V string ends at its first NUL. */
    return name_intern_string(names, text_string(&value));
}
