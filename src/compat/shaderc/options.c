#include "compat/shaderc/options.h"

#include "compat/targets.h"

bool options_are_complete(const Options *options)
{
    return !options->macros.is_out_of_memory && !options->limits.is_out_of_memory &&
           !options->shifts.is_out_of_memory;
}

static const char *environment_fault(shaderc_target_env environment, uint32_t version)
{
    if (environment == shaderc_target_env_opengl_compat)
        return "there is no SPIR-V for OpenGL's compatibility profile";
    if (environment != shaderc_target_env_opengl)
        return version == shaderc_env_version_opengl_4_5
                   ? "the target is Vulkan, but its version is OpenGL's"
                   : NULL;
    bool is_vulkans =
        version == VULKAN_VERSION(0) || vulkan_target(version) != GLSPV_TARGET_VULKAN_1_0;
    return is_vulkans ? "the target is OpenGL, but its version is Vulkan's" : NULL;
}

const char *options_fault(const Options *options)
{
    if (options->is_hlsl)
        return "the source language is HLSL, and this library is glspv, which compiles only GLSL";
    if (options->maps_like_hlsl)
        return "this library is glspv, which does not map bindings by the rules of HLSL";
    /* The library checks other versions, but takes 0 for the default. */
    if (options->forces_spirv_version && options->spirv_version == 0)
        return "0 is no version of SPIR-V";
    if (options->forces_glsl_version && options->glsl_version == 0)
        return "0 is no version of GLSL";
    return environment_fault(options->environment, options->environment_version);
}

glspv_target options_target(const Options *options)
{
    bool is_opengl = options->environment == shaderc_target_env_opengl ||
                     options->environment == shaderc_target_env_opengl_compat;
    return is_opengl ? GLSPV_TARGET_OPENGL : vulkan_target(options->environment_version);
}

glspv_options options_for_library(const Options *options)
{
    glspv_options result = {
        .size = sizeof result,
        .flags = options->flags | GLSPV_SHADERC_CONVENTIONS | GLSPV_ALLOW_INVALID_MODULES |
                 GLSPV_NO_ADVICE,
        .target = options_target(options),
        .spirv_version = options->spirv_version,
        .glsl_version = options->glsl_version,
        .glsl_profile = options->glsl_profile,
        .macros = (const void *)options->macros.bytes,
        .macro_count = options->macros.length / sizeof(glspv_macro),
        .limits = (const void *)options->limits.bytes,
        .limit_count = options->limits.length / sizeof(glspv_limit),
        .binding_shifts = (const void *)options->shifts.bytes,
        .binding_shift_count = options->shifts.length / sizeof(glspv_binding_shift),
        .debug_level = options->has_debug_information ? GLSPV_DEBUG_LINES : GLSPV_DEBUG_NAMES,
        .optimization = options->optimization,
    };
    if (result.optimization && !options->has_debug_information)
        result.flags |= GLSPV_STRIP_DEBUG_INFO;
    if (result.flags & GLSPV_SUPPRESS_WARNINGS)
        result.flags &= ~(uint64_t)GLSPV_WARNINGS_AS_ERRORS;
    return result;
}
