#include "compat/glslang/reading.h"

#include "compat/targets.h"

/* The rules that the messages name count as much as the client does. */
static glspv_target target_of(const Input *first, int messages)
{
    if (first->client == CLIENT_VULKAN)
        return vulkan_target((uint32_t)first->client_version);
    if (messages & MESSAGE_VULKAN_RULES)
        return GLSPV_TARGET_VULKAN_1_0;
    bool makes_spirv = first->output == OUTPUT_SPIRV || (messages & MESSAGE_SPIRV_RULES);
    return makes_spirv ? GLSPV_TARGET_OPENGL : GLSPV_TARGET_NONE;
}

static uint32_t version_or_default(int version)
{
    return version > 0 && version <= UINT16_MAX ? (uint32_t)version : 0;
}

static void add_limits(Reading *reading, const Limits *limits)
{
    for (size_t i = 0; i < LIMIT_COUNT; i++) {
        const glspv_limit *usual = glspv_get_default_limit(i);
        int value =
            i < LIMIT_NUMBER_COUNT ? limits->numbers[i] : limits->switches[i - LIMIT_NUMBER_COUNT];
        if (value != usual->value)
            reading->limits[reading->limit_count++] = (glspv_limit){usual->name, value};
    }
}

void reading_create(Reading *reading, const Input *first, const Input *input)
{
    *reading = (Reading){
        .target = target_of(first, input->messages),
        .spirv_version = GLSPV_SPIRV_VERSION(1, 0),
        .default_version = version_or_default(input->default_version),
        .messages = input->messages,
    };
    if (first->output == OUTPUT_SPIRV && first->spirv_version)
        reading->spirv_version = (uint32_t)first->spirv_version;
    /* The reference gives the client's macro, VULKAN or GL_SPIRV, the default version of GLSL. */
    if (first->client == (reading->target == GLSPV_TARGET_OPENGL ? CLIENT_OPENGL : CLIENT_VULKAN))
        reading->semantics_version = version_or_default(first->default_version);
    if (input->limits)
        add_limits(reading, input->limits);
}

static uint64_t flags_of(const Reading *reading)
{
    int messages = reading->messages;
    return (messages & MESSAGE_RELAXED_ERRORS ? GLSPV_RELAXED_ERRORS : 0U) |
           (messages & MESSAGE_HLSL_OFFSETS ? GLSPV_HLSL_OFFSETS : 0U) |
           (messages & MESSAGE_LARGE_BINDINGS ? GLSPV_LARGE_BINDINGS : 0U);
}

bool readings_agree(const Reading *a, const Reading *b)
{
    bool agree = a->target == b->target && a->spirv_version == b->spirv_version &&
                 a->semantics_version == b->semantics_version &&
                 a->default_version == b->default_version && flags_of(a) == flags_of(b) &&
                 a->limit_count == b->limit_count;
    for (size_t i = 0; agree && i < a->limit_count; i++)
        agree = a->limits[i].name == b->limits[i].name && a->limits[i].value == b->limits[i].value;
    return agree;
}

glspv_options reading_options(const Reading *reading)
{
    bool hides_warnings = reading->messages & MESSAGE_SUPPRESS_WARNINGS;
    return (glspv_options){
        .size = sizeof(glspv_options),
        .flags = flags_of(reading) | GLSPV_ALLOW_INVALID_MODULES |
                 (hides_warnings ? GLSPV_SUPPRESS_WARNINGS : 0U),
        .target = reading->target,
        .spirv_version = reading->spirv_version,
        .semantics_version = reading->semantics_version,
        .assumed_glsl_version = reading->default_version,
        .max_errors = reading->messages & MESSAGE_ALL_ERRORS ? 0 : 1,
        .limits = reading->limits,
        .limit_count = reading->limit_count,
    };
}
