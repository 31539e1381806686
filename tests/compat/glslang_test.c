/* libglslang and its limits, without glslang. clients/ compares the two. */
#include "compat/modules.h"
#include "glslang/Public/resource_limits_c.h"
#include "unit/check.h"

#define MAIN "void main() {}\n"

enum {
    MAX_SHADERS = 2,
    MAP_ALL = GLSLANG_SHADER_AUTO_MAP_BINDINGS | GLSLANG_SHADER_AUTO_MAP_LOCATIONS
};

typedef struct Fixture {
    glslang_program_t *program;
    glslang_shader_t *shaders[MAX_SHADERS];
    glslang_input_t inputs[MAX_SHADERS];
    size_t count;
} Fixture;

static glslang_shader_t *add(Fixture *fixture, glslang_stage_t stage, const char *text)
{
    glslang_input_t *input = &fixture->inputs[fixture->count];
    *input = (glslang_input_t){.language = GLSLANG_SOURCE_GLSL,
                               .stage = stage,
                               .client = GLSLANG_CLIENT_VULKAN,
                               .client_version = GLSLANG_TARGET_VULKAN_1_0,
                               .target_language = GLSLANG_TARGET_SPV,
                               .target_language_version = GLSLANG_TARGET_SPV_1_0,
                               .code = text,
                               .default_version = 450,
                               .resource = glslang_default_resource()};
    if (!fixture->program)
        fixture->program = glslang_program_create();
    glslang_shader_t *shader = fixture->shaders[fixture->count++] = glslang_shader_create(input);
    glslang_program_add_shader(fixture->program, shader);
    return shader;
}

static bool build(Fixture *fixture)
{
    for (size_t i = 0; i < fixture->count; i++) {
        if (glslang_shader_preprocess(fixture->shaders[i], &fixture->inputs[i]))
            glslang_shader_parse(fixture->shaders[i], &fixture->inputs[i]);
    }
    return glslang_program_link(fixture->program, 0);
}

static Module generate_with(const Fixture *fixture, glslang_stage_t stage,
                            glslang_spv_options_t *options)
{
    glslang_program_SPIRV_generate_with_options(fixture->program, stage, options);
    return (Module){glslang_program_SPIRV_get_ptr(fixture->program),
                    glslang_program_SPIRV_get_size(fixture->program)};
}

static Module generate(const Fixture *fixture, glslang_stage_t stage)
{
    return generate_with(fixture, stage, NULL);
}

static void finish(Fixture *fixture)
{
    for (size_t i = 0; i < fixture->count; i++)
        glslang_shader_delete(fixture->shaders[i]);
    glslang_program_delete(fixture->program);
    *fixture = (Fixture){0};
}

static void test_logs(void)
{
    Fixture fixture = {0};
    glslang_shader_t *shader = add(&fixture, GLSLANG_STAGE_VERTEX, "void main() { one;\ntwo; }\n");
    fixture.inputs[0].messages =
        GLSLANG_MSG_CASCADING_ERRORS_BIT | GLSLANG_MSG_DISPLAY_ERROR_COLUMN;
    CHECK(!build(&fixture));
    CHECK_STRING(glslang_shader_get_info_log(shader),
                 "ERROR: 0:1:15: 'one' is not declared\nERROR: 0:2:1: 'two' is not declared\n"
                 "ERROR: 2 compilation errors.  No code generated.\n\n");
    finish(&fixture);

    fixture = (Fixture){0};
    shader = add(&fixture, GLSLANG_STAGE_VERTEX, "void main() { int one = 1\n\nint two; }\n");
    CHECK(!build(&fixture));
    CHECK_CONTAINS(glslang_shader_get_info_log(shader), "ERROR: 0:3: ");
    CHECK_CONTAINS(glslang_shader_get_info_log(shader), "; it belongs on line 1");
    finish(&fixture);

    shader = add(&fixture, GLSLANG_STAGE_VERTEX, "#extension GL_NONE_such : enable\n" MAIN);
    CHECK(build(&fixture));
    CHECK_CONTAINS(glslang_shader_get_info_log(shader), "WARNING: 0:1: ");
    CHECK_STRING(glslang_program_get_info_log(fixture.program), "");
    finish(&fixture);

    add(&fixture, GLSLANG_STAGE_VERTEX, "layout(location = 0) out vec2 both;\n" MAIN);
    add(&fixture, GLSLANG_STAGE_FRAGMENT, "layout(location = 0) in vec3 both;\n" MAIN);
    CHECK(!build(&fixture));
    CHECK_CONTAINS(glslang_program_get_info_log(fixture.program), "ERROR: 0:1: 'both'");
    finish(&fixture);
}

