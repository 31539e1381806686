/* The two passes over a shader: preprocessing the program's text, and parsing what that leaves. */
#include "compat/glslang/includes.h"
#include "compat/glslang/log.h"
#include "compat/glslang/records.h"
#include "compat/glslang/shader.h"

#include <string.h>

static bool begin_pass(Shader *shader, const Input *input, const char *text,
                       const char *source_entry_point)
{
    int language = shader->first.language;
    shader->is_parsed = false;
    if (language == LANGUAGE_HLSL ||
        (language == LANGUAGE_NONE && (input->messages & MESSAGE_HLSL)))
        return log_error(&shader->log, "the source language is HLSL, and this library is glspv, "
                                       "which compiles only GLSL");
    reading_create(&shader->reading, &shader->first, input);
    records_add_pass(&shader->records, &shader->reading, source_entry_point);
    /* As in the reference, a pass that is told of no entry point forgets the module's. */
    if (!source_entry_point)
        buffer_truncate(&shader->entry_point, 0);
    if (input->messages & MESSAGE_KEEP_SOURCE)
        buffer_append_text(&shader->recorded_text, text);
    return shader_is_complete(shader) || log_error(&shader->log, "out of memory");
}

static bool run_pass(Shader *shader, glspv_context *context, const glspv_source *source,
                     const glspv_options *options)
{
    glspv_status status =
        context ? glspv_compile(context, source, 1, options) : GLSPV_OUT_OF_MEMORY;
    return log_compile(&shader->log, context, status, shader->reading.messages, true);
}

int glslang_shader_preprocess(Shader *shader, const Input *input)
{
    if (!input->text)
        return log_error(&shader->log, "the source text is NULL");
    if (!begin_pass(shader, input, input->text, NULL))
        return false;
    shader->is_preprocessed = false;
    Includer includer = includer_create(input, &shader->included_files);
    glspv_source source = {"", input->text, strlen(input->text), shader->stage};
    glspv_options options = shader_options(shader);
    options.flags |= GLSPV_PREPROCESS_ONLY;
    options.max_errors = 0;
    options.include = includer_find;
    options.include_user = &includer;
    /* The reference forces the version in this pass alone. */
    if (input->forces_default_version && !options.glsl_version)
        options.glsl_version = options.assumed_glsl_version;
    glspv_context *context = glspv_context_create(NULL);
    bool is_done = run_pass(shader, context, &source, &options);
    includer_destroy(&includer);
    glslang_shader_set_preprocessed_code(shader, glspv_get_preprocessed(context, 0));
    glspv_context_destroy(context);
    shader->is_preprocessed = is_done;
    return is_done && (shader_is_complete(shader) || log_error(&shader->log, "out of memory"));
}

int glslang_shader_parse(Shader *shader, const Input *input)
{
    const char *entry_point = buffer_text(&shader->source_entry_point);
    if (!begin_pass(shader, input, buffer_text(&shader->text), *entry_point ? entry_point : NULL))
        return false;
    if (*entry_point && strcmp(entry_point, "main") != 0)
        return log_error(&shader->log, "the entry point of a GLSL source must be \"main\"");
    if (!shader->text.bytes)
        return log_error(&shader->log, "there is no text to parse; call "
                                       "glslang_shader_preprocess first");
    glspv_source source = shader_source(shader);
    glspv_options options = shader_options(shader);
    options.flags |= GLSPV_CHECK_UNITS_ONLY;
    glspv_context *context = glspv_context_create(NULL);
    shader->is_parsed = run_pass(shader, context, &source, &options);
    if (shader->is_parsed)
        log_trees(&shader->tree_log, context, input->messages);
    glspv_context_destroy(context);
    return shader->is_parsed;
}
