/* glslang's C interface, as glspv offers it. docs/drop-in-libraries.md lists the differences. */
#ifndef GLSPV_GLSLANG_INCLUDE_GLSLANG_C_INTERFACE_H
#define GLSPV_GLSLANG_INCLUDE_GLSLANG_C_INTERFACE_H

#include "glslang_c_shader_types.h"
#include "visibility.h"

#include <stdbool.h>
#include <stdlib.h>

typedef struct glslang_shader_s glslang_shader_t;
typedef struct glslang_program_s glslang_program_t;
typedef struct glslang_mapper_s glslang_mapper_t;
typedef struct glslang_resolver_s glslang_resolver_t;

typedef struct glslang_version_s {
    int major, minor, patch;
    const char *flavor;
} glslang_version_t;

/* What ESSL 1.00 lets an implementation leave out. */
typedef struct glslang_limits_s {
    bool non_inductive_for_loops, while_loops, do_while_loops, general_uniform_indexing,
        general_attribute_matrix_vector_indexing, general_varying_indexing,
        general_sampler_indexing, general_variable_indexing,
        general_constant_matrix_vector_indexing;
} glslang_limits_t;

/* In the order of `glspv_get_default_limit`. */
typedef struct glslang_resource_s {
    int max_lights, max_clip_planes, max_texture_units, max_texture_coords, max_vertex_attribs,
        max_vertex_uniform_components, max_varying_floats, max_vertex_texture_image_units,
        max_combined_texture_image_units, max_texture_image_units, max_fragment_uniform_components,
        max_draw_buffers, max_vertex_uniform_vectors, max_varying_vectors,
        max_fragment_uniform_vectors, max_vertex_output_vectors, max_fragment_input_vectors,
        min_program_texel_offset, max_program_texel_offset, max_clip_distances,
        max_compute_work_group_count_x, max_compute_work_group_count_y,
        max_compute_work_group_count_z, max_compute_work_group_size_x,
        max_compute_work_group_size_y, max_compute_work_group_size_z,
        max_compute_uniform_components, max_compute_texture_image_units, max_compute_image_uniforms,
        max_compute_atomic_counters, max_compute_atomic_counter_buffers, max_varying_components,
        max_vertex_output_components, max_geometry_input_components, max_geometry_output_components,
        max_fragment_input_components, max_image_units,
        max_combined_image_units_and_fragment_outputs, max_combined_shader_output_resources,
        max_image_samples, max_vertex_image_uniforms, max_tess_control_image_uniforms,
        max_tess_evaluation_image_uniforms, max_geometry_image_uniforms,
        max_fragment_image_uniforms, max_combined_image_uniforms, max_geometry_texture_image_units,
        max_geometry_output_vertices, max_geometry_total_output_components,
        max_geometry_uniform_components, max_geometry_varying_components,
        max_tess_control_input_components, max_tess_control_output_components,
        max_tess_control_texture_image_units, max_tess_control_uniform_components,
        max_tess_control_total_output_components, max_tess_evaluation_input_components,
        max_tess_evaluation_output_components, max_tess_evaluation_texture_image_units,
        max_tess_evaluation_uniform_components, max_tess_patch_components, max_patch_vertices,
        max_tess_gen_level, max_viewports, max_vertex_atomic_counters,
        max_tess_control_atomic_counters, max_tess_evaluation_atomic_counters,
        max_geometry_atomic_counters, max_fragment_atomic_counters, max_combined_atomic_counters,
        max_atomic_counter_bindings, max_vertex_atomic_counter_buffers,
        max_tess_control_atomic_counter_buffers, max_tess_evaluation_atomic_counter_buffers,
        max_geometry_atomic_counter_buffers, max_fragment_atomic_counter_buffers,
        max_combined_atomic_counter_buffers, max_atomic_counter_buffer_size,
        max_transform_feedback_buffers, max_transform_feedback_interleaved_components,
        max_cull_distances, max_combined_clip_and_cull_distances, max_samples,
        max_mesh_output_vertices_nv, max_mesh_output_primitives_nv, max_mesh_work_group_size_x_nv,
        max_mesh_work_group_size_y_nv, max_mesh_work_group_size_z_nv, max_task_work_group_size_x_nv,
        max_task_work_group_size_y_nv, max_task_work_group_size_z_nv, max_mesh_view_count_nv,
        max_mesh_output_vertices_ext, max_mesh_output_primitives_ext,
        max_mesh_work_group_size_x_ext, max_mesh_work_group_size_y_ext,
        max_mesh_work_group_size_z_ext, max_task_work_group_size_x_ext,
        max_task_work_group_size_y_ext, max_task_work_group_size_z_ext, max_mesh_view_count_ext;
    union {
        int max_dual_source_draw_buffers_ext, maxDualSourceDrawBuffersEXT;
    };
    glslang_limits_t limits;
} glslang_resource_t;

