/* The settings of a compile, in the words and the order in which glslang records them. */
#include "api/request.h"

#include "base/text.h"

#include <stdarg.h>

_Static_assert((int)GLSPV_DEBUG_NONE == DEBUG_NONE && (int)GLSPV_DEBUG_FULL == DEBUG_FULL,
               "the two enumerations list the levels in the same order");

typedef struct Processes {
    const Request *request;
    const Unit *unit;
    Arena *arena;
    VECTOR(const char *) list;
} Processes;

static void PRINTF_LIKE(2) add(Processes *processes, const char *format, ...)
{
    Text text = {.arena = processes->arena};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&text, format, arguments);
    va_end(arguments);
    VECTOR_PUSH(processes->arena, &processes->list, text_string(&text));
}

static void add_flag(Processes *processes, glspv_flag flag, const char *name)
{
    if (request_has(processes->request, flag))
        add(processes, "%s", name);
}

static void add_macros(Processes *processes)
{
    const glspv_options *options = &processes->request->options;
    for (size_t i = 0; i < options->macro_count; i++) {
        const glspv_macro *macro = &options->macros[i];
        add(processes, "%s-macro %s", macro->undefine ? "undef" : "define", macro->text);
    }
    if (options->preamble && *options->preamble)
        add(processes, "preamble-text%.*s", (int)strcspn(options->preamble, "\n"),
            options->preamble);
}

static void add_all(Processes *processes, const char *const *settings, size_t count)
{
    for (size_t i = 0; i < count; i++)
        add(processes, "%s", settings[i]);
}

static void add_callers_settings(Processes *processes)
{
    const glspv_options *options = &processes->request->options;
    add_all(processes, options->debug_settings, options->debug_setting_count);
}

static bool applies(const Processes *processes, glspv_stage stage)
{
    return stage == GLSPV_STAGE_UNKNOWN || stage == public_stage(processes->unit->dialect.stage);
}

/* Of the shifts of this kind for sets from `least_set` on, the last for the lowest set; or NULL. */
static const glspv_binding_shift *next_shift(const Processes *processes, glspv_resource_kind kind,
                                             uint32_t least_set)
{
    const glspv_options *options = &processes->request->options;
    const glspv_binding_shift *next = NULL;
    for (size_t i = 0; i < options->binding_shift_count; i++) {
        const glspv_binding_shift *shift = &options->binding_shifts[i];
        if (shift->kind == kind && applies(processes, shift->stage) && shift->set >= least_set &&
            (!next || shift->set <= next->set))
            next = shift;
    }
    return next;
}

static void add_shifts(Processes *processes, glspv_resource_kind kind, const char *name)
{
    const glspv_binding_shift *shift = next_shift(processes, kind, GLSPV_EVERY_SET);
    if (shift && shift->base)
        add(processes, "shift-%s-binding %lu", name, (unsigned long)shift->base);
    for (shift = next_shift(processes, kind, 0); shift && shift->set != GLSPV_EVERY_SET;
         shift = next_shift(processes, kind, shift->set + 1)) {
        if (shift->base)
            add(processes, "shift-%s-binding %lu %lu", name, (unsigned long)shift->base,
                (unsigned long)shift->set);
    }
}

static void add_default_sets(Processes *processes)
{
    const glspv_options *options = &processes->request->options;
    Text sets = {.arena = processes->arena};
    for (size_t i = 0; i < options->default_set_count; i++) {
        if (applies(processes, options->default_sets[i].stage))
            text_format(&sets, " %lu", (unsigned long)options->default_sets[i].set);
    }
    if (sets.length)
        add(processes, "resource-set-binding%s", text_string(&sets));
}

static void add_automatic_mapping(Processes *processes)
{
    add_flag(processes, GLSPV_AUTO_MAP_BINDINGS, "auto-map-bindings");
    add_flag(processes, GLSPV_AUTO_MAP_LOCATIONS, "auto-map-locations");
}

static void add_target(Processes *processes)
{
    const Target *target = &processes->unit->dialect.target;
    bool is_vulkan = target->client == CLIENT_VULKAN;
    add(processes, "client %s100", is_vulkan ? "vulkan" : "opengl");
    if (target->spirv_version > SPIRV_1_0)
        add(processes, "target-env spirv1.%u", (unsigned)(target->spirv_version >> 8 & 0xFF));
    if (is_vulkan)
        add(processes, "target-env vulkan1.%u", (unsigned)target->vulkan_minor);
    else
        add(processes, "target-env opengl");
}