static void test_optimizing(void)
{
    Fixture fixture = {0};
    add(&fixture, GLSLANG_STAGE_VERTEX, "layout(binding = 7) uniform sampler2D idle;\n" MAIN);
    CHECK(build(&fixture));
    Module module = generate_with(&fixture, GLSLANG_STAGE_VERTEX,
                                  &(glslang_spv_options_t){.optimize_size = true});
    CHECK(next_instruction(module, OP_NAME, NULL) && !next_instruction(module, OP_DECORATE, NULL));
    glslang_spv_options_t stripping = {.strip_debug_info = true, .generate_debug_info = true};
    module = generate_with(&fixture, GLSLANG_STAGE_VERTEX, &stripping);
    CHECK(!next_instruction(module, OP_NAME, NULL) && next_instruction(module, OP_DECORATE, NULL));
    glslang_spv_options_t skipping = {.optimize_performance = true, .disable_optimizer = true};
    module = generate_with(&fixture, GLSLANG_STAGE_VERTEX, &skipping);
    CHECK_INT(decoration_of(module, "idle", DECORATION_BINDING), 7);
    CHECK(!glslang_program_SPIRV_get_messages(fixture.program));
    finish(&fixture);
}

/* glslang crashes on several of these. */
static void test_calls_out_of_order(void)
{
    Fixture fixture = {0};
    glslang_shader_t *shader = add(&fixture, GLSLANG_STAGE_VERTEX, MAIN);
    CHECK(!glslang_shader_parse(shader, &fixture.inputs[0]));
    CHECK_CONTAINS(glslang_shader_get_info_log(shader), "call glslang_shader_preprocess first");
    CHECK(!glslang_program_map_io(fixture.program));
    CHECK_INT(generate(&fixture, GLSLANG_STAGE_VERTEX).count, 0);
    CHECK_CONTAINS(glslang_program_SPIRV_get_messages(fixture.program), "not linked");
    CHECK(build(&fixture));
    CHECK(!glslang_program_link(fixture.program, 0));
    CHECK_INT(generate(&fixture, GLSLANG_STAGE_COMPUTE).count, 0);
    CHECK_CONTAINS(glslang_program_SPIRV_get_messages(fixture.program), "no shader of this stage");
    CHECK_INT(first_operand(generate(&fixture, GLSLANG_STAGE_VERTEX), OP_ENTRY_POINT, 1),
              MODEL_VERTEX);
    CHECK(!glslang_program_SPIRV_get_messages(fixture.program));

    glslang_input_t input = fixture.inputs[0];
    input.language = GLSLANG_SOURCE_HLSL;
    shader = glslang_shader_create(&input);
    CHECK(!glslang_shader_preprocess(shader, &input));
    CHECK_CONTAINS(glslang_shader_get_info_log(shader), "compiles only GLSL");
    glslang_shader_delete(shader);
    input.stage = GLSLANG_STAGE_COUNT;
    CHECK(!glslang_shader_create(&input));
    finish(&fixture);
}

