/* glspv: a GLSL to SPIR-V compiler.
 *
 *     glspv_context *context = glspv_context_create(NULL);
 *     glspv_source source = {"blur.frag", text, strlen(text), GLSPV_STAGE_FRAGMENT};
 *     if (glspv_compile(context, &source, 1, NULL) == GLSPV_OK) {
 *         const glspv_module *module = glspv_get_module(context, 0);
 *         use(module->words, module->word_count);
 *     } else {
 *         fputs(glspv_format_diagnostics(context, GLSPV_FORMAT_RICH, 0), stderr);
 *     }
 *     glspv_context_destroy(context);
 *
 * The library needs no initialization and has no global state. It never exits, prints or opens a
 * file. One thread at a time may use a context; separate contexts are independent.
 *
 * Everything that a context returns belongs to it, and is valid until its next `glspv_compile` or
 * its destruction. Nothing that you pass in is kept after the call returns, but for an allocator's
 * `user`. A NULL context is refused or taken as empty, so a failed creation needs no test of its
 * own.
 *
 * A callback must return: it may not throw or longjmp out. Nor may it use the context that called
 * it, though it may use another. The library never unwinds through a callback.
 *
 * Programs built against this header keep working. Later releases add enumerators, and fields at
 * the end of `glspv_options`, `glspv_include_result` and the structures that the library hands out
 * by pointer; so step through those with the functions and lists given, never by pointer
 * arithmetic. All other structures that you fill, and `glspv_variable_list`, never change. */
#ifndef GLSPV_H
#define GLSPV_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Marks what the shared library exports. Programs define nothing to use either library. */
#ifndef GLSPV_API
#define GLSPV_API
#endif

#define GLSPV_VERSION_MAJOR 0
#define GLSPV_VERSION_MINOR 1
#define GLSPV_VERSION_PATCH 0

/* The version of the library in use, as "major.minor.patch". */
GLSPV_API const char *glspv_version(void);

typedef enum glspv_status {
    GLSPV_OK = 0,
    GLSPV_COMPILE_ERROR = 1,    /* a source is wrong; the diagnostics say how */
    GLSPV_LINK_ERROR = 2,       /* each source is right, but they make no program */
    GLSPV_INVALID_MODULE = 3,   /* the words given are not a SPIR-V module */
    GLSPV_INVALID_ARGUMENT = 4, /* such as a NULL pointer; a compile's diagnostics say which */
    GLSPV_OUT_OF_MEMORY = 5,    /* the call has no results; the context can be used again */
    GLSPV_LIMIT_EXCEEDED = 6    /* reflection would list too much; see docs/reflection.md */
} glspv_status;

/* A status in words, such as "out of memory". Never NULL. */
GLSPV_API const char *glspv_status_text(glspv_status status);

/* Stands for a number that is not given, does not apply, or is not known before run time. */
#define GLSPV_ABSENT UINT32_MAX

/* Contexts */

typedef struct glspv_context glspv_context;

typedef struct glspv_allocator {
    void *(*allocate)(void *user, size_t size); /* aligned as by malloc; NULL on failure */
    void (*release)(void *user, void *memory, size_t size); /* with the size that was asked for */
    void *user;
} glspv_allocator;

/* A NULL allocator means malloc and free. Returns NULL when out of memory, or if the allocator
 * lacks a function. A context keeps its memory between compiles, so reusing one is faster than
 * making another. */
GLSPV_API glspv_context *glspv_context_create(const glspv_allocator *allocator);

/* Accepts NULL. */
GLSPV_API void glspv_context_destroy(glspv_context *context);

/* Sources */

typedef enum glspv_stage {
    GLSPV_STAGE_UNKNOWN = 0,
    GLSPV_STAGE_VERTEX = 1,
    GLSPV_STAGE_TESS_CONTROL = 2,
    GLSPV_STAGE_TESS_EVALUATION = 3,
    GLSPV_STAGE_GEOMETRY = 4,
    GLSPV_STAGE_FRAGMENT = 5,
    GLSPV_STAGE_COMPUTE = 6,
    GLSPV_STAGE_RAY_GENERATION = 7,
    GLSPV_STAGE_INTERSECTION = 8,
    GLSPV_STAGE_ANY_HIT = 9,
    GLSPV_STAGE_CLOSEST_HIT = 10,
    GLSPV_STAGE_MISS = 11,
    GLSPV_STAGE_CALLABLE = 12,
    GLSPV_STAGE_TASK = 13,
    GLSPV_STAGE_MESH = 14
} glspv_stage;

/* The stage that a file name gives, as "sky.frag", "sky.frag.glsl" and "SKY.FRAG" do; or
 * GLSPV_STAGE_UNKNOWN. */
GLSPV_API glspv_stage glspv_stage_of_file(const char *name);

/* A stage's file suffix without the dot, such as "frag"; NULL if it is no stage. */
GLSPV_API const char *glspv_stage_suffix(glspv_stage stage);

typedef struct glspv_source {
    const char *name; /* for messages and the include callback */
    const char *text; /* UTF-8; needs no terminator */
    size_t length;
    glspv_stage stage; /* GLSPV_STAGE_UNKNOWN takes it from `name` */
} glspv_source;

/* Options */

typedef enum glspv_target {
    GLSPV_TARGET_VULKAN_1_0 = 0,
    GLSPV_TARGET_VULKAN_1_1 = 1,
    GLSPV_TARGET_VULKAN_1_2 = 2,
    GLSPV_TARGET_VULKAN_1_3 = 3,
    GLSPV_TARGET_VULKAN_1_4 = 4,
    GLSPV_TARGET_OPENGL = 100, /* SPIR-V for OpenGL 4.5 and later */
    GLSPV_TARGET_NONE = 200    /* check the sources as plain GLSL, and make no module */
} glspv_target;

/* A SPIR-V version as a module's header holds it. */
#define GLSPV_SPIRV_VERSION(major, minor) ((uint32_t)(major) << 16 | (uint32_t)(minor) << 8)

typedef struct glspv_macro {
    const char *text; /* "NAME", "NAME=value" or "NAME(a,b)=value" */
    bool undefine;
} glspv_macro;

typedef struct glspv_include_request {
    const char *path;     /* as written between the quotes or angle brackets */
    const char *includer; /* the name of the source or included file that holds the directive */
    bool is_system;       /* written in angle brackets */
    uint32_t depth;       /* 1 for a directive in a source itself */
} glspv_include_request;

