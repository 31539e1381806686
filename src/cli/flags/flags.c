/* Applies the flags of a command line in order, and says what is wrong with one. */
#include "cli/flags/flags.h"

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

static bool report_unknown(FlagTable table, const char *text, const Command *command)
{
    int length = 0;
    const char *nearest = flag_table_suggest(table, text, &length);
    if (!nearest || command->personality != PERSONALITY_GLSPV)
        return command_error(command, "unknown option '%s'; --help lists the options", text);
    return command_error(command, "unknown option '%s'; did you mean '%.*s'?", text, length,
                         nearest);
}

/* Leaves `*cursor` at the last argument that the flag takes. */
static bool parse_flag(FlagTable table, char *const **cursor, Command *command, void *state)
{
    char *const *first = *cursor;
    const char *text = *first;
    FlagMatch match = flag_table_match(table, cursor);
    const Flag *flag = match.flag;
    if (!flag)
        return report_unknown(table, text, command);
    if (match.lacks_value && match.is_attached)
        return command_error(command, "'%s' needs its value attached, as in %s%s", text, text,
                             flag->value_name);
    if (match.lacks_value)
        return command_error(command, "'%s' must be followed by %s", text, flag->value_name);

    Argument argument = {.flag = text,
                         .value = match.value,
                         .constant = flag->constant,
                         .cursor = cursor,
                         .command = command,
                         .state = state};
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

void flags_print_help(FlagTable table, const Stream *stream)
{
    TextBuffer help = {0};
    flag_table_append_help(table, &help);
    stream_print(stream, buffer_text(&help));
    buffer_destroy(&help);
}