static Fixture link_unmapped(void)
{
    Fixture fixture = {0};
    glslang_shader_t *vertex = add(&fixture, GLSLANG_STAGE_VERTEX,
                                   "uniform sampler2D both;\nout vec2 a, b;\nvoid main() { a = b = "
                                   "texture(both, vec2(0)).xy; }\n");
    glslang_shader_t *fragment =
        add(&fixture, GLSLANG_STAGE_FRAGMENT,
            "uniform sampler2D own, both;\nin vec2 b, a;\nlayout(location = 0) in "
            "vec2 fixed_place;\nout vec4 color;\n"
            "void main() { color = texture(own, a) + texture(both, b); }\n");
    glslang_shader_set_options(vertex, MAP_ALL);
    glslang_shader_set_options(fragment, MAP_ALL);
    glslang_shader_shift_binding(fragment, GLSLANG_RESOURCE_TYPE_COMBINED_SAMPLER, 10);
    CHECK(build(&fixture));
    return fixture;
}

static void test_mapping(void)
{
    Fixture fixture = link_unmapped();
    CHECK_INT(decoration_of(generate(&fixture, GLSLANG_STAGE_FRAGMENT), "a", DECORATION_LOCATION),
              NOT_FOUND);

    CHECK(glslang_program_map_io(fixture.program));
    CHECK_INT(decoration_of(generate(&fixture, GLSLANG_STAGE_VERTEX), "both", DECORATION_BINDING),
              0);
    Module module = generate(&fixture, GLSLANG_STAGE_FRAGMENT);
    CHECK_INT(decoration_of(module, "both", DECORATION_BINDING), 11);
    CHECK_INT(decoration_of(module, "b", DECORATION_LOCATION), 2);

    glslang_mapper_t *mapper = glslang_glsl_mapper_create();
    CHECK(glslang_program_map_io(fixture.program));
    CHECK(!glslang_program_map_io_with_resolver_and_mapper(fixture.program, NULL, mapper));
    finish(&fixture);
    fixture = link_unmapped();
    CHECK(glslang_program_map_io_with_resolver_and_mapper(fixture.program, NULL, mapper));
    glslang_glsl_mapper_delete(mapper);
    CHECK_INT(decoration_of(generate(&fixture, GLSLANG_STAGE_VERTEX), "b", DECORATION_LOCATION), 2);
    module = generate(&fixture, GLSLANG_STAGE_FRAGMENT);
    CHECK_INT(decoration_of(module, "both", DECORATION_BINDING), 0);
    CHECK_INT(decoration_of(module, "own", DECORATION_BINDING), 10);
    CHECK_INT(decoration_of(module, "b", DECORATION_LOCATION), 2);
    finish(&fixture);
}

static void test_settings_of_each_stage(void)
{
    Fixture fixture = {0};
    const char *preambles[] = {"#define VALUE 1\n#define TARGET gl_Position\n",
                               "#define VALUE 2\n#define TARGET vec4 unused\n"};
    const char *text = "int value = VALUE;\nvoid main() { TARGET = vec4(value); }\n";
    glslang_shader_set_invert_y(add(&fixture, GLSLANG_STAGE_VERTEX, text), true);
    glslang_shader_set_entry_point(add(&fixture, GLSLANG_STAGE_FRAGMENT, text), "shade");
    glslang_shader_set_source_entry_point(fixture.shaders[1], "main");
    for (size_t i = 0; i < MAX_SHADERS; i++) {
        glslang_shader_set_preamble(fixture.shaders[i], preambles[i]);
        glslang_shader_set_preprocessed_code(fixture.shaders[i], text);
        CHECK(glslang_shader_parse(fixture.shaders[i], &fixture.inputs[i]));
    }
    CHECK(glslang_program_link(fixture.program, 0));
    Module module = generate(&fixture, GLSLANG_STAGE_VERTEX);
    CHECK_INT(first_operand(module, OP_CONSTANT, 3), 1);
    CHECK(next_instruction(module, OP_NEGATE, NULL));
    module = generate(&fixture, GLSLANG_STAGE_FRAGMENT);
    CHECK_INT(first_operand(module, OP_CONSTANT, 3), 2);
    const uint32_t *entry_point = next_instruction(module, OP_ENTRY_POINT, NULL);
    CHECK_STRING(entry_point ? (const char *)(entry_point + 3) : NULL, "shade");
    finish(&fixture);
}

