/* shaderc's compile options, and what they ask of the library. Compiles only read them, so threads
 * can share them. All zero is the default. */
#ifndef GLSPV_COMPAT_SHADERC_OPTIONS_H
#define GLSPV_COMPAT_SHADERC_OPTIONS_H

#include "glspv.h"
#include "shaderc/shaderc.h"
#include "support/text_buffer.h"

typedef struct shaderc_compile_options {
    uint64_t flags; /* of glspv_flag */
    shaderc_target_env environment;
    uint32_t environment_version;
    uint32_t spirv_version;
    uint32_t glsl_version;
    glspv_profile glsl_profile;
    glspv_optimization optimization;
    bool forces_spirv_version, forces_glsl_version;
    bool has_debug_information;
    bool is_hlsl, maps_like_hlsl;
    TextBuffer macros; /* of glspv_macro, each with its text from malloc */
    TextBuffer limits; /* of glspv_limit; empty for shaderc's defaults */
    TextBuffer shifts; /* of glspv_binding_shift */
    shaderc_include_resolve_fn find_include;
    shaderc_include_result_release_fn release_include;
    void *include_user;
} Options;

/* Whether the setters had all the memory that they needed. */
bool options_are_complete(const Options *options);

/* Why no source can be compiled with the options; NULL if nothing stands in the way. */
const char *options_fault(const Options *options);

glspv_target options_target(const Options *options);

/* Points into the options. Has no include callback. */
glspv_options options_for_library(const Options *options);

#endif
