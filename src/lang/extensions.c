/* The table of extensions, and which of them a unit has enabled. */
#include "lang/extensions.h"

#include "base/arena.h"

/* All names in one object, so that the table holds offsets and needs no relocation. */
typedef struct NamePool {
    char none[sizeof "all"];
#define EXTENSION(name, ...) char name[sizeof #name];
#include "lang/extensions.def"
#undef EXTENSION
} NamePool;

static const NamePool name_pool = {
    "all",
#define EXTENSION(name, ...) #name,
#include "lang/extensions.def"
#undef EXTENSION
};

enum { ANY_TARGET = 0, WITHOUT_SPIRV = 1 };

typedef struct ExtensionRow {
    uint16_t name_offset, name_length;
    Since macro;
    uint32_t spirv;
} ExtensionRow;

static const ExtensionRow rows[EXTENSION_COUNT] = {
    {0},
#define EXTENSION(name, es, desktop, spirv)                                                        \
    {offsetof(NamePool, name), sizeof #name - 1, {es, desktop}, spirv},
#include "lang/extensions.def"
#undef EXTENSION
};

/* A directive for the first extension of a pair also applies to the second. */
static const struct {
    uint16_t named, implied;
} implications[] = {
    {GL_ANDROID_extension_pack_es31a, GL_EXT_geometry_shader},
    {GL_ANDROID_extension_pack_es31a, GL_EXT_gpu_shader5},
    {GL_ANDROID_extension_pack_es31a, GL_EXT_primitive_bounding_box},
    {GL_ANDROID_extension_pack_es31a, GL_EXT_shader_io_blocks},
    {GL_ANDROID_extension_pack_es31a, GL_EXT_tessellation_shader},
    {GL_ANDROID_extension_pack_es31a, GL_EXT_texture_buffer},
    {GL_ANDROID_extension_pack_es31a, GL_EXT_texture_cube_map_array},
    {GL_ANDROID_extension_pack_es31a, GL_KHR_blend_equation_advanced},
    {GL_ANDROID_extension_pack_es31a, GL_OES_sample_variables},
    {GL_ANDROID_extension_pack_es31a, GL_OES_shader_image_atomic},
    {GL_ANDROID_extension_pack_es31a, GL_OES_shader_multisample_interpolation},
    {GL_ANDROID_extension_pack_es31a, GL_OES_texture_storage_multisample_2d_array},
    {GL_ARB_shading_language_include, GL_GOOGLE_cpp_style_line_directive},
    {GL_EXT_buffer_reference2, GL_EXT_buffer_reference},
    {GL_EXT_buffer_reference_uvec2, GL_EXT_buffer_reference},
    {GL_EXT_geometry_shader, GL_EXT_shader_io_blocks},
    {GL_EXT_shader_subgroup_extended_types_float16,
     GL_EXT_shader_explicit_arithmetic_types_float16},
    {GL_EXT_shader_subgroup_extended_types_int16, GL_EXT_shader_explicit_arithmetic_types_int16},
    {GL_EXT_shader_subgroup_extended_types_int64, GL_EXT_shader_explicit_arithmetic_types_int64},
    {GL_EXT_shader_subgroup_extended_types_int8, GL_EXT_shader_explicit_arithmetic_types_int8},
    {GL_EXT_tessellation_shader, GL_EXT_shader_io_blocks},
    {GL_GOOGLE_include_directive, GL_GOOGLE_cpp_style_line_directive},
    {GL_KHR_shader_subgroup_arithmetic, GL_KHR_shader_subgroup_basic},
    {GL_KHR_shader_subgroup_ballot, GL_KHR_shader_subgroup_basic},
    {GL_KHR_shader_subgroup_clustered, GL_KHR_shader_subgroup_basic},
    {GL_KHR_shader_subgroup_quad, GL_KHR_shader_subgroup_basic},
    {GL_KHR_shader_subgroup_shuffle, GL_KHR_shader_subgroup_basic},
    {GL_KHR_shader_subgroup_shuffle_relative, GL_KHR_shader_subgroup_basic},
    {GL_KHR_shader_subgroup_vote, GL_KHR_shader_subgroup_basic},
    {GL_NV_cooperative_matrix2, GL_KHR_cooperative_matrix},
    {GL_NV_integer_cooperative_matrix, GL_NV_cooperative_matrix},
    {GL_NV_shader_subgroup_partitioned, GL_KHR_shader_subgroup_basic},
    {GL_OES_geometry_shader, GL_OES_shader_io_blocks},
    {GL_OES_tessellation_shader, GL_OES_shader_io_blocks},
};

const char *extension_name(Extension extension)
{
    return (const char *)&name_pool + rows[extension].name_offset;
}

static int compare_name(Extension extension, const char *name, size_t length)
{
    size_t own_length = rows[extension].name_length;
    int order = memcmp(extension_name(extension), name, own_length < length ? own_length : length);
    return order ? order : (own_length > length) - (own_length < length);
}

Extension extension_find(const char *name, size_t length)
{
    unsigned low = NO_EXTENSION + 1, high = EXTENSION_COUNT;
    while (low < high) {
        unsigned middle = (low + high) / 2;
        int order = compare_name((Extension)middle, name, length);
        if (order == 0)
            return (Extension)middle;
        if (order < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return NO_EXTENSION;
}

Suggestion extension_nearest(const char *name)
{
    Suggestion suggestion = suggestion_start(name);
    for (Extension extension = NO_EXTENSION + 1; extension < EXTENSION_COUNT; extension++)
        suggestion_consider(&suggestion, extension_name(extension));
    return suggestion;
}

bool extension_has_macro(Extension extension, const Dialect *dialect)
{
    if (extension_forbids_spirv(extension) && dialect_makes_spirv(dialect))
        return false;
    return dialect_since(dialect, rows[extension].macro.es, rows[extension].macro.desktop);
}

uint32_t extension_least_spirv(Extension extension)
{
    return extension_forbids_spirv(extension) ? 0 : rows[extension].spirv;
}

bool extension_forbids_spirv(Extension extension)
{
    return rows[extension].spirv == WITHOUT_SPIRV;
}

static void set_one(ExtensionState *state, unsigned extension, ExtensionBehavior behavior)
{
    state->behavior[extension] = (uint8_t)behavior;
    if (behavior != BEHAVIOR_DISABLE)
        state->requested[extension] = 1;
}

void extension_set_behavior(ExtensionState *state, Extension extension, ExtensionBehavior behavior)
{
    if (extension == NO_EXTENSION) {
        memset(state->behavior + 1, (int)behavior, EXTENSION_COUNT - 1);
        return;
    }
    set_one(state, extension, behavior);
    for (size_t i = 0; i < COUNT_OF(implications); i++) {
        if (implications[i].named == extension)
            set_one(state, implications[i].implied, behavior);
    }
}

Extension extension_next_requested(const ExtensionState *state, Extension previous)
{
    size_t first = (size_t)previous + 1;
    const uint8_t *found = memchr(state->requested + first, 1, EXTENSION_COUNT - first);
    return found ? (Extension)(found - state->requested) : NO_EXTENSION;
}
