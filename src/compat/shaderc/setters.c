/* The functions with which programs make and change options. Values that the interface does not
 * define are ignored, as the reference ignores them. */
#include "compat/shaderc/kinds.h"
#include "compat/shaderc/options.h"

#include <stdlib.h>
#include <string.h>

_Static_assert((int)shaderc_profile_core == GLSPV_PROFILE_CORE &&
                   (int)shaderc_profile_es == GLSPV_PROFILE_ES,
               "the profiles are in the same order");

static size_t macro_count(const Options *options)
{
    return options->macros.length / sizeof(glspv_macro);
}

/* Takes the buffer over. */
static void append_macro(Options *options, TextBuffer text)
{
    glspv_macro macro = {.text = text.bytes};
    options->macros.is_out_of_memory |= text.is_out_of_memory;
    if (!options->macros.is_out_of_memory)
        buffer_append(&options->macros, &macro, sizeof macro);
    if (options->macros.is_out_of_memory)
        buffer_destroy(&text);
}

/* `start` is a name and an equals sign. */
static void remove_macro(Options *options, const TextBuffer *start)
{
    glspv_macro *macros = (void *)options->macros.bytes;
    size_t count = macro_count(options);
    for (size_t i = 0; i < count; i++) {
        if (strncmp(macros[i].text, buffer_text(start), start->length) == 0) {
            free((void *)macros[i].text);
            macros[i] = macros[count - 1];
            buffer_truncate(&options->macros, (count - 1) * sizeof *macros);
            return;
        }
    }
}

static TextBuffer copy_of(const TextBuffer *buffer)
{
    TextBuffer copy = {.is_out_of_memory = buffer->is_out_of_memory};
    buffer_append(&copy, buffer->bytes, buffer->length);
    return copy;
}

Options *shaderc_compile_options_initialize(void)
{
    return calloc(1, sizeof(Options));
}

Options *shaderc_compile_options_clone(Options *options)
{
    Options *clone = shaderc_compile_options_initialize();
    if (!clone || !options)
        return clone;
    *clone = *options;
    clone->limits = copy_of(&options->limits);
    clone->shifts = copy_of(&options->shifts);
    clone->macros = (TextBuffer){.is_out_of_memory = options->macros.is_out_of_memory};
    const glspv_macro *macros = (void *)options->macros.bytes;
    for (size_t i = 0; i < macro_count(options); i++) {
        TextBuffer text = {0};
        buffer_append_text(&text, macros[i].text);
        append_macro(clone, text);
    }
    return clone;
}

void shaderc_compile_options_release(Options *options)
{
    if (!options)
        return;
    const glspv_macro *macros = (void *)options->macros.bytes;
    for (size_t i = 0; i < macro_count(options); i++)
        free((void *)macros[i].text);
    buffer_destroy(&options->macros);
    buffer_destroy(&options->limits);
    buffer_destroy(&options->shifts);
    free(options);
}

void shaderc_compile_options_add_macro_definition(Options *options, const char *name,
                                                  size_t name_length, const char *value,
                                                  size_t value_length)
{
    TextBuffer text = {0};
    buffer_append(&text, name, name_length);
    buffer_append_text(&text, "=");
    remove_macro(options, &text);
    buffer_append(&text, value, value ? value_length : 0);
    append_macro(options, text);
}

void shaderc_compile_options_set_limit(Options *options, shaderc_limit limit, int value)
{
    if ((unsigned)limit > shaderc_limit_max_dual_source_draw_buffers_ext)
        return;
    glspv_limit setting = {glspv_get_default_limit((size_t)limit)->name, value};
    glspv_limit *limits = (void *)options->limits.bytes;
    for (size_t i = 0; i < options->limits.length / sizeof *limits; i++) {
        if (strcmp(limits[i].name, setting.name) == 0) {
            limits[i] = setting;
            return;
        }
    }
    buffer_append(&options->limits, &setting, sizeof setting);
}

static void set_binding_base(Options *options, glspv_stage stage, shaderc_uniform_kind uniform,
                             uint32_t base)
{
    static const glspv_resource_kind resources[] = {
        [shaderc_uniform_kind_image] = GLSPV_RESOURCE_IMAGE,
        [shaderc_uniform_kind_sampler] = GLSPV_RESOURCE_SAMPLER,
        [shaderc_uniform_kind_texture] = GLSPV_RESOURCE_TEXTURE,
        [shaderc_uniform_kind_buffer] = GLSPV_RESOURCE_UNIFORM_BUFFER,
        [shaderc_uniform_kind_storage_buffer] = GLSPV_RESOURCE_STORAGE_BUFFER,
        [shaderc_uniform_kind_unordered_access_view] = GLSPV_RESOURCE_UNORDERED_ACCESS_VIEW,
    };
    if ((unsigned)uniform > shaderc_uniform_kind_unordered_access_view)
        return;
    glspv_binding_shift shift = {stage, resources[uniform], GLSPV_EVERY_SET, base};
    /* Programs set a base again before each compile, so the list must not keep what is overridden.
     */
    glspv_binding_shift *shifts = (void *)options->shifts.bytes;
    size_t kept = 0;
    for (size_t i = 0; i < options->shifts.length / sizeof *shifts; i++) {
        if (shifts[i].stage != stage || shifts[i].kind != shift.kind)
            shifts[kept++] = shifts[i];
    }
    buffer_truncate(&options->shifts, kept * sizeof *shifts);
    buffer_append(&options->shifts, &shift, sizeof shift);
}

