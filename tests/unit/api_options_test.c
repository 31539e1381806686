/* The options that no shader can test alone. */
#include "check.h"
#include "glspv.h"

#include <string.h>

/* The name of the first diagnostic; empty if there is none. `fragment` may be NULL. */
static const char *complaint(glspv_context *context, const char *vertex, const char *fragment,
                             const glspv_options *options)
{
    glspv_source sources[] = {
        {"a.vert", vertex, strlen(vertex), GLSPV_STAGE_UNKNOWN},
        {"a.frag", fragment, fragment ? strlen(fragment) : 0, GLSPV_STAGE_UNKNOWN}};
    glspv_compile(context, sources, fragment ? 2 : 1, options);
    return glspv_diagnostic_count(context) ? glspv_get_diagnostic(context, 0)->name : "";
}

static const char *complaint_without(glspv_context *context, const char *ability, const char *text)
{
    glspv_limit limit = {ability, 0};
    glspv_options options = GLSPV_OPTIONS_INIT;
    options.target = GLSPV_TARGET_NONE;
    options.limits = &limit;
    options.limit_count = 1;
    return complaint(context, text, NULL, &options);
}

static void test_each_control_limit_stands_alone(glspv_context *context)
{
    const char *loop = "void main() { for (int i = 1; i < 9; i *= 2) {} }";
    CHECK_STRING(complaint_without(context, "nonInductiveForLoops", loop), "loop-not-inductive");
    CHECK_STRING(complaint_without(context, "whileLoops", loop), "");
    CHECK_STRING(complaint_without(context, "whileLoops", "void main() { while (false) {} }"),
                 "forbidden-by-limit");
    const char *index = "varying float v[2]; uniform int i; void main() { v[i] = 0.0; }";
    CHECK_STRING(complaint_without(context, "generalVaryingIndexing", index),
                 "index-not-inductive");
    CHECK_STRING(complaint_without(context, "generalVariableIndexing", index), "");
}

static void test_shaderc_has_its_own_limits(glspv_context *context)
{
    const char *text = "#version 450\n"
                       "float attributes[gl_MaxVertexAttribs == 16 ? 1 : -1];\n"
                       "void main() {}";
    glspv_options options = GLSPV_OPTIONS_INIT;
    CHECK(*complaint(context, text, NULL, &options));
    options.flags = GLSPV_SHADERC_CONVENTIONS;
    CHECK_STRING(complaint(context, text, NULL, &options), "");
    options.limits = &(glspv_limit){"MaxLights", 1};
    options.limit_count = 1;
    CHECK_STRING(complaint(context, text, NULL, &options), "");
    CHECK_STRING(glspv_get_shaderc_limit(0)->name, "MaxLights");
    CHECK_INT(glspv_get_shaderc_limit(0)->value, 8);
    CHECK(!glspv_get_shaderc_limit(glspv_limit_count()));
}

static void test_outputs_are_required_on_request(glspv_context *context)
{
    const char *vertex = "#version 450\nvoid main() {}";
    const char *fragment =
        "#version 450\nlayout(location = 0) in float x; void main() { gl_FragDepth = x; }";
    glspv_options options = GLSPV_OPTIONS_INIT;
    CHECK_STRING(complaint(context, vertex, fragment, &options), "unwritten-input");
    options.flags = GLSPV_REQUIRE_MATCHING_OUTPUTS;
    CHECK_STRING(complaint(context, vertex, fragment, &options), "input-without-output");
}

static void test_unread_output_on_request(glspv_context *context)
{
    const char *vertex = "#version 450\nlayout(location = 0) out float x; void main() { x = 1.0; }";
    const char *fragment = "#version 450\nvoid main() {}";
    glspv_options options = GLSPV_OPTIONS_INIT;
    CHECK_STRING(complaint(context, vertex, fragment, &options), "");
    options.warning_errors = &(glspv_warning){"unread-output", true};
    options.warning_error_count = 1;
    CHECK_STRING(complaint(context, vertex, fragment, &options), "unread-output");
}

/* Empty if the compile fails. */
static const char *listing(glspv_context *context, const char *vertex, glspv_options options)
{
    options.size = sizeof options;
    complaint(context, vertex, NULL, &options);
    const glspv_module *module = glspv_get_module(context, 0);
    const char *text = "";
    if (module)
        glspv_list_module(context, module->words, module->word_count, &text);
    return text;
}

static void test_version_is_assumed(glspv_context *context)
{
    glspv_options options = {.assumed_glsl_version = 310, .assumed_glsl_profile = GLSPV_PROFILE_ES};
    CHECK_CONTAINS(listing(context, "void main() {}", options), "Source ESSL 310");
    CHECK_INT(glspv_diagnostic_count(context), 0);
    CHECK_CONTAINS(listing(context, "#version 460\nvoid main() {}", options), "Source GLSL 460");
    options.assumed_glsl_profile = GLSPV_PROFILE_DEFAULT;
    CHECK_CONTAINS(listing(context, "void main() {}", options), "Source ESSL 310");
    options = (glspv_options){.target = GLSPV_TARGET_NONE,
                              .assumed_glsl_version = 100,
                              .assumed_glsl_profile = GLSPV_PROFILE_ES};
    listing(context, "void main() {}", options);
    CHECK_INT(glspv_diagnostic_count(context), 0);
}

