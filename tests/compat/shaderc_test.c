/* libshaderc, without shaderc. clients/ compares the two. */
#include "compat/modules.h"
#include "glspv.h"
#include "shaderc/shaderc.h"
#include "unit/check.h"

#define MAIN "void main() {}\n"

static shaderc_compiler_t compiler;
static shaderc_compilation_result_t result;

/* Replaces `result`, and returns its status. */
static int compile(const char *text, shaderc_shader_kind kind, shaderc_compile_options_t options)
{
    shaderc_result_release(result);
    result =
        shaderc_compile_into_spv(compiler, text, strlen(text), kind, "a.frag", "main", options);
    return (int)shaderc_result_get_compilation_status(result);
}

static Module module(void)
{
    return (Module){(const void *)shaderc_result_get_bytes(result),
                    shaderc_result_get_length(result) / sizeof(uint32_t)};
}

static const char *message(void)
{
    return shaderc_result_get_error_message(result);
}

static long long model_of(const char *text, shaderc_shader_kind kind)
{
    shaderc_compile_options_t options = shaderc_compile_options_initialize();
    shaderc_compile_options_set_target_spirv(options, GLSPV_SPIRV_VERSION(1, 4));
    compile(text, kind, options);
    shaderc_compile_options_release(options);
    return first_operand(module(), OP_ENTRY_POINT, 1);
}

static void test_kinds(void)
{
    const char *plain = "#version 460\n" MAIN;
    const char *named = "#version 460\n#pragma shader_stage(compute)\n" MAIN;
    CHECK_INT(model_of(named, shaderc_fragment_shader), MODEL_FRAGMENT);
    CHECK_INT(model_of(named, shaderc_glsl_infer_from_source), MODEL_COMPUTE);
    CHECK_INT(model_of(named, shaderc_glsl_default_vertex_shader), MODEL_COMPUTE);
    CHECK_INT(model_of(plain, shaderc_glsl_default_vertex_shader + shaderc_fragment_shader),
              MODEL_FRAGMENT);
    CHECK_INT(model_of(plain, shaderc_glsl_default_raygen_shader + shaderc_miss_shader -
                                  shaderc_raygen_shader),
              MODEL_MISS);
    CHECK_INT(compile(plain, shaderc_glsl_infer_from_source, NULL),
              shaderc_compilation_status_invalid_stage);
    CHECK_INT(compile(plain, (shaderc_shader_kind)-1, NULL),
              shaderc_compilation_status_invalid_stage);
    CHECK_INT(compile("#version 460\n#pragma shader_stage(pixel)\n", shaderc_glsl_infer_from_source,
                      NULL),
              shaderc_compilation_status_compilation_error);
    CHECK_CONTAINS(message(), "a.frag:2: error: '#pragma shader_stage' names no stage");
}

static void test_diagnostics(void)
{
    CHECK_INT(compile("#version 450\nvoid main() { one;\ntwo; }\n", shaderc_vertex_shader, NULL),
              shaderc_compilation_status_compilation_error);
    CHECK_STRING(
        message(),
        "a.frag:2: error: 'one' is not declared\na.frag:3: error: 'two' is not declared\n");
    CHECK_INT(shaderc_result_get_num_errors(result), 2);
    CHECK_INT(shaderc_result_get_length(result), 0);

    compile("#version 450\nfloat radius;\nvoid main() { radios; }\n", shaderc_vertex_shader, NULL);
    CHECK_CONTAINS(message(), "a.frag:3: error: 'radios' is not declared; did you mean 'radius'?");

    const char *doubtful = "#version 450\n#extension GL_NONE_such : warn\n" MAIN;
    shaderc_compile_options_t options = shaderc_compile_options_initialize();
    CHECK_INT(compile(doubtful, shaderc_vertex_shader, options),
              shaderc_compilation_status_success);
    CHECK_INT(shaderc_result_get_num_warnings(result), 1);
    shaderc_compile_options_set_warnings_as_errors(options);
    CHECK_INT(compile(doubtful, shaderc_vertex_shader, options),
              shaderc_compilation_status_compilation_error);
    shaderc_compile_options_set_suppress_warnings(options);
    CHECK_INT(compile(doubtful, shaderc_vertex_shader, options),
              shaderc_compilation_status_success);
    CHECK_STRING(message(), "");

    shaderc_compile_options_set_hlsl_io_mapping(options, true);
    CHECK_INT(compile(doubtful, shaderc_vertex_shader, options),
              shaderc_compilation_status_compilation_error);
    CHECK_CONTAINS(message(), "rules of HLSL");
    shaderc_compile_options_set_source_language(options, shaderc_source_language_hlsl);
    CHECK_INT(compile(doubtful, shaderc_vertex_shader, options),
              shaderc_compilation_status_compilation_error);
    CHECK_CONTAINS(message(), "compiles only GLSL");
    shaderc_compile_options_release(options);

    shaderc_result_release(result);
    result = shaderc_compile_into_spv(compiler, NULL, 1, shaderc_vertex_shader, NULL, NULL, NULL);
    CHECK_CONTAINS(message(), "is NULL");
}

