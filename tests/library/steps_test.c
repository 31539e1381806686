/* What glspv.h promises of units and programs. That steps give what a compile gives is checked for
 * every test shader, by the runner. */
#include "glspv.h"
#include "unit/check.h"

#define SOURCE(name, text)                                                                         \
    {                                                                                              \
        name, text, sizeof(text) - 1, GLSPV_STAGE_UNKNOWN                                          \
    }

/* Linking sizes its array, drops its function and marks its sum; mapping numbers its resources. */
static const glspv_source shared =
    SOURCE("shared.frag", "#version 450\n"
                          "uniform sampler2D maps[];\n"
                          "float unused() { return 1.0; }\n"
                          "vec4 shade(vec2 at) {\n"
                          "    precise vec4 sum = texture(maps[1], at) * 2.0 + 1.0;\n"
                          "    return sum;\n"
                          "}\n");
static const glspv_source mains[] = {
    SOURCE("a.frag", "#version 450\nout vec4 color;\nvec4 shade(vec2 at);\n"
                     "void main() { color = shade(vec2(0)); }\n"),
    SOURCE("b.frag", "#version 450\nuniform sampler2D first, maps[];\nout vec4 color;\n"
                     "float unused();\nvec4 shade(vec2 at);\n"
                     "void main() {\n"
                     "    color = texture(maps[6], shade(texture(first, vec2(unused())).xy).xy);\n"
                     "}\n"),
};
static const glspv_options mapping = {sizeof mapping,
                                      .flags = GLSPV_AUTO_MAP_LOCATIONS | GLSPV_AUTO_MAP_BINDINGS};

static bool are_same(const glspv_module *a, const glspv_module *b)
{
    return a && b && a->word_count == b->word_count &&
           memcmp(a->words, b->words, a->word_count * sizeof *a->words) == 0;
}

static const char *first_diagnostic(const glspv_context *context)
{
    const glspv_diagnostic *diagnostic = glspv_get_diagnostic(context, 0);
    return diagnostic ? diagnostic->name : "";
}

static void test_one_unit_in_two_programs(glspv_context *home, glspv_context *context)
{
    glspv_context *whole = glspv_context_create(NULL);
    const glspv_unit *units[2];
    CHECK_INT(glspv_parse(home, &shared, &mapping, &units[1]), GLSPV_OK);
    for (size_t i = 0; i < 4; i++) {
        const glspv_source sources[] = {mains[i % 2], shared};
        glspv_program *program;
        const glspv_module *module;
        CHECK_INT(glspv_compile(whole, sources, 2, &mapping), GLSPV_OK);
        CHECK_INT(glspv_parse(context, &sources[0], &mapping, &units[0]), GLSPV_OK);
        CHECK_INT(glspv_link(context, units, 2, &mapping, &program), GLSPV_OK);
        CHECK_INT(glspv_map(program, GLSPV_NUMBER_BY_STAGE, &mapping), GLSPV_OK);
        CHECK_INT(glspv_generate(program, GLSPV_STAGE_FRAGMENT, &mapping, &module), GLSPV_OK);
        CHECK(are_same(module, glspv_get_module(whole, 0)));
    }
    glspv_context_destroy(whole);
}

static const glspv_source lone =
    SOURCE("lone.frag", "#version 450\nlayout(location = 0) out vec4 color;\n"
                        "void main() { color = vec4(1.0); }\n");

static void test_generating_again(glspv_context *context)
{
    const glspv_options small = {sizeof small, .flags = GLSPV_STRIP_DEBUG_INFO};
    const glspv_unit *unit;
    glspv_program *program;
    const glspv_module *module;
    const glspv_reflection *reflection;
    glspv_parse(context, &lone, NULL, &unit);
    CHECK_INT(glspv_link(context, &unit, 1, NULL, &program), GLSPV_OK);
    CHECK_INT(glspv_reflect(context, &reflection), GLSPV_OK);
    CHECK_INT(glspv_generate(program, GLSPV_STAGE_FRAGMENT, NULL, &module), GLSPV_OK);
    glspv_module first = *module;
    CHECK_INT(glspv_generate(program, GLSPV_STAGE_FRAGMENT, &small, &module), GLSPV_OK);
    CHECK(module->word_count < first.word_count);
    CHECK_INT(glspv_generate(program, GLSPV_STAGE_VERTEX, NULL, &module), GLSPV_INVALID_ARGUMENT);
    CHECK(!module);
    CHECK_INT(glspv_generate(program, GLSPV_STAGE_FRAGMENT, NULL, &module), GLSPV_OK);
    CHECK(are_same(module, &first));

    CHECK_INT(glspv_map(program, GLSPV_NUMBER_BY_STAGE, NULL), GLSPV_OK);
    CHECK_INT(glspv_map(program, GLSPV_NUMBER_BY_STAGE, NULL), GLSPV_INVALID_ARGUMENT);
    glspv_compile(context, &lone, 1, NULL);
    CHECK_INT(glspv_generate(program, GLSPV_STAGE_FRAGMENT, NULL, &module), GLSPV_INVALID_ARGUMENT);
}

