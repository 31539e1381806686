#include "cli/flags.h"

#include <ctype.h>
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

const char *argument_take_next(const Argument *argument)
{
    return (*argument->cursor)[1] ? *++*argument->cursor : NULL;
}

/* Leaves `*cursor` at the last argument that the flag takes. */
static bool parse_flag(FlagTable table, char *const **cursor, Command *command, FlagState *state)
{
    const char *text = **cursor;
    Spelling spelling;
    const Flag *flag = find_flag(table, text, &spelling);
    if (!flag)
        return command_error(command, "unknown option '%s'; --help lists the options", text);
    Argument argument = {.flag = text, .constant = flag->constant, .cursor = cursor};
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
    return flag->apply(state, &argument);
}

bool flags_parse(FlagTable table, char *const *arguments, Command *command, FlagState *state)
{
    for (char *const *cursor = arguments; *cursor; cursor++) {
        if (**cursor != '-')
            command->inputs.items[command->inputs.count++] = *cursor;
        else if (!parse_flag(table, &cursor, command, state))
            return false;
    }
    return true;
}

/* Returns the width of what it prints. */
static int print_spellings(const Flag *flag, FILE *stream)
{
    int width = 0;
    Spelling spelling;
    for (const char *cursor = flag->spellings; next_spelling(&cursor, &spelling);) {
        bool shows_value = flag->value_name && (spelling.has_attached_value || !*cursor);
        width +=
            fprintf(stream, "%s%.*s", width ? ", " : "  ", (int)spelling.length, spelling.text);
        if (shows_value)
            width += fprintf(stream, spelling.has_attached_value ? "%s" : " %s", flag->value_name);
    }
    return width;
}

static void print_flag(const Flag *flag, FILE *stream)
{
    int column = print_spellings(flag, stream);
    if (column >= HELP_COLUMN - 1) {
        fputc('\n', stream);
        column = 0;
    }
    for (const char *line = flag->help; *line; column = 0) {
        int length = (int)strcspn(line, "\n");
        fprintf(stream, "%*s%.*s\n", HELP_COLUMN - column, "", length, line);
        line += length + (line[length] == '\n');
    }
}

void flags_print_help(FlagTable table, FILE *stream)
{
    for (size_t i = 0; i < table.count; i++) {
        if (table.rows[i].help)
            print_flag(&table.rows[i], stream);
    }
}