/* The second shader has another limit, and both are gone once they are linked. */
static void test_shaders_differ_and_go(void)
{
    Fixture fixture = {0};
    glslang_resource_t limits = *glslang_default_resource();
    limits.max_draw_buffers = 5;
    add(&fixture, GLSLANG_STAGE_VERTEX, "int count = gl_MaxDrawBuffers;\n" MAIN);
    add(&fixture, GLSLANG_STAGE_FRAGMENT, "int count = gl_MaxDrawBuffers;\n" MAIN);
    fixture.inputs[1].resource = &limits;
    CHECK(build(&fixture));
    while (fixture.count > 0)
        glslang_shader_delete(fixture.shaders[--fixture.count]);
    glslang_spv_options_t options = {.generate_debug_info = true};
    CHECK_INT(first_operand(generate(&fixture, GLSLANG_STAGE_VERTEX), OP_CONSTANT, 3), 32);
    CHECK_INT(
        first_operand(generate_with(&fixture, GLSLANG_STAGE_FRAGMENT, &options), OP_CONSTANT, 3),
        5);
    finish(&fixture);

    add(&fixture, GLSLANG_STAGE_VERTEX, "layout(location = 0) out vec2 both;\n" MAIN);
    add(&fixture, GLSLANG_STAGE_FRAGMENT, "layout(location = 0) in vec3 both;\n" MAIN);
    fixture.inputs[1].resource = &limits;
    CHECK(!build(&fixture));
    finish(&fixture);
}

static void test_includes_from_files(void)
{
    Fixture fixture = {0};
    add(&fixture, GLSLANG_STAGE_VERTEX,
        "#extension GL_GOOGLE_include_directive : require\n#include \"" INCLUDED_FILES
        "/outer.glsl\"\nint sum = beside + above;\n" MAIN);
    CHECK(build(&fixture));
    CHECK_INT(first_operand(generate(&fixture, GLSLANG_STAGE_VERTEX), OP_CONSTANT, 3), 3);
    finish(&fixture);
}

static void test_limits(void)
{
    char *text = (char *)glslang_default_resource_string();
    glslang_decode_resource_limits(glslang_resource(), text);
    free(text);
    const glslang_resource_t *defaults = glslang_default_resource();
    CHECK(!memcmp(glslang_resource(), defaults, offsetof(glslang_resource_t, limits)));
    CHECK(glslang_resource()->limits.general_constant_matrix_vector_indexing);

    char saved[] =
        "\xEF\xBB\xBFMaxDrawBuffers 3\r\nMaxNothing 1\r\nMinProgramTexelOffset -20\r\nMaxSamples";
    glslang_decode_resource_limits(glslang_resource(), saved);
    Fixture fixture = {0};
    add(&fixture, GLSLANG_STAGE_VERTEX,
        "int sum = gl_MaxDrawBuffers - gl_MinProgramTexelOffset;\n" MAIN);
    fixture.inputs[0].resource = glslang_resource();
    CHECK(build(&fixture));
    CHECK_INT(first_operand(generate(&fixture, GLSLANG_STAGE_VERTEX), OP_CONSTANT, 3), 23);
    finish(&fixture);
}

int main(void)
{
    test_logs();
    test_optimizing();
    test_calls_out_of_order();
    test_mapping();
    test_settings_of_each_stage();
    test_shaders_differ_and_go();
    test_includes_from_files();
    test_limits();
    return check_summary();
}