/* Arrives zeroed. What it points to is copied at once, and must stay valid only until the callback
 * is next called or `glspv_compile` returns. */
typedef struct glspv_include_result {
    const char *name; /* by default the path; for messages, and its own includes' `includer` */
    const char *text; /* needs no terminator */
    size_t length;
    const char *error; /* on failure, optionally why */
    /* Tells `#pragma once` which file this is, so it is the same for all of a file's names. By
     * default the name, which is also a source's identity. If it is given, the text must not vary.
     */
    const char *identity;
} glspv_include_result;

/* Fills `result` and returns true, or returns false if there is no such file. To use #include, a
 * shader enables GL_GOOGLE_include_directive, itself or through `preamble`. */
typedef bool glspv_include_callback(void *user, const glspv_include_request *request,
                                    glspv_include_result *result);

typedef struct glspv_limit {
    const char *name; /* as in glslang's .conf files: "MaxDrawBuffers" is gl_MaxDrawBuffers */
    int32_t value;
} glspv_limit;

/* The resource limits, with their default values. NULL past the last. They stay valid. */
GLSPV_API size_t glspv_limit_count(void);
GLSPV_API const glspv_limit *glspv_get_default_limit(size_t index);
/* The same limits, with the defaults that they have under GLSPV_SHADERC_CONVENTIONS. */
GLSPV_API const glspv_limit *glspv_get_shaderc_limit(size_t index);

typedef struct glspv_warning {
    const char *name; /* a warning's stable name, "portability", or "all" */
    bool enable;
} glspv_warning;

/* Whether `name` may be that of a glspv_warning. Any other makes a compile fail. */
GLSPV_API bool glspv_is_warning(const char *name);

typedef enum glspv_flag {
    GLSPV_AUTO_MAP_LOCATIONS = 1 << 0, /* give inputs and outputs without a location one */
    GLSPV_AUTO_MAP_BINDINGS = 1 << 1,  /* give resources without a binding one */
    GLSPV_KEEP_UNCALLED = 1 << 2,      /* keep functions that the entry point never reaches */
    GLSPV_CHECK_UNITS_ONLY = 1 << 3,   /* check each source alone; link and generate nothing */
    GLSPV_SUPPRESS_WARNINGS = 1 << 4,  /* but for those that `#extension NAME : warn` asks for */
    GLSPV_WARNINGS_AS_ERRORS = 1 << 5,
    GLSPV_PREPROCESS_ONLY = 1 << 6, /* see `glspv_get_preprocessed` */
    GLSPV_RELAXED_VULKAN = 1 << 7,  /* accept OpenGL's uniforms, counters and gl_VertexID */
    /* Follow shaderc and glslc where they differ from glslang: #include needs no #extension, some
     * limits are lower, and modules name shaderc as their generator. */
    GLSPV_SHADERC_CONVENTIONS = 1 << 8,
    GLSPV_DEFAULT_TO_DESKTOP = 1 << 9,  /* without #version, GLSL 1.10 and not ESSL 1.00 */
    GLSPV_RELAXED_ERRORS = 1 << 10,     /* only warn of the faults that drivers often let pass */
    GLSPV_INVERT_Y = 1 << 11,           /* negates the y of the gl_Position that leaves the stage */
    GLSPV_NAN_CLAMP = 1 << 12,          /* min, max and clamp prefer the operand that is no NaN */
    GLSPV_DISCARD_TERMINATES = 1 << 13, /* even from SPIR-V 1.6 on, where it would demote */
    GLSPV_HLSL_OFFSETS = 1 << 14,       /* pack the members of blocks as HLSL does */
    GLSPV_AUTO_SAMPLED_TEXTURES = 1 << 15,    /* textures become combined samplers; samplers go */
    GLSPV_BINDINGS_PER_KIND = 1 << 16,        /* number each glspv_resource_kind on its own */
    GLSPV_LARGE_BINDINGS = 1 << 17,           /* allow sets above 62 and bindings above 65534 */
    GLSPV_REQUIRE_MATCHING_OUTPUTS = 1 << 18, /* for each input used, in the stage before */
    GLSPV_REMOVE_UNUSED_VARYINGS = 1 << 19,   /* outputs that the next stage does not use */
    GLSPV_EXPORT_FUNCTIONS = 1 << 20,         /* make a library for a SPIR-V linker, without main */
    GLSPV_NO_STORAGE_FORMAT = 1 << 21,        /* for HLSL; only debug information shows it */
    /* Only warn of what glslang compiles to a module that the target forbids, even with
     * GLSPV_WARNINGS_AS_ERRORS. By default these warnings are errors. */
    GLSPV_ALLOW_INVALID_MODULES = 1 << 25,
    GLSPV_PRESERVE_BINDINGS = 1 << 26, /* the optimizer keeps resources that nothing uses */
    GLSPV_STRIP_DEBUG_INFO = 1 << 27,  /* remove names and all else that only debuggers read */
    /* Give only on request the warnings about probable bugs, such as "comma-operands". */
    GLSPV_NO_ADVICE = 1 << 28
} glspv_flag;

/* What a module tells debuggers; docs/debug-information.md has the details. */
typedef enum glspv_debug_level {
    GLSPV_DEBUG_NAMES = 0,     /* the names of variables, types and functions */
    GLSPV_DEBUG_NONE = 1,      /* nothing: -g0 */
    GLSPV_DEBUG_LINES = 2,     /* names, source text and OpLine: -g */
    GLSPV_DEBUG_VARIABLES = 3, /* names and NonSemantic.Shader.DebugInfo: -gV */
    GLSPV_DEBUG_FULL = 4       /* likewise, with the source text: -gVS */
} glspv_debug_level;

/* docs/optimizer.md has the details. */
typedef enum glspv_optimization {
    GLSPV_OPTIMIZE_NONE = 0,
    GLSPV_OPTIMIZE_SPEED = 1, /* -O */
    GLSPV_OPTIMIZE_SIZE = 2   /* -Os */
} glspv_optimization;

typedef enum glspv_profile {
    GLSPV_PROFILE_DEFAULT = 0, /* ES for a version of ESSL; otherwise as #version says, or core */
    GLSPV_PROFILE_CORE = 1,
    GLSPV_PROFILE_COMPATIBILITY = 2,
    GLSPV_PROFILE_ES = 3
} glspv_profile;

