/* The binary interface of glslang 16.6.0's C functions, and the values and layouts that they
 * exchange. Programs build against glslang's own headers, where every enumeration is an `int`. */
#ifndef GLSPV_COMPAT_GLSLANG_INTERFACE_H
#define GLSPV_COMPAT_GLSLANG_INTERFACE_H

#include "compat/export.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct Shader Shader;
typedef struct Program Program;
typedef struct Mapper Mapper;
typedef struct Resolver Resolver;

/* Stages are numbered from 0, in the order of `glspv_stage`. */
enum { STAGE_VERTEX = 0, STAGE_FRAGMENT = 4, STAGE_COMPUTE = 5, STAGE_COUNT = 14 };

enum { LANGUAGE_NONE, LANGUAGE_GLSL, LANGUAGE_HLSL };
enum { CLIENT_NONE, CLIENT_VULKAN, CLIENT_OPENGL };
enum { OUTPUT_NONE, OUTPUT_SPIRV };

enum {
    RESOURCE_SAMPLER,
    RESOURCE_TEXTURE,
    RESOURCE_IMAGE,
    RESOURCE_UNIFORM_BUFFER,
    RESOURCE_STORAGE_BUFFER,
    RESOURCE_UNORDERED_ACCESS_VIEW,
    RESOURCE_COMBINED_SAMPLER,
    RESOURCE_ACCELERATION_STRUCTURE,
    RESOURCE_TENSOR,
    RESOURCE_COUNT
};

/* What the interface calls messages: switches for reading and linking. The gaps have no effect. */
enum {
    MESSAGE_RELAXED_ERRORS = 1 << 0,
    MESSAGE_SUPPRESS_WARNINGS = 1 << 1,
    MESSAGE_LIST_TREES = 1 << 2,
    MESSAGE_SPIRV_RULES = 1 << 3,
    MESSAGE_VULKAN_RULES = 1 << 4,
    MESSAGE_HLSL = 1 << 6,
    MESSAGE_ALL_ERRORS = 1 << 7,
    MESSAGE_KEEP_UNCALLED = 1 << 8,
    MESSAGE_HLSL_OFFSETS = 1 << 9,
    MESSAGE_KEEP_SOURCE = 1 << 10,
    MESSAGE_COLUMNS = 1 << 17,
    MESSAGE_REMOVE_UNUSED_VARYINGS = 1 << 18,
    MESSAGE_REQUIRE_MATCHING_OUTPUTS = 1 << 19,
    MESSAGE_LARGE_BINDINGS = 1 << 20
};

enum {
    OPTION_MAP_BINDINGS = 1 << 0,
    OPTION_MAP_LOCATIONS = 1 << 1,
    OPTION_RELAXED_VULKAN = 1 << 2,
    OPTION_BINDINGS_PER_KIND = 1 << 3
};

enum { LIMIT_NUMBER_COUNT = 102, LIMIT_SWITCH_COUNT = 9 };

/* In the order of `glspv_get_default_limit`. */
typedef struct Limits {
    int numbers[LIMIT_NUMBER_COUNT];
    bool switches[LIMIT_SWITCH_COUNT];
} Limits;

/* A failure has no name or an empty one, and may have its reason as the text. */
typedef struct IncludeAnswer {
    const char *name;
    const char *text;
    size_t length;
} IncludeAnswer;

typedef IncludeAnswer *IncludeFinder(void *user, const char *path, const char *includer,
                                     size_t depth);
typedef int IncludeReleaser(void *user, IncludeAnswer *answer);

typedef struct Input {
    int language, stage;
    int client, client_version;
    int output, spirv_version;
    const char *text;
    int default_version, default_profile;
    int forces_default_version, is_forward_compatible;
    int messages;
    const Limits *limits;
    IncludeFinder *find_in_brackets, *find_in_quotes;
    IncludeReleaser *release_include;
    void *include_user;
} Input;

