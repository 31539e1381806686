#include "cli/glslang_flags.h"

#include "cli/flags.h"
#include "cli/inputs.h"
#include "cli/limits_file.h"
#include "cli/reflection.h"
#include "cli/spirv_tools.h"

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
    SWITCH_DISASSEMBLE = 1 << 9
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

static bool set_library_flag(FlagState *state, const Argument *argument)
{
    state->command->options.flags |= argument->constant;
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

static bool set_action(FlagState *state, const Argument *argument)
{
    state->command->action = (Action)argument->constant;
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
    for (glspv_stage stage = GLSPV_STAGE_VERTEX; glspv_stage_suffix(stage); stage++) {
        if (strcmp(glspv_stage_suffix(stage), argument->value) == 0) {
            state->command->stage = stage;
            return true;
        }
    }
    return command_error(state->command, "unknown stage '%s'; --help lists the stages",
                         argument->value);
}

static bool set_output(FlagState *state, const Argument *argument)
{
    state->command->output = argument->value;
    return true;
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
static bool add_macro(FlagState *state, const Argument *argument)
{
    Command *command = state->command;
    command->macros[command->options.macro_count++] =
        (glspv_macro){argument->value, argument->constant != 0};
    return true;
}

static bool add_include_folder(FlagState *state, const Argument *argument)
{
    StringList *folders = &state->command->include_folders;
    folders->items[folders->count++] = argument->value;
    return true;
}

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
    char *end = NULL;
    unsigned long long count = strtoull(argument->value, &end, 10);
    if (*end || argument->value[0] == '-' || count > UINT32_MAX)
        return command_error(state->command, "--max-errors takes a count, not '%s'",
                             argument->value);
    state->command->options.max_errors = (uint32_t)count;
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

static bool refuse_hlsl(FlagState *state, const Argument *argument)
{
    bool is_bare_define = strcmp(argument->flag, "-D") == 0;
    return command_error(state->command, "'%s' is for HLSL, and glspv compiles only GLSL%s",
                         argument->flag,
                         is_bare_define ? "; to define a macro, write -DNAME without a space" : "");
}

static bool refuse_unsupported(FlagState *state, const Argument *argument)
{
    return command_error(state->command, "glslang's option '%s' is not supported yet",
                         argument->flag);
}

/* clang-format off */
static const Flag flags[] = {
    {"-V", NULL, "make SPIR-V for Vulkan", set_semantics, SEMANTICS_VULKAN},
    {"-G", NULL, "make SPIR-V for OpenGL", set_semantics, SEMANTICS_OPENGL},
    {"-V*", "100", NULL, set_semantics, SEMANTICS_VULKAN},
    {"-G*", "100", NULL, set_semantics, SEMANTICS_OPENGL},
    {"-o", "<file>", "where to write the module; - is standard output\n(default: <stage>.spv)",
     set_output, 0},
    {"--target-env", "<name>",
     "vulkan1.0 to vulkan1.4, which imply -V; opengl, which\n"
     "implies -G; and, beside one, spirv1.0 to spirv1.6", set_environment, 0},
    {"--client", "<name>", "vulkan100 is -V, and opengl100 is -G", set_client, 0},
    {"-H", NULL, "print each module's listing; implies -V, or lists a\nfile.spv",
     set_switch, SWITCH_LIST},
    {"-S", "<stage>", "the stage of every input, whatever its name", set_stage, 0},
    {"--stdin", NULL, "read a shader from standard input; needs -S", set_switch, SWITCH_STDIN},
    {"-D", NULL, NULL, refuse_hlsl, 0},
    {"-D* --D --define-macro", "<name[=value]>", "define a macro", add_macro, false},
    {"-U* --U --undef-macro", "<name>", "undefine a macro", add_macro, true},
    {"-I*", "<folder>", "search here for #include, after the includers' folders",
     add_include_folder, 0},
    {"-e --entry-point", "<name>", "the module's name for main; needs --sep main",
     set_entry_point, 0},
    {"--sep --source-entrypoint", "main", "the function that -e renames",
     set_source_entry_point, 0},
    {"--aml --auto-map-locations", NULL, "give inputs and outputs without a location one",
     set_library_flag, GLSPV_AUTO_MAP_LOCATIONS},
    {"--amb --auto-map-bindings --auto-map-binding", NULL, "give resources without a binding one",
     set_library_flag, GLSPV_AUTO_MAP_BINDINGS},
    {"-R", NULL, "with -V, accept uniforms outside blocks, atomic\ncounters, gl_VertexID and gl_InstanceID",
     set_library_flag, GLSPV_RELAXED_VULKAN},
    {"--ku --keep-uncalled", NULL, "keep functions that main never reaches",
     set_library_flag, GLSPV_KEEP_UNCALLED},
    {"-E", NULL, "print the inputs after preprocessing", set_library_flag,
     GLSPV_PREPROCESS_ONLY | GLSPV_CHECK_UNITS_ONLY},
    {"-c", NULL, "print the default resource limits, as a file.conf that\ncan be an input", set_action,
     ACTION_PRINT_LIMITS},
    {"-l", NULL, "link the inputs, even without making SPIR-V", set_switch, SWITCH_LINK},
    {"-C", NULL, "report every error, however many", set_switch, SWITCH_ALL_ERRORS},
    {"--max-errors=* --max-errors", "<n>", "stop after so many errors; 0 for never (default: 50)",
     set_max_errors, 0},
    {"--diagnostics-format=* --diagnostics-format", "<name>",
     "rich, glslang, glslc, json or sarif", set_format, 0},
    {"-Werror", NULL, "treat warnings as errors", set_library_flag, GLSPV_WARNINGS_AS_ERRORS},
    {"-W*", "<name>", "give this warning; -Wall gives all, -Wno-<name> hides one", add_warning, 0},
    {"-w --suppress-warnings", NULL, "hide warnings, except those of '#extension name : warn'",
     set_library_flag, GLSPV_SUPPRESS_WARNINGS},
    {"-s", NULL, "hide errors and warnings", set_switch, SWITCH_SILENT},
    {"--quiet", NULL, "as glslang, do not print the inputs' names", set_switch, SWITCH_QUIET},
    {"-O", NULL, "optimize for speed, with spirv-opt", set_optimizer_flag, OPTIMIZE_SPEED},
    {"-Os", NULL, "optimize for size, with spirv-opt", set_optimizer_flag, OPTIMIZE_SIZE},
    {"-Od", NULL, "do not optimize, whatever -O or -Os says", set_switch, SWITCH_NO_OPTIMIZER},
    {"--spirv-val", NULL, "check each module with spirv-val", set_switch, SWITCH_VALIDATE},
    {"--spirv-dis", NULL, "print each module's assembly, with spirv-dis", set_switch, SWITCH_DISASSEMBLE},
    {"-t", NULL, "accepted, and without effect", set_switch, 0},
    {"--reflect-json", "<file>", "write the modules' bindings and layouts as JSON;\n- is standard output",
     set_reflection_path, 0},
    {"-q", NULL, "print the linked program's active resources", print_reflection, 0},
    {"--reflect-strict-array-suffix", NULL, "with -q, name array elements as OpenGL specifies",
     set_reflection_flag, GLSPV_REFLECT_STRICT_ARRAY_SUFFIX},
    {"--reflect-basic-array-suffix", NULL, "with -q, end the names of arrays of basic type in [0]",
     set_reflection_flag, GLSPV_REFLECT_BASIC_ARRAY_SUFFIX},
    {"--reflect-intermediate-io", NULL, "with -q, list the inputs and outputs of any outer stage",
     set_reflection_flag, GLSPV_REFLECT_INTERMEDIATE_IO},
    {"--reflect-separate-buffers", NULL, "with -q, list buffers apart from uniforms",
     set_reflection_flag, GLSPV_REFLECT_SEPARATE_BUFFERS},
    {"--reflect-all-block-variables", NULL, "with -q, list the unused members of used blocks",
     set_reflection_flag, GLSPV_REFLECT_ALL_BLOCK_VARIABLES},
    {"--reflect-unwrap-io-blocks", NULL, "with -q, list inputs and outputs member by member",
     set_reflection_flag, GLSPV_REFLECT_UNWRAP_IO_BLOCKS},
    {"--reflect-all-io-variables", NULL, "with -q, list unused inputs and outputs",
     set_reflection_flag, GLSPV_REFLECT_ALL_IO_VARIABLES},
    {"--reflect-shared-std140-ubo", NULL, "with -q, list unused shared and std140 uniform blocks",
     set_reflection_flag, GLSPV_REFLECT_SHARED_STD140_UBO},
    {"--reflect-shared-std140-ssbo", NULL, "with -q, list unused shared and std140 buffer blocks",
     set_reflection_flag, GLSPV_REFLECT_SHARED_STD140_SSBO},
    {"--list-extensions", NULL, "print the extensions that shaders can enable",
     set_action, ACTION_LIST_EXTENSIONS},
    {"-h --help", NULL, "print this help", set_action, ACTION_HELP},
    {"-v --version", NULL, "print the versions", set_action, ACTION_VERSION},
    {"-dumpversion -dumpfullversion", NULL, "print the version of glslang that glspv matches",
     set_action, ACTION_BARE_VERSION},

    {"-fhlsl_functionality1 --hlsl-dx-position-w --hlsl-dx9-compatible --hlsl-enable-16bit-types "
     "--hlsl-iomap --hlsl-iomapper --hlsl-iomapping", NULL, NULL, refuse_hlsl, 0},

    {"-P -d -g -g0 -gV -gVS -i -m -r -x --P --preamble-text --relaxed-errors "
     "--absolute-path --auto-sampled-textures --bindings-per-resource-type --depfile "
     "--discard-is-terminate --dump-builtin-symbols --enhanced-msgs --error-column "
     "--flatten-uniform-array --flatten-uniform-arrays --fua --glsl-version --hlsl-offsets "
     "--invert-y --iy --lto --nan-clamp --no-link --no-storage-format --nsf "
     "--relax-set-binding-limits --resource-set-binding --resource-set-bindings --rsb "
     "--set-atomic-counter-block --sacb --set-block-backing --set-default-uniform-block --sdub "
     "--sab --sbb --scb --scsb --sib --ssb --stb --suavb --sub "
     "--uniform-base --validate-io --variable-name --vn", NULL, NULL, refuse_unsupported, 0},
    {"-P* -u* --shift-*", "<value>", NULL, refuse_unsupported, 0},
};
/* clang-format on */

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

static bool settle(const FlagState *state)
{
    Command *command = state->command;
    command->lists_modules = state->switches & SWITCH_LIST;
    command->validates_modules = state->switches & SWITCH_VALIDATE;
    command->disassembles_modules = state->switches & SWITCH_DISASSEMBLE;
    if (state->switches & SWITCH_NO_OPTIMIZER)
        command->optimizer_flags = 0;
    command->hides_file_names = state->switches & SWITCH_QUIET;
    command->hides_diagnostics = state->switches & SWITCH_SILENT;
    if (!(state->switches & (SWITCH_ALL_ERRORS | SWITCH_MAX_ERRORS)))
        command->options.max_errors =
            command->personality == PERSONALITY_GLSLANG ? 1 : DEFAULT_MAX_ERRORS;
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
    settle_entry_point(state);
    return settle_target(state) && reflection_check(command);
}

bool glslang_parse_flags(Command *command, char *const *arguments)
{
    FlagState state = {.command = command, .environment = &environments[0]};
    if (!flags_parse(table, arguments, command, &state))
        return false;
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
    fputs("\n\nOptions:\n", stream);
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