typedef enum glspv_resource_kind {
    GLSPV_RESOURCE_SAMPLER = 0,          /* sampler */
    GLSPV_RESOURCE_TEXTURE = 1,          /* texture2D, subpassInput */
    GLSPV_RESOURCE_COMBINED_SAMPLER = 2, /* sampler2D */
    GLSPV_RESOURCE_IMAGE = 3,            /* image2D */
    GLSPV_RESOURCE_UNIFORM_BUFFER = 4,
    GLSPV_RESOURCE_STORAGE_BUFFER = 5,
    GLSPV_RESOURCE_ACCELERATION_STRUCTURE = 6,
    GLSPV_RESOURCE_TENSOR = 7,
    GLSPV_RESOURCE_UNORDERED_ACCESS_VIEW = 8 /* HLSL's; only debug information shows its shifts */
} glspv_resource_kind;

#define GLSPV_EVERY_SET UINT32_MAX

/* `base` is added to the bindings that a shader names, and automatic ones start from it. A shift
 * for one set overrides those for every set; otherwise the last that applies does. */
typedef struct glspv_binding_shift {
    glspv_stage stage; /* GLSPV_STAGE_UNKNOWN for every stage */
    glspv_resource_kind kind;
    uint32_t set; /* as the shader names it, 0 if it does not; or GLSPV_EVERY_SET */
    uint32_t base;
} glspv_binding_shift;

/* The set of the resources that name none. The last that applies holds. */
typedef struct glspv_default_set {
    glspv_stage stage; /* GLSPV_STAGE_UNKNOWN for every stage */
    uint32_t set;
} glspv_default_set;

/* The location that GLSPV_AUTO_MAP_LOCATIONS gives an OpenGL uniform. */
typedef struct glspv_uniform_location {
    const char *name;
    uint32_t location;
} glspv_uniform_location;

/* A block in which GLSPV_RELAXED_VULKAN gathers uniforms or atomic counters. */
typedef struct glspv_gathered_block {
    const char *name; /* for counters, "_" and their binding are added */
    uint32_t set;     /* GLSPV_ABSENT leaves it to the defaults */
    uint32_t binding; /* likewise; ignored for counters */
} glspv_gathered_block;

typedef enum glspv_backing {
    GLSPV_BACKING_UNIFORM = 0,
    GLSPV_BACKING_BUFFER = 1,
    GLSPV_BACKING_PUSH_CONSTANT = 2
} glspv_backing;

/* With GLSPV_RELAXED_VULKAN, what holds a declared block or the one that gathers uniforms. */
typedef struct glspv_block_backing {
    const char *block; /* its name, not its instance's */
    glspv_backing backing;
} glspv_block_backing;

/* For a program that stands in for another compiler: all that debug information says of how a
 * module was made. Nothing is added to it, and nothing has a default. */
typedef struct glspv_debug_record {
    const char *const *settings;
    size_t setting_count;
    const char *compiler, *arguments, *directory; /* recorded only if the first two are given */
    bool omits_declarations; /* describe variables where they are first used, and no scopes */
} glspv_debug_record;

/* Start one with `glspv_options options = GLSPV_OPTIONS_INIT;`. Zero is the default of every field
 * but `size`. A field or flag that is newer than the library must be zero. */
typedef struct glspv_options {
    size_t size;    /* tells the library which fields the program knows */
    uint64_t flags; /* of glspv_flag */

    /* What to make */
    glspv_target target;    /* by default Vulkan 1.0 */
    uint32_t spirv_version; /* GLSPV_SPIRV_VERSION; by default the newest that the target takes */
    uint32_t semantics_version; /* the value of the macro VULKAN or GL_SPIRV; by default 100 */
    glspv_debug_level debug_level;
    const char *entry_point; /* the name that a module gives `main`; by default "main" */

    /* The language */
    uint32_t glsl_version;              /* such as 450, whatever #version says */
    glspv_profile glsl_profile;         /* goes with `glsl_version` */
    uint32_t assumed_glsl_version;      /* of a source without #version */
    glspv_profile assumed_glsl_profile; /* goes with `assumed_glsl_version` */
    const glspv_limit *limits;          /* those that differ from the defaults */
    size_t limit_count;

    /* The preprocessor */
    const glspv_macro *macros; /* applied in order, before each source */
    size_t macro_count;
    const char *preamble;            /* text that counts as following each source's #version */
    glspv_include_callback *include; /* without one, every #include fails */
    void *include_user;              /* is passed to it */

    /* Diagnostics */
    const glspv_warning *warnings; /* applied in order */
    size_t warning_count;
    uint32_t max_errors; /* stop after so many; by default never */

    /* Locations, sets and bindings */
    uint32_t first_uniform_location; /* of the uniforms that `uniform_locations` leaves out */
    const glspv_uniform_location *uniform_locations;
    size_t uniform_location_count;
    const glspv_binding_shift *binding_shifts;
    size_t binding_shift_count;
    const glspv_default_set *default_sets;
    size_t default_set_count;

    /* With GLSPV_RELAXED_VULKAN */
    const glspv_gathered_block *uniform_block;  /* one; by default gl_DefaultUniformBlock */
    const glspv_gathered_block *counter_blocks; /* one for all; by default gl_AtomicCounterBlock */
    const glspv_block_backing *block_backings;
    size_t block_backing_count;

    /* What debug information records */
    const char *debug_compiler;  /* for GLSPV_DEBUG_VARIABLES and _FULL; by default "glslang" */
    const char *debug_arguments; /* likewise, its command line; by default empty */
    const char *debug_directory; /* and its working directory */
    /* Unless NULL, the settings to record in place of `macros` and `preamble`; or with
     * GLSPV_SHADERC_CONVENTIONS, in place of the first "entry-point main". */
    const char *const *debug_settings;
    size_t debug_setting_count;
    /* The files to record in place of those compiled, as when those are preprocessed. The first
     * stands for the source, and #line names the others. They need no stage. */
    const glspv_source *debug_sources;
    size_t debug_source_count;

    /* Tells this compile from others of the same source: its JSON and SARIF diagnostics say it. */
    const char *job_name;

    /* Applied in order, before `warnings`. One with `enable` is given, as an error: -Werror=NAME.
     * One without is no error, whatever its default and GLSPV_WARNINGS_AS_ERRORS: -Wno-error=NAME.
     */
    const glspv_warning *warning_errors;
    size_t warning_error_count;

    /* Of each module. Reflection still describes the sources, with the resources that it removes.
     */
    glspv_optimization optimization;
    uint32_t reserved; /* must be zero */

    /* Unless NULL, replaces `debug_settings`, the three before it, and what the options imply. */
    const glspv_debug_record *debug_record;

    /* Text that goes on where each source ends, as glShaderSource takes several strings. Each has
     * lines from 1, and its name or, if that is NULL, its number from 1. They need no stage. */
    const glspv_source *more_strings;
    size_t more_string_count;
} glspv_options;

