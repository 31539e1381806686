/* The two passes over a shader's text: preprocessing and parsing. */
#include "compat/glslang/log.h"
#include "compat/glslang/process.h"
#include "compat/glslang/shader.h"
#include "platform/threads.h"

#include <string.h>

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

static void keep_input(Shader *shader, const Pass *pass)
{
    Input *input = &shader->input;
    strings_destroy(&input->copies);
    buffer_truncate(&input->strings, 0);
    for (int i = 0; i < pass->string_count; i++) {
        glspv_source string = string_of(pass, i);
        string.text = keep_text(&input->copies, string.text, string.length);
        if (string.name)
            string.name = keep_text(&input->copies, string.name, strlen(string.name));
        buffer_append(&input->strings, &string, sizeof string);
    }
    bool has_preamble = pass->preamble && *pass->preamble;
    input->preamble =
        has_preamble ? keep_text(&input->copies, pass->preamble, strlen(pass->preamble)) : NULL;
    input->assumed_version = version_or_none(pass->default_version);
    input->forced_version = version_or_none(pass->forced_version);
    input->forced_profile = profile_of(pass->forced_profile);
    input->flags = shader->flags;
}

/* Preprocesses the input into `*text`, or without one parses it. */
static glspv_status read_input(const Shader *shader, glspv_include_callback *include,
                               void *include_user, Parsed *parsed, const char **text)
{
    if (!parsed->context)
        parsed->context = pool_take(process_contexts());
    if (!parsed->context || !shader_is_complete(shader))
        return GLSPV_OUT_OF_MEMORY;
    const Input *input = &shader->input;
    const glspv_source *strings = (const void *)input->strings.bytes;
    size_t count = input->strings.length / sizeof *strings;
    glspv_source source = count > 0 ? strings[0] : (glspv_source){0};
    source.name = source.name ? source.name : "";
    source.stage = shader->stage;
    ShaderOptions storage;
    glspv_options *options = shader_options(shader, &storage);
    options->flags = shader->reading.flags | input->flags;
    options->more_strings = count > 1 ? strings + 1 : NULL;
    options->more_string_count = count > 1 ? count - 1 : 0;
    options->preamble = input->preamble;
    options->include = include;
    options->include_user = include_user;
    options->assumed_glsl_version = input->assumed_version;
    options->glsl_version = input->forced_version;
    options->glsl_profile = input->forced_profile;
    if (text)
        return glspv_preprocess(parsed->context, &source, options, text);
    options->max_errors = shader->reading.messages & GLSLANG_MSG_CASCADING_ERRORS_BIT ? 0 : 1;
    return glspv_parse(parsed->context, &source, options, &parsed->unit);
}

static bool run_pass(Shader *shader, const Pass *pass, const char *source_entry_point,
                     const char **text)
{
    shader->is_parsed = false;
    shader->parsed = (Parsed){.context = shader->parsed.context};
    if (shader->program)
        shader_set_program(shader, NULL);
    const char *fault = fault_of(shader, pass);
    if (fault)
        return glslang_core_fail_shader(shader, fault);
    reading_create(&shader->reading, pass);
    record_pass(shader, pass, source_entry_point);
    keep_input(shader, pass);
    Includer includer = includer_create(pass, &shader->included);
    glspv_status status = read_input(shader, includer_find, &includer, &shader->parsed, text);
    includer_destroy(&includer);
    return log_step(&shader->logs[LOG_MESSAGES], shader->parsed.context,
                    shader_is_complete(shader) ? status : GLSPV_OUT_OF_MEMORY, pass->messages,
                    true);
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
        buffer_append_text(&shader->logs[LOG_MESSAGES],
                           "WARNING: the entry point of a GLSL source is always \"main\"\n");
    if (!run_pass(shader, pass, *entry_point ? entry_point : NULL, NULL))
        return false;
    shader->is_parsed = true;
    log_listings(&shader->logs[pass->has_one_log ? LOG_MESSAGES : LOG_TREES],
                 shader->parsed.context, pass->messages);
    return true;
}

Parsed shader_lend(Shader *shader)
{
    platform_lock_statics();
    Parsed parsed = shader->parsed;
    shader->parsed = (Parsed){0};
    platform_unlock_statics();
    if (!parsed.unit) {
        parsed.is_second = true;
        read_input(shader, replay_find, &(Replay){.included = &shader->included}, &parsed, NULL);
    }
    return parsed;
}

void shader_take_back(Shader *shader, Parsed parsed)
{
    platform_lock_statics();
    bool has_room = !shader->parsed.context;
    if (has_room)
        shader->parsed = parsed;
    platform_unlock_statics();
    if (!has_room)
        pool_return(process_contexts(), parsed.context);
}
