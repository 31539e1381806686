/* A shader's life and its settings. */
#include "compat/glslang/shader.h"

#include "compat/glslang/log.h"
#include "compat/glslang/process.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(GLSPV_STAGE_VERTEX + GLSLANG_STAGE_MESH == GLSPV_STAGE_MESH,
               "the stages are the same");

static const struct {
    uint64_t flag;
    const char *record;
} switches[SWITCH_COUNT] = {
    [SWITCH_MAP_BINDINGS] = {GLSPV_AUTO_MAP_BINDINGS, "auto-map-bindings"},
    [SWITCH_MAP_LOCATIONS] = {GLSPV_AUTO_MAP_LOCATIONS, "auto-map-locations"},
    [SWITCH_BINDINGS_PER_KIND] = {GLSPV_BINDINGS_PER_KIND, "bindings-per-resource-type"},
    [SWITCH_INVERT_Y] = {GLSPV_INVERT_Y, "invert-y"},
    [SWITCH_NAN_CLAMP] = {GLSPV_NAN_CLAMP, NULL},
    [SWITCH_DISCARD_TERMINATES] = {GLSPV_DISCARD_TERMINATES, "discard-is-terminate"},
    [SWITCH_COMBINE_TEXTURES] = {GLSPV_AUTO_SAMPLED_TEXTURES, NULL},
    [SWITCH_NO_STORAGE_FORMAT] = {0, "no-storage-format"},
    [SWITCH_FLATTEN_ARRAYS] = {0, "flatten-uniform-arrays"},
    [SWITCH_DX_POSITION_W] = {0, "dx-position-w"},
};

Shader *glslang_core_create_shader(int stage)
{
    Shader *shader = stage >= 0 && stage < GLSLANG_STAGE_COUNT ? calloc(1, sizeof *shader) : NULL;
    if (!shader)
        return NULL;
    shader->references = 1;
    shader->stage = (glspv_stage)(GLSPV_STAGE_VERTEX + stage);
    for (size_t i = 0; i < NUMBER_FIRST_UNIFORM_LOCATION; i++)
        shader->numbers[i] = GLSPV_ABSENT;
    return shader;
}

void shader_drop(Shader *shader)
{
    if (!reference_drop(&shader->references))
        return;
    for (size_t i = 0; i < TEXT_COUNT; i++)
        buffer_destroy(&shader->texts[i]);
    for (size_t i = 0; i < LOG_COUNT; i++)
        buffer_destroy(&shader->logs[i]);
    buffer_destroy(&shader->shifts);
    buffer_destroy(&shader->default_sets);
    buffer_destroy(&shader->locations);
    buffer_destroy(&shader->backings);
    strings_destroy(&shader->names);
    buffer_destroy(&shader->records);
    buffer_destroy(&shader->recorded_text);
    included_destroy(&shader->included);
    strings_destroy(&shader->input.copies);
    buffer_destroy(&shader->input.strings);
    buffer_destroy(&shader->reading.limits);
    pool_return(process_contexts(), shader->parsed.context);
    free(shader);
}

void glslang_core_delete_shader(Shader *shader)
{
    if (!shader)
        return;
    shader_set_program(shader, NULL);
    shader_drop(shader);
}

bool shader_is_complete(const Shader *shader)
{
    for (size_t i = 0; i < TEXT_COUNT; i++) {
        if (shader->texts[i].is_out_of_memory)
            return false;
    }
    return !(shader->shifts.is_out_of_memory || shader->default_sets.is_out_of_memory ||
             shader->locations.is_out_of_memory || shader->backings.is_out_of_memory ||
             shader->names.is_out_of_memory || shader->records.is_out_of_memory ||
             shader->reading.limits.is_out_of_memory || shader->recorded_text.is_out_of_memory ||
             shader->input.copies.is_out_of_memory || shader->input.strings.is_out_of_memory ||
             !included_is_complete(&shader->included));
}

bool glslang_core_fail_shader(Shader *shader, const char *message)
{
    shader->is_parsed = false;
    return log_error(&shader->logs[LOG_MESSAGES], message);
}

const char *glslang_core_shader_log(const Shader *shader, LogKind kind)
{
    return log_text(&shader->logs[kind]);
}

/* Settings */

void glslang_core_add_record(Shader *shader, const char *setting)
{
    buffer_append(&shader->records, setting, strlen(setting) + 1);
}

void glslang_core_add_source_text(Shader *shader, const char *text, size_t length)
{
    buffer_append(&shader->recorded_text, text, length);
}

void glslang_core_set_switch(Shader *shader, Switch which, bool is_on)
{
    shader->switches[which] = is_on;
    shader->flags =
        is_on ? shader->flags | switches[which].flag : shader->flags & ~switches[which].flag;
    if (is_on && switches[which].record)
        glslang_core_add_record(shader, switches[which].record);
}

void glslang_core_set_text(Shader *shader, TextSetting which, const char *text)
{
    buffer_truncate(&shader->texts[which], 0);
    buffer_append_text(&shader->texts[which], text ? text : "");
    if (which == TEXT_ENTRY_POINT) {
        buffer_append_text(&shader->records, "entry-point ");
        glslang_core_add_record(shader, buffer_text(&shader->texts[which]));
    }
}