static void test_options(void)
{
    const char *text = "#version 450\nint sum = SIZE + gl_MaxDrawBuffers + gl_MaxVertexAttribs;\n"
                       "layout(binding = 1) uniform Block { int member; } block;\n" MAIN;
    shaderc_compile_options_t original = shaderc_compile_options_initialize();
    shaderc_compile_options_add_macro_definition(original, "SIZE", 4, "100", 3);
    shaderc_compile_options_set_binding_base(original, shaderc_uniform_kind_buffer, 10);
    shaderc_compile_options_t clone = shaderc_compile_options_clone(original);
    shaderc_compile_options_add_macro_definition(clone, "SIZED", 4, "2000", 3);
    shaderc_compile_options_set_limit(clone, shaderc_limit_max_draw_buffers, 1);
    shaderc_compile_options_set_limit(clone, (shaderc_limit)1000, 0);
    shaderc_compile_options_set_binding_base_for_stage(clone, shaderc_vertex_shader,
                                                       shaderc_uniform_kind_buffer, 20);

    compile(text, shaderc_vertex_shader, original);
    CHECK_INT(first_operand(module(), OP_CONSTANT, 3), 100 + 8 + 16);
    CHECK_INT(decoration_of(module(), "block", DECORATION_BINDING), 11);
    shaderc_compile_options_release(original);
    compile(text, shaderc_vertex_shader, clone);
    CHECK_INT(first_operand(module(), OP_CONSTANT, 3), 200 + 1 + 16);
    CHECK_INT(decoration_of(module(), "block", DECORATION_BINDING), 21);
    compile(text, shaderc_fragment_shader, clone);
    CHECK_INT(decoration_of(module(), "block", DECORATION_BINDING), 11);
    shaderc_compile_options_release(clone);
}

/* Each call leaves a letter in `user`: capitals find, and small letters release. */
static shaderc_include_result *find(void *user, const char *path, int form, const char *includer,
                                    size_t depth)
{
    static shaderc_include_result answers[] = {
        {"Axx", 1, "#include \"B\"\n!", 13, "a"}, {"B", 1, "", 0, "b"}, {"", 0, "gone!", 4, "c"}};
    CHECK_STRING(includer, depth == 1 ? "a.frag" : "A");
    CHECK(form == shaderc_include_type_relative || *path == 'C');
    strncat(user, path, 1);
    return &answers[*path - 'A'];
}

static void release(void *user, shaderc_include_result *answer)
{
    strncat(user, answer->user_data, 1);
}

/* An include's path is its text. */
static shaderc_include_result *echo(void *user, const char *path, int form, const char *includer,
                                    size_t depth)
{
    (void)form, (void)includer, (void)depth;
    static shaderc_include_result answer;
    answer = (shaderc_include_result){"echo", strlen("echo"), path, strlen(path), NULL};
    ++*(int *)user;
    return &answer;
}

static void keep(void *user, shaderc_include_result *answer)
{
    (void)user, (void)answer;
}

static void test_default_stage_with_includes(void)
{
    int requests = 0;
    shaderc_compile_options_t options = shaderc_compile_options_initialize();
    shaderc_compile_options_set_include_callbacks(options, echo, keep, &requests);
    compile("#version 450\n#include \"int x;\"\n" MAIN, shaderc_glsl_default_fragment_shader,
            options);
    CHECK_INT(first_operand(module(), OP_ENTRY_POINT, 1), MODEL_FRAGMENT);
    CHECK_INT(requests, 1);
    compile("#version 450\n#include \"int x = y;\"\n" MAIN, shaderc_glsl_default_fragment_shader,
            options);
    CHECK_INT(shaderc_result_get_num_errors(result), 1);
    shaderc_compile_options_release(options);
}

static void test_includes(void)
{
    char calls[32] = "";
    shaderc_compile_options_t options = shaderc_compile_options_initialize();
    shaderc_compile_options_set_include_callbacks(options, find, release, calls);
    compile("#version 450\n#include \"A\"\n#include \"C\"\n" MAIN, shaderc_vertex_shader, options);
    CHECK_STRING(calls, "ABbaCcCc");
    CHECK_STRING(message(), "a.frag:3: error: cannot include 'C': gone\n");
    shaderc_compile_options_release(options);
}

