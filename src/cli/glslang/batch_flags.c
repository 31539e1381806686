/* The flags that make one command stand for many jobs. */
#include "cli/glslang/flags.h"

#include "cli/flags/permutations.h"
#include "cli/io/inputs.h"
#include "platform/folders.h"

#include <ctype.h>
#include <string.h>

static bool start_batch(Argument *argument)
{
    argument->command->switches |= SWITCH_BATCH;
    argument->is_for_batch = true;
    return true;
}

bool set_output_folder(Argument *argument)
{
    argument->command->batch.folder = argument->value;
    return start_batch(argument);
}

static bool is_identifier(Span name)
{
    for (size_t i = 0; i < name.length; i++) {
        if (!isalnum((unsigned char)name.start[i]) && name.start[i] != '_')
            return false;
    }
    return name.length > 0 && !isdigit((unsigned char)*name.start);
}

bool add_permutation(Argument *argument)
{
    Command *command = argument->command;
    StringList *permutations = &command->batch.permutations;
    Span name = permutation_name(argument->value);
    if (!is_identifier(name))
        return command_error(command, "--permute takes NAME or NAME=a,b,c, not '%s'",
                             argument->value);
    for (size_t i = 0; i < permutations->count; i++) {
        if (spans_are_equal(name, permutation_name(permutations->items[i])))
            return command_error(command, "'%.*s' is permuted twice; list its values as in a,b,c",
                                 (int)name.length, name.start);
    }
    list_add(permutations, argument->value);
    return start_batch(argument);
}

bool add_batch_file(Argument *argument)
{
    list_add(&argument->command->batch.files, argument->value);
    return start_batch(argument);
}

bool set_thread_count(Argument *argument)
{
    uint32_t *count = &argument->command->batch.thread_count;
    argument->is_for_batch = true;
    return (read_number(argument->value, count) && *count > 0) ||
           command_error(argument->command, "-j takes a count of threads, not '%s'",
                         argument->value);
}

/* An input with a stage is taken for a file, so that an ordinary compile asks nothing of the
 * system. */
static const char *find_folder(const Command *command)
{
    for (size_t i = 0; i < command->inputs.count; i++) {
        const char *path = command->inputs.items[i];
        if (stage_of_input(command, path) == GLSPV_STAGE_UNKNOWN && platform_is_folder(path))
            return path;
    }
    return NULL;
}

static bool check_beside_batch_file(const Command *command)
{
    if (command->inputs.count > 0)
        return command_error(command, "with --batch, the inputs belong in its file");
    if (command->output || command->depfile || command->reflection_path || command->array_name ||
        command->batch.folder || command->batch.permutations.count > 0)
        return command_error(command, "with --batch, --permute and the flags that name outputs "
                                      "belong in its file");
    return true;
}

bool batch_settle(Command *command)
{
    if (command->batch.files.count > 0)
        return check_beside_batch_file(command);
    if (command_has(command, SWITCH_STDIN))
        return !command_has(command, SWITCH_BATCH) ||
               command_error(command, "--stdin goes with neither --out-dir nor --permute");
    if (find_folder(command))
        command->switches |= SWITCH_BATCH;
    return true;
}