void glslang_core_set_number(Shader *shader, NumberSetting which, uint32_t number)
{
    shader->numbers[which] = number;
}

void glslang_core_shift(Shader *shader, int resource, uint32_t base, uint32_t set)
{
    static const struct {
        glspv_resource_kind kind;
        const char *name; /* in debug information, which leaves tensors out */
    } resources[GLSLANG_RESOURCE_TYPE_COUNT] = {
        [GLSLANG_RESOURCE_TYPE_SAMPLER] = {GLSPV_RESOURCE_SAMPLER, "sampler"},
        [GLSLANG_RESOURCE_TYPE_TEXTURE] = {GLSPV_RESOURCE_TEXTURE, "texture"},
        [GLSLANG_RESOURCE_TYPE_IMAGE] = {GLSPV_RESOURCE_IMAGE, "image"},
        [GLSLANG_RESOURCE_TYPE_UBO] = {GLSPV_RESOURCE_UNIFORM_BUFFER, "ubo"},
        [GLSLANG_RESOURCE_TYPE_SSBO] = {GLSPV_RESOURCE_STORAGE_BUFFER, "ssbo"},
        [GLSLANG_RESOURCE_TYPE_UAV] = {GLSPV_RESOURCE_UNORDERED_ACCESS_VIEW, "uav"},
        [GLSLANG_RESOURCE_TYPE_COMBINED_SAMPLER] = {GLSPV_RESOURCE_COMBINED_SAMPLER,
                                                    "combined-sampler"},
        [GLSLANG_RESOURCE_TYPE_AS] = {GLSPV_RESOURCE_ACCELERATION_STRUCTURE, "as"},
        [GLSLANG_RESOURCE_TYPE_TENSOR] = {GLSPV_RESOURCE_TENSOR, NULL},
    };
    /* A base of 0 only undoes one for every set. Programs give many that ask for nothing. */
    bool is_idle = base == 0 && (set != GLSPV_EVERY_SET || shader->shifts.length == 0);
    if (resource < 0 || resource >= GLSLANG_RESOURCE_TYPE_COUNT || is_idle)
        return;
    glspv_binding_shift shift = {shader->stage, resources[resource].kind, set, base};
    buffer_append(&shader->shifts, &shift, sizeof shift);
    if (!base || !resources[resource].name)
        return;
    buffer_format(&shader->records, "shift-%s-binding %u", resources[resource].name,
                  (unsigned)base);
    if (set != GLSPV_EVERY_SET)
        buffer_format(&shader->records, " %u", (unsigned)set);
    glslang_core_add_record(shader, "");
}

/* One word is the set of the resources that name none. More are about HLSL's registers. */
void glslang_core_set_default_set(Shader *shader, const char *const *words, size_t count)
{
    buffer_truncate(&shader->default_sets, 0);
    if (count == 0)
        return;
    if (count == 1) {
        glspv_default_set set = {shader->stage, (uint32_t)strtoul(words[0], NULL, 10)};
        buffer_append(&shader->default_sets, &set, sizeof set);
    }
    buffer_append_text(&shader->records, "resource-set-binding");
    for (size_t i = 0; i < count; i++)
        buffer_format(&shader->records, " %s", words[i]);
    glslang_core_add_record(shader, "");
}

void glslang_core_add_location(Shader *shader, const char *uniform, uint32_t location)
{
    glspv_uniform_location entry = {keep_text(&shader->names, uniform, strlen(uniform)), location};
    buffer_append(&shader->locations, &entry, sizeof entry);
}

void glslang_core_add_backing(Shader *shader, const char *block, glspv_backing backing)
{
    glspv_block_backing entry = {keep_text(&shader->names, block, strlen(block)), backing};
    buffer_append(&shader->backings, &entry, sizeof entry);
}

static const char *text_or(const Shader *shader, TextSetting which, const char *fallback)
{
    return shader->texts[which].length ? shader->texts[which].bytes : fallback;
}

glspv_options *shader_options(const Shader *shader, ShaderOptions *storage)
{
    const uint32_t *numbers = shader->numbers;
    storage->uniform_block =
        (glspv_gathered_block){text_or(shader, TEXT_UNIFORM_BLOCK, "gl_DefaultUniformBlock"),
                               numbers[NUMBER_UNIFORM_SET], numbers[NUMBER_UNIFORM_BINDING]};
    storage->counter_blocks =
        (glspv_gathered_block){text_or(shader, TEXT_COUNTER_BLOCK, "gl_AtomicCounterBlock"),
                               numbers[NUMBER_COUNTER_SET], numbers[NUMBER_COUNTER_BINDING]};
    glspv_options *options = &storage->options;
    *options = reading_options(&shader->reading);
    options->flags |= shader->flags;
    options->entry_point = text_or(shader, TEXT_ENTRY_POINT, NULL);
    options->uniform_block = &storage->uniform_block;
    options->counter_blocks = &storage->counter_blocks;
    options->block_backings = (const void *)shader->backings.bytes;
    options->block_backing_count = shader->backings.length / sizeof(glspv_block_backing);
    options->uniform_locations = (const void *)shader->locations.bytes;
    options->uniform_location_count = shader->locations.length / sizeof(glspv_uniform_location);
    options->first_uniform_location = numbers[NUMBER_FIRST_UNIFORM_LOCATION];
    return options;
}