#ifdef __cplusplus
#define GLSPV_OPTIONS_INIT                                                                         \
    ([] {                                                                                          \
        glspv_options glspv_defaults{};                                                            \
        glspv_defaults.size = sizeof glspv_defaults;                                               \
        return glspv_defaults;                                                                     \
    }())
#else
#define GLSPV_OPTIONS_INIT                                                                         \
    {                                                                                              \
        .size = sizeof(glspv_options)                                                              \
    }
#endif

/* Compiling */

/* Compiles and links the sources into one module for each stage among them, so several sources of
 * one stage make one module. NULL options are the defaults. There are modules only with GLSPV_OK,
 * and there may then be warnings too. */
GLSPV_API glspv_status glspv_compile(glspv_context *context, const glspv_source *sources,
                                     size_t source_count, const glspv_options *options);

typedef struct glspv_module {
    glspv_stage stage;
    const uint32_t *words; /* in the host's byte order */
    size_t word_count;
} glspv_module;

/* The modules of the last compile, in the order of `glspv_stage`. NULL past the last. */
GLSPV_API size_t glspv_module_count(const glspv_context *context);
GLSPV_API const glspv_module *glspv_get_module(const glspv_context *context, size_t index);

/* A source of the last compile after preprocessing, if that succeeded with GLSPV_PREPROCESS_ONLY;
 * otherwise NULL. The text keeps its line numbers, and compiles to the same module. Unlike other
 * results, it may be a source of the context's next compile. */
GLSPV_API const char *glspv_get_preprocessed(const glspv_context *context, size_t source_index);

/* Steps. `glspv_compile` takes them all at once. Taken one by one, they let a source be parsed once
 * and linked into many programs:
 *
 *     source - preprocess - parse - link - map - generate - optimize
 *                           unit    program      module
 *                                   reflect
 *
 * Each reads the options that concern it, so with the same options throughout they give what
 * `glspv_compile` gives. NULL options are the defaults. Each replaces the context's diagnostics,
 * and on failure sets what it would have given to NULL.
 *
 * Preprocessing, parsing and linking count as compiles: what they give belongs to the context until
 * its next one. So a unit that is to be kept takes a context of its own. */

typedef struct glspv_unit glspv_unit;
typedef struct glspv_program glspv_program;

/* The text keeps its line numbers, and may be the source of the context's next compile. Parsing
 * does not need this step before it. */
GLSPV_API glspv_status glspv_preprocess(glspv_context *context, const glspv_source *source,
                                        const glspv_options *options, const char **text);

/* Parses and checks a source. The unit holds the target, and all else that says how to read GLSL,
 * and GLSPV_INVERT_Y. The GLSPV_AUTO_MAP_* flags let it leave numbers open. */
GLSPV_API glspv_status glspv_parse(glspv_context *context, const glspv_source *source,
                                   const glspv_options *options, const glspv_unit **unit);

/* Links units of any stages. The program has copies of them: they need not outlive it, and any
 * number of threads may link one at once. Only the first unit may belong to `context` itself, and
 * it is then used up, which saves the copy. From here on `glspv_reflect` describes the program. */
GLSPV_API glspv_status glspv_link(glspv_context *context, const glspv_unit *const *units,
                                  size_t unit_count, const glspv_options *options,
                                  glspv_program **program);

typedef enum glspv_numbering {
    GLSPV_NUMBER_BY_STAGE = 0, /* as `glspv_compile` does, and glslang by default */
    GLSPV_NUMBER_ACROSS_STAGES =
        1 /* fills gaps in the whole program, as glslang's GLSL mapper does */
} glspv_numbering;

/* Gives out the locations, sets and bindings that the options ask for, and shifts them; at most
 * once. A program needs it only with such options, and is of no more use if it fails. */
GLSPV_API glspv_status glspv_map(glspv_program *program, glspv_numbering numbering,
                                 const glspv_options *options);

/* Makes the module of one stage, with the entry point's name, the debug information and the
 * optimization that the options ask for. It may be called again, for any stage and with any
 * options. That replaces `*module`, but the words last, and take memory, as long as the program. Of
 * units that were parsed for GLSPV_TARGET_NONE it makes SPIR-V 1.0 that no driver takes, for
 * translators such as SPIRV-Cross. */
GLSPV_API glspv_status glspv_generate(glspv_program *program, glspv_stage stage,
                                      const glspv_options *options, const glspv_module **module);

/* Modules of other origin. Each of these counts as a compile: it replaces the context's results
 * with diagnostics and, with GLSPV_OK, one module of GLSPV_STAGE_UNKNOWN that has no reflection.
 * Its input may be a module or a text that the context has returned. NULL options are the defaults.
 */

/* Optimizes a module of any compiler, in either byte order, as `optimization`,
 * GLSPV_PRESERVE_BINDINGS and GLSPV_STRIP_DEBUG_INFO ask. A damaged module gets
 * GLSPV_INVALID_MODULE, but this is no validator: one that is invalid may come out invalid. */
GLSPV_API glspv_status glspv_optimize(glspv_context *context, const uint32_t *words,
                                      size_t word_count, const glspv_options *options);

/* Assembles the text that `glspv_disassemble` and spirv-dis write, to the words of spirv-as. The
 * source needs no stage. The version of SPIR-V is `spirv_version`, or else that of a comment such
 * as "; Version: 1.3" before the first instruction, or else the target's. The module is then
 * optimized if the options ask for it. */
GLSPV_API glspv_status glspv_assemble(glspv_context *context, const glspv_source *source,
                                      const glspv_options *options);

/* Diagnostics */

typedef enum glspv_severity {
    GLSPV_SEVERITY_NOTE = 0, /* explains the error or warning before it */
    GLSPV_SEVERITY_WARNING = 1,
    GLSPV_SEVERITY_ERROR = 2
} glspv_severity;

