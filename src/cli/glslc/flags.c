/* The table of glslc's flags, and the actions that are its own. */
#include "cli/glslc/glslc.h"

#include "cli/flags/flags.h"
#include "cli/glslc/parts.h"
#include "cli/io/limits_file.h"

#include <stdlib.h>
#include <string.h>

/* One of the words that a flag takes. A list of them ends with a NULL name. */
typedef struct Choice {
    const char *name;
    unsigned value;
} Choice;

static const Choice targets[] = {
    {"vulkan", GLSPV_TARGET_VULKAN_1_0},
    {"vulkan1.0", GLSPV_TARGET_VULKAN_1_0},
    {"vulkan1.1", GLSPV_TARGET_VULKAN_1_1},
    {"vulkan1.2", GLSPV_TARGET_VULKAN_1_2},
    {"vulkan1.3", GLSPV_TARGET_VULKAN_1_3},
    {"vulkan1.4", GLSPV_TARGET_VULKAN_1_4},
    {"opengl", GLSPV_TARGET_OPENGL},
    {"opengl4.5", GLSPV_TARGET_OPENGL},
    {0},
};

static const Choice spirv_versions[] = {
    {"spv1.0", GLSPV_SPIRV_VERSION(1, 0)}, {"spv1.1", GLSPV_SPIRV_VERSION(1, 1)},
    {"spv1.2", GLSPV_SPIRV_VERSION(1, 2)}, {"spv1.3", GLSPV_SPIRV_VERSION(1, 3)},
    {"spv1.4", GLSPV_SPIRV_VERSION(1, 4)}, {"spv1.5", GLSPV_SPIRV_VERSION(1, 5)},
    {"spv1.6", GLSPV_SPIRV_VERSION(1, 6)}, {0},
};

static const Choice word_formats[] = {
    {"bin", WORDS_BINARY}, {"num", WORDS_NUMBERS}, {"c", WORDS_INITIALIZER}, {0}};

static const Choice profiles[] = {
    {"", GLSPV_PROFILE_DEFAULT},
    {"core", GLSPV_PROFILE_CORE},
    {"compatibility", GLSPV_PROFILE_COMPATIBILITY},
    {"es", GLSPV_PROFILE_ES},
    {0},
};

static bool reject_value(const Argument *argument)
{
    return command_error(argument->command, "invalid value '%s' in '%s'; --help lists the values",
                         argument->value, argument->flag);
}

/* NULL once it has complained. */
static const Choice *choose(const Argument *argument, const Choice *choices)
{
    for (; choices->name; choices++) {
        if (strcmp(choices->name, argument->value) == 0)
            return choices;
    }
    reject_value(argument);
    return NULL;
}

static bool set_product(Argument *argument)
{
    if (argument->constant > argument->command->glslc.product)
        argument->command->glslc.product = (Product)argument->constant;
    return true;
}

static bool set_target(Argument *argument)
{
    const Choice *choice = choose(argument, targets);
    if (choice)
        argument->command->options.target = (glspv_target)choice->value;
    return choice != NULL;
}

static bool set_spirv_version(Argument *argument)
{
    const Choice *choice = choose(argument, spirv_versions);
    if (choice)
        argument->command->options.spirv_version = choice->value;
    return choice != NULL;
}

static bool set_word_format(Argument *argument)
{
    const Choice *choice = choose(argument, word_formats);
    if (choice)
        argument->command->glslc.word_format = (WordFormat)choice->value;
    argument->command->switches |= SWITCH_WORD_FORMAT;
    return choice != NULL;
}

/* Marks the next input; `glslc_settle` carries the stage on to those after it. */
static bool set_stage(Argument *argument)
{
    glspv_stage stage = glslc_stage_named(argument->value);
    argument->command->glslc.stages[argument->command->inputs.count] = stage;
    return stage != GLSPV_STAGE_UNKNOWN || reject_value(argument);
}

static bool set_language(Argument *argument)
{
    return strcmp(argument->value, "glsl") == 0 ||
           command_error(argument->command, "glspv compiles only GLSL, not '%s'", argument->value);
}

static bool set_depfile_target(Argument *argument)
{
    argument->command->glslc.depfile_target = argument->value;
    return true;
}

static bool add_standard_input(Argument *argument)
{
    list_add(&argument->command->inputs, NULL);
    return true;
}

static bool add_limits(Argument *argument)
{
    return limits_text_read(argument->command, "-flimit", argument->value);
}

static bool add_limits_file(Argument *argument)
{
    return limits_file_read(argument->command, argument->value);
}

/* As in 450, 450core or 310es. */
static bool set_standard(Argument *argument)
{
    enum { VERSION_DIGITS = 3 };
    if (strspn(argument->value, "0123456789") != VERSION_DIGITS || argument->value[0] == '0')
        return reject_value(argument);
    Argument profile = *argument;
    profile.value += VERSION_DIGITS;
    const Choice *choice = choose(&profile, profiles);
    if (!choice)
        return false;
    argument->command->options.glsl_version = (uint32_t)strtoul(argument->value, NULL, 10);
    argument->command->options.glsl_profile = (glspv_profile)choice->value;
    return true;
}

/* [stage] number. The row's constant is the kind of resource. */
static bool add_binding_base(Argument *argument)
{
    Command *command = argument->command;
    glspv_stage stage = glslc_stage_named(argument->value);
    uint32_t base = 0;
    if (!read_number(stage == GLSPV_STAGE_UNKNOWN ? argument->value : argument_take_next(argument),
                     &base))
        return command_error(command,
                             "'%s' must be followed by a number, or by a stage and a number",
                             argument->flag);
    command->binding_shifts[command->options.binding_shift_count++] = (glspv_binding_shift){
        stage, (glspv_resource_kind)argument->constant, GLSPV_EVERY_SET, base};
    return true;
}

/* Takes the set and binding that follow `skipped` other arguments, if they are there. */
static bool take_set_and_binding(const Argument *argument, size_t skipped)
{
    uint32_t unused = 0;
    if (!read_number(argument_peek(argument, skipped), &unused) ||
        !read_number(argument_peek(argument, skipped + 1), &unused))
        return false;
    for (size_t i = 0; i < skipped + 2; i++)
        argument_take_next(argument);
    return true;
}

/* [stage] register set binding [register set binding]... GLSL has no registers. */
static bool skip_registers(Argument *argument)
{
    if (!take_set_and_binding(argument, glslc_stage_named(argument->value) != GLSPV_STAGE_UNKNOWN))
        return command_error(argument->command,
                             "'%s' must be followed by a register, a set and a binding",
                             argument->flag);
    while (take_set_and_binding(argument, 1))
        continue;
    return true;
}

static const Flag flags[] = {
#include "cli/glslc/flags.def"
};

static const FlagTable table = {flags, sizeof flags / sizeof *flags};

bool glslc_parse_flags(Command *command, char *const *arguments)
{
    command->options.flags |= GLSPV_SHADERC_CONVENTIONS;
    return flags_parse(table, arguments, command, NULL) &&
           (command->action != ACTION_COMPILE || glslc_settle(command));
}

void glslc_print_flags(const Stream *stream)
{
    flags_print_help(table, stream);
}
