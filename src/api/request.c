/* Checks a caller's sources and options, and translates them. */
#include "api/request.h"

#include "api/mapping.h"

/* The two enumerations list the stages in the same order. */
_Static_assert(GLSPV_STAGE_MESH - GLSPV_STAGE_VERTEX == STAGE_MESH && STAGE_MESH + 1 == STAGE_COUNT,
               "each stage has a public enumerator");
_Static_assert((int)GLSPV_PROFILE_ES == (int)PROFILE_ES, "the profiles are in the same order");

enum {
    UNASSIGNED_FLAGS = 7 << 22,
    KNOWN_FLAGS = (2 * GLSPV_NO_ADVICE - 1) & ~UNASSIGNED_FLAGS,
    DEFAULT_SEMANTICS_VERSION = 100
};

static const uint32_t default_spirv_versions[] = {
    [GLSPV_TARGET_VULKAN_1_0] = SPIRV_1_0, [GLSPV_TARGET_VULKAN_1_1] = SPIRV_1_3,
    [GLSPV_TARGET_VULKAN_1_2] = SPIRV_1_5, [GLSPV_TARGET_VULKAN_1_3] = SPIRV_1_6,
    [GLSPV_TARGET_VULKAN_1_4] = SPIRV_1_6,
};

static bool is_vulkan(glspv_target target)
{
    return (size_t)target < COUNT_OF(default_spirv_versions);
}

static glspv_stage stage_of_source(const glspv_source *source)
{
    return source->stage == GLSPV_STAGE_UNKNOWN ? glspv_stage_of_file(source->name) : source->stage;
}

Stage request_stage(const glspv_source *source)
{
    return (Stage)(stage_of_source(source) - GLSPV_STAGE_VERTEX);
}

glspv_stage public_stage(Stage stage)
{
    return (glspv_stage)(stage + GLSPV_STAGE_VERTEX);
}

static const char *copy_options(glspv_options *copy, const glspv_options *options)
{
    if (options->size < sizeof options->size)
        return "the options have no size; start from GLSPV_OPTIONS_INIT";
    const unsigned char *bytes = (const unsigned char *)options;
    for (size_t i = sizeof *copy; i < options->size; i++) {
        if (bytes[i])
            return "an option is set that is newer than this library";
    }
    memcpy(copy, options, options->size < sizeof *copy ? options->size : sizeof *copy);
    return NULL;
}

static bool is_dialect(uint32_t version, glspv_profile profile)
{
    return version <= UINT16_MAX && (size_t)profile <= GLSPV_PROFILE_ES;
}

static const char *check_options(const glspv_options *options)
{
    uint32_t version = options->spirv_version;
    if (options->flags & ~(uint64_t)KNOWN_FLAGS)
        return "a flag is set that this library does not know";
    if (!is_vulkan(options->target) && options->target != GLSPV_TARGET_OPENGL &&
        options->target != GLSPV_TARGET_NONE)
        return "the target is not a glspv_target";
    if (version && (version < SPIRV_1_0 || version > SPIRV_1_6 || version & 0xFF))
        return "the SPIR-V version is not GLSPV_SPIRV_VERSION(1, 0) to (1, 6)";
    if ((size_t)options->optimization > GLSPV_OPTIMIZE_SIZE)
        return "the optimization is not a glspv_optimization";
    if (options->reserved)
        return "an option is set that is newer than this library";
    if (options->entry_point && !*options->entry_point)
        return "the entry point's name is empty";
    for (size_t i = 0; i < options->macro_count; i++) {
        if (!options->macros || !options->macros[i].text)
            return "a macro is NULL";
    }
    for (size_t i = 0; i < options->more_string_count; i++) {
        const glspv_source *strings = options->more_strings;
        if (!strings || (!strings[i].text && strings[i].length))
            return "a further string is NULL";
    }
    if (!is_dialect(options->glsl_version, options->glsl_profile) ||
        !is_dialect(options->assumed_glsl_version, options->assumed_glsl_profile))
        return "the GLSL version or profile is out of range";
    const char *fault = request_check_debug(options);
    return fault ? fault : mapping_check(options);
}

const char *request_check_text(const glspv_source *source)
{
    if (!source->name)
        return "a source's name is NULL";
    return !source->text && source->length ? "a source's text is NULL" : NULL;
}

static const char *check_sources(const glspv_source *sources, size_t count)
{
    if (!sources || count == 0)
        return "there is no source";
    for (size_t i = 0; i < count; i++) {
        const char *fault = request_check_text(&sources[i]);
        if (fault)
            return fault;
        if (!glspv_stage_suffix(stage_of_source(&sources[i])))
            return "a source has no stage; set one, or end its name in a suffix such as .frag";
    }
    return NULL;
}

