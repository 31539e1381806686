#include "cli/glslang_flags.h"

#include "cli/common_flags.h"
#include "cli/inputs.h"
#include "cli/invocation.h"
#include "cli/limits_file.h"
#include "cli/mapping_flags.h"
#include "cli/reflection.h"
#include "cli/spirv_tools.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* The generator's version, then the release whose output glspv matches. */
#define REFERENCE_VERSION "11:16.6.0"

enum { DEFAULT_MAX_ERRORS = 50 };

typedef enum Semantics { SEMANTICS_NONE, SEMANTICS_VULKAN, SEMANTICS_OPENGL } Semantics;

typedef enum Switch {
    SWITCH_LINK = 1 << 0,
    SWITCH_LIST = 1 << 1,
    SWITCH_ALL_ERRORS = 1 << 2,
    SWITCH_QUIET = 1 << 3,
    SWITCH_SILENT = 1 << 4,
    SWITCH_STDIN = 1 << 5,
    SWITCH_MAX_ERRORS = 1 << 6,
    SWITCH_NO_OPTIMIZER = 1 << 7,
    SWITCH_VALIDATE = 1 << 8,
    SWITCH_DISASSEMBLE = 1 << 9,
    SWITCH_HEXADECIMAL = 1 << 10,
    SWITCH_TREES = 1 << 11,
    SWITCH_COLUMNS = 1 << 12,
    SWITCH_ABSOLUTE_PATHS = 1 << 13
} Switch;

typedef struct Environment {
    char name[12];
    Semantics semantics; /* none for a version of SPIR-V alone */
    glspv_target vulkan;
    uint32_t spirv_version;
} Environment;

static const Environment environments[] = {
    {"vulkan1.0", SEMANTICS_VULKAN, GLSPV_TARGET_VULKAN_1_0, GLSPV_SPIRV_VERSION(1, 0)},
    {"vulkan1.1", SEMANTICS_VULKAN, GLSPV_TARGET_VULKAN_1_1, GLSPV_SPIRV_VERSION(1, 3)},
    {"vulkan1.2", SEMANTICS_VULKAN, GLSPV_TARGET_VULKAN_1_2, GLSPV_SPIRV_VERSION(1, 5)},
    {"vulkan1.3", SEMANTICS_VULKAN, GLSPV_TARGET_VULKAN_1_3, GLSPV_SPIRV_VERSION(1, 6)},
    {"vulkan1.4", SEMANTICS_VULKAN, GLSPV_TARGET_VULKAN_1_4, GLSPV_SPIRV_VERSION(1, 6)},
    {"opengl", SEMANTICS_OPENGL, .spirv_version = GLSPV_SPIRV_VERSION(1, 0)},
    {"spirv1.0", .spirv_version = GLSPV_SPIRV_VERSION(1, 0)},
    {"spirv1.1", .spirv_version = GLSPV_SPIRV_VERSION(1, 1)},
    {"spirv1.2", .spirv_version = GLSPV_SPIRV_VERSION(1, 2)},
    {"spirv1.3", .spirv_version = GLSPV_SPIRV_VERSION(1, 3)},
    {"spirv1.4", .spirv_version = GLSPV_SPIRV_VERSION(1, 4)},
    {"spirv1.5", .spirv_version = GLSPV_SPIRV_VERSION(1, 5)},
    {"spirv1.6", .spirv_version = GLSPV_SPIRV_VERSION(1, 6)},
};

/* Settings that mean something only together, once every flag is read. */
struct FlagState {
    Command *command;
    Semantics semantics;
    const Environment *environment; /* outlasts a later -V or -G */
    const char *entry_point;
    const char *source_entry_point;
    unsigned switches;
};

static bool set_switch(FlagState *state, const Argument *argument)
{
    state->switches |= argument->constant;
    return true;
}

static bool set_optimizer_flag(FlagState *state, const Argument *argument)
{
    state->command->optimizer_flags |= argument->constant;
    return true;
}