typedef struct ModuleOptions {
    bool has_lines, is_stripped;
    bool skips_optimizer, optimizes_size, optimizes_speed;
    bool prints_assembly, validates;
    bool describes_variables, describes_source;
    bool is_library, allows_more_ids;
    const char *signature, *arguments, *directory;
} ModuleOptions;

typedef struct Version {
    int major, minor, patch;
    const char *flavor;
} Version;

EXPORT void glslang_get_version(Version *version);
EXPORT int glslang_initialize_process(void);
EXPORT void glslang_finalize_process(void);

EXPORT Shader *glslang_shader_create(const Input *input);
EXPORT void glslang_shader_delete(Shader *shader);
EXPORT void glslang_shader_set_preamble(Shader *shader, const char *text);
EXPORT void glslang_shader_set_entry_point(Shader *shader, const char *name);
EXPORT void glslang_shader_set_source_entry_point(Shader *shader, const char *name);
EXPORT void glslang_shader_set_invert_y(Shader *shader, bool is_on);
EXPORT void glslang_shader_set_options(Shader *shader, int options);
EXPORT void glslang_shader_set_glsl_version(Shader *shader, int version);
EXPORT void glslang_shader_shift_binding(Shader *shader, int resource, unsigned base);
EXPORT void glslang_shader_shift_binding_for_set(Shader *shader, int resource, unsigned base,
                                                 unsigned set);
EXPORT void glslang_shader_set_resource_set_binding(Shader *shader, const char *const *words,
                                                    unsigned count);
EXPORT void glslang_shader_set_default_uniform_block_name(Shader *shader, const char *name);
EXPORT void glslang_shader_set_default_uniform_block_set_and_binding(Shader *shader, unsigned set,
                                                                     unsigned binding);
EXPORT int glslang_shader_preprocess(Shader *shader, const Input *input);
EXPORT const char *glslang_shader_get_preprocessed_code(Shader *shader);
EXPORT void glslang_shader_set_preprocessed_code(Shader *shader, const char *text);
EXPORT int glslang_shader_parse(Shader *shader, const Input *input);
EXPORT const char *glslang_shader_get_info_log(Shader *shader);
EXPORT const char *glslang_shader_get_info_debug_log(Shader *shader);

EXPORT Program *glslang_program_create(void);
EXPORT void glslang_program_delete(Program *program);
EXPORT void glslang_program_add_shader(Program *program, Shader *shader);
EXPORT int glslang_program_link(Program *program, int messages);
EXPORT int glslang_program_map_io(Program *program);
EXPORT int glslang_program_map_io_with_resolver_and_mapper(Program *program, Resolver *resolver,
                                                           Mapper *mapper);
EXPORT const char *glslang_program_get_info_log(Program *program);
EXPORT const char *glslang_program_get_info_debug_log(Program *program);
EXPORT void glslang_program_add_source_text(Program *program, int stage, const char *text,
                                            size_t length);
EXPORT void glslang_program_set_source_file(Program *program, int stage, const char *name);
EXPORT void glslang_program_SPIRV_generate(Program *program, int stage);
EXPORT void glslang_program_SPIRV_generate_with_options(Program *program, int stage,
                                                        const ModuleOptions *options);
EXPORT size_t glslang_program_SPIRV_get_size(Program *program);
EXPORT void glslang_program_SPIRV_get(Program *program, unsigned *words);
EXPORT unsigned *glslang_program_SPIRV_get_ptr(Program *program);
EXPORT const char *glslang_program_SPIRV_get_messages(Program *program);

EXPORT Mapper *glslang_glsl_mapper_create(void);
EXPORT void glslang_glsl_mapper_delete(Mapper *mapper);
EXPORT Resolver *glslang_glsl_resolver_create(Program *program, int stage);
EXPORT void glslang_glsl_resolver_delete(Resolver *resolver);

/* These four are a library of their own. */
EXPORT const Limits *glslang_default_resource(void);
EXPORT Limits *glslang_resource(void);
EXPORT const char *glslang_default_resource_string(void);
EXPORT void glslang_decode_resource_limits(Limits *limits, char *text);

#endif