const char *request_read_options(Request *request, const glspv_options *options)
{
    *request = (Request){0};
    const char *fault = options ? copy_options(&request->options, options) : NULL;
    return fault ? fault : check_options(&request->options);
}

const char *request_read(Request *request, const glspv_source *sources, size_t source_count,
                         const glspv_options *options)
{
    const char *fault = request_read_options(request, options);
    request->sources = sources;
    request->source_count = source_count;
    return fault ? fault : check_sources(sources, source_count);
}

void request_spare_stripping(Request *request)
{
    glspv_options *own = &request->options;
    if (request_has(request, GLSPV_STRIP_DEBUG_INFO) &&
        (own->optimization || own->debug_level < GLSPV_DEBUG_LINES)) {
        own->debug_level = GLSPV_DEBUG_NONE;
        own->flags &= ~(uint64_t)GLSPV_STRIP_DEBUG_INFO;
    }
}

uint32_t request_spirv_version(const glspv_options *options)
{
    if (options->spirv_version)
        return options->spirv_version;
    return is_vulkan(options->target) ? default_spirv_versions[options->target] : SPIRV_1_0;
}

static Target environment_of(const glspv_options *options)
{
    if (options->target == GLSPV_TARGET_NONE)
        return (Target){.client = CLIENT_NONE};
    Target target = {.client = CLIENT_OPENGL,
                     .semantics_version = DEFAULT_SEMANTICS_VERSION,
                     .spirv_version = request_spirv_version(options)};
    if (is_vulkan(options->target)) {
        target.client = CLIENT_VULKAN;
        target.vulkan_minor = options->target - GLSPV_TARGET_VULKAN_1_0;
        target.is_relaxed = options->flags & GLSPV_RELAXED_VULKAN;
    }
    if (options->semantics_version)
        target.semantics_version = options->semantics_version;
    return target;
}

static Target target_of(const glspv_options *options, Arena *arena)
{
    Target target = environment_of(options);
    target.is_lenient = options->flags & GLSPV_RELAXED_ERRORS;
    target.has_large_bindings = options->flags & GLSPV_LARGE_BINDINGS;
    target.clamps_nan = options->flags & GLSPV_NAN_CLAMP;
    target.discard_terminates = options->flags & GLSPV_DISCARD_TERMINATES;
    target.is_library = options->flags & GLSPV_EXPORT_FUNCTIONS;
    if (target.is_relaxed) {
        target.places_default_block = mapping_places_default_block(options);
        target.backings = mapping_backings(options, arena);
        target.backing_count = options->block_backing_count;
    }
    return target;
}

static bool ask_caller_for_include(void *user, const IncludeRequest *request, IncludeResult *result)
{
    const glspv_options *options = user;
    glspv_include_request question = {request->path, request->includer, request->is_system,
                                      request->depth};
    glspv_include_result answer = {0};
    bool found = options->include(options->include_user, &question, &answer);
    if (found && !answer.text && answer.length) {
        *result = (IncludeResult){.error = "the include callback gave a length but no text"};
        return false;
    }
    *result =
        (IncludeResult){answer.name ? answer.name : request->path, answer.text ? answer.text : "",
                        answer.length, answer.error, answer.identity};
    return found;
}

PreprocessOptions request_preprocess_options(Request *request, Arena *arena)
{
    glspv_options *options = &request->options;
    MacroOption *macros = ARENA_ARRAY(arena, MacroOption, options->macro_count);
    for (size_t i = 0; i < options->macro_count; i++)
        macros[i] = (MacroOption){options->macros[i].text, options->macros[i].undefine};
    return (PreprocessOptions){
        .target = target_of(options, arena),
        .preamble = options->preamble,
        .forced_version = (uint16_t)options->glsl_version,
        .forced_profile = (Profile)options->glsl_profile,
        .assumed_version = (uint16_t)options->assumed_glsl_version,
        .assumed_profile = (Profile)options->assumed_glsl_profile,
        .macros = macros,
        .enables_includes = options->flags & GLSPV_SHADERC_CONVENTIONS,
        .takes_whole_macros = options->flags & GLSPV_SHADERC_CONVENTIONS,
        .embeds_sources =
            options->debug_level == GLSPV_DEBUG_LINES || options->debug_level == GLSPV_DEBUG_FULL,
        .default_to_desktop =
            options->flags & (GLSPV_SHADERC_CONVENTIONS | GLSPV_DEFAULT_TO_DESKTOP),
        .macro_count = options->macro_count,
        .includer = {options->include ? ask_caller_for_include : NULL, options},
    };
}