/* A failure has no name or an empty one, and may have its reason as the data. */
typedef struct glsl_include_result_s {
    const char *header_name;
    const char *header_data;
    size_t header_length;
} glsl_include_result_t;

typedef glsl_include_result_t *(*glsl_include_local_func)(void *user, const char *path,
                                                          const char *includer, size_t depth);
typedef glsl_include_local_func glsl_include_system_func;
typedef int (*glsl_free_include_result_func)(void *user, glsl_include_result_t *result);

/* With neither of the first two, includes in quotes are read from files. */
typedef struct glsl_include_callbacks_s {
    glsl_include_system_func include_system;
    glsl_include_local_func include_local;
    glsl_free_include_result_func free_include_result;
} glsl_include_callbacks_t;

typedef struct glslang_input_s {
    glslang_source_t language;
    glslang_stage_t stage;
    glslang_client_t client;
    glslang_target_client_version_t client_version;
    glslang_target_language_t target_language;
    glslang_target_language_version_t target_language_version;
    const char *code;
    int default_version; /* of a source without #version */
    glslang_profile_t default_profile;
    int force_default_version_and_profile, forward_compatible;
    glslang_messages_t messages;
    const glslang_resource_t *resource;
    glsl_include_callbacks_t callbacks;
    void *callbacks_ctx;
} glslang_input_t;

typedef struct glslang_spv_options_s {
    bool generate_debug_info, strip_debug_info;
    bool disable_optimizer, optimize_size, optimize_performance;
    bool disassemble; /* to standard output */
    bool validate;
    bool emit_nonsemantic_shader_debug_info, emit_nonsemantic_shader_debug_source;
    bool compile_only, optimize_allow_expanded_id_bound;
    const char *compiler_signature, *command_line_arguments, *current_working_directory;
} glslang_spv_options_t;