static bool print_reflection(FlagState *state, const Argument *argument)
{
    (void)argument;
    state->command->prints_reflection = true;
    return true;
}

static bool set_reflection_flag(FlagState *state, const Argument *argument)
{
    state->command->reflection_flags |= argument->constant;
    return true;
}

static bool set_reflection_path(FlagState *state, const Argument *argument)
{
    state->command->reflection_path = argument->value;
    if (strcmp(argument->value, "-") == 0)
        state->switches |= SWITCH_QUIET;
    return true;
}

static bool set_debug_level(FlagState *state, const Argument *argument)
{
    state->command->options.debug_level = (glspv_debug_level)argument->constant;
    return true;
}

static bool set_semantics(FlagState *state, const Argument *argument)
{
    if (argument->value && strcmp(argument->value, "100") != 0)
        return command_error(state->command, "'%s': the only version of the semantics is 100",
                             argument->flag);
    state->semantics = (Semantics)argument->constant;
    return true;
}

static bool set_client(FlagState *state, const Argument *argument)
{
    if (strcmp(argument->value, "vulkan100") == 0)
        state->semantics = SEMANTICS_VULKAN;
    else if (strcmp(argument->value, "opengl100") == 0)
        state->semantics = SEMANTICS_OPENGL;
    else
        return command_error(state->command, "unknown client '%s'; use vulkan100 or opengl100",
                             argument->value);
    return true;
}

static bool set_environment(FlagState *state, const Argument *argument)
{
    for (size_t i = 0; i < sizeof environments / sizeof *environments; i++) {
        const Environment *environment = &environments[i];
        if (strcmp(environment->name, argument->value) != 0)
            continue;
        if (environment->semantics == SEMANTICS_NONE) {
            state->command->options.spirv_version = environment->spirv_version;
        } else {
            state->semantics = environment->semantics;
            state->environment = environment;
        }
        return true;
    }
    return command_error(state->command,
                         "unknown environment '%s'; use vulkan1.0 to vulkan1.4, opengl, or "
                         "spirv1.0 to spirv1.6",
                         argument->value);
}

static bool set_stage(FlagState *state, const Argument *argument)
{
    state->command->stage = stage_of_suffix(argument->value);
    if (state->command->stage != GLSPV_STAGE_UNKNOWN)
        return true;
    return command_error(state->command, "unknown stage '%s'; --help lists the stages",
                         argument->value);
}

static bool set_array_name(FlagState *state, const Argument *argument)
{
    for (const char *c = argument->value; *c; c++) {
        bool is_digit = isdigit((unsigned char)*c);
        if (is_digit ? c == argument->value : !isalpha((unsigned char)*c) && !strchr("_:$", *c))
            return command_error(state->command, "'%s' takes a C identifier, not '%s'",
                                 argument->flag, argument->value);
    }
    state->command->array_name = argument->value;
    state->switches |= SWITCH_HEXADECIMAL;
    return true;
}

static bool add_preamble(FlagState *state, const Argument *argument)
{
    Command *command = state->command;
    size_t start = command->preamble ? strlen(command->preamble) : 0;
    size_t room = strlen(argument->value) + sizeof "\n";
    char *preamble = realloc(command->preamble, start + room);
    if (!preamble)
        return command_error(command, "out of memory");
    snprintf(preamble + start, room, "%s\n", argument->value);
    command->options.preamble = command->preamble = preamble;
    return true;
}

static bool set_glsl_version(FlagState *state, const Argument *argument)
{
    static const char versions[][6] = {"100",   "110",   "120",   "130", "140", "150",
                                       "300es", "310es", "320es", "330", "400", "410",
                                       "420",   "430",   "440",   "450", "460"};
    for (size_t i = 0; i < sizeof versions / sizeof *versions; i++) {
        if (strcmp(argument->value, versions[i]) == 0) {
            state->command->options.glsl_version = (uint32_t)strtoul(versions[i], NULL, 10);
            return true;
        }
    }
    return command_error(state->command,
                         "unknown version '%s'; use 100 to 150, 330, 400 to 460, or 300es to 320es",
                         argument->value);
}

