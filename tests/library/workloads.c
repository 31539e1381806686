#include "library/workloads.h"

#include <string.h>

#define SOURCE(name, text)                                                                         \
    {                                                                                              \
        name, text, sizeof(text) - 1, GLSPV_STAGE_UNKNOWN                                          \
    }
#define LIST(array) array, sizeof(array) / sizeof *(array)
#define INCLUDING "#version 450\n#extension GL_GOOGLE_include_directive : require\n"

static bool include(void *user, const glspv_include_request *request, glspv_include_result *result)
{
    static const glspv_source files[] = {
        SOURCE("light.glsl", "#pragma once\n#include \"math.glsl\"\n"
                             "struct Light { vec3 at; float range[2]; };\n"
                             "float fade(Light light) { return SQUARE(light.range[1]); }\n"),
        SOURCE("math.glsl", "#define SQUARE(x) ((x) * (x))\n#define GLUE(a, b) a##b\n"),
    };
    (void)user;
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        if (strcmp(request->path, files[i].name) == 0) {
            *result = (glspv_include_result){
                .name = files[i].name, .text = files[i].text, .length = files[i].length};
            return true;
        }
    }
    result->error = "there is no such file";
    return false;
}

static const glspv_source lit[] = {
    SOURCE("lit.frag", INCLUDING "#include \"light.glsl\"\n"
                                 "layout(constant_id = 1) const int COUNT = LIGHTS;\n"
                                 "layout(binding = 0) uniform Scene { Light lights[COUNT]; };\n"
                                 "layout(binding = 1) uniform sampler2D map;\n"
                                 "layout(location = 0) out vec4 GLUE(col, or);\n"
                                 "void main() {\n"
                                 "    color = texture(map, gl_FragCoord.xy) * sin(0.5);\n"
                                 "    for (int i = 0; i < COUNT; i++)\n"
                                 "        switch (i) { case 1: color.xy *= fade(lights[i]); }\n"
                                 "}\n"),
};

static const glspv_source faulty[] = {
    SOURCE("faulty.vert", INCLUDING "#include \"math.glsl\"\n"
                                    "#extension GL_none : warn\n"
                                    "float size; int size;\n"
                                    "void main() { SQUARE(sise); max(1, true); if ( ; }\n"
                                    "#include \"missing.glsl\"\n"),
};

static const glspv_source program[] = {
    SOURCE("a.vert", "#version 450\nuniform mat4 turn; uniform Extra { float extra; };\n"
                     "in vec4 at; out vec2 uv; vec2 flat_of(vec4);\n"
                     "void main() { int idle; gl_Position = turn * at; uv = flat_of(at); }\n"),
    SOURCE("b.vert", "#version 450\nvec2 flat_of(vec4 v) { precise vec2 r = v.xy; return r; }\n"),
    SOURCE("a.frag", "#version 450\nuniform sampler2D map; in vec2 uv; out vec4 color;\n"
                     "layout(binding = 0) uniform atomic_uint hits;\n"
                     "void main() { color = texture(map, uv) * atomicCounterIncrement(hits); }\n"),
};

static const glspv_source unlinkable[] = {
    SOURCE("a.vert", "#version 450\nlayout(location = 0) out vec2 uv; void f();\n"
                     "void main() { f(); }\n"),
};

static const glspv_source addressed[] = {
    SOURCE("sum.comp", "#version 460\n"
                       "#extension GL_EXT_buffer_reference : require\n"
                       "#extension GL_EXT_descriptor_heap : require\n"
                       "#extension GL_EXT_structured_descriptor_heap : require\n"
                       "layout(buffer_reference) buffer Node { Node next; uint sum; };\n"
                       "layout(push_constant) uniform Push { Node head; };\n"
                       "resourceheap Table { texture2D maps[2]; uint step; } table;\n"
                       "void main() { atomicAdd(head.next.sum, table.step); }\n"),
};

static const glspv_source plain[] = {
    SOURCE("old.vert", "uniform vec4 at; void main() { gl_Position = at; }\n"),
};

static const glspv_source loose[] = {
    SOURCE("loose.vert", "#version 450\nuniform struct { vec4 at; } origin;\n"
                         "void main() { gl_Position = origin.at; }\n"),
};

static const glspv_macro macros[] = {{"LIGHTS=4", false}, {"OTHER", true}};
static const glspv_warning warnings[] = {{"all", true}};
static const glspv_limit limits[] = {{"MaxDrawBuffers", 4}};
static const glspv_binding_shift shifts[] = {
    {GLSPV_STAGE_FRAGMENT, GLSPV_RESOURCE_COMBINED_SAMPLER, GLSPV_EVERY_SET, 8}};
