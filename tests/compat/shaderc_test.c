/* libshaderc, without the reference. clients/ compares the two. */
#include "compat/modules.h"
#include "compat/shaderc/interface.h"
#include "glspv.h"
#include "unit/check.h"

#define MAIN "void main() {}\n"

static Compiler *compiler;
static Result *result;

/* Replaces `result`, and returns its status. */
static int compile(const char *text, int kind, const Options *options)
{
    shaderc_result_release(result);
    result =
        shaderc_compile_into_spv(compiler, text, strlen(text), kind, "a.frag", "main", options);
    return shaderc_result_get_compilation_status(result);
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

static long long model_of(const char *text, int kind)
{
    Options *options = shaderc_compile_options_initialize();
    shaderc_compile_options_set_target_spirv(options, GLSPV_SPIRV_VERSION(1, 4));
    compile(text, kind, options);
    shaderc_compile_options_release(options);
    return first_operand(module(), OP_ENTRY_POINT, 1);
}

static void test_kinds(void)
{
    const char *plain = "#version 460\n" MAIN;
    const char *named = "#version 460\n#pragma shader_stage(compute)\n" MAIN;
    CHECK_INT(model_of(named, KIND_FRAGMENT), MODEL_FRAGMENT);
    CHECK_INT(model_of(named, KIND_FROM_PRAGMA), MODEL_COMPUTE);
    CHECK_INT(model_of(named, KIND_PRAGMA_OR_VERTEX), MODEL_COMPUTE);
    CHECK_INT(model_of(plain, KIND_PRAGMA_OR_VERTEX + KIND_FRAGMENT), MODEL_FRAGMENT);
    CHECK_INT(model_of(plain, KIND_PRAGMA_OR_RAY_GENERATION + KIND_MISS - KIND_RAY_GENERATION),
              MODEL_MISS);
    CHECK_INT(compile(plain, KIND_FROM_PRAGMA, NULL), RESULT_NO_STAGE);
    CHECK_INT(compile(plain, -1, NULL), RESULT_NO_STAGE);
    CHECK_INT(compile("#version 460\n#pragma shader_stage(pixel)\n", KIND_FROM_PRAGMA, NULL),
              RESULT_COMPILE_ERROR);
    CHECK_CONTAINS(message(), "a.frag:2: error: '#pragma shader_stage' names no stage");
}

static void test_diagnostics(void)
{
    CHECK_INT(compile("#version 450\nvoid main() { one;\ntwo; }\n", KIND_VERTEX, NULL),
              RESULT_COMPILE_ERROR);
    CHECK_STRING(
        message(),
        "a.frag:2: error: 'one' is not declared\na.frag:3: error: 'two' is not declared\n");
    CHECK_INT(shaderc_result_get_num_errors(result), 2);
    CHECK_INT(shaderc_result_get_length(result), 0);

    const char *doubtful = "#version 450\n#extension GL_NONE_such : warn\n" MAIN;
    Options *options = shaderc_compile_options_initialize();
    CHECK_INT(compile(doubtful, KIND_VERTEX, options), RESULT_SUCCESS);
    CHECK_INT(shaderc_result_get_num_warnings(result), 1);
    shaderc_compile_options_set_warnings_as_errors(options);
    CHECK_INT(compile(doubtful, KIND_VERTEX, options), RESULT_COMPILE_ERROR);
    shaderc_compile_options_set_suppress_warnings(options);
    CHECK_INT(compile(doubtful, KIND_VERTEX, options), RESULT_SUCCESS);
    CHECK_STRING(message(), "");

    shaderc_compile_options_set_hlsl_io_mapping(options, true);
    CHECK_INT(compile(doubtful, KIND_VERTEX, options), RESULT_COMPILE_ERROR);
    CHECK_CONTAINS(message(), "rules of HLSL");
    shaderc_compile_options_set_source_language(options, LANGUAGE_HLSL);
    CHECK_INT(compile(doubtful, KIND_VERTEX, options), RESULT_COMPILE_ERROR);
    CHECK_CONTAINS(message(), "compiles only GLSL");
    shaderc_compile_options_release(options);

    shaderc_result_release(result);
    result = shaderc_compile_into_spv(compiler, NULL, 1, KIND_VERTEX, NULL, NULL, NULL);
    CHECK_CONTAINS(message(), "is NULL");
}

static void test_options(void)
{
    enum { DRAW_BUFFERS = 11 };
    const char *text = "#version 450\nint sum = SIZE + gl_MaxDrawBuffers + gl_MaxVertexAttribs;\n"
                       "layout(binding = 1) uniform Block { int member; } block;\n" MAIN;
    Options *original = shaderc_compile_options_initialize();
    shaderc_compile_options_add_macro_definition(original, "SIZE", 4, "100", 3);
    shaderc_compile_options_set_binding_base(original, UNIFORM_BUFFER, 10);
    Options *clone = shaderc_compile_options_clone(original);
    shaderc_compile_options_add_macro_definition(clone, "SIZED", 4, "2000", 3);
    shaderc_compile_options_set_limit(clone, DRAW_BUFFERS, 1);
    shaderc_compile_options_set_limit(clone, LIMIT_COUNT, 0);
    shaderc_compile_options_set_binding_base_for_stage(clone, KIND_VERTEX, UNIFORM_BUFFER, 20);

    compile(text, KIND_VERTEX, original);
    CHECK_INT(first_operand(module(), OP_CONSTANT, 3), 100 + 8 + 16);
    CHECK_INT(decoration_of(module(), "block", DECORATION_BINDING), 11);
    shaderc_compile_options_release(original);
    compile(text, KIND_VERTEX, clone);
    CHECK_INT(first_operand(module(), OP_CONSTANT, 3), 200 + 1 + 16);
    CHECK_INT(decoration_of(module(), "block", DECORATION_BINDING), 21);
    compile(text, KIND_FRAGMENT, clone);
    CHECK_INT(decoration_of(module(), "block", DECORATION_BINDING), 11);
    shaderc_compile_options_release(clone);
}

/* Each call leaves a letter in `user`: capitals find, and small letters release. */
static IncludeAnswer *find(void *user, const char *path, int form, const char *includer,
                           size_t depth)
{
    static IncludeAnswer answers[] = {
        {"Axx", 1, "#include \"B\"\n!", 13, "a"}, {"B", 1, "", 0, "b"}, {"", 0, "gone!", 4, "c"}};
    CHECK_STRING(includer, depth == 1 ? "a.frag" : "A");
    CHECK(form == INCLUDE_IN_QUOTES || *path == 'C');
    strncat(user, path, 1);
    return &answers[*path - 'A'];
}

static void release(void *user, IncludeAnswer *answer)
{
    strncat(user, answer->user, 1);
}

static void test_includes(void)
{
    char calls[32] = "";
    Options *options = shaderc_compile_options_initialize();
    shaderc_compile_options_set_include_callbacks(options, find, release, calls);
    compile("#version 450\n#include \"A\"\n#include \"C\"\n" MAIN, KIND_VERTEX, options);
    CHECK_STRING(calls, "ABbaCcCc");
    CHECK_STRING(message(), "a.frag:3: error: cannot include 'C': gone\n");
    shaderc_compile_options_release(options);
}

static void test_optimizing(void)
{
    const char *idle = "#version 450\nlayout(binding = 7) uniform sampler2D idle;\n" MAIN;
    for (int level = OPTIMIZATION_SIZE; level <= OPTIMIZATION_SPEED; level++) {
        Options *options = shaderc_compile_options_initialize();
        shaderc_compile_options_set_optimization_level(options, level);
        CHECK_INT(compile(idle, KIND_VERTEX, options), RESULT_SUCCESS);
        CHECK_STRING(message(), "");
        CHECK(!next_instruction(module(), OP_NAME, NULL));
        CHECK(!next_instruction(module(), OP_DECORATE, NULL));
        shaderc_compile_options_set_preserve_bindings(options, true);
        shaderc_compile_options_set_generate_debug_info(options);
        compile(idle, KIND_VERTEX, options);
        CHECK_INT(decoration_of(module(), "idle", DECORATION_BINDING), 7);
        shaderc_compile_options_release(options);
    }
}

static int assemble(const char *text, const Options *options)
{
    Result *before = result;
    result = shaderc_assemble_into_spv(compiler, text, strlen(text), options);
    shaderc_result_release(before);
    return shaderc_result_get_compilation_status(result);
}

static void test_assembly(void)
{
    const char *text = "#version 450\n" MAIN;
    Options *options = shaderc_compile_options_initialize();
    shaderc_compile_options_set_target_spirv(options, GLSPV_SPIRV_VERSION(1, 3));
    shaderc_result_release(result);
    result = shaderc_compile_into_spv_assembly(compiler, text, strlen(text), KIND_VERTEX, "a",
                                               "main", options);
    CHECK_CONTAINS(shaderc_result_get_bytes(result), "OpEntryPoint Vertex %main \"main\"");
    CHECK_INT(assemble(shaderc_result_get_bytes(result), options), RESULT_SUCCESS);
    CHECK_INT(first_operand(module(), OP_ENTRY_POINT, 1), MODEL_VERTEX);
    CHECK_INT(module().words[1], GLSPV_SPIRV_VERSION(1, 3));
    CHECK_INT(assemble("OpNop\n OpNothing", NULL), RESULT_BAD_ASSEMBLY);
    CHECK_STRING(message(), "2:2: 'OpNothing' is no opcode\n");
    shaderc_compile_options_release(options);
}

static void test_text_outlives_compiler(void)
{
    const char *text = "#version 450\n#define N 2\nint n = N;\n";
    shaderc_result_release(result);
    result = shaderc_compile_into_preprocessed_text(compiler, text, strlen(text), KIND_FROM_PRAGMA,
                                                    "a", "main", NULL);
    shaderc_compiler_release(compiler);
    CHECK_STRING(shaderc_result_get_bytes(result), "#version 450\n\nint n = 2;\n");
    shaderc_result_release(result);
}

static void test_versions(void)
{
    int version = 0, profile = 0;
    CHECK(shaderc_parse_version_profile("310es", &version, &profile));
    CHECK_INT(version, 310);
    CHECK_INT(profile, PROFILE_ES);
    CHECK(!shaderc_parse_version_profile("451", &version, &profile));
    CHECK(!shaderc_parse_version_profile("450cor", &version, &profile));
}

/* The reference compiles it without a word, also where warnings are errors. */
static void test_forbidden_shader_is_only_warned_of(void)
{
    Options *options = shaderc_compile_options_initialize();
    shaderc_compile_options_set_warnings_as_errors(options);
    const char *text = "#version 450\nlayout(binding = 0) uniform sampler2DRect s;\n" MAIN;
    CHECK_INT(compile(text, KIND_FRAGMENT, options), RESULT_SUCCESS);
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
    test_optimizing();
    test_assembly();
    test_text_outlives_compiler();
    test_versions();
    return check_summary();
}
