#include "compat/glslang/shader.h"

#include "compat/glslang/includes.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(GLSPV_STAGE_VERTEX + STAGE_COUNT - 1 == GLSPV_STAGE_MESH, "the stages are the same");

Shader *glslang_shader_create(const Input *input)
{
    if (!input || !input->text || input->stage < 0 || input->stage >= STAGE_COUNT)
        return NULL;
    Shader *shader = calloc(1, sizeof *shader);
    if (!shader)
        return NULL;
    shader->first = *input;
    shader->stage = (glspv_stage)(GLSPV_STAGE_VERTEX + input->stage);
    shader->uniform_block =
        (glspv_gathered_block){"gl_DefaultUniformBlock", GLSPV_ABSENT, GLSPV_ABSENT};
    return shader;
}

void glslang_shader_delete(Shader *shader)
{
    if (!shader)
        return;
    buffer_destroy(&shader->preamble);
    buffer_destroy(&shader->entry_point);
    buffer_destroy(&shader->source_entry_point);
    buffer_destroy(&shader->block_name);
    buffer_destroy(&shader->shifts);
    buffer_destroy(&shader->default_sets);
    buffer_destroy(&shader->text);
    buffer_destroy(&shader->log);
    buffer_destroy(&shader->tree_log);
    buffer_destroy(&shader->records);
    buffer_destroy(&shader->recorded_text);
    included_files_destroy(&shader->included_files);
    free(shader);
}

bool shader_is_complete(const Shader *shader)
{
    return !(shader->preamble.is_out_of_memory || shader->entry_point.is_out_of_memory ||
             shader->source_entry_point.is_out_of_memory || shader->block_name.is_out_of_memory ||
             shader->shifts.is_out_of_memory || shader->default_sets.is_out_of_memory ||
             shader->text.is_out_of_memory || shader->records.is_out_of_memory ||
             shader->recorded_text.is_out_of_memory || shader->included_files.is_out_of_memory);
}

glspv_source shader_source(const Shader *shader)
{
    return (glspv_source){"", buffer_text(&shader->text), shader->text.length, shader->stage};
}

static const char *preamble_of(const Shader *shader)
{
    return shader->is_preprocessed ? "" : buffer_text(&shader->preamble);
}

glspv_options shader_options(const Shader *shader)
{
    glspv_options options = reading_options(&shader->reading);
    options.flags |= shader->flags & ~(uint64_t)GLSPV_INVERT_Y;
    options.glsl_version = shader->glsl_version;
    options.preamble = preamble_of(shader);
    options.uniform_block = &shader->uniform_block;
    return options;
}

bool shaders_agree(const Shader *a, const Shader *b)
{
    return readings_agree(&a->reading, &b->reading) && a->glsl_version == b->glsl_version &&
           !((a->flags ^ b->flags) & GLSPV_RELAXED_VULKAN) &&
           strcmp(preamble_of(a), preamble_of(b)) == 0;
}

const char *glslang_shader_get_preprocessed_code(Shader *shader)
{
    return buffer_text(&shader->text);
}

const char *glslang_shader_get_info_log(Shader *shader)
{
    return buffer_text(&shader->log);
}

const char *glslang_shader_get_info_debug_log(Shader *shader)
{
    return buffer_text(&shader->tree_log);
}
