/* The functions with which programs set a shader up. */
#include "compat/glslang/records.h"
#include "compat/glslang/shader.h"

#include <stdlib.h>

/* The text may be NULL, or the buffer's own. */
static void replace_text(TextBuffer *buffer, const char *text)
{
    TextBuffer replacement = {0};
    buffer_append_text(&replacement, text ? text : "");
    buffer_destroy(buffer);
    *buffer = replacement;
}

void glslang_shader_set_preprocessed_code(Shader *shader, const char *text)
{
    replace_text(&shader->text, text);
    shader->is_preprocessed = false;
    shader->is_parsed = false;
}

void glslang_shader_set_preamble(Shader *shader, const char *text)
{
    replace_text(&shader->preamble, text);
    shader->is_preprocessed = false;
}

void glslang_shader_set_entry_point(Shader *shader, const char *name)
{
    replace_text(&shader->entry_point, name);
    records_add(&shader->records, "entry-point %s", buffer_text(&shader->entry_point));
}

void glslang_shader_set_source_entry_point(Shader *shader, const char *name)
{
    replace_text(&shader->source_entry_point, name);
}

void glslang_shader_set_glsl_version(Shader *shader, int version)
{
    shader->glsl_version = (uint32_t)version;
}

static void turn_on(Shader *shader, glspv_flag flag, const char *record)
{
    shader->flags |= flag;
    records_add(&shader->records, "%s", record);
}

void glslang_shader_set_invert_y(Shader *shader, bool is_on)
{
    if (is_on)
        turn_on(shader, GLSPV_INVERT_Y, "invert-y");
    else
        shader->flags &= ~(uint64_t)GLSPV_INVERT_Y;
}

/* As in the reference, no call turns off what an earlier one turned on. */
void glslang_shader_set_options(Shader *shader, int options)
{
    if (options & OPTION_MAP_BINDINGS)
        turn_on(shader, GLSPV_AUTO_MAP_BINDINGS, "auto-map-bindings");
    if (options & OPTION_MAP_LOCATIONS)
        turn_on(shader, GLSPV_AUTO_MAP_LOCATIONS, "auto-map-locations");
    if (options & OPTION_BINDINGS_PER_KIND)
        turn_on(shader, GLSPV_BINDINGS_PER_KIND, "bindings-per-resource-type");
    if (options & OPTION_RELAXED_VULKAN)
        shader->flags |= GLSPV_RELAXED_VULKAN;
}

static void add_shift(Shader *shader, int resource, unsigned base, uint32_t set)
{
    static const struct {
        glspv_resource_kind kind;
        const char *name; /* in debug information, which leaves tensors out */
    } resources[RESOURCE_COUNT] = {
        [RESOURCE_SAMPLER] = {GLSPV_RESOURCE_SAMPLER, "sampler"},
        [RESOURCE_TEXTURE] = {GLSPV_RESOURCE_TEXTURE, "texture"},
        [RESOURCE_IMAGE] = {GLSPV_RESOURCE_IMAGE, "image"},
        [RESOURCE_UNIFORM_BUFFER] = {GLSPV_RESOURCE_UNIFORM_BUFFER, "ubo"},
        [RESOURCE_STORAGE_BUFFER] = {GLSPV_RESOURCE_STORAGE_BUFFER, "ssbo"},
        [RESOURCE_UNORDERED_ACCESS_VIEW] = {GLSPV_RESOURCE_UNORDERED_ACCESS_VIEW, "uav"},
        [RESOURCE_COMBINED_SAMPLER] = {GLSPV_RESOURCE_COMBINED_SAMPLER, "combined-sampler"},
        [RESOURCE_ACCELERATION_STRUCTURE] = {GLSPV_RESOURCE_ACCELERATION_STRUCTURE, "as"},
        [RESOURCE_TENSOR] = {GLSPV_RESOURCE_TENSOR, NULL},
    };
    if (resource < 0 || resource >= RESOURCE_COUNT)
        return;
    glspv_binding_shift shift = {shader->stage, resources[resource].kind, set, base};
    buffer_append(&shader->shifts, &shift, sizeof shift);
    const char *name = base ? resources[resource].name : NULL;
    if (name && set == GLSPV_EVERY_SET)
        records_add(&shader->records, "shift-%s-binding %u", name, base);
    else if (name)
        records_add(&shader->records, "shift-%s-binding %u %u", name, base, (unsigned)set);
}

void glslang_shader_shift_binding(Shader *shader, int resource, unsigned base)
{
    add_shift(shader, resource, base, GLSPV_EVERY_SET);
}

void glslang_shader_shift_binding_for_set(Shader *shader, int resource, unsigned base, unsigned set)
{
    if (base)
        add_shift(shader, resource, base, set);
}

/* One word is the set of the resources that name none. More are about HLSL's registers. */
void glslang_shader_set_resource_set_binding(Shader *shader, const char *const *words,
                                             unsigned count)
{
    buffer_truncate(&shader->default_sets, 0);
    if (count == 0)
        return;
    if (count == 1) {
        glspv_default_set set = {shader->stage, (uint32_t)strtoul(words[0], NULL, 10)};
        buffer_append(&shader->default_sets, &set, sizeof set);
    }
    buffer_append_text(&shader->records, "resource-set-binding");
    for (unsigned i = 0; i + 1 < count; i++)
        buffer_format(&shader->records, " %s", words[i]);
    records_add(&shader->records, " %s", words[count - 1]);
}

void glslang_shader_set_default_uniform_block_name(Shader *shader, const char *name)
{
    if (!name || !*name)
        return;
    replace_text(&shader->block_name, name);
    shader->uniform_block.name = buffer_text(&shader->block_name);
}

void glslang_shader_set_default_uniform_block_set_and_binding(Shader *shader, unsigned set,
                                                              unsigned binding)
{
    shader->uniform_block.set = set;
    shader->uniform_block.binding = binding;
}
