#include "fuzz/input.h"

#include <string.h>

#define CHOOSE(table, choice) ((table)[(choice) % (sizeof(table) / sizeof((table)[0]))])

/* A macro can repeat a mistake a million times, and reporting them all would look like a hang. */
enum { MAX_ERRORS = 100 };

static const char *const file_names[MAX_FILES] = {"0", "1", "two \"words\"", "dossier/\xC3\xA9"};

static const glspv_target targets[] = {
    GLSPV_TARGET_VULKAN_1_0, GLSPV_TARGET_VULKAN_1_1, GLSPV_TARGET_VULKAN_1_2,
    GLSPV_TARGET_VULKAN_1_3, GLSPV_TARGET_VULKAN_1_4, GLSPV_TARGET_OPENGL,
    GLSPV_TARGET_NONE,
};

static const uint32_t glsl_versions[] = {100, 110, 120, 130, 140, 150, 300, 310,
                                         320, 330, 400, 420, 430, 450, 460};

static void read_files(Input *input, const char *text, const char *end)
{
    while (text < end && input->file_count < MAX_FILES) {
        glspv_stage stage = (glspv_stage)((uint8_t)*text++ % (GLSPV_STAGE_MESH + 1));
        const char *separator = memchr(text, FILE_SEPARATOR, (size_t)(end - text));
        size_t length = (size_t)((separator ? separator : end) - text);
        glspv_source file = {file_names[input->file_count], text, length, stage};
        input->files[input->file_count++] = file;
        if (stage != GLSPV_STAGE_UNKNOWN)
            input->sources[input->source_count++] = file;
        text = separator ? separator + 1 : end;
    }
}

static bool find_include(void *user, const glspv_include_request *request,
                         glspv_include_result *result)
{
    const Input *input = user;
    size_t index = (uint8_t)request->path[0] % MAX_FILES;
    if (index >= input->file_count) {
        result->error = request->is_system ? request->includer : NULL;
        return false;
    }
    const glspv_source *file = &input->files[index];
    *result =
        (glspv_include_result){.name = file->name, .text = file->text, .length = file->length};
    return true;
}

static void choose_limit(Input *input)
{
    input->limit = *glspv_get_default_limit(input->choices.which % glspv_limit_count());
    input->limit.value = input->choices.value == INT8_MAX ? INT32_MAX : input->choices.value;
    input->options.limits = &input->limit;
    input->options.limit_count = 1;
}

static void choose_mapping(Input *input)
{
    uint32_t which = input->choices.which;
    uint32_t value = (uint32_t)input->choices.value;
    glspv_resource_kind kind = (glspv_resource_kind)(which % (GLSPV_RESOURCE_TENSOR + 1));
    glspv_backing backing = (glspv_backing)(which % (GLSPV_BACKING_PUSH_CONSTANT + 1));
    input->shift = (glspv_binding_shift){GLSPV_STAGE_UNKNOWN, kind, GLSPV_EVERY_SET, value};
    input->default_set = (glspv_default_set){GLSPV_STAGE_UNKNOWN, which};
    input->gathered_block = (glspv_gathered_block){"Block", which, value};
    input->backing = (glspv_block_backing){"Block", backing};

    glspv_options *options = &input->options;
    options->binding_shifts = &input->shift;
    options->default_sets = &input->default_set;
    options->block_backings = &input->backing;
    options->binding_shift_count = options->default_set_count = options->block_backing_count = 1;
    options->uniform_block = options->counter_blocks = &input->gathered_block;
    options->first_uniform_location = value;
}

static void choose_extras(Input *input)
{
    static const glspv_warning all_warnings = {"all", true};
    glspv_options *options = &input->options;
    uint8_t extras = input->choices.extras;
    const glspv_source *last = &input->files[input->file_count - 1];
    memcpy(input->last_file_text, last->text,
           last->length < MAX_FILE_TEXT ? last->length : MAX_FILE_TEXT - 1);
    input->macro.text = input->last_file_text;

    options->warnings = &all_warnings;
    options->warning_count = extras & EXTRA_ALL_WARNINGS ? 1 : 0;
    options->max_errors = extras & EXTRA_ONE_ERROR ? 1 : MAX_ERRORS;
    options->macros = &input->macro;
    options->macro_count = extras & EXTRA_MACRO ? 1 : 0;
    options->preamble = extras & EXTRA_PREAMBLE ? input->last_file_text : NULL;
    if (extras & EXTRA_LIMIT)
        choose_limit(input);
    if (extras & EXTRA_MAPPING)
        choose_mapping(input);
    if (extras & EXTRA_GLSL_VERSION) {
        options->glsl_version = CHOOSE(glsl_versions, input->choices.which);
        options->glsl_profile = (glspv_profile)(input->choices.value & GLSPV_PROFILE_ES);
    }
}

static void choose_options(Input *input)
{
    const Choices *choices = &input->choices;
    glspv_options *options = &input->options;
    options->size = sizeof *options;
    options->target = CHOOSE(targets, choices->target);
    if (choices->spirv_version)
        options->spirv_version = GLSPV_SPIRV_VERSION(1, (choices->spirv_version - 1) % 7);
    options->debug_level = (glspv_debug_level)(choices->debug_level % (GLSPV_DEBUG_FULL + 1));
    options->optimization = (glspv_optimization)(choices->debug_level / (GLSPV_DEBUG_FULL + 1) %
                                                 (GLSPV_OPTIMIZE_SIZE + 1));
    for (size_t i = 0; i < sizeof choices->flags; i++)
        options->flags |= (uint64_t)choices->flags[i] << 8 * i;
    options->include = find_include;
    options->include_user = input;
    choose_extras(input);
}

bool input_read(Input *input, const uint8_t *data, size_t size)
{
    *input = (Input){0};
    if (size < sizeof input->choices)
        return false;
    memcpy(&input->choices, data, sizeof input->choices);
    read_files(input, (const char *)data + sizeof input->choices, (const char *)data + size);
    if (input->source_count == 0)
        return false;
    choose_options(input);
    return true;
}