#ifdef __cplusplus
extern "C" {
#endif

GLSLANG_EXPORT void glslang_get_version(glslang_version_t *version);

/* Nothing needs setting up. The last to finalize frees the memory kept for later compiles. */
GLSLANG_EXPORT int glslang_initialize_process(void);
GLSLANG_EXPORT void glslang_finalize_process(void);

/* Shaders: create, set up, preprocess, parse. A function that gives an `int` gives 0 on failure. */

GLSLANG_EXPORT glslang_shader_t *glslang_shader_create(const glslang_input_t *input);
GLSLANG_EXPORT void glslang_shader_delete(glslang_shader_t *shader);
GLSLANG_EXPORT void glslang_shader_set_preamble(glslang_shader_t *shader, const char *text);
GLSLANG_EXPORT void glslang_shader_set_entry_point(glslang_shader_t *shader, const char *name);
GLSLANG_EXPORT void glslang_shader_set_source_entry_point(glslang_shader_t *shader,
                                                          const char *name);
GLSLANG_EXPORT void glslang_shader_set_invert_y(glslang_shader_t *shader, bool is_on);
GLSLANG_EXPORT void glslang_shader_set_options(glslang_shader_t *shader, int options);
GLSLANG_EXPORT void glslang_shader_set_glsl_version(glslang_shader_t *shader, int version);
GLSLANG_EXPORT void glslang_shader_shift_binding(glslang_shader_t *shader,
                                                 glslang_resource_type_t resource, unsigned base);
GLSLANG_EXPORT void glslang_shader_shift_binding_for_set(glslang_shader_t *shader,
                                                         glslang_resource_type_t resource,
                                                         unsigned base, unsigned set);
GLSLANG_EXPORT void glslang_shader_set_resource_set_binding(glslang_shader_t *shader,
                                                            const char *const *words,
                                                            unsigned count);
GLSLANG_EXPORT void glslang_shader_set_default_uniform_block_name(glslang_shader_t *shader,
                                                                  const char *name);
GLSLANG_EXPORT void
glslang_shader_set_default_uniform_block_set_and_binding(glslang_shader_t *shader, unsigned set,
                                                         unsigned binding);
GLSLANG_EXPORT int glslang_shader_preprocess(glslang_shader_t *shader,
                                             const glslang_input_t *input);
GLSLANG_EXPORT const char *glslang_shader_get_preprocessed_code(glslang_shader_t *shader);
GLSLANG_EXPORT void glslang_shader_set_preprocessed_code(glslang_shader_t *shader,
                                                         const char *text);
GLSLANG_EXPORT int glslang_shader_parse(glslang_shader_t *shader, const glslang_input_t *input);
GLSLANG_EXPORT const char *glslang_shader_get_info_log(glslang_shader_t *shader);
GLSLANG_EXPORT const char *glslang_shader_get_info_debug_log(glslang_shader_t *shader);

/* Programs: create, add shaders, link, map, generate. Once linked, one needs its shaders no more.
 */

GLSLANG_EXPORT glslang_program_t *glslang_program_create(void);
GLSLANG_EXPORT void glslang_program_delete(glslang_program_t *program);
GLSLANG_EXPORT void glslang_program_add_shader(glslang_program_t *program,
                                               glslang_shader_t *shader);
GLSLANG_EXPORT int glslang_program_link(glslang_program_t *program, int messages);
GLSLANG_EXPORT int glslang_program_map_io(glslang_program_t *program);
GLSLANG_EXPORT int glslang_program_map_io_with_resolver_and_mapper(glslang_program_t *program,
                                                                   glslang_resolver_t *resolver,
                                                                   glslang_mapper_t *mapper);
GLSLANG_EXPORT const char *glslang_program_get_info_log(glslang_program_t *program);
GLSLANG_EXPORT const char *glslang_program_get_info_debug_log(glslang_program_t *program);
GLSLANG_EXPORT void glslang_program_add_source_text(glslang_program_t *program,
                                                    glslang_stage_t stage, const char *text,
                                                    size_t length);
GLSLANG_EXPORT void glslang_program_set_source_file(glslang_program_t *program,
                                                    glslang_stage_t stage, const char *name);
GLSLANG_EXPORT void glslang_program_SPIRV_generate(glslang_program_t *program,
                                                   glslang_stage_t stage);
GLSLANG_EXPORT void glslang_program_SPIRV_generate_with_options(glslang_program_t *program,
                                                                glslang_stage_t stage,
                                                                glslang_spv_options_t *options);
GLSLANG_EXPORT size_t glslang_program_SPIRV_get_size(glslang_program_t *program); /* in words */
GLSLANG_EXPORT void glslang_program_SPIRV_get(glslang_program_t *program, unsigned *words);
GLSLANG_EXPORT unsigned *glslang_program_SPIRV_get_ptr(glslang_program_t *program);
GLSLANG_EXPORT const char *
glslang_program_SPIRV_get_messages(glslang_program_t *program); /* or NULL */

/* Passing a mapper asks for numbers that fill the gaps in the whole program. */
GLSLANG_EXPORT glslang_mapper_t *glslang_glsl_mapper_create(void);
GLSLANG_EXPORT void glslang_glsl_mapper_delete(glslang_mapper_t *mapper);
GLSLANG_EXPORT glslang_resolver_t *glslang_glsl_resolver_create(glslang_program_t *program,
                                                                glslang_stage_t stage);
GLSLANG_EXPORT void glslang_glsl_resolver_delete(glslang_resolver_t *resolver);

#ifdef __cplusplus
}
#endif

#endif
