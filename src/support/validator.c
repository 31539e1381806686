/* Runs spirv-val with the flags that a target needs. */
#include "support/validator.h"

enum { VERSION_WORD = 1 };

static const char *environment_of(glspv_target target, const glspv_module *module)
{
    bool needs_1_4 = module->word_count > VERSION_WORD &&
                     module->words[VERSION_WORD] >= GLSPV_SPIRV_VERSION(1, 4);
    switch (target) {
    case GLSPV_TARGET_VULKAN_1_0: return "vulkan1.0";
    case GLSPV_TARGET_VULKAN_1_1: return needs_1_4 ? "vulkan1.1spv1.4" : "vulkan1.1";
    case GLSPV_TARGET_VULKAN_1_2: return "vulkan1.2";
    case GLSPV_TARGET_VULKAN_1_3: return "vulkan1.3";
    case GLSPV_TARGET_VULKAN_1_4: return "vulkan1.4";
    default: return "opengl4.5";
    }
}

static int run(glspv_target target, const glspv_module *module, const char *last_argument,
               ProgramResult *result)
{
    /* What these allow takes a feature of the device, and the shader has asked for it by name. */
    const char *const arguments[] = {"spirv-val",
                                     "--scalar-block-layout",
                                     "--workgroup-scalar-block-layout",
                                     "--allow-offset-texture-operand",
                                     "--allow-vulkan-32-bit-bitwise",
                                     "--target-env",
                                     environment_of(target, module),
                                     last_argument,
                                     NULL};
    return platform_run_program(arguments, module->words,
                                module->word_count * sizeof *module->words, result);
}

int validator_run(glspv_target target, const glspv_module *module, ProgramResult *result)
{
    return run(target, module, "-", result);
}

int validator_ask_version(glspv_target target, const glspv_module *module, ProgramResult *result)
{
    return run(target, module, "--version", result);
}