static bool set_entry_point(FlagState *state, const Argument *argument)
{
    state->entry_point = argument->value;
    return true;
}

static bool set_source_entry_point(FlagState *state, const Argument *argument)
{
    state->source_entry_point = argument->value;
    return true;
}

/* The row's constant says whether it undefines. */
static bool add_warning(FlagState *state, const Argument *argument)
{
    Command *command = state->command;
    bool disables = strncmp(argument->value, "no-", strlen("no-")) == 0;
    const char *name = disables ? argument->value + strlen("no-") : argument->value;
    if (!glspv_is_warning(name))
        return command_error(command, "'%s' names no warning", argument->flag);
    command->warnings[command->options.warning_count++] = (glspv_warning){name, !disables};
    return true;
}

static bool set_max_errors(FlagState *state, const Argument *argument)
{
    if (!read_number(argument->value, &state->command->options.max_errors))
        return command_error(state->command, "--max-errors takes a count, not '%s'",
                             argument->value);

    state->switches |= SWITCH_MAX_ERRORS;
    return true;
}

static bool set_format(FlagState *state, const Argument *argument)
{
    static const char names[][8] = {
        [GLSPV_FORMAT_RICH] = "rich",   [GLSPV_FORMAT_GLSLANG] = "glslang",
        [GLSPV_FORMAT_GLSLC] = "glslc", [GLSPV_FORMAT_JSON] = "json",
        [GLSPV_FORMAT_SARIF] = "sarif",
    };
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (strcmp(argument->value, names[i]) == 0) {
            state->command->format = (glspv_format)i;
            return true;
        }
    }
    return command_error(state->command,
                         "'%s' is no format; there are rich, glslang, glslc, json and sarif",
                         argument->value);
}

static bool refuse_internals(FlagState *state, const Argument *argument)
{
    return command_error(state->command,
                         "'%s' shows glslang's own tables, which glspv does not have",
                         argument->flag);
}

static const Flag flags[] = {
#include "cli/glslang_flags.def"
};

static const FlagTable table = {flags, sizeof flags / sizeof *flags};

static bool settle_target(const FlagState *state)
{
    Command *command = state->command;
    glspv_options *options = &command->options;
    if (state->semantics == SEMANTICS_NONE && !command->lists_modules) {
        if (options->spirv_version)
            return command_error(command, "a version of SPIR-V also needs -V or -G");
        if (command->output)
            return command_error(command, "-o needs -V or -G; without them no module is made");
        options->target = GLSPV_TARGET_NONE;
        if (!(state->switches & SWITCH_LINK))
            options->flags |= GLSPV_CHECK_UNITS_ONLY;
        return true;
    }
    options->target =
        state->semantics == SEMANTICS_OPENGL ? GLSPV_TARGET_OPENGL : state->environment->vulkan;
    if (!options->spirv_version)
        options->spirv_version = state->environment->spirv_version;
    return true;
}

/* The reference renames main only when both flags are given, whichever function the second names.
 */
static void settle_entry_point(const FlagState *state)
{
    Command *command = state->command;
    if (state->source_entry_point) {
        command->options.entry_point = state->entry_point;
        if (strcmp(state->source_entry_point, "main") != 0)
            command_warning(command, "a GLSL shader starts at 'main', not at '%s'",
                            state->source_entry_point);
    } else if (state->entry_point && strcmp(state->entry_point, "main") != 0 &&
               command->personality == PERSONALITY_GLSPV) {
        command_warning(command, "the entry point stays 'main'; add --sep main to name it '%s'",
                        state->entry_point);
    }
}

/* Takes them out of the inputs. */
static bool read_limits_files(Command *command)
{
    StringList *inputs = &command->inputs;
    size_t kept = 0;
    for (size_t i = 0; i < inputs->count; i++) {
        if (!path_has_suffix(inputs->items[i], ".conf"))
            inputs->items[kept++] = inputs->items[i];
        else if (!limits_file_read(command, inputs->items[i]))
            return false;
    }
    inputs->count = kept;
    return true;
}

