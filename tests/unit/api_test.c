#include "check.h"
#include "glspv.h"

static const char empty_shader[] = "#version 450\nvoid main() {}\n";
static const char wrong_shader[] = "#version 450\nvoid main() {\n    first;\n    second;\n}\n";

static glspv_source source_of(const char *name, const char *text)
{
    return (glspv_source){name, text, strlen(text), GLSPV_STAGE_UNKNOWN};
}

static glspv_status compile(glspv_context *context, const char *text, const glspv_options *options)
{
    glspv_source source = source_of("test.vert", text);
    return glspv_compile(context, &source, 1, options);
}

/* Empty if there is no module. */
static const char *listing_of_first_module(glspv_context *context)
{
    const glspv_module *module = glspv_get_module(context, 0);
    const char *text = "";
    if (module)
        glspv_list_module(context, module->words, module->word_count, &text);
    return text;
}

static void test_stage_names(void)
{
    CHECK_INT(glspv_stage_of_file("a/sky.frag"), GLSPV_STAGE_FRAGMENT);
    CHECK_INT(glspv_stage_of_file("hit.rchit.glsl"), GLSPV_STAGE_CLOSEST_HIT);
    CHECK_INT(glspv_stage_of_file("SKY.FRAG"), GLSPV_STAGE_FRAGMENT);
    CHECK_INT(glspv_stage_of_file("frag"), GLSPV_STAGE_UNKNOWN);
    CHECK_INT(glspv_stage_of_file("sky.frag/common.glsl"), GLSPV_STAGE_UNKNOWN);
    CHECK_INT(glspv_stage_of_file(NULL), GLSPV_STAGE_UNKNOWN);
    CHECK_STRING(glspv_stage_suffix(GLSPV_STAGE_MESH), "mesh");
    CHECK(!glspv_stage_suffix(GLSPV_STAGE_UNKNOWN));
}

static void test_modules_come_in_stage_order(glspv_context *context)
{
    glspv_source sources[] = {source_of("a.frag", empty_shader), source_of("a.vert", empty_shader)};
    CHECK_INT(glspv_compile(context, sources, 2, NULL), GLSPV_OK);
    CHECK_INT(glspv_module_count(context), 2);
    CHECK_CONTAINS(listing_of_first_module(context), "EntryPoint Vertex 4  \"main\"");
    const glspv_module *second = glspv_get_module(context, 1);
    CHECK(second && second->stage == GLSPV_STAGE_FRAGMENT);
    CHECK(!glspv_get_module(context, 2));
    CHECK_STRING(glspv_format_diagnostics(context, GLSPV_FORMAT_RICH, 0), "");
}

static void test_targets(glspv_context *context)
{
    glspv_options options = GLSPV_OPTIONS_INIT;
    options.target = GLSPV_TARGET_VULKAN_1_2;
    options.entry_point = "start";
    compile(context, empty_shader, &options);
    CHECK_CONTAINS(listing_of_first_module(context), "Module Version 10500");
    CHECK_CONTAINS(listing_of_first_module(context), "EntryPoint Vertex 4  \"start\"");
    options.spirv_version = GLSPV_SPIRV_VERSION(1, 4);
    compile(context, empty_shader, &options);
    CHECK_CONTAINS(listing_of_first_module(context), "Module Version 10400");

    options.target = GLSPV_TARGET_NONE;
    CHECK_INT(compile(context, empty_shader, &options), GLSPV_OK);
    CHECK_INT(glspv_module_count(context), 0);
    CHECK_INT(compile(context, "#version 450\n", &options), GLSPV_LINK_ERROR);
    options.flags = GLSPV_CHECK_UNITS_ONLY;
    CHECK_INT(compile(context, "#version 450\n", &options), GLSPV_OK);
}

static void test_diagnostics(glspv_context *context)
{
    CHECK_INT(compile(context, wrong_shader, NULL), GLSPV_COMPILE_ERROR);
    CHECK_INT(glspv_module_count(context), 0);
    CHECK_INT(glspv_diagnostic_count(context), 2);
    CHECK(!glspv_get_diagnostic(context, 2));
    const glspv_diagnostic *second = glspv_get_diagnostic(context, 1);
    if (second) {
        CHECK_INT(second->severity, GLSPV_SEVERITY_ERROR);
        CHECK_STRING(second->name, "undeclared-name");
        CHECK_STRING(second->file, "test.vert");
        CHECK_INT(second->line, 4);
        CHECK_INT(second->column, 5);
    }
    CHECK_CONTAINS(glspv_format_diagnostics(context, GLSPV_FORMAT_RICH, 0),
                   "test.vert:3:5: error: ");
    CHECK_CONTAINS(glspv_format_diagnostics(context, GLSPV_FORMAT_RICH, GLSPV_FORMAT_COLOR),
                   "\033[");
    CHECK_CONTAINS(glspv_format_diagnostics(context, GLSPV_FORMAT_GLSLANG, 0),
                   "ERROR: test.vert:3: ");

    glspv_options options = GLSPV_OPTIONS_INIT;
    options.max_errors = 1;
    compile(context, wrong_shader, &options);
    CHECK_INT(glspv_diagnostic_count(context), 1);
}

/* As "line:column-line:column". */
static const char *first_range(glspv_context *context, const char *text)
{
    static char range[64];
    compile(context, text, NULL);
    const glspv_diagnostic *found = glspv_get_diagnostic(context, 0);
    if (!found)
        return NULL;
    snprintf(range, sizeof range, "%u:%u-%u:%u", (unsigned)found->start_line,
             (unsigned)found->start_column, (unsigned)found->end_line, (unsigned)found->end_column);
    return range;
}

