#include "cli/glslc.h"

#include "cli/common_flags.h"
#include "cli/glslc_stage.h"
#include "cli/limits_file.h"
#include "cli/mapping_flags.h"
#include "cli/spirv_tools.h"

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

typedef enum Switch {
    SWITCH_NONE = 0,
    SWITCH_DEBUG = 1 << 0,
    SWITCH_PRESERVE_BINDINGS = 1 << 1,
    SWITCH_DEPFILES = 1 << 2,
    SWITCH_WORD_FORMAT = 1 << 3
} Switch;

struct FlagState {
    Glslc *glslc;
    Command *command;
    unsigned switches;
};

static bool reject_value(const FlagState *state, const Argument *argument)
{
    return command_error(state->command, "invalid value '%s' in '%s'; --help lists the values",
                         argument->value, argument->flag);
}

/* NULL once it has complained. */
static const Choice *choose(const FlagState *state, const Argument *argument, const Choice *choices)
{
    for (; choices->name; choices++) {
        if (strcmp(choices->name, argument->value) == 0)
            return choices;
    }
    reject_value(state, argument);
    return NULL;
}

static bool set_switch(FlagState *state, const Argument *argument)
{
    state->switches |= argument->constant;
    return true;
}

static bool set_product(FlagState *state, const Argument *argument)
{
    if (argument->constant > state->glslc->product)
        state->glslc->product = (Product)argument->constant;
    return true;
}

static bool set_optimization(FlagState *state, const Argument *argument)
{
    state->command->optimizer_flags = argument->constant;
    return true;
}

static bool set_target(FlagState *state, const Argument *argument)
{
    const Choice *choice = choose(state, argument, targets);
    if (choice)
        state->command->options.target = (glspv_target)choice->value;
    return choice != NULL;
}

static bool set_spirv_version(FlagState *state, const Argument *argument)
{
    const Choice *choice = choose(state, argument, spirv_versions);
    if (choice)
        state->command->options.spirv_version = choice->value;
    return choice != NULL;
}

static bool set_word_format(FlagState *state, const Argument *argument)
{
    const Choice *choice = choose(state, argument, word_formats);
    if (choice)
        state->glslc->word_format = (WordFormat)choice->value;
    state->switches |= SWITCH_WORD_FORMAT;
    return choice != NULL;
}

/* Marks the next input; `settle` carries the stage on to those after it. */
static bool set_stage(FlagState *state, const Argument *argument)
{
    glspv_stage stage = glslc_stage_named(argument->value);
    state->glslc->stages[state->command->inputs.count] = stage;
    return stage != GLSPV_STAGE_UNKNOWN || reject_value(state, argument);
}

static bool set_language(FlagState *state, const Argument *argument)
{
    return strcmp(argument->value, "glsl") == 0 ||
           command_error(state->command, "glspv compiles only GLSL, not '%s'", argument->value);
}

static bool set_depfile_target(FlagState *state, const Argument *argument)
{
    state->glslc->depfile_target = argument->value;
    return true;
}

static bool add_standard_input(FlagState *state, const Argument *argument)
{
    (void)argument;
    StringList *inputs = &state->command->inputs;
    inputs->items[inputs->count++] = NULL;
    return true;
}

static bool add_limits(FlagState *state, const Argument *argument)
{
    return limits_text_read(state->command, "-flimit", argument->value, strlen(argument->value));
}

static bool add_limits_file(FlagState *state, const Argument *argument)
{
    return limits_file_read(state->command, argument->value);
}

/* As in 450, 450core or 310es. */
static bool set_standard(FlagState *state, const Argument *argument)
{
    enum { VERSION_DIGITS = 3 };
    if (strspn(argument->value, "0123456789") != VERSION_DIGITS || argument->value[0] == '0')
        return reject_value(state, argument);
    Argument profile = {.flag = argument->flag, .value = argument->value + VERSION_DIGITS};
    const Choice *choice = choose(state, &profile, profiles);
    if (!choice)
        return false;
    state->command->options.glsl_version = (uint32_t)strtoul(argument->value, NULL, 10);
    state->command->options.glsl_profile = (glspv_profile)choice->value;
    return true;
}