static const glspv_default_set sets[] = {{GLSPV_STAGE_UNKNOWN, 2}};
static const glspv_uniform_location locations[] = {{"origin", 7}};
static const glspv_gathered_block uniform_block = {"Globals", 1, 3};
static const glspv_gathered_block counter_blocks = {"Counters", 3, 0};
static const glspv_block_backing backings[] = {{"Extra", GLSPV_BACKING_BUFFER}};
static const char *const settings[] = {"built nightly"};

const Workload workloads[WORKLOAD_COUNT] = {
    {"includes and full debug information",
     GLSPV_OK,
     LIST(lit),
     {sizeof(glspv_options), .include = include, .macros = LIST(macros), .entry_point = "shade",
      .preamble = "#define PREAMBLE\n", .debug_level = GLSPV_DEBUG_FULL, .debug_arguments = "-gVS",
      .debug_directory = "shaders", .debug_compiler = "test"}},
    {"preprocessing",
     GLSPV_OK,
     LIST(lit),
     {sizeof(glspv_options), GLSPV_PREPROCESS_ONLY, .include = include, .macros = LIST(macros)}},
    {"compile errors",
     GLSPV_COMPILE_ERROR,
     LIST(faulty),
     {sizeof(glspv_options), .include = include, .job_name = "faulty -DFAST"}},
    {"linking and mapping",
     GLSPV_OK,
     LIST(program),
     {sizeof(glspv_options),
      GLSPV_RELAXED_VULKAN | GLSPV_AUTO_MAP_LOCATIONS | GLSPV_AUTO_MAP_BINDINGS | GLSPV_INVERT_Y,
      .limits = LIST(limits), .warnings = LIST(warnings), .binding_shifts = LIST(shifts),
      .default_sets = LIST(sets), .uniform_block = &uniform_block,
      .counter_blocks = &counter_blocks, .block_backings = LIST(backings)}},
    {"optimizing",
     GLSPV_OK,
     LIST(lit),
     {sizeof(glspv_options), .include = include, .macros = LIST(macros),
      .debug_level = GLSPV_DEBUG_VARIABLES, .optimization = GLSPV_OPTIMIZE_SPEED}},
    {"a link error", GLSPV_LINK_ERROR, LIST(unlinkable), GLSPV_OPTIONS_INIT},
    {"references and heaps",
     GLSPV_OK,
     LIST(addressed),
     {sizeof(glspv_options), .target = GLSPV_TARGET_VULKAN_1_2, .debug_level = GLSPV_DEBUG_LINES,
      .debug_settings = LIST(settings), .debug_sources = LIST(plain)}},
    {"checking alone",
     GLSPV_OK,
     LIST(plain),
     {sizeof(glspv_options), GLSPV_CHECK_UNITS_ONLY, .target = GLSPV_TARGET_NONE}},
    {"OpenGL",
     GLSPV_OK,
     LIST(loose),
     {sizeof(glspv_options), GLSPV_AUTO_MAP_LOCATIONS, .target = GLSPV_TARGET_OPENGL,
      .uniform_locations = LIST(locations)}},
    {"a wrong option",
     GLSPV_INVALID_ARGUMENT,
     LIST(plain),
     {sizeof(glspv_options), .entry_point = ""}},
};

/* FNV-1a */
static uint64_t digest_bytes(uint64_t digest, const void *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++)
        digest = (digest ^ ((const unsigned char *)bytes)[i]) * UINT64_C(0x100000001B3);
    return digest;
}

static uint64_t digest_text(uint64_t digest, const char *text)
{
    return text ? digest_bytes(digest, text, strlen(text) + 1) : digest;
}

uint64_t digest_of_results(const glspv_context *context)
{
    uint64_t digest = 0;
    const glspv_module *module = NULL;
    for (size_t i = 0; (module = glspv_get_module(context, i)); i++)
        digest = digest_bytes(digest, module->words, module->word_count * sizeof *module->words);
    const glspv_diagnostic *diagnostic = NULL;
    for (size_t i = 0; (diagnostic = glspv_get_diagnostic(context, i)); i++) {
        digest = digest_text(digest_text(digest, diagnostic->name), diagnostic->message);
        digest = digest_text(digest + diagnostic->line + diagnostic->end_column, diagnostic->file);
    }
    return digest_text(digest, glspv_get_preprocessed(context, 0));
}

