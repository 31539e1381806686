#include "compat/glslang/c_interface/shader.h"

#include "compat/glslang/c_interface/files.h"

glslang_shader_t *glslang_shader_create(const glslang_input_t *input)
{
    Shader *core = input && input->code ? glslang_core_create_shader((int)input->stage) : NULL;
    glslang_shader_t *shader = core ? calloc(1, sizeof *shader) : NULL;
    if (!shader) {
        glslang_core_delete_shader(core);
        return NULL;
    }
    shader->core = core;
    /* glslang gives the client's macro, VULKAN or GL_SPIRV, the default version of GLSL. */
    shader->settled = (Pass){.language = (int)input->language,
                             .dialect = (int)input->client,
                             .dialect_version = input->default_version,
                             .client = (int)input->client,
                             .client_version = (int)input->client_version,
                             .output = (int)input->target_language,
                             .spirv_version = (int)input->target_language_version};
    return shader;
}

void glslang_shader_delete(glslang_shader_t *shader)
{
    if (!shader)
        return;
    glslang_core_delete_shader(shader->core);
    buffer_destroy(&shader->preamble);
    buffer_destroy(&shader->text);
    free(shader);
}

/* Settings */

/* The text may be NULL, or the buffer's own. */
static void replace_text(TextBuffer *buffer, const char *text)
{
    TextBuffer replacement = {0};
    buffer_append_text(&replacement, text ? text : "");
    buffer_destroy(buffer);
    *buffer = replacement;
}

void glslang_shader_set_preprocessed_code(glslang_shader_t *shader, const char *text)
{
    replace_text(&shader->text, text);
    shader->is_preprocessed = false;
}

void glslang_shader_set_preamble(glslang_shader_t *shader, const char *text)
{
    replace_text(&shader->preamble, text);
    shader->is_preprocessed = false;
}

void glslang_shader_set_entry_point(glslang_shader_t *shader, const char *name)
{
    glslang_core_set_text(shader->core, TEXT_ENTRY_POINT, name);
}

void glslang_shader_set_source_entry_point(glslang_shader_t *shader, const char *name)
{
    glslang_core_set_text(shader->core, TEXT_SOURCE_ENTRY_POINT, name);
}

void glslang_shader_set_glsl_version(glslang_shader_t *shader, int version)
{
    shader->settled.forced_version = version;
}

void glslang_shader_set_invert_y(glslang_shader_t *shader, bool is_on)
{
    glslang_core_set_switch(shader->core, SWITCH_INVERT_Y, is_on);
}

/* As in glslang, no call turns off what an earlier one turned on. */
void glslang_shader_set_options(glslang_shader_t *shader, int options)
{
    if (options & GLSLANG_SHADER_AUTO_MAP_BINDINGS)
        glslang_core_set_switch(shader->core, SWITCH_MAP_BINDINGS, true);
    if (options & GLSLANG_SHADER_AUTO_MAP_LOCATIONS)
        glslang_core_set_switch(shader->core, SWITCH_MAP_LOCATIONS, true);
    if (options & GLSLANG_SHADER_BINDINGS_PER_RESOURCE_TYPE)
        glslang_core_set_switch(shader->core, SWITCH_BINDINGS_PER_KIND, true);
    if (options & GLSLANG_SHADER_VULKAN_RULES_RELAXED)
        shader->settled.is_relaxed = true;
}

void glslang_shader_shift_binding(glslang_shader_t *shader, glslang_resource_type_t resource,
                                  unsigned base)
{
    glslang_core_shift(shader->core, (int)resource, base, GLSPV_EVERY_SET);
}

void glslang_shader_shift_binding_for_set(glslang_shader_t *shader,
                                          glslang_resource_type_t resource, unsigned base,
                                          unsigned set)
{
    glslang_core_shift(shader->core, (int)resource, base, set);
}

void glslang_shader_set_resource_set_binding(glslang_shader_t *shader, const char *const *words,
                                             unsigned count)
{
    glslang_core_set_default_set(shader->core, words, count);
}

void glslang_shader_set_default_uniform_block_name(glslang_shader_t *shader, const char *name)
{
    glslang_core_set_text(shader->core, TEXT_UNIFORM_BLOCK, name);
}

void glslang_shader_set_default_uniform_block_set_and_binding(glslang_shader_t *shader,
                                                              unsigned set, unsigned binding)
{
    glslang_core_set_number(shader->core, NUMBER_UNIFORM_SET, set);
    glslang_core_set_number(shader->core, NUMBER_UNIFORM_BINDING, binding);
}

/* Passes */

static Pass pass_of(const glslang_shader_t *shader, const glslang_input_t *input,
                    const char *const *text)
{
    Pass pass = shader->settled;
    pass.strings = text;
    pass.string_count = 1;
    pass.preamble = shader->preamble.bytes;
    pass.default_version = input->default_version;
    pass.messages = (int)input->messages;
    pass.limits = input->resource;
    return pass;
}

static bool has_its_texts(const glslang_shader_t *shader)
{
    return !(shader->preamble.is_out_of_memory || shader->text.is_out_of_memory) ||
           glslang_core_fail_shader(shader->core, "out of memory");
}

int glslang_shader_preprocess(glslang_shader_t *shader, const glslang_input_t *input)
{
    Pass pass = pass_of(shader, input, &input->code);
    OpenFile *innermost = NULL;
    bool has_callbacks = input->callbacks.include_local || input->callbacks.include_system;
    pass.includer = has_callbacks ? input->callbacks : file_includer();
    pass.include_user = has_callbacks ? input->callbacks_ctx : (void *)&innermost;
    /* glslang forces the version in this pass alone. */
    if (input->force_default_version_and_profile && !pass.forced_version)
        pass.forced_version = input->default_version;
    const char *text = glslang_core_preprocess(shader->core, &pass);
    replace_text(&shader->text, text);
    shader->is_preprocessed = text && has_its_texts(shader);
    return shader->is_preprocessed;
}

int glslang_shader_parse(glslang_shader_t *shader, const glslang_input_t *input)
{
    const char *text = shader->text.bytes;
    if (!has_its_texts(shader))
        return false;
    if (!text)
        return glslang_core_fail_shader(
            shader->core, "there is no text to parse; call glslang_shader_preprocess first");
    Pass pass = pass_of(shader, input, &text);
    if (shader->is_preprocessed)
        pass.preamble = NULL;
    return glslang_core_parse(shader->core, &pass);
}

const char *glslang_shader_get_preprocessed_code(glslang_shader_t *shader)
{
    return buffer_text(&shader->text);
}

const char *glslang_shader_get_info_log(glslang_shader_t *shader)
{
    return glslang_core_shader_log(shader->core, LOG_MESSAGES);
}

const char *glslang_shader_get_info_debug_log(glslang_shader_t *shader)
{
    return glslang_core_shader_log(shader->core, LOG_TREES);
}