static size_t live_bytes;

static void *allocate_counted(void *user, size_t size)
{
    (void)user;
    live_bytes += size;
    return malloc(size);
}

static void release_counted(void *user, void *memory, size_t size)
{
    (void)user;
    live_bytes -= size;
    free(memory);
}

static void test_each_module_costs_the_same(void)
{
    enum { COUNT = 20 };
    glspv_context *context =
        glspv_context_create(&(glspv_allocator){allocate_counted, release_counted, NULL});
    const glspv_unit *unit;
    glspv_program *program;
    const glspv_module *module;
    glspv_parse(context, &lone, NULL, &unit);
    glspv_link(context, &unit, 1, NULL, &program);
    size_t halfway = 0;
    for (int i = 0; i < 2 * COUNT; i++) {
        halfway = i == COUNT ? live_bytes : halfway;
        CHECK_INT(glspv_generate(program, GLSPV_STAGE_FRAGMENT, NULL, &module), GLSPV_OK);
    }
    CHECK(live_bytes < 3 * halfway);
    glspv_context_destroy(context);
}

static void test_numbering_across_stages(glspv_context *home, glspv_context *context)
{
    static const glspv_source vertex =
        SOURCE("a.vert", "#version 450\nout float a, b; void main() { a = b = 1; }");
    static const glspv_source fragment =
        SOURCE("a.frag", "#version 450\nin float b, a; void main() { gl_FragDepth = a + b; }");
    const glspv_unit *units[2];
    glspv_program *program;
    const glspv_active_resources *active;
    glspv_parse(context, &vertex, &mapping, &units[0]);
    glspv_parse(home, &fragment, &mapping, &units[1]);
    glspv_link(context, units, 2, &mapping, &program);
    CHECK_INT(glspv_map(program, GLSPV_NUMBER_ACROSS_STAGES, &mapping), GLSPV_OK);
    const glspv_reflection *reflection;
    CHECK_INT(glspv_reflect(context, &reflection), GLSPV_OK);
    CHECK_INT(reflection->interfaces[1]->inputs.items[0]->location, 1);
    CHECK_INT(reflection->interfaces[0]->outputs.items[1]->location, 1);
    CHECK_INT(glspv_reflect_active(context, 0, &active), GLSPV_OK);
    CHECK_INT(active->counts[GLSPV_ACTIVE_OUTPUTS], 1);
    CHECK_STRING(active->lists[GLSPV_ACTIVE_OUTPUTS][0]->name, "gl_FragDepth");
    CHECK_INT(glspv_reflect_active(home, 0, &active), GLSPV_INVALID_ARGUMENT);
    CHECK(!active);
}

static void test_failures(glspv_context *home, glspv_context *context)
{
    static const glspv_source wrong = SOURCE("wrong.vert", "#version 450\nvoid main() { x; }\n");
    const glspv_options opengl = {sizeof opengl, .target = GLSPV_TARGET_OPENGL};
    const glspv_unit *units[2];
    glspv_program *program;
    CHECK_INT(glspv_parse(context, &wrong, NULL, &units[0]), GLSPV_COMPILE_ERROR);
    CHECK(!units[0]);
    CHECK_INT(glspv_link(context, units, 1, NULL, &program), GLSPV_INVALID_ARGUMENT);
    CHECK_INT(glspv_map(program, GLSPV_NUMBER_BY_STAGE, NULL), GLSPV_INVALID_ARGUMENT);

    glspv_parse(home, &lone, NULL, &units[0]);
    units[1] = units[0];
    CHECK_INT(glspv_link(context, units, 2, NULL, &program), GLSPV_LINK_ERROR);
    CHECK_STRING(glspv_get_diagnostic(context, 0)->file, "lone.frag");

    glspv_parse(context, &lone, NULL, &units[1]);
    CHECK_INT(glspv_link(context, units, 2, NULL, &program), GLSPV_INVALID_ARGUMENT);

    glspv_parse(home, &lone, NULL, &units[1]);
    glspv_parse(context, &lone, &opengl, &units[0]);
    CHECK_INT(glspv_link(context, units, 2, NULL, &program), GLSPV_LINK_ERROR);
    CHECK_STRING(first_diagnostic(context), "units-disagree");
}

