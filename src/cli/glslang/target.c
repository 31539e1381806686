/* The flags of glslang that choose what a module is for. */
#include "cli/glslang/flags.h"

#include <string.h>

struct Environment {
    char name[12];
    Semantics semantics; /* none for a version of SPIR-V alone */
    glspv_target vulkan;
    uint32_t spirv_version;
};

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

bool set_semantics(Argument *argument)
{
    GlslangState *state = argument->state;
    if (argument->value && strcmp(argument->value, "100") != 0)
        return command_error(argument->command, "'%s': the only version of the semantics is 100",
                             argument->flag);
    state->semantics = (Semantics)argument->constant;
    return true;
}

bool set_client(Argument *argument)
{
    GlslangState *state = argument->state;
    if (strcmp(argument->value, "vulkan100") == 0)
        state->semantics = SEMANTICS_VULKAN;
    else if (strcmp(argument->value, "opengl100") == 0)
        state->semantics = SEMANTICS_OPENGL;
    else
        return command_error(argument->command, "unknown client '%s'; use vulkan100 or opengl100",
                             argument->value);
    return true;
}

bool set_environment(Argument *argument)
{
    GlslangState *state = argument->state;
    for (size_t i = 0; i < sizeof environments / sizeof *environments; i++) {
        const Environment *environment = &environments[i];
        if (strcmp(environment->name, argument->value) != 0)
            continue;
        if (environment->semantics == SEMANTICS_NONE) {
            argument->command->options.spirv_version = environment->spirv_version;
        } else {
            state->semantics = environment->semantics;
            state->environment = environment;
        }
        return true;
    }
    return command_error(argument->command,
                         "unknown environment '%s'; use vulkan1.0 to vulkan1.4, opengl, or "
                         "spirv1.0 to spirv1.6",
                         argument->value);
}

bool glslang_settle_target(Command *command, const GlslangState *state)
{
    glspv_options *options = &command->options;
    if (state->semantics == SEMANTICS_NONE && !command_has(command, SWITCH_LIST)) {
        if (options->spirv_version)
            return command_error(command, "a version of SPIR-V also needs -V or -G");
        if (command->output || command->batch.folder)
            return command_error(command, "%s needs -V or -G; without them no module is made",
                                 command->output ? "-o" : "--out-dir");
        options->target = GLSPV_TARGET_NONE;
        if (!command_has(command, SWITCH_LINK))
            options->flags |= GLSPV_CHECK_UNITS_ONLY;
        return true;
    }
    const Environment *environment = state->environment ? state->environment : &environments[0];
    options->target =
        state->semantics == SEMANTICS_OPENGL ? GLSPV_TARGET_OPENGL : environment->vulkan;
    if (!options->spirv_version)
        options->spirv_version = environment->spirv_version;
    return true;
}