static void settle_switches(const FlagState *state)
{
    Command *command = state->command;
    command->lists_modules = state->switches & SWITCH_LIST;
    command->validates_modules = state->switches & SWITCH_VALIDATE;
    command->disassembles_modules = state->switches & SWITCH_DISASSEMBLE;
    if (state->switches & SWITCH_NO_OPTIMIZER)
        command->optimizer_flags = 0;
    command->writes_hexadecimal = state->switches & SWITCH_HEXADECIMAL;
    command->lists_trees = state->switches & SWITCH_TREES;
    command->shows_columns = state->switches & SWITCH_COLUMNS;
    command->shows_absolute_paths = state->switches & SWITCH_ABSOLUTE_PATHS;
    command->hides_file_names = state->switches & SWITCH_QUIET;
    command->hides_diagnostics = state->switches & SWITCH_SILENT;
    if (!(state->switches & (SWITCH_ALL_ERRORS | SWITCH_MAX_ERRORS)))
        command->options.max_errors =
            command->personality == PERSONALITY_GLSLANG ? 1 : DEFAULT_MAX_ERRORS;
}

static bool settle(const FlagState *state)
{
    Command *command = state->command;
    settle_switches(state);
    if (state->switches & SWITCH_STDIN) {
        if (command->stage == GLSPV_STAGE_UNKNOWN)
            return command_error(command, "--stdin needs the stage, as in -S frag");
        command->inputs.items[command->inputs.count++] = NULL;
    }
    if (!read_limits_files(command))
        return false;
    if (command->inputs.count == 0)
        return command_error(command, "no input file; --help shows the usage");
    if ((command->options.flags & GLSPV_PREPROCESS_ONLY) &&
        (command->output || (state->switches & SWITCH_LINK)))
        return command_error(command,
                             "-E prints to standard output, and goes with neither -o nor -l");
    if ((command->options.flags & GLSPV_EXPORT_FUNCTIONS) &&
        (command->prints_reflection || command->reflection_path))
        return command_error(command,
                             "reflection needs a linked program, and does not go with --no-link");
    settle_entry_point(state);
    return settle_target(state) && reflection_check(command);
}

bool glslang_parse_flags(Command *command, char *const *arguments)
{
    FlagState state = {.command = command, .environment = &environments[0]};
    if (!flags_parse(table, arguments, command, &state))
        return false;
    if (!invocation_record(&command->options, arguments))
        return command_error(command, "cannot record the working directory: %s", strerror(errno));
    return command->action != ACTION_COMPILE || settle(&state);
}

void glslang_print_help(const Command *command, FILE *stream)
{
    fprintf(stream,
            "Usage: %s [option]... [file]...\n\n"
            "Compiles GLSL to SPIR-V. Without -V, -G or -H, it only checks the shaders.\n"
            "A file's name ends in .<stage> or .<stage>.glsl, where the stage is one of:\n ",
            command->program);
    for (glspv_stage stage = GLSPV_STAGE_VERTEX; glspv_stage_suffix(stage); stage++)
        fprintf(stream, " %s", glspv_stage_suffix(stage));
    if (command->personality == PERSONALITY_GLSPV)
        fputs("\nAn argument @file stands for the arguments in that file.", stream);
    fputc('\n', stream);
    flags_print_help(table, stream);
    fputs("\nExit status: 0 success, 1 wrong usage or a file that cannot be read or written,\n"
          "2 a compile error, 3 a link error.\n",
          stream);
}

void glslang_print_version(const Command *command)
{
    if (command->action == ACTION_BARE_VERSION) {
        puts(REFERENCE_VERSION);
        return;
    }
    printf("Glslang Version: " REFERENCE_VERSION "\n"
           "Compiler: glspv %s, which matches the output of that version\n"
           "ESSL Version: OpenGL ES GLSL 3.20\n"
           "GLSL Version: 4.60\n"
           "SPIR-V Version 0x00010600, Revision 1\n",
           glspv_version());
}