static void test_mapping_repeats_no_warning(glspv_context *home, glspv_context *context)
{
    static const glspv_source vertex = SOURCE("a.vert", "#version 450\nvoid main() {}\n");
    static const glspv_source fragment =
        SOURCE("a.frag", "#version 450\nlayout(location = 1) in vec4 tint;\nout vec4 color;\n"
                         "void main() { color = tint; }\n");
    glspv_options lenient = mapping;
    lenient.flags |= GLSPV_ALLOW_INVALID_MODULES;
    const glspv_unit *units[2];
    glspv_program *program;
    glspv_parse(context, &fragment, &lenient, &units[0]);
    glspv_parse(home, &vertex, &lenient, &units[1]);
    CHECK_INT(glspv_link(context, units, 2, &lenient, &program), GLSPV_OK);
    CHECK_STRING(first_diagnostic(context), "unwritten-input");
    CHECK_INT(glspv_map(program, GLSPV_NUMBER_BY_STAGE, &lenient), GLSPV_OK);
    CHECK_INT(glspv_diagnostic_count(context), 0);
}

static void test_pragmas_follow_a_unit(glspv_context *home, glspv_context *context)
{
    static const glspv_source vertex = SOURCE("a.vert", "#version 450\nvoid main() {}\n");
    static const glspv_source fragment =
        SOURCE("a.frag", "#version 450\nlayout(location = 0) in vec4 early;\n"
                         "#pragma glspv diagnostic ignored \"unwritten-input\"\n"
                         "layout(location = 1) in vec4 late;\nout vec4 color;\n"
                         "void main() { color = early + late; }\n");
    /* First where it was parsed, and then as a copy. */
    for (int place = 0; place < 2; place++) {
        const glspv_unit *units[2];
        glspv_program *program;
        glspv_parse(place ? home : context, &fragment, &mapping, &units[place]);
        glspv_parse(place ? context : home, &vertex, &mapping, &units[1 - place]);
        CHECK_INT(glspv_link(context, units, 2, &mapping, &program), GLSPV_LINK_ERROR);
        CHECK_INT(glspv_diagnostic_count(context), 1);
        CHECK_INT(glspv_get_diagnostic(context, 0)->line, 2);
    }
}

static void test_size_limit(glspv_context *home, glspv_context *context)
{
    enum { SIZE = 8 << 20, COPIES = 33 };
    char *text = memset(malloc(SIZE), ' ', SIZE);
    memcpy(text, lone.text, lone.length);
    const glspv_unit *units[COPIES];
    glspv_program *program;
    glspv_parse(home, &(glspv_source){"large.frag", text, SIZE, GLSPV_STAGE_UNKNOWN}, NULL, units);
    for (size_t i = 1; i < COPIES; i++)
        units[i] = units[0];
    CHECK_INT(glspv_link(context, units, COPIES, NULL, &program), GLSPV_LINK_ERROR);
    CHECK_STRING(first_diagnostic(context), "program-size-limit");
    free(text);
}

static void test_preprocessing(glspv_context *context)
{
    static const glspv_source source = SOURCE("a.comp", "#version 450\n#define N 7\nint n = N;\n");
    const char *text;
    CHECK_INT(glspv_preprocess(context, &source, NULL, &text), GLSPV_OK);
    CHECK_CONTAINS(text, "n = 7");

    /* What a target or a stage cannot have is for the compile of the text to say. */
    static const glspv_source early =
        SOURCE("a.vert", "#version 460\n#extension GL_EXT_mesh_shader : require\n");
    CHECK_INT(glspv_preprocess(context, &early, NULL, &text), GLSPV_OK);

    static const glspv_source more[] = {SOURCE(NULL, "int a = __LINE__;"),
                                        SOURCE("last", "\nlost b;")};
    const glspv_options options = {sizeof options, .more_strings = more, .more_string_count = 2};
    CHECK_INT(glspv_preprocess(context, &source, &options, &text), GLSPV_OK);
    CHECK_CONTAINS(text, "n = 7;\nint a = 1;\n\nlost b;");
    CHECK_INT(glspv_compile(context, &source, 1, &options), GLSPV_COMPILE_ERROR);
    CHECK_STRING(glspv_get_diagnostic(context, 0)->file, "last");
    CHECK_INT(glspv_get_diagnostic(context, 0)->line, 2);
}

int main(void)
{
    glspv_context *home = glspv_context_create(NULL), *context = glspv_context_create(NULL);
    test_one_unit_in_two_programs(home, context);
    test_generating_again(context);
    test_each_module_costs_the_same();
    test_numbering_across_stages(home, context);
    test_failures(home, context);
    test_mapping_repeats_no_warning(home, context);
    test_pragmas_follow_a_unit(home, context);
    test_size_limit(home, context);
    test_preprocessing(context);
    glspv_context_destroy(home);
    glspv_context_destroy(context);
    return check_summary();
}