/* One change to a source or an included file. This structure never grows. */
typedef struct glspv_edit {
    const char *source; /* its name, whatever #line says */
    /* What is replaced, in bytes of the text as it was given: with any byte-order mark and CR LF */
    size_t offset, length;
    /* The same in lines and characters, from 1, whatever #line says. The end is just past it. */
    uint32_t start_line, start_column, end_line, end_column;
    const char *text; /* what takes its place, with the line ends of the file */
} glspv_edit;

typedef struct glspv_diagnostic {
    glspv_severity severity;
    const char *name; /* stable, such as "undeclared-name"; the message's wording is not */
    const char *message;
    const char *file; /* NULL if it concerns no one place */
    uint32_t line;    /* from 1, as #line leaves it */
    uint32_t column;  /* in characters, from 1 */
    /* What to underline, which holds that place. The end is just past its last character. */
    uint32_t start_line, start_column, end_line, end_column;
    /* The source or included file that it is in and the line there, whatever #line says. If it is
     * in none, the source that it concerns and 0; the name may then be NULL. */
    const char *source;
    uint32_t source_line;
    const char *job_name; /* from the options */
    /* Where the mend is certain, the edits that make it: all in one file, in its order, without
     * overlap. Make all of them or none. */
    const glspv_edit *edits;
    size_t edit_count;
    /* An error or warning as glslang's and glslc's formats give it: with its hint in the text, and
     * at the place where glslang notices it. The file is NULL where glslang names none. */
    const char *terse_message, *terse_file;
    uint32_t terse_line, terse_column;
} glspv_diagnostic;

/* The diagnostics of the last compile. NULL past the last. */
GLSPV_API size_t glspv_diagnostic_count(const glspv_context *context);
GLSPV_API const glspv_diagnostic *glspv_get_diagnostic(const glspv_context *context, size_t index);

typedef enum glspv_format {
    GLSPV_FORMAT_RICH = 0,    /* file:line:column: error: text, with the source line and a caret */
    GLSPV_FORMAT_GLSLANG = 1, /* ERROR: file:line: text */
    GLSPV_FORMAT_GLSLC = 2,   /* file:line: error: text */
    GLSPV_FORMAT_JSON = 3,    /* an array, on one line */
    GLSPV_FORMAT_SARIF = 4    /* a SARIF 2.1.0 log, on one line */
} glspv_format;

typedef enum glspv_format_flag {
    GLSPV_FORMAT_COLOR = 1 << 0,  /* with ANSI escape codes, in the formats that have colour */
    GLSPV_FORMAT_COLUMNS = 1 << 1 /* in glslang's format, with a column after the line */
} glspv_format_flag;

/* The diagnostics of the last compile as text; in the formats for people, empty if there are none.
 * `flags` are of glspv_format_flag. Never NULL: when this runs out of memory, the text says so. The
 * next call replaces the text. */
GLSPV_API const char *glspv_format_diagnostics(glspv_context *context, glspv_format format,
                                               uint32_t flags);

/* Sets `*text` to one JSON or SARIF document of any diagnostics: copies of those of several
 * compiles, or your own, which need only a severity, a name and a message. `size` is that of one,
 * as `sizeof(glspv_diagnostic)`. The text replaces that of `glspv_format_diagnostics`. */
GLSPV_API glspv_status glspv_export_diagnostics(glspv_context *context, glspv_format format,
                                                const glspv_diagnostic *diagnostics, size_t count,
                                                size_t size, const char **text);

/* Extensions */

typedef struct glspv_extension {
    const char *name;         /* as `#extension` takes it */
    uint32_t essl_version;    /* the first that predefines a macro of this name; 0 if none does */
    uint32_t desktop_version; /* likewise */
    uint32_t spirv_version;   /* the least that it can be compiled to; 0 if it is only checked */
} glspv_extension;

/* The GLSL extensions that shaders can enable, in the order of their names. NULL past the last.
 * They belong to no context and stay valid. */
GLSPV_API size_t glspv_extension_count(void);
GLSPV_API const glspv_extension *glspv_get_extension(size_t index);

/* Reflection; docs/reflection.md has the details. */

/* A stage's VkShaderStageFlagBits; 0 if it is no stage. */
GLSPV_API uint32_t glspv_stage_bit(glspv_stage stage);

/* With the values of VkDescriptorType, so that a cast converts one. */
typedef enum glspv_descriptor_type {
    GLSPV_DESCRIPTOR_NONE = -1,
    GLSPV_DESCRIPTOR_SAMPLER = 0,
    GLSPV_DESCRIPTOR_COMBINED_IMAGE_SAMPLER = 1,
    GLSPV_DESCRIPTOR_SAMPLED_IMAGE = 2,
    GLSPV_DESCRIPTOR_STORAGE_IMAGE = 3,
    GLSPV_DESCRIPTOR_UNIFORM_TEXEL_BUFFER = 4,
    GLSPV_DESCRIPTOR_STORAGE_TEXEL_BUFFER = 5,
    GLSPV_DESCRIPTOR_UNIFORM_BUFFER = 6,
    GLSPV_DESCRIPTOR_STORAGE_BUFFER = 7,
    GLSPV_DESCRIPTOR_INPUT_ATTACHMENT = 10,
    GLSPV_DESCRIPTOR_ACCELERATION_STRUCTURE = 1000150000,
    GLSPV_DESCRIPTOR_SAMPLE_WEIGHT_IMAGE = 1000440000,
    GLSPV_DESCRIPTOR_BLOCK_MATCH_IMAGE = 1000440001,
    GLSPV_DESCRIPTOR_TENSOR = 1000460000
} glspv_descriptor_type;

typedef enum glspv_scalar_type {
    GLSPV_SCALAR_NONE = 0,
    GLSPV_SCALAR_BOOL = 1,
    GLSPV_SCALAR_INT = 2,
    GLSPV_SCALAR_UINT = 3,
    GLSPV_SCALAR_FLOAT = 4
} glspv_scalar_type;

/* Of an array or a workgroup. */
typedef struct glspv_dimension {
    uint32_t length;      /* before specialization; 0 if it is set at run time */
    uint32_t constant_id; /* if it is one specialization constant; otherwise GLSPV_ABSENT */
    uint64_t stride;      /* in bytes, or GLSPV_ABSENT */
    bool is_specialized;
} glspv_dimension;

