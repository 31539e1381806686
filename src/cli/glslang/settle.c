/* Works out what glslang's flags mean together, and refuses those that do not go together. */

#include "cli/flags/flags.h"
#include "cli/glslang/flags.h"
#include "cli/io/inputs.h"
#include "cli/io/limits_file.h"
#include "cli/io/writing.h"

#include <ctype.h>
#include <string.h>

enum { DEFAULT_MAX_ERRORS = 50 };

/* glslang renames main only when both flags are given, whichever function the second names. Under
 * our own name the first is enough. */
static void settle_entry_point(Command *command, const GlslangState *state)
{
    if (state->source_entry_point) {
        command->options.entry_point = state->entry_point;
        if (strcmp(state->source_entry_point, "main") != 0)
            command_warning(command, "a GLSL shader starts at 'main', not at '%s'",
                            state->source_entry_point);
    } else if (state->entry_point && command->personality == PERSONALITY_GLSPV &&
               strcmp(state->entry_point, "main") != 0) {
        command->options.entry_point = state->entry_point;
    } else if (state->entry_point) {
        invocation_add_entry_point(command, state->entry_point);
    }
}

/* Takes them out of the inputs: they count as flags. */
static bool read_limits_files(Command *command)
{
    StringList *inputs = &command->inputs;
    size_t kept = 0;
    for (size_t i = 0; i < inputs->count; i++) {
        const char *path = inputs->items[i];
        if (!path_has_suffix(path, ".conf"))
            inputs->items[kept++] = path;
        else if (limits_file_read(command, path))
            list_add(&command->batch.job_flags, path);
        else
            return false;
    }
    inputs->count = kept;
    return true;
}

static bool settle_inputs(Command *command)
{
    if (command_has(command, SWITCH_STDIN)) {
        if (stage_of_input(command, NULL) == GLSPV_STAGE_UNKNOWN)
            return command_error(command, "--stdin needs the stage, as in -S frag");
        list_add(&command->inputs, NULL);
    }
    return read_limits_files(command) &&
           (command->inputs.count > 0 || command->batch.files.count > 0 ||
            command_error(command, "no input file; --help shows the usage"));
}

/* In a batch it is a pattern, and each job checks the name that it makes of it. */
static bool check_array_name(const Command *command)
{
    const char *name = command->array_name;
    if (!name || command_has(command, SWITCH_BATCH))
        return true;
    for (const char *c = name; *c; c++) {
        bool is_digit = isdigit((unsigned char)*c);
        if (is_digit ? c == name : !isalpha((unsigned char)*c) && !strchr("_:$", *c))
            return command_error(command, "'--vn' takes a C identifier, not '%s'", name);
    }
    return true;
}

static bool check_standard_output(const Command *command)
{
    bool has_module = is_standard_output(command->output);
    bool has_reflection = is_standard_output(command->reflection_path);
    if (has_module + has_reflection + is_standard_output(command->depfile) < 2)
        return true;
    return command_error(command, "%s and %s cannot both use standard output",
                         has_module ? "-o" : "--depfile",
                         has_reflection ? "--reflect-json" : "--depfile");
}

static bool check_combination(const Command *command)
{
    if ((command->options.flags & GLSPV_PREPROCESS_ONLY) &&
        (command->output || command->batch.folder || command_has(command, SWITCH_LINK)))
        return command_error(command,
                             "-E prints to standard output, and goes with neither %s nor -l",
                             command->batch.folder ? "--out-dir" : "-o");
    if ((command->options.flags & GLSPV_EXPORT_FUNCTIONS) &&
        (command_has(command, SWITCH_PRINT_REFLECTION) || command->reflection_path))
        return command_error(command,
                             "reflection needs a linked program, and does not go with --no-link");
    return check_array_name(command) && check_standard_output(command);
}

/* Such inputs need no -V, and an assembly's own version counts before the target's. */
static bool settle_for_modules(Command *command, GlslangState state)
{
    const char *first = command->inputs.items[0];
    bool writes = command->output || command->batch.folder;
    if (command->reflection_path || command_has(command, SWITCH_PRINT_REFLECTION) ||
        (command->options.flags & GLSPV_PREPROCESS_ONLY))
        return command_error(command, "-E and reflection need shaders, and '%s' is a module",
                             first);
    if (command_has(command, SWITCH_SYNTAX_ONLY))
        return command_error(command, "-fsyntax-only needs shaders, and '%s' is a module", first);
    if (!writes && (command->depfile ||
                    !command_has(command, SWITCH_LIST | SWITCH_DISASSEMBLE | SWITCH_VALIDATE)))
        return command_file_error(command, first,
                                  "'%s' is a module, not a shader; -o says where it goes, and -H "
                                  "or --spirv-dis prints it",
                                  first);
    if (writes && command->inputs.count > 1 && !command_has(command, SWITCH_BATCH))
        return command_error(command, "-o names one file, and modules cannot be linked; --out-dir "
                                      "takes each alone");
    if (command->options.debug_level == GLSPV_DEBUG_NONE)
        command->options.flags |= GLSPV_STRIP_DEBUG_INFO;
    if (state.semantics == SEMANTICS_NONE)
        state.semantics = SEMANTICS_VULKAN;
    uint32_t given_version = command->options.spirv_version;
    bool is_settled = glslang_settle_target(command, &state);
    command->options.spirv_version = given_version;
    return is_settled;
}

/* Whether the command can give the reflection that it asks for. */
static bool check_reflection(const Command *command)
{
    if (command_has(command, SWITCH_PRINT_REFLECTION) && !command_links(command))
        return command_error(command, "-q describes a linked program; add -l");
    if (!command->reflection_path)
        return true;
    if (!command_makes_modules(command))
        return command_error(command,
                             "--reflect-json describes modules; it needs -V or -G, and no -E");
    return true;
}

bool glslang_settle(Command *command, const GlslangState *state)
{
    if (!check_output_name(command, "--depfile", command->depfile) ||
        !check_output_name(command, "--reflect-json", command->reflection_path) ||
        !settle_inputs(command) || !batch_settle(command))
        return false;
    /* The lines of a batch file complete the flags, so it is for each line to judge them. */
    if (command->batch.files.count > 0)
        return true;
    if (command_has(command, SWITCH_NO_OPTIMIZER))
        command->options.optimization = GLSPV_OPTIMIZE_NONE;
    if (!command_has(command, SWITCH_ALL_ERRORS | SWITCH_MAX_ERRORS))
        command->options.max_errors =
            command->personality == PERSONALITY_GLSLANG ? 1 : DEFAULT_MAX_ERRORS;
    if (!check_combination(command) || !settle_editor_flags(command))
        return false;
    if (inputs_are_modules(command))
        return settle_for_modules(command, *state);
    settle_entry_point(command, state);
    return glslang_settle_target(command, state) && check_reflection(command);
}