static Outcome format_diagnostics(glspv_context *context, glspv_format format)
{
    const char *text = glspv_format_diagnostics(context, format, 0);
    return (Outcome){strstr(text, "out of memory") ? GLSPV_OUT_OF_MEMORY : GLSPV_OK,
                     digest_text(0, text)};
}

static Outcome reflect(glspv_context *context)
{
    const glspv_reflection *reflection = NULL;
    Outcome outcome = {glspv_reflect(context, &reflection), 0};
    for (size_t i = 0; reflection && i < reflection->binding_count; i++) {
        const glspv_binding *binding = reflection->bindings[i];
        outcome.digest =
            digest_text(outcome.digest + binding->binding, binding->variable->type_name);
    }
    return outcome;
}

static glspv_status make_text(const Workload *workload, glspv_context *context, Call call,
                              const char **text)
{
    const glspv_module *module = glspv_get_module(context, 0);
    const uint32_t *words = module ? module->words : NULL;
    size_t word_count = module ? module->word_count : 0;
    switch (call) {
    case CALL_JSON_REFLECTION:
        return glspv_format_reflection(context, GLSPV_REFLECTION_JSON, 0, text);
    case CALL_GLSLANG_REFLECTION:
        return glspv_format_reflection(context, GLSPV_REFLECTION_GLSLANG, 0, text);
    case CALL_LIST_TREES: return glspv_list_trees(context, text);
    /* A later version has thousands, and takes no other path. */
    case CALL_LIST_BUILTINS:
        return workload->sources == plain ? glspv_list_builtins(context, text) : GLSPV_OK;
    case CALL_DISASSEMBLE: return glspv_disassemble(context, words, word_count, 0, text);
    default: return glspv_list_module(context, words, word_count, text);
    }
}

Outcome workload_call(const Workload *workload, glspv_context *context, Call call)
{
    switch (call) {
    case CALL_COMPILE: {
        glspv_status status =
            glspv_compile(context, workload->sources, workload->source_count, &workload->options);
        return (Outcome){status, digest_of_results(context)};
    }
    case CALL_RICH_DIAGNOSTICS: return format_diagnostics(context, GLSPV_FORMAT_RICH);
    case CALL_TERSE_DIAGNOSTICS: return format_diagnostics(context, GLSPV_FORMAT_GLSLANG);
    case CALL_JSON_DIAGNOSTICS: return format_diagnostics(context, GLSPV_FORMAT_JSON);
    case CALL_SARIF_DIAGNOSTICS: return format_diagnostics(context, GLSPV_FORMAT_SARIF);
    case CALL_REFLECT: return reflect(context);
    default: {
        const char *text = NULL;
        glspv_status status = make_text(workload, context, call, &text);
        return (Outcome){status, digest_text(0, text)};
    }
    }
}

void workload_run(const Workload *workload, Outcome outcomes[CALL_COUNT])
{
    glspv_context *context = glspv_context_create(NULL);
    for (Call call = 0; call < CALL_COUNT; call++)
        outcomes[call] = workload_call(workload, context, call);
    glspv_context_destroy(context);
}

static const glspv_options *options_of_program(void)
{
    const Workload *workload = workloads;
    while (workload->sources != program)
        workload++;
    return &workload->options;
}

glspv_status units_parse(Units *units, size_t index)
{
    return glspv_parse(units->homes[index], &program[index], options_of_program(),
                       &units->items[index]);
}

Outcome units_build(const Units *units, glspv_context *context)
{
    static const glspv_stage stages[] = {GLSPV_STAGE_VERTEX, GLSPV_STAGE_FRAGMENT};
    const glspv_options *options = options_of_program();
    glspv_program *linked = NULL;
    const glspv_active_resources *active = NULL;
    Outcome outcome = {glspv_link(context, units->items, UNIT_COUNT, options, &linked), 0};
    if (outcome.status == GLSPV_OK)
        outcome.status = glspv_map(linked, GLSPV_NUMBER_BY_STAGE, options);
    if (outcome.status == GLSPV_OK)
        outcome.status = glspv_reflect_active(context, 0, &active);
    outcome.digest = active ? active->counts[GLSPV_ACTIVE_UNIFORMS] : 0;
    for (size_t i = 0; i < 2 && outcome.status == GLSPV_OK; i++) {
        const glspv_module *module = NULL;
        outcome.status = glspv_generate(linked, stages[i], options, &module);
        outcome.digest += digest_of_results(context);
    }
    return outcome;
}