static void test_optimizing(void)
{
    const char *idle = "#version 450\nlayout(binding = 7) uniform sampler2D idle;\n" MAIN;
    for (shaderc_optimization_level level = shaderc_optimization_level_size;
         level <= shaderc_optimization_level_performance; level++) {
        shaderc_compile_options_t options = shaderc_compile_options_initialize();
        shaderc_compile_options_set_optimization_level(options, level);
        CHECK_INT(compile(idle, shaderc_vertex_shader, options),
                  shaderc_compilation_status_success);
        CHECK_STRING(message(), "");
        CHECK(!next_instruction(module(), OP_NAME, NULL));
        CHECK(!next_instruction(module(), OP_DECORATE, NULL));
        shaderc_compile_options_set_preserve_bindings(options, true);
        shaderc_compile_options_set_generate_debug_info(options);
        compile(idle, shaderc_vertex_shader, options);
        CHECK_INT(decoration_of(module(), "idle", DECORATION_BINDING), 7);
        shaderc_compile_options_release(options);
    }
}

static int assemble(const char *text, shaderc_compile_options_t options)
{
    shaderc_compilation_result_t before = result;
    result = shaderc_assemble_into_spv(compiler, text, strlen(text), options);
    shaderc_result_release(before);
    return (int)shaderc_result_get_compilation_status(result);
}

static void test_assembly(void)
{
    const char *text = "#version 450\n" MAIN;
    shaderc_compile_options_t options = shaderc_compile_options_initialize();
    shaderc_compile_options_set_target_spirv(options, GLSPV_SPIRV_VERSION(1, 3));
    shaderc_result_release(result);
    result = shaderc_compile_into_spv_assembly(compiler, text, strlen(text), shaderc_vertex_shader,
                                               "a", "main", options);
    CHECK_CONTAINS(shaderc_result_get_bytes(result), "OpEntryPoint Vertex %main \"main\"");
    CHECK_INT(assemble(shaderc_result_get_bytes(result), options),
              shaderc_compilation_status_success);
    CHECK_INT(first_operand(module(), OP_ENTRY_POINT, 1), MODEL_VERTEX);
    CHECK_INT(module().words[1], GLSPV_SPIRV_VERSION(1, 3));
    CHECK_INT(assemble("OpNop\n OpNothing", NULL), shaderc_compilation_status_invalid_assembly);
    CHECK_STRING(message(), "2:2: 'OpNothing' is no opcode\n");
    shaderc_compile_options_release(options);
}

static void test_text_outlives_compiler(void)
{
    const char *text = "#version 450\n#define N 2\nint n = N;\n";
    shaderc_result_release(result);
    result = shaderc_compile_into_preprocessed_text(
        compiler, text, strlen(text), shaderc_glsl_infer_from_source, "a", "main", NULL);
    shaderc_compiler_release(compiler);
    CHECK_STRING(shaderc_result_get_bytes(result), "#version 450\n\nint n = 2;\n");
    shaderc_result_release(result);
}

static void test_versions(void)
{
    int version = 0;
    shaderc_profile profile = shaderc_profile_none;
    CHECK(shaderc_parse_version_profile("310es", &version, &profile));
    CHECK_INT(version, 310);
    CHECK_INT(profile, shaderc_profile_es);
    CHECK(!shaderc_parse_version_profile("451", &version, &profile));
    CHECK(!shaderc_parse_version_profile("450cor", &version, &profile));
}

/* shaderc compiles it without a word, also where warnings are errors. */
static void test_forbidden_shader_is_only_warned_of(void)
{
    shaderc_compile_options_t options = shaderc_compile_options_initialize();
    shaderc_compile_options_set_warnings_as_errors(options);
    const char *text = "#version 450\nlayout(binding = 0) uniform sampler2DRect s;\n" MAIN;
    CHECK_INT(compile(text, shaderc_fragment_shader, options), shaderc_compilation_status_success);
    CHECK_CONTAINS(message(), "a.frag:2: warning: ");
    shaderc_compile_options_release(options);
}

int main(void)
{
    compiler = shaderc_compiler_initialize();
    test_kinds();
    test_diagnostics();
    test_forbidden_shader_is_only_warned_of();
    test_options();
    test_includes();
    test_default_stage_with_includes();
    test_optimizing();
    test_assembly();
    test_text_outlives_compiler();
    test_versions();
    return check_summary();
}
