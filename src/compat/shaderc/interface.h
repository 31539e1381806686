/* The binary interface of shaderc 2026.3: its functions, and the values and layouts that they
 * exchange. Programs build against shaderc's own headers, where every enumeration is an `int`. */
#ifndef GLSPV_COMPAT_SHADERC_INTERFACE_H
#define GLSPV_COMPAT_SHADERC_INTERFACE_H

#include "compat/export.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Compiler Compiler;
typedef struct Options Options;
typedef struct Result Result;

/* A kind of shader is a stage, or a request to take the stage from `#pragma shader_stage`, with or
 * without one to fall back on. Those that come in runs are in the same order in each. */
enum {
    KIND_VERTEX = 0,
    KIND_FRAGMENT = 1,
    KIND_COMPUTE = 2,
    KIND_GEOMETRY = 3,
    KIND_TESS_CONTROL = 4,
    KIND_TESS_EVALUATION = 5,
    KIND_FROM_PRAGMA = 6,
    KIND_PRAGMA_OR_VERTEX = 7,
    KIND_RAY_GENERATION = 14,
    KIND_ANY_HIT = 15,
    KIND_CLOSEST_HIT = 16,
    KIND_MISS = 17,
    KIND_INTERSECTION = 18,
    KIND_CALLABLE = 19,
    KIND_PRAGMA_OR_RAY_GENERATION = 20,
    KIND_TASK = 26,
    KIND_MESH = 27,
    KIND_PRAGMA_OR_TASK = 28
};

enum {
    RESULT_SUCCESS = 0,
    RESULT_NO_STAGE = 1,
    RESULT_COMPILE_ERROR = 2,
    RESULT_INTERNAL_ERROR = 3,
    RESULT_BAD_ASSEMBLY = 5
};

enum { LANGUAGE_GLSL, LANGUAGE_HLSL };
enum { ENVIRONMENT_VULKAN, ENVIRONMENT_OPENGL, ENVIRONMENT_OPENGL_COMPATIBILITY };
enum { PROFILE_NONE, PROFILE_CORE, PROFILE_COMPATIBILITY, PROFILE_ES };
enum { OPTIMIZATION_NONE, OPTIMIZATION_SIZE, OPTIMIZATION_SPEED };
enum {
    UNIFORM_IMAGE,
    UNIFORM_SAMPLER,
    UNIFORM_TEXTURE,
    UNIFORM_BUFFER,
    UNIFORM_STORAGE_BUFFER,
    UNIFORM_UNORDERED_ACCESS_VIEW
};
enum { INCLUDE_IN_QUOTES, INCLUDE_IN_BRACKETS };

/* Limits are numbered as `glspv_get_default_limit` numbers them; its switches follow these. */
enum { LIMIT_COUNT = 102 };

/* A failure has an empty name, and its reason as the text. */
typedef struct IncludeAnswer {
    const char *name;
    size_t name_length;
    const char *text;
    size_t length;
    void *user;
} IncludeAnswer;

typedef IncludeAnswer *IncludeFinder(void *user, const char *path, int form, const char *includer,
                                     size_t depth);
typedef void IncludeReleaser(void *user, IncludeAnswer *answer);

EXPORT Compiler *shaderc_compiler_initialize(void);
EXPORT void shaderc_compiler_release(Compiler *compiler);

EXPORT Options *shaderc_compile_options_initialize(void);
EXPORT Options *shaderc_compile_options_clone(const Options *options);
EXPORT void shaderc_compile_options_release(Options *options);
EXPORT void shaderc_compile_options_add_macro_definition(Options *options, const char *name,
                                                         size_t name_length, const char *value,
                                                         size_t value_length);
EXPORT void shaderc_compile_options_set_source_language(Options *options, int language);
EXPORT void shaderc_compile_options_set_generate_debug_info(Options *options);
EXPORT void shaderc_compile_options_set_optimization_level(Options *options, int level);
EXPORT void shaderc_compile_options_set_forced_version_profile(Options *options, int version,
                                                               int profile);
EXPORT void shaderc_compile_options_set_include_callbacks(Options *options, IncludeFinder *find,
                                                          IncludeReleaser *release, void *user);
EXPORT void shaderc_compile_options_set_suppress_warnings(Options *options);
EXPORT void shaderc_compile_options_set_warnings_as_errors(Options *options);
EXPORT void shaderc_compile_options_set_target_env(Options *options, int environment,
                                                   uint32_t version);
EXPORT void shaderc_compile_options_set_target_spirv(Options *options, int version);
EXPORT void shaderc_compile_options_set_limit(Options *options, int limit, int value);
EXPORT void shaderc_compile_options_set_binding_base(Options *options, int uniform, uint32_t base);
EXPORT void shaderc_compile_options_set_binding_base_for_stage(Options *options, int kind,
                                                               int uniform, uint32_t base);
EXPORT void shaderc_compile_options_set_max_id_bound(Options *options, uint32_t bound);
EXPORT void shaderc_compile_options_set_preserve_bindings(Options *options, bool is_on);
EXPORT void shaderc_compile_options_set_auto_bind_uniforms(Options *options, bool is_on);
EXPORT void shaderc_compile_options_set_auto_map_locations(Options *options, bool is_on);
EXPORT void shaderc_compile_options_set_auto_combined_image_sampler(Options *options, bool is_on);
EXPORT void shaderc_compile_options_set_vulkan_rules_relaxed(Options *options, bool is_on);
EXPORT void shaderc_compile_options_set_invert_y(Options *options, bool is_on);
EXPORT void shaderc_compile_options_set_nan_clamp(Options *options, bool is_on);
EXPORT void shaderc_compile_options_set_hlsl_offsets(Options *options, bool is_on);
EXPORT void shaderc_compile_options_set_hlsl_io_mapping(Options *options, bool is_on);
EXPORT void shaderc_compile_options_set_hlsl_functionality1(Options *options, bool is_on);
EXPORT void shaderc_compile_options_set_hlsl_16bit_types(Options *options, bool is_on);
EXPORT void shaderc_compile_options_set_hlsl_register_set_and_binding(Options *options,
                                                                      const char *name,
                                                                      const char *set,
                                                                      const char *binding);
EXPORT void shaderc_compile_options_set_hlsl_register_set_and_binding_for_stage(
    Options *options, int kind, const char *name, const char *set, const char *binding);

typedef Result *CompileFunction(Compiler *compiler, const char *text, size_t length, int kind,
                                const char *name, const char *entry_point, const Options *options);

EXPORT CompileFunction shaderc_compile_into_spv;
EXPORT CompileFunction shaderc_compile_into_spv_assembly;
EXPORT CompileFunction shaderc_compile_into_preprocessed_text;
EXPORT Result *shaderc_assemble_into_spv(Compiler *compiler, const char *text, size_t length,
                                         const Options *options);

EXPORT void shaderc_result_release(Result *result);
EXPORT int shaderc_result_get_compilation_status(const Result *result);
EXPORT const char *shaderc_result_get_bytes(const Result *result);
EXPORT size_t shaderc_result_get_length(const Result *result);
EXPORT const char *shaderc_result_get_error_message(const Result *result);
EXPORT size_t shaderc_result_get_num_warnings(const Result *result);
EXPORT size_t shaderc_result_get_num_errors(const Result *result);

EXPORT void shaderc_get_spv_version(unsigned *version, unsigned *revision);
EXPORT bool shaderc_parse_version_profile(const char *text, int *version, int *profile);

#endif
