/* Matches arguments against the spellings in a table of flags, and lays out its help. */
#include "support/flag_table.h"

#include "base/edit_distance.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { HELP_COLUMN = 26 };

typedef struct Spelling {
    const char *text;
    size_t length; /* without the '*' */
    bool has_attached_value;
} Spelling;

static bool next_spelling(const char **cursor, Spelling *spelling)
{
    size_t length = strcspn(*cursor, " *");
    *spelling = (Spelling){*cursor, length, (*cursor)[length] == '*'};
    *cursor += length;
    *cursor += strspn(*cursor, " *");
    return length > 0;
}

static bool matches(const Spelling *spelling, const char *argument)
{
    bool ignores_case = spelling->text[1] == '-';
    for (size_t i = 0; i < spelling->length; i++) {
        unsigned char written = (unsigned char)argument[i];
        unsigned char wanted = (unsigned char)spelling->text[i];
        if (written != wanted && !(ignores_case && tolower(written) == tolower(wanted)))
            return false;
    }
    return spelling->has_attached_value || argument[spelling->length] == '\0';
}

static const Flag *find_flag(FlagTable table, const char *argument, Spelling *spelling)
{
    for (const Flag *flag = table.rows; flag < table.rows + table.count; flag++) {
        for (const char *cursor = flag->spellings; next_spelling(&cursor, spelling);) {
            if (matches(spelling, argument))
                return flag;
        }
    }
    return NULL;
}

FlagMatch flag_table_match(FlagTable table, char *const **cursor)
{
    const char *text = **cursor;
    Spelling spelling;
    FlagMatch match = {.flag = find_flag(table, text, &spelling)};
    if (!match.flag || (!spelling.has_attached_value && !match.flag->value_name))
        return match;
    match.is_attached = spelling.has_attached_value;
    match.value = match.is_attached ? text + spelling.length : *++*cursor;
    match.lacks_value = !match.value || !*match.value;
    return match;
}

const char *flag_table_suggest(FlagTable table, const char *text, int *length)
{
    enum { MOST_EDITS = 3, SWAP_COST = 2 };
    /* Any short flag is a slip away from many others, so the tolerance grows with the length. */
    size_t least = smaller(strlen(text) / 4, MOST_EDITS) + 1;
    Spelling nearest = {0}, spelling;
    for (const Flag *flag = table.rows; flag < table.rows + table.count; flag++) {
        for (const char *cursor = flag->spellings;
             flag->help && next_spelling(&cursor, &spelling);) {
            size_t distance = edit_distance(
                spelling.text, smaller(spelling.length, LONGEST_EDITED_WORD), text, SWAP_COST);
            if (distance < least) {
                least = distance;
                nearest = spelling;
            }
        }
    }
    *length = (int)nearest.length;
    return nearest.text;
}

bool read_number(const char *text, uint32_t *number)
{
    if (!text || !isdigit((unsigned char)*text))
        return false;
    char *end = NULL;
    unsigned long long value = strtoull(text, &end, 10);
    *number = (uint32_t)value;
    return !*end && value <= UINT32_MAX;
}

/* Help */

/* Returns the width of what it appends. */
static int append_spellings(const Flag *flag, TextBuffer *text)
{
    int width = 0;
    Spelling spelling;
    for (const char *cursor = flag->spellings; next_spelling(&cursor, &spelling);) {
        bool shows_value = flag->value_name && (spelling.has_attached_value || !*cursor);
        buffer_format(text, "%s%.*s", width ? ", " : "  ", (int)spelling.length, spelling.text);
        width += 2 + (int)spelling.length;
        if (shows_value) {
            buffer_format(text, spelling.has_attached_value ? "%s" : " %s", flag->value_name);
            width += !spelling.has_attached_value + (int)strlen(flag->value_name);
        }
    }
    return width;
}

static void append_flag(const Flag *flag, TextBuffer *text)
{
    int column = append_spellings(flag, text);
    if (column >= HELP_COLUMN - 1) {
        buffer_append_text(text, "\n");
        column = 0;
    }
    for (const char *line = flag->help; *line; column = 0) {
        int length = (int)strcspn(line, "\n");
        buffer_format(text, "%*s%.*s\n", HELP_COLUMN - column, "", length, line);
        line += length + (line[length] == '\n');
    }
}

void flag_table_append_help(FlagTable table, TextBuffer *text)
{
    for (size_t i = 0; i < table.count; i++) {
        if (!*table.rows[i].spellings)
            buffer_format(text, "\n%s:\n", table.rows[i].help);
        else if (table.rows[i].help)
            append_flag(&table.rows[i], text);
    }
}