static void test_ranges(glspv_context *context)
{
    CHECK_STRING(first_range(context, wrong_shader), "3:5-3:10");
    CHECK_STRING(first_range(context, "#version 450\n/* \xC3\xA9 */ int a = bad;\n"), "2:17-2:20");
    CHECK_STRING(first_range(context, "#version 450\nint a = true +\n  vec2(1);\n"), "2:9-3:10");
    CHECK_STRING(first_range(context, "#version 450\n#define BAD bad\nint a = BAD;\n"), "3:9-3:12");
    CHECK_STRING(first_range(context, "#version 450\n"), "0:0-0:0");
    CHECK_STRING(glspv_status_text(GLSPV_LINK_ERROR), "link error");
}

static bool include_one_header(void *user, const glspv_include_request *request,
                               glspv_include_result *result)
{
    static const char header[] = "const int answer = VALUE;\n";
    *(uint32_t *)user = request->depth;
    if (strcmp(request->path, "answer.glsl") != 0) {
        result->error = "not on the menu";
        return false;
    }
    *result =
        (glspv_include_result){.name = "answer.glsl", .text = header, .length = strlen(header)};
    return true;
}

#define INCLUDING(path)                                                                            \
    "#version 450\n#extension GL_GOOGLE_include_directive : require\n#include \"" path "\"\n"      \
    "void main() { int i = answer; }\n"

static void test_macros_and_includes(glspv_context *context)
{
    const glspv_macro macros[] = {{"VALUE=1", false}, {"VALUE", true}, {"VALUE=42", false}};
    uint32_t depth = 0;
    glspv_options options = GLSPV_OPTIONS_INIT;
    options.macros = macros;
    options.macro_count = sizeof macros / sizeof *macros;
    CHECK_INT(compile(context, INCLUDING("answer.glsl"), &options), GLSPV_COMPILE_ERROR);

    options.include = include_one_header;
    options.include_user = &depth;
    CHECK_INT(compile(context, INCLUDING("answer.glsl"), &options), GLSPV_OK);
    CHECK_INT(depth, 1);
    CHECK_CONTAINS(listing_of_first_module(context), "Constant 42\n");
    CHECK_INT(compile(context, INCLUDING("other.glsl"), &options), GLSPV_COMPILE_ERROR);
    CHECK_CONTAINS(glspv_format_diagnostics(context, GLSPV_FORMAT_RICH, 0), "not on the menu");
}

static void check_refused(glspv_context *context, glspv_status status, const char *reason)
{
    const glspv_diagnostic *diagnostic = glspv_get_diagnostic(context, 0);
    CHECK_INT(status, GLSPV_INVALID_ARGUMENT);
    CHECK_STRING(diagnostic ? diagnostic->name : NULL, "invalid-api-argument");
    CHECK_CONTAINS(diagnostic ? diagnostic->message : NULL, reason);
}

static void check_options_refused(glspv_context *context, glspv_options options, const char *reason)
{
    options.size = sizeof options;
    check_refused(context, compile(context, empty_shader, &options), reason);
}

static void test_invalid_arguments(glspv_context *context)
{
    glspv_source nameless = source_of(NULL, empty_shader);
    glspv_source stageless = source_of("common.glsl", empty_shader);
    CHECK_INT(compile(NULL, empty_shader, NULL), GLSPV_INVALID_ARGUMENT);
    check_refused(context, glspv_compile(context, NULL, 0, NULL), "no source");
    check_refused(context, glspv_compile(context, &nameless, 1, NULL), "name");
    check_refused(context, glspv_compile(context, &stageless, 1, NULL), "stage");
    check_refused(context, compile(context, empty_shader, &(glspv_options){0}), "size");
    check_options_refused(context, (glspv_options){.flags = UINT64_MAX}, "flag");
    check_options_refused(context, (glspv_options){.target = (glspv_target)99}, "target");
    check_options_refused(context, (glspv_options){.spirv_version = 15}, "version");
    check_options_refused(context, (glspv_options){.macro_count = 1}, "macro");

    const char *text = NULL;
    CHECK_INT(glspv_list_module(context, NULL, 5, &text), GLSPV_INVALID_ARGUMENT);
    CHECK_INT(glspv_list_module(context, NULL, 0, &text), GLSPV_INVALID_MODULE);
    CHECK_CONTAINS(text, "too short");
}

static void test_options_of_other_releases(glspv_context *context)
{
    glspv_options older = {.size = offsetof(glspv_options, entry_point), .entry_point = "unseen"};
    compile(context, empty_shader, &older);
    CHECK_CONTAINS(listing_of_first_module(context), "EntryPoint Vertex 4  \"main\"");

    struct {
        glspv_options known;
        uint64_t added;
    } newer = {.known.size = sizeof newer};
    CHECK_INT(compile(context, empty_shader, &newer.known), GLSPV_OK);
    newer.added = 1;
    check_refused(context, compile(context, empty_shader, &newer.known), "newer");
}

int main(void)
{
    glspv_context *context = glspv_context_create(NULL);
    test_stage_names();
    test_modules_come_in_stage_order(context);
    test_targets(context);
    test_diagnostics(context);
    test_ranges(context);
    test_macros_and_includes(context);
    test_invalid_arguments(context);
    test_options_of_other_releases(context);
    glspv_context_destroy(context);
    return check_summary();
}
