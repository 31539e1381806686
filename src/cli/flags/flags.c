#include "cli/flags/flags.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { HELP_COLUMN = 26, LONGEST_SPELLING = 48 };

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

const char *argument_take_next(const Argument *argument)
{
    return (*argument->cursor)[1] ? *++*argument->cursor : NULL;
}

const char *argument_peek(const Argument *argument, size_t skipped)
{
    char *const *next = *argument->cursor + 1;
    for (; *next && skipped > 0; skipped--)
        next++;
    return *next;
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

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* How many characters must be added, removed or replaced to turn one into the other. */
static size_t edit_distance(const Spelling *spelling, const char *text)
{
    size_t length = smaller(spelling->length, LONGEST_SPELLING);
    size_t row[LONGEST_SPELLING + 1];
    for (size_t i = 0; i <= length; i++)
        row[i] = i;
    for (; *text; text++) {
        size_t diagonal = row[0]++;
        for (size_t i = 1; i <= length; i++) {
            size_t replaced = diagonal + (spelling->text[i - 1] != *text);
            diagonal = row[i];
            row[i] = smaller(replaced, smaller(row[i], row[i - 1]) + 1);
        }
    }
    return row[length];
}

static bool report_unknown(FlagTable table, const char *text, const Command *command)
{
    /* Any short flag is a slip away from many others, so the tolerance grows with the length. */
    size_t least = smaller(strlen(text) / 4, 3) + 1;
    Spelling nearest = {0}, spelling;
    for (const Flag *flag = table.rows; flag < table.rows + table.count; flag++) {
        for (const char *cursor = flag->spellings;
             flag->help && next_spelling(&cursor, &spelling);) {
            size_t distance = edit_distance(&spelling, text);
            if (distance < least) {
                least = distance;
                nearest = spelling;
            }
        }
    }
    if (!nearest.text || command->personality != PERSONALITY_GLSPV)
        return command_error(command, "unknown option '%s'; --help lists the options", text);
    return command_error(command, "unknown option '%s'; did you mean '%.*s'?", text,
                         (int)nearest.length, nearest.text);
}

/* Leaves `*cursor` at the last argument that the flag takes. */
static bool parse_flag(FlagTable table, char *const **cursor, Command *command, void *state)
{
    char *const *first = *cursor;
    const char *text = *first;
    Spelling spelling;
    const Flag *flag = find_flag(table, text, &spelling);
    if (!flag)
        return report_unknown(table, text, command);
    Argument argument = {.flag = text,
                         .constant = flag->constant,
                         .cursor = cursor,
                         .command = command,
                         .state = state};
    if (spelling.has_attached_value) {
        argument.value = text + spelling.length;
        if (!*argument.value)
            return command_error(command, "'%s' needs its value attached, as in %s%s", text, text,
                                 flag->value_name);
    } else if (flag->value_name) {
        argument.value = *++*cursor;
        if (!argument.value || !*argument.value)
            return command_error(command, "'%s' must be followed by %s", text, flag->value_name);
    }
    if (!flag->apply(&argument))
        return false;
    for (; !argument.is_for_batch && first <= *cursor; first++)
        list_add(&command->batch.job_flags, *first);
    return true;
}

bool flags_parse(FlagTable table, char *const *arguments, Command *command, void *state)
{
    for (char *const *cursor = arguments; *cursor; cursor++) {
        if (**cursor != '-')
            list_add(&command->inputs, *cursor);
        else if (!parse_flag(table, &cursor, command, state))
            return false;
    }
    return true;
}

/* Returns the width of what it prints. */
static int print_spellings(const Flag *flag, const Stream *stream)
{
    int width = 0;
    Spelling spelling;
    for (const char *cursor = flag->spellings; next_spelling(&cursor, &spelling);) {
        bool shows_value = flag->value_name && (spelling.has_attached_value || !*cursor);
        stream_format(stream, "%s%.*s", width ? ", " : "  ", (int)spelling.length, spelling.text);
        width += 2 + (int)spelling.length;
        if (shows_value) {
            stream_format(stream, spelling.has_attached_value ? "%s" : " %s", flag->value_name);
            width += !spelling.has_attached_value + (int)strlen(flag->value_name);
        }
    }
    return width;
}

static void print_flag(const Flag *flag, const Stream *stream)
{
    int column = print_spellings(flag, stream);
    if (column >= HELP_COLUMN - 1) {
        stream_print(stream, "\n");
        column = 0;
    }
    for (const char *line = flag->help; *line; column = 0) {
        int length = (int)strcspn(line, "\n");
        stream_format(stream, "%*s%.*s\n", HELP_COLUMN - column, "", length, line);
        line += length + (line[length] == '\n');
    }
}

void flags_print_help(FlagTable table, const Stream *stream)
{
    for (size_t i = 0; i < table.count; i++) {
        if (!*table.rows[i].spellings)
            stream_format(stream, "\n%s:\n", table.rows[i].help);
        else if (table.rows[i].help)
            print_flag(&table.rows[i], stream);
    }
}