typedef struct glspv_variable glspv_variable;

/* In the order of their declarations. */
typedef struct glspv_variable_list {
    const glspv_variable *const *items;
    size_t count;
} glspv_variable_list;

/* A variable, a block, or a member of a block or struct. Any number may be GLSPV_ABSENT. */
struct glspv_variable {
    const char *name;      /* empty for a block without an instance name */
    const char *type_name; /* as GLSL spells it; of an array, that of its elements */
    const glspv_dimension *const *dimensions; /* of an array, outermost first */
    size_t dimension_count;
    glspv_variable_list members;    /* of a block or struct; of an array, its first element's */
    const glspv_variable *referent; /* the one of `buffer_types` that it leads to, or NULL */

    /* Of a scalar, vector or matrix. An image has the first two, which are its texels'. */
    glspv_scalar_type scalar_type;
    uint32_t scalar_bits, rows, columns;

    /* In bytes. An array sized at run time adds nothing to a size. */
    uint64_t offset; /* from the start of the struct, block or heap that holds it */
    uint64_t size;   /* of an array of blocks, that of one */
    uint32_t matrix_stride;
    uint32_t alignment; /* of a buffer reference's addresses; see `buffer_types` */

    glspv_descriptor_type descriptor_type;
    uint32_t descriptor_count; /* 0 for an array sized at run time */
    uint32_t set, binding, input_attachment_index;
    uint32_t location, location_count, component, index;

    uint32_t constant_id;
    union {
        int64_t as_int;
        uint64_t as_uint; /* a bool is 0 or 1 */
        double as_float;
    } default_value; /* of a specialization constant, by its `scalar_type` */

    const char *format; /* an image's, such as "rgba8"; or NULL */
    bool is_used;       /* named by the module's code; false for members, constants and types */
    bool is_readonly, is_writeonly, is_row_major, is_patch;
    bool is_arrayed; /* its outer dimension counts vertices or primitives */
};

typedef struct glspv_capability {
    uint32_t value;   /* SpvCapability */
    const char *name; /* as in "Int64"; NULL for one that this library does not know */
} glspv_capability;

/* What one stage declares, whether or not it uses it. */
typedef struct glspv_interface {
    glspv_stage stage;
    glspv_variable_list descriptors;
    glspv_variable_list push_constants; /* `offset` and `size` make a VkPushConstantRange */
    glspv_variable_list shader_records;
    glspv_variable_list uniforms; /* OpenGL's, outside blocks; and atomic counters */
    glspv_variable_list inputs, outputs;
    glspv_variable_list specialization_constants;
    glspv_variable_list tile_images;
    glspv_variable_list resource_heap, sampler_heap;
    glspv_variable_list buffer_types; /* what buffer references and heaps' descriptors lead to */
    const glspv_dimension *workgroup_size[3]; /* NULL but in compute, task and mesh stages */

    /* What the module requires of a device. After `glspv_link`, these are empty until the stage has
     * been generated and `glspv_reflect` is called again. */
    const glspv_capability *capabilities;
    size_t capability_count;
    const char *const *extensions; /* SPIR-V's */
    size_t extension_count;

    /* In bytes, as Vulkan counts the variables that are used against its limits; 0 for none. */
    uint64_t shared_memory_size, task_payload_size;
    const char *output_primitive; /* of a mesh or geometry stage, as GLSL spells it; else NULL */
    uint32_t max_vertices, max_primitives; /* likewise, where declared; else GLSPV_ABSENT */
    bool is_shared_memory_specialized, is_task_payload_specialized; /* the size can change */
} glspv_interface;

/* What a VkDescriptorSetLayoutBinding needs, over all stages. */
typedef struct glspv_binding {
    uint32_t set, binding;
    glspv_descriptor_type descriptor_type;
    uint32_t descriptor_count;      /* the most that is declared; 0 if it is set at run time */
    uint32_t stages;                /* VkShaderStageFlags of those that declare it */
    uint32_t used_stages;           /* and of those that use it */
    const glspv_variable *variable; /* the first that uses it, or else declares it */
} glspv_binding;

typedef struct glspv_reflection {
    const glspv_binding *const *bindings; /* in the order of sets, and then of bindings */
    size_t binding_count;
    const glspv_interface *const *interfaces; /* one for each module, in their order */
    size_t interface_count;
} glspv_reflection;

/* Sets `*reflection` to the interface of the last compile's modules, or of the program that
 * `glspv_link` made for SPIR-V. Without either, sets it to NULL
 * and returns GLSPV_INVALID_ARGUMENT. A compile spends nothing on it until this is called. */
GLSPV_API glspv_status glspv_reflect(glspv_context *context, const glspv_reflection **reflection);

typedef enum glspv_reflection_format {
    GLSPV_REFLECTION_JSON = 0,   /* what `glspv_reflect` gives */
    GLSPV_REFLECTION_GLSLANG = 1 /* OpenGL's active resources, as `glslang -q` prints them */
} glspv_reflection_format;

/* These shape GLSPV_REFLECTION_GLSLANG, as glslang's --reflect-* options do. */
typedef enum glspv_reflection_flag {
    GLSPV_REFLECT_STRICT_ARRAY_SUFFIX = 1 << 0, /* name array elements as OpenGL specifies */
    GLSPV_REFLECT_BASIC_ARRAY_SUFFIX = 1 << 1,  /* end the name of an array of basic type in [0] */
    GLSPV_REFLECT_INTERMEDIATE_IO = 1 << 2,     /* list the outermost stages' inputs and outputs */
    GLSPV_REFLECT_SEPARATE_BUFFERS = 1 << 3,    /* list buffers apart from uniforms */
    GLSPV_REFLECT_ALL_BLOCK_VARIABLES = 1 << 4, /* list the unused members of used blocks */
    GLSPV_REFLECT_UNWRAP_IO_BLOCKS = 1 << 5,    /* list inputs and outputs member by member */
    GLSPV_REFLECT_ALL_IO_VARIABLES = 1 << 6,    /* list unused inputs and outputs */
    GLSPV_REFLECT_SHARED_STD140_UBO = 1 << 7,   /* list unused shared and std140 uniform blocks */
    GLSPV_REFLECT_SHARED_STD140_SSBO = 1 << 8   /* likewise, buffer blocks */
} glspv_reflection_flag;

