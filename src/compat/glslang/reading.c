#include "compat/glslang/reading.h"

#include "compat/glslang/limits/table.h"
#include "compat/targets.h"

/* The rules that the messages name count as much as the client does. */
static glspv_target target_of(const Pass *pass)
{
    if (pass->client == GLSLANG_CLIENT_VULKAN)
        return vulkan_target((uint32_t)pass->client_version);
    if (pass->messages & GLSLANG_MSG_VULKAN_RULES_BIT)
        return GLSPV_TARGET_VULKAN_1_0;
    bool makes_spirv =
        pass->output == GLSLANG_TARGET_SPV || (pass->messages & GLSLANG_MSG_SPV_RULES_BIT);
    return makes_spirv ? GLSPV_TARGET_OPENGL : GLSPV_TARGET_NONE;
}

static uint64_t flags_of(const Pass *pass)
{
    int messages = pass->messages;
    return GLSPV_ALLOW_INVALID_MODULES | GLSPV_NO_ADVICE |
           (pass->is_relaxed ? GLSPV_RELAXED_VULKAN : 0U) |
           (pass->is_library ? GLSPV_EXPORT_FUNCTIONS : 0U) |
           (messages & GLSLANG_MSG_RELAXED_ERRORS_BIT ? GLSPV_RELAXED_ERRORS : 0U) |
           (messages & GLSLANG_MSG_SUPPRESS_WARNINGS_BIT ? GLSPV_SUPPRESS_WARNINGS : 0U) |
           (messages & GLSLANG_MSG_HLSL_OFFSETS_BIT ? GLSPV_HLSL_OFFSETS : 0U) |
           (messages & GLSLANG_MSG_RELAX_SET_BINDING_LIMITS_BIT ? GLSPV_LARGE_BINDINGS : 0U);
}

void reading_create(Reading *reading, const Pass *pass)
{
    reading->target = target_of(pass);
    bool names_version = pass->output == GLSLANG_TARGET_SPV && pass->spirv_version;
    reading->spirv_version =
        names_version ? (uint32_t)pass->spirv_version : GLSPV_SPIRV_VERSION(1, 0);
    int dialect =
        reading->target == GLSPV_TARGET_OPENGL ? GLSLANG_CLIENT_OPENGL : GLSLANG_CLIENT_VULKAN;
    bool names_dialect = pass->dialect == dialect && pass->dialect_version > 0;
    reading->semantics_version = names_dialect ? (uint32_t)pass->dialect_version : 0;
    reading->messages = pass->messages;
    reading->flags = flags_of(pass);
    buffer_truncate(&reading->limits, 0);
    const glslang_resource_t *defaults = limit_defaults();
    if (!pass->limits || memcmp(pass->limits, defaults, limit_offset(LIMIT_COUNT)) == 0)
        return;
    glspv_limit changed[LIMIT_COUNT];
    size_t count = 0;
    for (size_t i = 0; i < LIMIT_COUNT; i++) {
        int value = limit_get(pass->limits, i);
        if (value != limit_get(defaults, i))
            changed[count++] = (glspv_limit){glspv_get_default_limit(i)->name, value};
    }
    buffer_append(&reading->limits, changed, count * sizeof *changed);
}

glspv_options reading_options(const Reading *reading)
{
    return (glspv_options){
        .size = sizeof(glspv_options),
        .flags = reading->flags,
        .target = reading->target,
        .spirv_version = reading->spirv_version,
        .semantics_version = reading->semantics_version,
        .limits = (const void *)reading->limits.bytes,
        .limit_count = reading->limits.length / sizeof(glspv_limit),
    };
}

/* Every compile makes these, and few use them, so they are not worth a call of printf. */
static void record(TextBuffer *records, const char *start, const char *end)
{
    buffer_append_text(records, start);
    buffer_append(records, end, strlen(end) + 1);
}

static void record_minor(TextBuffer *records, const char *start, unsigned minor)
{
    record(records, start, (const char[]){(char)('0' + minor % 10), '\0'});
}

void reading_record_target(const Reading *reading, TextBuffer *records)
{
    bool is_opengl = reading->target == GLSPV_TARGET_OPENGL;
    record(records, "client ", is_opengl ? "opengl100" : "vulkan100");
    if (reading->spirv_version > GLSPV_SPIRV_VERSION(1, 0))
        record_minor(records, "target-env spirv1.", reading->spirv_version >> 8 & 0xFF);
    if (is_opengl)
        record(records, "target-env opengl", "");
    else
        record_minor(records, "target-env vulkan1.", reading->target - GLSPV_TARGET_VULKAN_1_0);
}

static void record_message(const Reading *reading, int message, const char *name,
                           TextBuffer *records)
{
    if (reading->messages & message)
        record(records, name, "");
}

void reading_record_pass(const Reading *reading, const char *source_entry_point,
                         TextBuffer *records)
{
    reading_record_target(reading, records);
    record_message(reading, GLSLANG_MSG_RELAXED_ERRORS_BIT, "relaxed-errors", records);
    record_message(reading, GLSLANG_MSG_SUPPRESS_WARNINGS_BIT, "suppress-warnings", records);
    record_message(reading, GLSLANG_MSG_KEEP_UNCALLED_BIT, "keep-uncalled", records);
    record_message(reading, GLSLANG_MSG_RELAX_SET_BINDING_LIMITS_BIT, "relax-set-binding-limits",
                   records);
    if (source_entry_point)
        record(records, "source-entrypoint ", source_entry_point);
    record_message(reading, GLSLANG_MSG_HLSL_OFFSETS_BIT, "hlsl-offsets", records);
    if (!source_entry_point)
        record(records, "entry-point main", "");
}