/* [stage] number. The row's constant is the kind of resource. */
static bool add_binding_base(FlagState *state, const Argument *argument)
{
    Command *command = state->command;
    glspv_stage stage = glslc_stage_named(argument->value);
    uint32_t base = 0;
    if (!read_number(stage == GLSPV_STAGE_UNKNOWN ? argument->value : argument_take_next(argument),
                     &base))
        return command_error(command,
                             "'%s' must be followed by a number, or by a stage and a number",
                             argument->flag);
    if (argument->constant != NO_RESOURCE_KIND)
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
static bool skip_registers(FlagState *state, const Argument *argument)
{
    if (!take_set_and_binding(argument, glslc_stage_named(argument->value) != GLSPV_STAGE_UNKNOWN))
        return command_error(state->command,
                             "'%s' must be followed by a register, a set and a binding",
                             argument->flag);
    while (take_set_and_binding(argument, 1))
        continue;
    return true;
}

/* clang-format off */
static const Flag flags[] = {
    {"-", NULL, "read a shader from standard input", add_standard_input, 0},
    {"-o -o*", "<file>", "where to write; - is standard output (default: a.spv)", set_output, 0},
    {"-c", NULL, "write a module for each input, as sky.frag.spv", set_product, PRODUCT_MODULES},
    {"-S", NULL, "write assembly for each input, as sky.frag.spvasm,\nwith spirv-dis",
     set_product, PRODUCT_ASSEMBLY},
    {"-E", NULL, "print the inputs after preprocessing", set_product, PRODUCT_PREPROCESSED},
    {"-mfmt=*", "<format>", "bin; num, for hexadecimal words; or c, for those in\nbraces",
     set_word_format, 0},
    {"-M -MM", NULL, "only print each input's rule for make", set_product, PRODUCT_DEPENDENCIES},
    {"-MD", NULL, "compile, and write the rule to <output>.d", set_switch, SWITCH_DEPFILES},
    {"-MF -MF*", "<file>", "write the rule to this file", set_depfile, 0},
    {"-MT -MT*", "<target>", "the rule's target, exactly as written", set_depfile_target, 0},
    {"-fshader-stage=*", "<stage>", "the stage of the inputs that follow: a suffix such as\n"
     "frag, or vertex, tesscontrol, tesseval, geometry,\nfragment or compute", set_stage, 0},
    {"--target-env=*", "<name>", "vulkan1.0 (default) to vulkan1.4, or opengl4.5", set_target, 0},
    {"--target-spv=*", "<name>", "spv1.0 to spv1.6", set_spirv_version, 0},
    {"-std=*", "<version>", "such as 450, 450core or 310es, whatever #version says", set_standard, 0},
    {"-D*", "<name[=value]>", "define a macro", add_macro, 0},
    {"-I -I*", "<folder>", "search here for #include, after the includer's folder",
     add_include_folder, 0},
    {"-O", NULL, "optimize for speed, with spirv-opt", set_optimization, OPTIMIZE_SPEED},
    {"-Os", NULL, "optimize for size, with spirv-opt", set_optimization, OPTIMIZE_SIZE},
    {"-O0", NULL, "do not optimize", set_optimization, 0},
    {"-fpreserve-bindings", NULL, "keep unused resources when optimizing",
     set_switch, SWITCH_PRESERVE_BINDINGS},
    {"-g", NULL, "add the source text and line numbers", set_switch, SWITCH_DEBUG},
    {"-fauto-map-locations", NULL, "give inputs and outputs without a location one",
     set_library_flag, GLSPV_AUTO_MAP_LOCATIONS},
    {"-fauto-bind-uniforms", NULL, "give resources without a binding one",
     set_library_flag, GLSPV_AUTO_MAP_BINDINGS},
    {"-fubo-binding-base -fcbuffer-binding-base", "[stage] <n>", "add this to uniform blocks' bindings",
     add_binding_base, GLSPV_RESOURCE_UNIFORM_BUFFER},
    {"-fssbo-binding-base", "[stage] <n>", "likewise for buffer blocks",
     add_binding_base, GLSPV_RESOURCE_STORAGE_BUFFER},
    {"-fimage-binding-base", "[stage] <n>", "likewise for images",
     add_binding_base, GLSPV_RESOURCE_IMAGE},
    {"-ftexture-binding-base", "[stage] <n>", "likewise for textures without a sampler",
     add_binding_base, GLSPV_RESOURCE_TEXTURE},
    {"-fsampler-binding-base", "[stage] <n>", "likewise for samplers without a texture",
     add_binding_base, GLSPV_RESOURCE_SAMPLER},
    {"-fauto-combined-image-sampler", NULL, "make textures combined samplers, and remove samplers",
     set_library_flag, GLSPV_AUTO_SAMPLED_TEXTURES},
    {"-fhlsl-offsets", NULL, "pack the members of blocks as HLSL does",
     set_library_flag, GLSPV_HLSL_OFFSETS},
    {"-finvert-y", NULL, "negate the y of gl_Position", set_library_flag, GLSPV_INVERT_Y},
    {"-fnan-clamp", NULL, "min, max and clamp prefer the operand that is no NaN",
     set_library_flag, GLSPV_NAN_CLAMP},
    {"-flimit=*", "<settings>", "resource limits, as pairs of a name and a number", add_limits, 0},
    {"-flimit-file", "<file>", "likewise, from a file", add_limits_file, 0},
    {"--show-limits", NULL, "print the resource limits", set_action, ACTION_PRINT_LIMITS},
    {"-w", NULL, "hide warnings", set_library_flag, GLSPV_SUPPRESS_WARNINGS},
    {"-Werror", NULL, "treat warnings as errors", set_library_flag, GLSPV_WARNINGS_AS_ERRORS},
    {"-x -x*", "glsl", "the language of the inputs", set_language, 0},
    {"-h --help", NULL, "print this help", set_action, ACTION_HELP},
    {"--version", NULL, "print the versions", set_action, ACTION_VERSION},

    {"-fhlsl-iomap", NULL, NULL, refuse_hlsl, 0},
    /* These concern only HLSL inputs, but builds pass one set of flags for all. */
    {"-fhlsl-16bit-types -fhlsl_functionality1 -fhlsl-functionality1", NULL, NULL,
     set_switch, SWITCH_NONE},
    {"-fentry-point=*", "<name>", NULL, set_switch, SWITCH_NONE},
    {"-fuav-binding-base", "[stage] <n>", NULL, add_binding_base, NO_RESOURCE_KIND},
    {"-fresource-set-binding", "[stage] <register> <set> <binding>", NULL, skip_registers, 0},
};
/* clang-format on */

static const FlagTable table = {flags, sizeof flags / sizeof *flags};

static bool check_combination(const FlagState *state)
{
    const Glslc *glslc = state->glslc;
    const Command *command = state->command;
    bool has_several_inputs = command->inputs.count > 1;
    bool shapes_rule = command->depfile || glslc->depfile_target;
    if (command->inputs.count == 0)
        return command_error(command, "no input files");
    if (has_several_inputs && glslc->product == PRODUCT_PROGRAM)
        return command_error(command, "several inputs cannot be linked; -c compiles each alone");
    if (has_several_inputs && (command->output || shapes_rule))
        return command_error(command, "-o, -MF and -MT go with only one input");
    if (glslc->makes_depfiles && glslc->product == PRODUCT_DEPENDENCIES)
        return command_error(command, "-M and -MD do not go together");
    if (shapes_rule && !glslc->makes_depfiles && glslc->product != PRODUCT_DEPENDENCIES)
        return command_error(command, "-MF and -MT need -M or -MD");
    if ((state->switches & SWITCH_WORD_FORMAT) && glslc->product > PRODUCT_MODULES)
        return command_error(command, "-mfmt is for modules, which -S, -E and -M do not write");
    return true;
}

static void settle(const FlagState *state)
{
    Glslc *glslc = state->glslc;
    Command *command = state->command;
    for (size_t i = 1; i < command->inputs.count; i++) {
        if (glslc->stages[i] == GLSPV_STAGE_UNKNOWN)
            glslc->stages[i] = glslc->stages[i - 1];
    }
    glslc->makes_depfiles = state->switches & SWITCH_DEPFILES;
    if (glslc->product >= PRODUCT_PREPROCESSED)
        command->options.flags |= GLSPV_PREPROCESS_ONLY;
    if (glslc->product == PRODUCT_DEPENDENCIES)
        command->options.flags |= GLSPV_SUPPRESS_WARNINGS;
    if (state->switches & SWITCH_DEBUG)
        command->options.debug_level = GLSPV_DEBUG_LINES;
    if (!command->optimizer_flags)
        return;
    command->optimizer_flags |= OPTIMIZE_VALIDATE_FIRST;
    if (!(state->switches & SWITCH_DEBUG))
        command->optimizer_flags |= OPTIMIZE_STRIP_DEBUG;
    if (state->switches & SWITCH_PRESERVE_BINDINGS)
        command->optimizer_flags |= OPTIMIZE_PRESERVE_BINDINGS;
}

bool glslc_parse_flags(Glslc *glslc, char *const *arguments)
{
    Command *command = glslc->command;
    command->options.flags = GLSPV_SHADERC_CONVENTIONS;
    glslc_set_default_limits(&command->options);
    FlagState state = {.glslc = glslc, .command = command};
    if (!flags_parse(table, arguments, command, &state))
        return false;
    settle(&state);
    return command->action != ACTION_COMPILE || check_combination(&state);
}

void glslc_print_help(void)
{
    fputs("Usage: glslc [option]... file...\n\nCompiles GLSL to SPIR-V.\n\nOptions:\n", stdout);
    flags_print_help(table, stdout);
}