/* Sets `*text` to the interface of the program that the last compile linked; without one, returns
 * GLSPV_INVALID_ARGUMENT. `flags` are of glspv_reflection_flag. The next call replaces the text. */
GLSPV_API glspv_status glspv_format_reflection(glspv_context *context,
                                               glspv_reflection_format format, uint32_t flags,
                                               const char **text);

typedef enum glspv_active_kind {
    GLSPV_ACTIVE_UNIFORMS = 0,
    GLSPV_ACTIVE_UNIFORM_BLOCKS = 1,
    GLSPV_ACTIVE_BUFFER_VARIABLES = 2,
    GLSPV_ACTIVE_BUFFER_BLOCKS = 3,
    GLSPV_ACTIVE_INPUTS = 4,
    GLSPV_ACTIVE_OUTPUTS = 5
} glspv_active_kind;

/* An entry of GLSPV_REFLECTION_GLSLANG. What is signed is -1 where it does not apply. */
typedef struct glspv_active_resource {
    const char *name;
    uint32_t gl_type; /* such as GL_FLOAT_VEC4; GLSPV_ABSENT for a block */
    uint32_t stages;  /* a bit for each that uses it, from the lowest for GLSPV_STAGE_VERTEX */
    int64_t offset, block_index, binding, location;
    uint64_t size; /* bytes of a block, elements of anything else */
    uint64_t member_count;
    uint64_t array_stride, top_level_stride, top_level_size;
} glspv_active_resource;

typedef struct glspv_active_resources {
    const glspv_active_resource *const
        *lists[6]; /* by glspv_active_kind, in the order of first use */
    size_t counts[6];
    uint32_t local_size[3], tile_shading_rate[3]; /* of the compute stage; 0 without one */
} glspv_active_resources;

/* Sets `*resources` to what GLSPV_REFLECTION_GLSLANG would print, or on failure to NULL. The next
 * call of this or of `glspv_format_reflection` replaces them. */
GLSPV_API glspv_status glspv_reflect_active(glspv_context *context, uint32_t flags,
                                            const glspv_active_resources **resources);

/* Analysis: what an editor asks about a source, however wrong that is. docs/analysis.md has the
 * details. A compile spends nothing on it. */

/* Bytes of a file as it was given: with any byte-order mark and CR LF, and whatever #line says.
 * This structure never grows. */
typedef struct glspv_span {
    uint32_t file;       /* among the analysis's `files`; GLSPV_ABSENT if it is in none */
    uint32_t start, end; /* the end is just past it */
} glspv_span;

typedef struct glspv_file {
    const char *name; /* the source's, or the first that the include callback gave it */
    const char *text;
    size_t length;
} glspv_file;

typedef enum glspv_symbol_kind {
    GLSPV_SYMBOL_GLOBAL = 0,
    GLSPV_SYMBOL_LOCAL = 1,
    GLSPV_SYMBOL_PARAMETER = 2,
    GLSPV_SYMBOL_CONSTANT = 3, /* global or local, specialized or not */
    GLSPV_SYMBOL_MEMBER = 4,
    GLSPV_SYMBOL_STRUCT = 5,
    GLSPV_SYMBOL_BLOCK = 6,    /* its name; its instance is a global */
    GLSPV_SYMBOL_FUNCTION = 7, /* one overload; of a built-in function, all of them */
    GLSPV_SYMBOL_MACRO = 8,    /* one #define */
    GLSPV_SYMBOL_MACRO_PARAMETER = 9
} glspv_symbol_kind;

typedef enum glspv_symbol_flag {
    GLSPV_SYMBOL_BUILT_IN = 1 << 0,     /* also where the shader redeclares it */
    GLSPV_SYMBOL_FROM_OPTIONS = 1 << 1, /* declared by `macros` or `preamble` */
    GLSPV_SYMBOL_READ_ONLY = 1 << 2,
    GLSPV_SYMBOL_INTERFACE = 1 << 3 /* only its name tells other stages or the host which it is */
} glspv_symbol_flag;

/* Something that has a name. */
typedef struct glspv_symbol glspv_symbol;
struct glspv_symbol {
    const char *name;
    glspv_symbol_kind kind;
    uint32_t flags;             /* of glspv_symbol_flag */
    uint32_t index;             /* among the analysis's `symbols` */
    glspv_span place;           /* its name where it is defined, or else first declared */
    glspv_span extent;          /* the whole of that declaration, with any body */
    glspv_span scope;           /* where a local or a parameter can be named */
    const glspv_symbol *parent; /* the function, struct, block or macro that holds it, or NULL */
};

typedef enum glspv_use_flag {
    GLSPV_USE_DECLARES = 1 << 0, /* a prototype too */
    GLSPV_USE_WRITES = 1 << 1,
    GLSPV_USE_IN_MACRO = 1 << 2, /* spelled in a macro's body, so other expansions may differ */
    GLSPV_USE_PASTED = 1 << 3    /* made by ##; the span is that of the outermost macro's name */
} glspv_use_flag;

/* A place that names a symbol. One place may name several. This structure never grows. */
typedef struct glspv_use {
    glspv_span span;
    uint32_t symbol; /* among the analysis's `symbols` */
    uint32_t flags;  /* of glspv_use_flag */
} glspv_use;

typedef enum glspv_region_kind {
    GLSPV_REGION_STATEMENT = 0, /* or a declaration */
    GLSPV_REGION_BRACES = 1,
    GLSPV_REGION_ARGUMENT = 2, /* of a call; its `target` is the parameter, or the member */
    GLSPV_REGION_COMMENT = 3,
    GLSPV_REGION_GROUP = 4,     /* the lines between two of #if, #elif, #else and #endif */
    GLSPV_REGION_INACTIVE = 5,  /* a group that is skipped each time its file is read */
    GLSPV_REGION_INCLUDE = 6,   /* the path of an #include; its `target` is the file */
    GLSPV_REGION_MACRO_CALL = 7 /* from a macro's name to any ')'; its `target` is the symbol */
} glspv_region_kind;

/* This structure never grows. */
typedef struct glspv_region {
    glspv_span span;
    glspv_region_kind kind;
    uint32_t target; /* GLSPV_ABSENT if it has none */
} glspv_region;