void shaderc_compile_options_set_binding_base(Options *options, shaderc_uniform_kind uniform,
                                              uint32_t base)
{
    set_binding_base(options, GLSPV_STAGE_UNKNOWN, uniform, base);
}

void shaderc_compile_options_set_binding_base_for_stage(Options *options, shaderc_shader_kind kind,
                                                        shaderc_uniform_kind uniform, uint32_t base)
{
    if (kind_stage(kind) != GLSPV_STAGE_UNKNOWN)
        set_binding_base(options, kind_stage(kind), uniform, base);
}

void shaderc_compile_options_set_forced_version_profile(Options *options, int version,
                                                        shaderc_profile profile)
{
    if ((unsigned)profile > shaderc_profile_es)
        return;
    options->forces_glsl_version = true;
    options->glsl_version = (uint32_t)version;
    options->glsl_profile = (glspv_profile)profile;
}

void shaderc_compile_options_set_include_callbacks(Options *options,
                                                   shaderc_include_resolve_fn find,
                                                   shaderc_include_result_release_fn release,
                                                   void *user)
{
    options->find_include = find;
    options->release_include = release;
    options->include_user = user;
}

void shaderc_compile_options_set_target_env(Options *options, shaderc_target_env environment,
                                            uint32_t version)
{
    options->environment = environment;
    options->environment_version = version;
}

void shaderc_compile_options_set_target_spirv(Options *options, shaderc_spirv_version version)
{
    options->forces_spirv_version = true;
    options->spirv_version = (uint32_t)version;
}

void shaderc_compile_options_set_source_language(Options *options, shaderc_source_language language)
{
    options->is_hlsl = language == shaderc_source_language_hlsl;
}

void shaderc_compile_options_set_hlsl_io_mapping(Options *options, bool is_on)
{
    options->maps_like_hlsl = is_on;
}

void shaderc_compile_options_set_generate_debug_info(Options *options)
{
    options->has_debug_information = true;
}

void shaderc_compile_options_set_optimization_level(Options *options,
                                                    shaderc_optimization_level level)
{
    options->optimization = level == shaderc_optimization_level_size          ? GLSPV_OPTIMIZE_SIZE
                            : level == shaderc_optimization_level_performance ? GLSPV_OPTIMIZE_SPEED
                                                                              : GLSPV_OPTIMIZE_NONE;
}

/* The optimizer numbers its ids densely, and so needs no room for more. */
void shaderc_compile_options_set_max_id_bound(Options *options, uint32_t bound)
{
    (void)options, (void)bound;
}

static void set_flag(Options *options, uint64_t flag, bool is_on)
{
    options->flags = is_on ? options->flags | flag : options->flags & ~flag;
}

void shaderc_compile_options_set_preserve_bindings(Options *options, bool is_on)
{
    set_flag(options, GLSPV_PRESERVE_BINDINGS, is_on);
}

void shaderc_compile_options_set_suppress_warnings(Options *options)
{
    set_flag(options, GLSPV_SUPPRESS_WARNINGS, true);
}

void shaderc_compile_options_set_warnings_as_errors(Options *options)
{
    set_flag(options, GLSPV_WARNINGS_AS_ERRORS, true);
}

void shaderc_compile_options_set_auto_bind_uniforms(Options *options, bool is_on)
{
    set_flag(options, GLSPV_AUTO_MAP_BINDINGS, is_on);
}

void shaderc_compile_options_set_auto_map_locations(Options *options, bool is_on)
{
    set_flag(options, GLSPV_AUTO_MAP_LOCATIONS, is_on);
}

void shaderc_compile_options_set_auto_combined_image_sampler(Options *options, bool is_on)
{
    set_flag(options, GLSPV_AUTO_SAMPLED_TEXTURES, is_on);
}

void shaderc_compile_options_set_vulkan_rules_relaxed(Options *options, bool is_on)
{
    set_flag(options, GLSPV_RELAXED_VULKAN, is_on);
}

void shaderc_compile_options_set_invert_y(Options *options, bool is_on)
{
    set_flag(options, GLSPV_INVERT_Y, is_on);
}

void shaderc_compile_options_set_nan_clamp(Options *options, bool is_on)
{
    set_flag(options, GLSPV_NAN_CLAMP, is_on);
}

void shaderc_compile_options_set_hlsl_offsets(Options *options, bool is_on)
{
    set_flag(options, GLSPV_HLSL_OFFSETS, is_on);
}

/* The rest mean nothing for GLSL, but programs give one set of options to both languages. */

void shaderc_compile_options_set_hlsl_functionality1(Options *options, bool is_on)
{
    (void)options, (void)is_on;
}

void shaderc_compile_options_set_hlsl_16bit_types(Options *options, bool is_on)
{
    (void)options, (void)is_on;
}

void shaderc_compile_options_set_hlsl_register_set_and_binding(Options *options, const char *name,
                                                               const char *set, const char *binding)
{
    (void)options, (void)name, (void)set, (void)binding;
}

void shaderc_compile_options_set_hlsl_register_set_and_binding_for_stage(Options *options,
                                                                         shaderc_shader_kind kind,
                                                                         const char *name,
                                                                         const char *set,
                                                                         const char *binding)
{
    (void)options, (void)kind, (void)name, (void)set, (void)binding;
}
