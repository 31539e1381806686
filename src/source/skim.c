/* Rough tokens, for messages. */
#include "source/skim.h"

enum { TAB_STOP = 4 };

uint32_t skim_indentation(const char *line)
{
    uint32_t width = 0;
    for (; *line == ' ' || *line == '\t'; line++)
        width += *line == ' ' ? 1 : TAB_STOP - width % TAB_STOP;
    return width;
}

/* Returns `text` itself if no comment starts there. A line comment leaves its line end. */
static const char *past_comment(const char *text)
{
    if (text[0] == '/' && text[1] == '*') {
        const char *end = strstr(text + 2, "*/");
        return end ? end + 2 : text + strlen(text);
    }
    if (text[0] == '/' && text[1] == '/') {
        while (*text && (*text != '\n' || text[-1] == '\\'))
            text++;
    }
    return text;
}

static const char *past_directive(const char *text)
{
    while (*text && (*text != '\n' || text[-1] == '\\')) {
        const char *end = past_comment(text);
        text = end == text ? text + 1 : end;
    }
    return text;
}

static const char *past_token(const char *text, bool starts_line)
{
    if (*text == '#' && starts_line)
        return past_directive(text);
    if (*text == '"') {
        for (text++; *text && *text != '"' && *text != '\n'; text++)
            text += text[0] == '\\' && text[1];
        return text + (*text == '"');
    }
    if (!is_word_character(*text))
        return text + (*text != '\0');
    while (is_word_character(*text))
        text++;
    return text;
}

void skim_next(Skim *skim)
{
    const char *text = skim->text + skim->length;
    const char *line = text == skim->file->text ? text : NULL;
    skim->previous_end = skim->location + skim->length;
    for (;;) {
        const char *end = past_comment(text);
        if (end != text)
            text = end;
        else if (*text == '\n')
            line = ++text;
        else if (*text && strchr(" \t\v\f", *text))
            text++;
        else
            break;
    }
    skim->starts_line = line != NULL;
    if (line)
        skim->indentation = skim_indentation(line);
    skim->text = text;
    skim->length = (uint32_t)(past_token(text, skim->starts_line) - text);
    skim->location = skim->file->start + (Location)(text - skim->file->text);
}

Skim skim_from(const SourceFile *file, Location location)
{
    Skim skim = {.file = file, .text = file->text + (location - file->start), .location = location};
    skim_next(&skim);
    return skim;
}

bool skim_is(const Skim *skim, const char *spelling)
{
    return skim->length == strlen(spelling) && memcmp(skim->text, spelling, skim->length) == 0;
}

bool skim_is_word(const Skim *skim)
{
    return is_word_character(*skim->text) && !(*skim->text >= '0' && *skim->text <= '9');
}

bool skim_is_directive(const Skim *skim, const char *name)
{
    if (*skim->text != '#' || !skim->starts_line)
        return false;
    const char *word = skim->text + 1 + strspn(skim->text + 1, " \t");
    return strncmp(word, name, strlen(name)) == 0 && !is_word_character(word[strlen(name)]);
}

void skim_past_parentheses(Skim *skim)
{
    uint32_t depth = 0;
    do {
        if (*skim->text == '(')
            depth++;
        else if (*skim->text == ')' && depth)
            depth--;
        skim_next(skim);
    } while (depth && skim->length);
}