typedef struct glspv_analysis {
    const glspv_file *const *files; /* the source, then each file that it includes, once */
    size_t file_count;
    const glspv_symbol *const *symbols; /* those declared, and the built-ins that are named */
    size_t symbol_count;
    const glspv_use *uses; /* by file and start, without repeats */
    size_t use_count;
    const glspv_region *regions; /* by file and start, outer ones first */
    size_t region_count;
} glspv_analysis;

/* Parses and checks a source, and sets `*analysis` to what its names mean. It counts as a compile.
 * There is an analysis with GLSPV_COMPILE_ERROR too, of all that can be understood. */
GLSPV_API glspv_status glspv_analyze(glspv_context *context, const glspv_source *source,
                                     const glspv_options *options, const glspv_analysis **analysis);

/* One way to call a function, a constructor or a macro. */
typedef struct glspv_signature {
    const char *text;             /* as in "float dot(vec3 x, vec3 y)" */
    const glspv_span *parameters; /* within that text */
    size_t parameter_count;
    const char *needs; /* the version, stage or extension that it takes, in words; or NULL */
    bool is_available; /* to this source as it is */
} glspv_signature;

/* What there is to say of a symbol. A text that does not apply is NULL. */
typedef struct glspv_description {
    const char *declaration; /* as GLSL, without a body or an initializer */
    const char *type;        /* of a function, its result's */
    const char *value;       /* of a constant, as GLSL; of a macro, its body */
    const char *comment;     /* the one above or beside its declaration, without the marks */
    const char *needs;       /* of a built-in variable, as in a signature */
    /* In bytes, of a block or struct that has one layout in memory, and of its members; else
     * GLSPV_ABSENT. */
    uint64_t offset, size, alignment, padding; /* the padding is that after it */
    const glspv_signature *const *signatures;  /* of a function or a macro with parameters */
    size_t signature_count;
    const glspv_symbol *type_symbol; /* the struct or block of `type`, or of its elements */
} glspv_description;

/* These two are for the context's last analysis. Each call replaces what the last of either gave.
 */
GLSPV_API glspv_status glspv_describe(glspv_context *context, const glspv_symbol *symbol,
                                      const glspv_description **description);

/* Sets `*text` to what a GLSPV_REGION_MACRO_CALL expands to in the end. */
GLSPV_API glspv_status glspv_expand(glspv_context *context, const glspv_region *call,
                                    const char **text);

typedef enum glspv_word_kind {
    GLSPV_WORD_FREE = 0,
    GLSPV_WORD_KEYWORD = 1, /* or a reserved word */
    GLSPV_WORD_TYPE = 2,    /* a keyword that names a type, such as void, vec3 or coopmat */
    GLSPV_WORD_BUILT_IN = 3 /* a function, a variable or a block */
} glspv_word_kind;

/* What a word is in any version, stage or extension. */
GLSPV_API glspv_word_kind glspv_kind_of_word(const char *word);

/* A place between two bytes of a source or of a file that it includes. */
typedef struct glspv_cursor {
    const char *file; /* its name; NULL for the source */
    size_t offset;
} glspv_cursor;

typedef enum glspv_candidate_kind {
    GLSPV_CANDIDATE_VARIABLE = 0,
    GLSPV_CANDIDATE_CONSTANT = 1,
    GLSPV_CANDIDATE_MEMBER = 2,
    GLSPV_CANDIDATE_SWIZZLE = 3,
    GLSPV_CANDIDATE_FUNCTION = 4,
    GLSPV_CANDIDATE_TYPE = 5,
    GLSPV_CANDIDATE_KEYWORD = 6,
    GLSPV_CANDIDATE_MACRO = 7,
    GLSPV_CANDIDATE_LAYOUT = 8,
    GLSPV_CANDIDATE_EXTENSION = 9,
    GLSPV_CANDIDATE_DIRECTIVE = 10
} glspv_candidate_kind;

typedef struct glspv_candidate {
    const char *name;
    glspv_candidate_kind kind;
    const char *detail; /* its type, or a signature; may be NULL */
    uint32_t distance;  /* the nearer its declaration, the less; built-ins have the most */
} glspv_candidate;

typedef struct glspv_completion {
    size_t start, end; /* the word at the cursor, which a candidate replaces; perhaps empty */
    const glspv_candidate *const *candidates; /* what may stand there, not filtered by that word */
    size_t candidate_count;
    /* In the path of an #include, '"' or '<'; otherwise 0. The word is then the path so far. */
    char include_quote;

    /* Of the innermost call whose arguments hold the cursor, if there is one. */
    const glspv_signature *const *signatures;
    size_t signature_count;
    uint32_t best_signature; /* the best fit for the arguments so far */
    uint32_t argument;       /* the one at the cursor, from 0 */
} glspv_completion;

/* Sets `*completion` to what can be typed at the cursor. The text after it has no part in that. It
 * counts as a compile, but gives no diagnostics about the source. */
GLSPV_API glspv_status glspv_complete(glspv_context *context, const glspv_source *source,
                                      const glspv_options *options, const glspv_cursor *cursor,
                                      const glspv_completion **completion);

/* Listings. These are for people. Each call replaces the last listing, and no other result. */

/* Sets `*text` to the syntax trees of the last compile, if it succeeded: of each linked stage, or
 * with GLSPV_CHECK_UNITS_ONLY of each source. Their form may change. */
GLSPV_API glspv_status glspv_list_trees(glspv_context *context, const char **text);

/* Likewise, the built-in variables and functions that each of them sees, as GLSL declarations. */
GLSPV_API glspv_status glspv_list_builtins(glspv_context *context, const char **text);

/* Sets `*text` to what `glslang -H` prints for any SPIR-V module, in either byte order. With
 * GLSPV_INVALID_MODULE, `*text` says what is wrong. */
GLSPV_API glspv_status glspv_list_module(glspv_context *context, const uint32_t *words,
                                         size_t word_count, const char **text);

typedef enum glspv_disassemble_flag {
    GLSPV_DISASSEMBLE_RAW_IDS = 1 << 0 /* %7 in place of names such as %v4float */
} glspv_disassemble_flag;

/* Likewise, the assembly that spirv-dis prints. `flags` are of glspv_disassemble_flag. */
GLSPV_API glspv_status glspv_disassemble(glspv_context *context, const uint32_t *words,
                                         size_t word_count, uint32_t flags, const char **text);

#ifdef __cplusplus
}
#endif

#endif
