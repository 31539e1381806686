/* Makes a job of each shader that a command names or has in its folders, for each combination of
 * the permuted macros. */
#include "cli/batch/plan.h"

#include "cli/batch/patterns.h"
#include "cli/io/inputs.h"
#include "cli/io/writing.h"
#include "platform/folders.h"
#include "support/shader_tree.h"

#include <stdlib.h>

typedef struct Expansion {
    JobList *jobs;
    const Command *command;
    const char *origin;
    Combination combination;
    TextBuffer default_pattern;
    StringArray shaders; /* two strings for each: its path, and that within its tree */
} Expansion;

static void choose_default_pattern(const Command *command, TextBuffer *pattern)
{
    buffer_append_text(pattern, inputs_are_modules(command) ? "{stem}" : "{path}");
    buffer_append_text(pattern, command->batch.permutations.count ? ".{values}" : "");
    buffer_append_text(pattern, command->array_name                        ? ".h"
                                : command_has(command, SWITCH_HEXADECIMAL) ? ".inc"
                                                                           : ".spv");
}

/* Adds the flag and the path of the file called `name`. */
static void add_file_flag(StringArray *line, const Command *command, const char *flag,
                          const TextBuffer *name)
{
    const char *text = buffer_text(name);
    TextBuffer path = {.is_out_of_memory = name->is_out_of_memory};
    if (command->batch.folder && !is_standard_output(text) && !platform_is_absolute(text))
        buffer_append_text(&path, command->batch.folder);
    buffer_append_path(&path, text);
    strings_add(line, flag);
    strings_adopt(line, buffer_take(&path));
}

/* Does nothing without a pattern. */
static bool add_patterned_flag(StringArray *line, const Command *command, const char *flag,
                               const char *pattern, const PatternFacts *facts, NameKind kind)
{
    if (!pattern)
        return true;
    TextBuffer name = {0};
    bool is_named = pattern_expand(command, pattern, facts, kind, &name);
    if (kind == NAME_OF_FILE) {
        add_file_flag(line, command, flag, &name);
    } else {
        strings_add(line, flag);
        strings_adopt(line, buffer_take(&name));
    }
    buffer_destroy(&name);
    return is_named;
}

static bool add_output_flags(StringArray *line, const Expansion *expansion, PatternFacts facts)
{
    const Command *command = expansion->command;
    const char *pattern =
        command->output ? command->output : buffer_text(&expansion->default_pattern);
    TextBuffer output = {0};
    bool are_named = pattern_expand(command, pattern, &facts, NAME_OF_FILE, &output);
    add_file_flag(line, command, "-o", &output);
    facts.output = buffer_text(&output);
    are_named =
        are_named &&
        add_patterned_flag(line, command, "--depfile", command->depfile, &facts, NAME_OF_FILE) &&
        add_patterned_flag(line, command, "--reflect-json", command->reflection_path, &facts,
                           NAME_OF_FILE) &&
        add_patterned_flag(line, command, "--vn", command->array_name, &facts, NAME_OF_ARRAY);
    buffer_destroy(&output);
    return are_named;
}

static void add_definitions(StringArray *line, TextBuffer *label, const Combination *combination)
{
    size_t first = line->count;
    combination_add_definitions(combination, line);
    for (size_t i = first; i < line->count; i++)
        buffer_format(label, " %s", line->items[i]);
}

/* -gV embeds the line, so its order is part of the output. */
static bool add_job(Expansion *expansion, const char *path, const PatternFacts *facts)
{
    const Command *command = expansion->command;
    Job job = {
        .needs_label = expansion->origin || expansion->combination.count > 0,
        .transcript = transcript_for(command),
    };
    TextBuffer label = {0};
    if (expansion->origin)
        buffer_format(&label, "%s: ", expansion->origin);
    buffer_append_text(&label, path);
    strings_add(&job.line, command->program);
    strings_add_all(&job.line, command->batch.job_flags.items, command->batch.job_flags.count);
    add_definitions(&job.line, &label, &expansion->combination);
    strings_add(&job.line, path);
    job.label = buffer_take(&label);
    if (!command_makes_modules(command) || add_output_flags(&job.line, expansion, *facts))
        return jobs_add(expansion->jobs, &job, command);
    job_destroy(&job);
    return false;
}

static bool add_shader(Expansion *expansion, const char *path, const char *path_in_tree)
{
    PatternFacts facts = {
        .path = path_in_tree,
        .stage = stage_of_input(expansion->command, path),
        .combination = &expansion->combination,
    };
    do {
        if (!add_job(expansion, path, &facts))
            return false;
    } while (combination_advance(&expansion->combination));
    return true;
}

static void list_shader(Expansion *expansion, const char *path, const char *path_in_tree)
{
    strings_add(&expansion->shaders, path);
    strings_add(&expansion->shaders, path_in_tree);
}

static bool list_folder(Expansion *expansion, const char *folder)
{
    const Command *command = expansion->command;
    if (command_writes_modules(command) && !command->batch.folder && !command->output)
        return command_error(command, "'%s' is a folder; --out-dir says where its modules go",
                             folder);
    ShaderTree tree;
    int error = shader_tree_read(&tree, folder);
    const char *place = buffer_text(&tree.place);
    if (error)
        command_file_error(command, place, "cannot read '%s': %s", place, strerror(error));
    else if (tree.paths.count == 0)
        command_error(command, "'%s' holds no file with a suffix such as .frag", folder);
    bool is_listed = !error && tree.paths.count > 0;
    for (size_t i = 0; i < tree.paths.count; i++)
        list_shader(expansion, tree.paths.items[i], tree.paths.items[i] + tree.root_length);
    shader_tree_destroy(&tree);
    return is_listed;
}

static bool list_shaders(Expansion *expansion)
{
    const Command *command = expansion->command;
    for (size_t i = 0; i < command->inputs.count; i++) {
        const char *path = command->inputs.items[i];
        if (!platform_is_folder(path))
            list_shader(expansion, path, platform_base_name(path));
        else if (!list_folder(expansion, path))
            return false;
    }
    return !expansion->shaders.is_out_of_memory || command_error(command, "out of memory");
}

bool expansion_add_jobs(JobList *jobs, const Command *command, const char *origin)
{
    Expansion expansion = {.jobs = jobs, .command = command, .origin = origin};
    const StringArray *shaders = &expansion.shaders;
    choose_default_pattern(command, &expansion.default_pattern);
    bool are_added = (combination_start(&expansion.combination, command->batch.permutations) &&
                      !expansion.default_pattern.is_out_of_memory) ||
                     command_error(command, "out of memory");
    are_added =
        are_added && list_shaders(&expansion) &&
        jobs_have_room(jobs,
                       (uintmax_t)combination_total(&expansion.combination) * (shaders->count / 2),
                       command);
    for (size_t i = 0; i < shaders->count && are_added; i += 2)
        are_added = add_shader(&expansion, shaders->items[i], shaders->items[i + 1]);
    free(expansion.combination.macros);
    buffer_destroy(&expansion.default_pattern);
    strings_destroy(&expansion.shaders);
    return are_added;
}