static void test_gathered_block_is_only_named(glspv_context *context)
{
    const char *shader = "#version 450\nuniform vec4 at; void main() { gl_Position = at; }";
    const glspv_gathered_block block = {"Globals", GLSPV_ABSENT, GLSPV_ABSENT};
    glspv_options options = {.flags = GLSPV_RELAXED_VULKAN, .uniform_block = &block};
    CHECK_STRING(listing(context, shader, options), "");
    options.flags |= GLSPV_AUTO_MAP_BINDINGS;
    const char *text = listing(context, shader, options);
    CHECK(strstr(text, "\"Globals\"") && strstr(text, "Binding 0") &&
          strstr(text, "DescriptorSet 0"));
}

static void test_caller_describes_the_compile(glspv_context *context)
{
    const char *shader = "#version 450\nvoid main() {}";
    const glspv_source original = {"original.vert", "before and after", 6, GLSPV_STAGE_UNKNOWN};
    const char *const settings[] = {"nightly"};
    glspv_options options = {.target = GLSPV_TARGET_VULKAN_1_1,
                             .debug_level = GLSPV_DEBUG_LINES,
                             .debug_settings = settings,
                             .debug_setting_count = 1,
                             .debug_sources = &original,
                             .debug_source_count = 1};
    const char *text = listing(context, shader, options);
    CHECK(strstr(text, "\"original.vert\"") && strstr(text, "\"before\"") &&
          !strstr(text, "a.vert"));
    CHECK(strstr(text, "\"nightly\"") && strstr(text, "\"client vulkan100\""));

    glspv_debug_record record = {settings, 1, .compiler = "engine", .omits_declarations = true};
    options.debug_record = &record;
    options.debug_level = GLSPV_DEBUG_VARIABLES;
    text = listing(context, shader, options);
    CHECK(strstr(text, "\"nightly\"") && !strstr(text, "client") && !strstr(text, "engine"));
    record.arguments = "--fast";
    text = listing(context, shader, options);
    CHECK(strstr(text, "\"engine\"") && strstr(text, "DebugInfo.100"));
    record.directory = "work";
    CHECK_CONTAINS(listing(context, shader, options), "DebugInfo.102");

    shader = "#version 450\nvoid main() { int idle; { int busy = 1; } }";
    text = listing(context, shader, options);
    CHECK(strstr(text, "\"busy\"") && !strstr(text, "\"idle\"") && !strstr(text, "LexicalBlock"));
}

static void test_wrong_options_are_refused(glspv_context *context)
{
    const glspv_binding_shift shift = {.kind = (glspv_resource_kind)99};
    const glspv_gathered_block unnamed = {0};
    const glspv_options wrong[] = {
        {.size = sizeof *wrong, .binding_shift_count = 1},
        {.size = sizeof *wrong, .binding_shifts = &shift, .binding_shift_count = 1},
        {.size = sizeof *wrong, .default_set_count = 1},
        {.size = sizeof *wrong, .uniform_location_count = 1},
        {.size = sizeof *wrong, .block_backing_count = 1},
        {.size = sizeof *wrong, .counter_blocks = &unnamed},
        {.size = sizeof *wrong, .glsl_version = 65536 + 450},
        {.size = sizeof *wrong, .assumed_glsl_version = 65536 + 450},
        {.size = sizeof *wrong, .debug_setting_count = 1},
        {.size = sizeof *wrong, .debug_source_count = 1},
    };
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++)
        CHECK_STRING(complaint(context, "", NULL, &wrong[i]), "invalid-api-argument");
    const char *text = NULL;
    CHECK_INT(glspv_list_trees(context, &text), GLSPV_INVALID_ARGUMENT);
    CHECK_STRING(text, "");
}

static void test_warnings_are_errors_by_name(glspv_context *context)
{
    const char *text = "#version 450\nlayout(binding = 0) uniform sampler2DRect s;\n"
                       "void main() { float spare; }";
    glspv_source source = {"a.frag", text, strlen(text), GLSPV_STAGE_UNKNOWN};
    glspv_options options = GLSPV_OPTIONS_INIT;
    CHECK_INT(glspv_compile(context, &source, 1, &options), GLSPV_COMPILE_ERROR);
    options.flags = GLSPV_ALLOW_INVALID_MODULES | GLSPV_WARNINGS_AS_ERRORS;
    CHECK_INT(glspv_compile(context, &source, 1, &options), GLSPV_OK);
    CHECK_INT(glspv_diagnostic_count(context), 1);

    const glspv_warning errors[] = {
        {"invalid-for-vulkan", false}, {"unused-variable", true}, {"no-such-warning", true}};
    options.flags = 0;
    options.warning_errors = errors;
    options.warning_error_count = 1;
    CHECK_INT(glspv_compile(context, &source, 1, &options), GLSPV_OK);
    options.warning_error_count = 2;
    CHECK_INT(glspv_compile(context, &source, 1, &options), GLSPV_COMPILE_ERROR);
    options.warning_error_count = 3;
    CHECK_INT(glspv_compile(context, &source, 1, &options), GLSPV_INVALID_ARGUMENT);
}

int main(void)
{
    glspv_context *context = glspv_context_create(NULL);
    test_each_control_limit_stands_alone(context);
    test_shaderc_has_its_own_limits(context);
    test_outputs_are_required_on_request(context);
    test_unread_output_on_request(context);
    test_version_is_assumed(context);
    test_gathered_block_is_only_named(context);
    test_caller_describes_the_compile(context);
    test_wrong_options_are_refused(context);
    test_warnings_are_errors_by_name(context);
    glspv_context_destroy(context);
    return check_summary();
}
