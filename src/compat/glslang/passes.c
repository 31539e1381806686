/* The two passes over a shader's text: preprocessing and parsing. */
#include "compat/glslang/includes.h"
#include "compat/glslang/log.h"
#include "compat/glslang/process.h"
#include "compat/glslang/shader.h"

static const char *fault_of(const Shader *shader, const Pass *pass)
{
    if (pass->language == GLSLANG_SOURCE_HLSL ||
        (pass->language == GLSLANG_SOURCE_NONE && (pass->messages & GLSLANG_MSG_READ_HLSL_BIT)))
        return "the source language is HLSL, and this library is glspv, which compiles only GLSL";
    if (shader->switches[SWITCH_HLSL_MAPPING])
        return "this library is glspv, which does not map bindings by the rules of HLSL";
    for (int i = 0; i < pass->string_count; i++) {
        if (!pass->strings || !pass->strings[i])
            return "the source text is NULL";
    }
    return NULL;
}

static glspv_source string_of(const Pass *pass, int index)
{
    const char *text = pass->strings[index];
    bool has_length = pass->lengths && pass->lengths[index] >= 0;
    return (glspv_source){pass->names ? pass->names[index] : NULL, text,
                          has_length ? (size_t)pass->lengths[index] : strlen(text),
                          GLSPV_STAGE_UNKNOWN};
}

static void record_pass(Shader *shader, const Pass *pass, const char *source_entry_point)
{
    reading_record_pass(&shader->reading, source_entry_point, &shader->records);
    /* As in glslang, a pass that is told of no entry point forgets the module's. */
    if (!source_entry_point)
        buffer_truncate(&shader->texts[TEXT_ENTRY_POINT], 0);
    for (int i = 0; i < pass->string_count && (pass->messages & GLSLANG_MSG_DEBUG_INFO_BIT); i++) {
        glspv_source string = string_of(pass, i);
        glslang_core_add_source_text(shader, string.text, string.length);
        if (i == 0)
            glslang_core_set_text(shader, TEXT_SOURCE_FILE, string.name);
    }
}

static uint32_t version_or_none(int version)
{
    return version > 0 && version <= UINT16_MAX ? (uint32_t)version : 0;
}

static glspv_profile profile_of(int profile)
{
    switch (profile) {
    case GLSLANG_CORE_PROFILE: return GLSPV_PROFILE_CORE;
    case GLSLANG_COMPATIBILITY_PROFILE: return GLSPV_PROFILE_COMPATIBILITY;
    case GLSLANG_ES_PROFILE: return GLSPV_PROFILE_ES;
    default: return GLSPV_PROFILE_DEFAULT;
    }
}

/* Preprocesses into `*text`, or without one parses. */
static glspv_status read_text(Shader *shader, const Pass *pass, const char **text)
{
    glspv_source source = pass->string_count > 0 ? string_of(pass, 0) : (glspv_source){0};
    source.name = source.name ? source.name : "";
    source.stage = shader->stage;
    TextBuffer more = {0};
    for (int i = 1; i < pass->string_count; i++) {
        glspv_source string = string_of(pass, i);
        buffer_append(&more, &string, sizeof string);
    }
    Includer includer = includer_create(pass, &shader->included_files);
    ShaderOptions storage;
    glspv_options *options = shader_options(shader, &storage);
    options->more_strings = (const void *)more.bytes;
    options->more_string_count = more.length / sizeof source;
    options->preamble = pass->preamble && *pass->preamble ? pass->preamble : NULL;
    options->include = includer_find;
    options->include_user = &includer;
    options->assumed_glsl_version = version_or_none(pass->default_version);
    options->glsl_version = version_or_none(pass->forced_version);
    options->glsl_profile = profile_of(pass->forced_profile);
    options->max_errors = text || (pass->messages & GLSLANG_MSG_CASCADING_ERRORS_BIT) ? 0 : 1;
    glspv_status status = GLSPV_OUT_OF_MEMORY;
    if (!more.is_out_of_memory && shader_is_complete(shader))
        status = text ? glspv_preprocess(shader->context, &source, options, text)
                      : glspv_parse(shader->context, &source, options, &shader->unit);
    includer_destroy(&includer);
    buffer_destroy(&more);
    return shader_is_complete(shader) ? status : GLSPV_OUT_OF_MEMORY;
}

static bool run_pass(Shader *shader, const Pass *pass, const char *source_entry_point,
                     const char **text)
{
    shader->unit = NULL;
    shader_set_program(shader, NULL);
    const char *fault = fault_of(shader, pass);
    if (fault)
        return glslang_core_fail_shader(shader, fault);
    reading_create(&shader->reading, pass);
    record_pass(shader, pass, source_entry_point);
    if (!shader->context)
        shader->context = pool_take(process_contexts());
    glspv_status status = shader->context ? read_text(shader, pass, text) : GLSPV_OUT_OF_MEMORY;
    if (status != GLSPV_OK)
        shader->unit = NULL;
    return log_step(&shader->logs[LOG_MESSAGES], shader->context, status, pass->messages, true);
}

const char *glslang_core_preprocess(Shader *shader, const Pass *pass)
{
    const char *text = NULL;
    return run_pass(shader, pass, NULL, &text) ? text : NULL;
}

bool glslang_core_parse(Shader *shader, const Pass *pass)
{
    const char *entry_point = buffer_text(&shader->texts[TEXT_SOURCE_ENTRY_POINT]);
    if (*entry_point && strcmp(entry_point, "main") != 0)
        return glslang_core_fail_shader(shader,
                                        "the entry point of a GLSL source must be \"main\"");
    if (!run_pass(shader, pass, *entry_point ? entry_point : NULL, NULL))
        return false;
    shader->parsed_flags = shader_flags(shader);
    log_listings(&shader->logs[pass->has_one_log ? LOG_MESSAGES : LOG_TREES], shader->context,
                 pass->messages);
    return true;
}