static void add_as_glslang(Processes *processes)
{
    const char *entry_point = processes->request->options.entry_point;
    if (entry_point)
        add(processes, "entry-point %s", entry_point);
    if (processes->request->options.debug_settings)
        add_callers_settings(processes);
    else
        add_macros(processes);
    add_shifts(processes, GLSPV_RESOURCE_SAMPLER, "sampler");
    add_shifts(processes, GLSPV_RESOURCE_TEXTURE, "texture");
    add_shifts(processes, GLSPV_RESOURCE_IMAGE, "image");
    add_shifts(processes, GLSPV_RESOURCE_UNIFORM_BUFFER, "ubo");
    add_shifts(processes, GLSPV_RESOURCE_STORAGE_BUFFER, "ssbo");
    add_shifts(processes, GLSPV_RESOURCE_UNORDERED_ACCESS_VIEW, "uav");
    add_shifts(processes, GLSPV_RESOURCE_COMBINED_SAMPLER, "combined-sampler");
    add_shifts(processes, GLSPV_RESOURCE_ACCELERATION_STRUCTURE, "as");
    add_flag(processes, GLSPV_NO_STORAGE_FORMAT, "no-storage-format");
    add_default_sets(processes);
    add_automatic_mapping(processes);
    add_flag(processes, GLSPV_INVERT_Y, "invert-y");
    add_flag(processes, GLSPV_BINDINGS_PER_KIND, "bindings-per-resource-type");
    add_flag(processes, GLSPV_DISCARD_TERMINATES, "discard-is-terminate");
    add_target(processes);
    add_flag(processes, GLSPV_RELAXED_ERRORS, "relaxed-errors");
    add_flag(processes, GLSPV_SUPPRESS_WARNINGS, "suppress-warnings");
    add_flag(processes, GLSPV_KEEP_UNCALLED, "keep-uncalled");
    add_flag(processes, GLSPV_LARGE_BINDINGS, "relax-set-binding-limits");
    if (entry_point)
        add(processes, "source-entrypoint main");
    add_flag(processes, GLSPV_HLSL_OFFSETS, "hlsl-offsets");
    if (!entry_point)
        add(processes, "entry-point main");
}

static void add_as_shaderc(Processes *processes)
{
    if (processes->request->options.debug_settings)
        add_callers_settings(processes);
    else
        add(processes, "entry-point main");
    add_automatic_mapping(processes);
    add_shifts(processes, GLSPV_RESOURCE_IMAGE, "image");
    add_shifts(processes, GLSPV_RESOURCE_SAMPLER, "sampler");
    add_shifts(processes, GLSPV_RESOURCE_TEXTURE, "texture");
    add_shifts(processes, GLSPV_RESOURCE_UNIFORM_BUFFER, "ubo");
    add_shifts(processes, GLSPV_RESOURCE_STORAGE_BUFFER, "ssbo");
    add_shifts(processes, GLSPV_RESOURCE_UNORDERED_ACCESS_VIEW, "uav");
    add_flag(processes, GLSPV_INVERT_Y, "invert-y");
    add_target(processes);
    add_flag(processes, GLSPV_HLSL_OFFSETS, "hlsl-offsets");
    add(processes, "entry-point main");
}

static void list_processes(Processes *processes)
{
    const glspv_debug_record *record = processes->request->options.debug_record;
    if (record)
        add_all(processes, record->settings, record->setting_count);
    else if (request_has(processes->request, GLSPV_SHADERC_CONVENTIONS))
        add_as_shaderc(processes);
    else
        add_as_glslang(processes);
    if (processes->unit->flags & UNIT_VARIABLE_POINTERS)
        add(processes, "use-variable-pointers");
    for (uint32_t i = 0; i < processes->unit->memory_model_requests; i++)
        add(processes, "use-vulkan-memory-model");
}

static bool are_given(const char *const *settings, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (!settings || !settings[i])
            return false;
    }
    return true;
}

const char *request_check_debug(const glspv_options *options)
{
    if ((unsigned)options->debug_level > GLSPV_DEBUG_FULL)
        return "the debug level is not a glspv_debug_level";
    const glspv_debug_record *record = options->debug_record;
    if (!are_given(options->debug_settings, options->debug_setting_count) ||
        (record && !are_given(record->settings, record->setting_count)))
        return "a debug setting is NULL";
    for (size_t i = 0; i < options->debug_source_count; i++) {
        const glspv_source *sources = options->debug_sources;
        if (!sources || !sources[i].name || (!sources[i].text && sources[i].length))
            return "a debug source's name or text is NULL";
    }
    return NULL;
}

static const DebugText *substitute_files(const glspv_options *options, Arena *arena)
{
    DebugText *files = ARENA_ARRAY(arena, DebugText, options->debug_source_count);
    for (size_t i = 0; i < options->debug_source_count; i++) {
        const glspv_source *source = &options->debug_sources[i];
        files[i] =
            (DebugText){source->name, arena_copy_string(arena, source->text, source->length)};
    }
    return files;
}

/* By default the compiler is named as the one whose command line glspv takes. */
static glspv_debug_record record_of(const glspv_options *options)
{
    if (options->debug_record)
        return *options->debug_record;
    return (glspv_debug_record){
        .compiler = options->debug_compiler ? options->debug_compiler : "glslang",
        .arguments = options->debug_arguments ? options->debug_arguments : "",
        .directory = options->debug_directory ? options->debug_directory : "",
    };
}

DebugOptions request_debug_options(const Request *request, const Unit *stage, Arena *arena)
{
    const glspv_options *options = &request->options;
    if (options->debug_level < GLSPV_DEBUG_LINES)
        return (DebugOptions){.level = (DebugLevel)options->debug_level};
    Processes processes = {.request = request, .unit = stage, .arena = arena};
    list_processes(&processes);
    glspv_debug_record record = record_of(options);
    return (DebugOptions){
        .level = (DebugLevel)options->debug_level,
        .processes = processes.list.items,
        .process_count = processes.list.count,
        .substitutes = substitute_files(options, arena),
        .substitute_count = options->debug_source_count,
        .compiler = record.compiler,
        .arguments = record.arguments,
        .directory = record.directory,
        .ignores_declarations = record.omits_declarations,
    };
}
