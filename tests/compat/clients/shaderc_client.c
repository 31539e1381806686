/* Calls every function of shaderc's C interface, and prints all of each result but its wording.
 * usage: shaderc_client reference|glspv */
#include "transcript.h"

#include <shaderc/shaderc.h>

typedef shaderc_compile_options_t Options;
typedef shaderc_compilation_result_t Result;

static shaderc_compiler_t compiler;

static void print_result(const char *title, int variant, Result result)
{
    printf("%s %d: status %d, %zu warnings, %zu errors,", title, variant,
           (int)shaderc_result_get_compilation_status(result),
           shaderc_result_get_num_warnings(result), shaderc_result_get_num_errors(result));
    print_bytes(shaderc_result_get_bytes(result), shaderc_result_get_length(result));
    shaderc_result_release(result);
}

static Result compile(const char *text, int kind, Options options)
{
    return shaderc_compile_into_spv(compiler, text, strlen(text), (shaderc_shader_kind)kind,
                                    "client.glsl", "start", options);
}

/* Makes every product from a clone that outlives the options, which this releases. */
static void show(const char *title, int variant, const char *text, Options original)
{
    Options options = shaderc_compile_options_clone(original);
    shaderc_compile_options_release(original);
    size_t length = strlen(text);
    shaderc_shader_kind kind = shaderc_vertex_shader;
    print_result(title, variant, compile(text, (int)kind, options));
    print_result("  text", variant,
                 shaderc_compile_into_preprocessed_text(compiler, text, length, kind, "client.glsl",
                                                        "main", options));
    shaderc_compile_options_set_generate_debug_info(options);
    print_result("  debug", variant, compile(text, (int)kind, options));
    shaderc_compile_options_release(options);
}

static void show_kinds(void)
{
    Options options = shaderc_compile_options_initialize();
    shaderc_compile_options_set_target_env(options, shaderc_target_env_vulkan,
                                           shaderc_env_version_vulkan_1_2);
    /* Only the execution model differs, or the stage lacks the layout that it needs. */
    const char *plain = "#version 460\n#extension GL_EXT_ray_tracing : enable\nvoid main() {}\n";
    const char *named = "#version 460\n#pragma shader_stage(compute)\nvoid main() {}\n";
    for (int kind = 0; kind <= shaderc_glsl_default_mesh_shader + 1; kind++) {
        Result results[] = {compile(plain, kind, options), compile(named, kind, options)};
        for (size_t i = 0; i < COUNT_OF(results); i++) {
            printf("kind %d: status %d,", kind,
                   (int)shaderc_result_get_compilation_status(results[i]));
            print_bytes(shaderc_result_get_bytes(results[i]),
                        shaderc_result_get_length(results[i]));
            shaderc_result_release(results[i]);
        }
    }
    shaderc_compile_options_release(options);
    const char *faulty[] = {"#version 460\n#pragma shader_stage(pixel)\nvoid main() {}\n",
                            EMPTY_SHADER "#pragma shader_stage(vertex)\n",
                            EMPTY_SHADER "#error stop\n", "#version 460\n",
                            "#version 460\nvoid main() { one; two; }\n"};
    for (int i = 0; i < (int)COUNT_OF(faulty); i++) {
        print_result("fault", i, compile(faulty[i], shaderc_glsl_infer_from_source, NULL));
        print_result("fault", i, compile(faulty[i], shaderc_glsl_default_vertex_shader, NULL));
    }
}

static void show_switches(void)
{
    void (*const switches[])(Options, bool) = {
        shaderc_compile_options_set_auto_combined_image_sampler,
        shaderc_compile_options_set_hlsl_offsets,
        shaderc_compile_options_set_invert_y,
        shaderc_compile_options_set_nan_clamp,
        shaderc_compile_options_set_auto_bind_uniforms,
        shaderc_compile_options_set_auto_map_locations,
        shaderc_compile_options_set_hlsl_16bit_types,
    };
    for (int i = 0; i < 2 * (int)COUNT_OF(switches); i++) {
        Options options = shaderc_compile_options_initialize();
        switches[i / 2](options, true);
        switches[i / 2](options, i % 2);
        show("switch", i, LIT_SHADER, options);
    }
    for (int i = 0; i < 2; i++) {
        Options options = shaderc_compile_options_initialize();
        shaderc_compile_options_set_auto_bind_uniforms(options, true);
        shaderc_compile_options_set_auto_map_locations(options, true);
        shaderc_compile_options_set_vulkan_rules_relaxed(options, true);
        show("automatic", i, i ? UNPLACED_SHADER : LOOSE_UNIFORM_SHADER, options);
    }
    Options options = shaderc_compile_options_initialize();
    shaderc_compile_options_set_source_language(options, shaderc_source_language_glsl);
    shaderc_compile_options_set_hlsl_io_mapping(options, false);
    shaderc_compile_options_set_hlsl_functionality1(options, false);
    shaderc_compile_options_set_hlsl_register_set_and_binding(options, "t1", "2", "3");
    shaderc_compile_options_set_hlsl_register_set_and_binding_for_stage(
        options, shaderc_vertex_shader, "s0", "2", "4");
    print_result("for HLSL", 0, compile(LIT_SHADER, shaderc_vertex_shader, options));
    shaderc_compile_options_release(options);
}

static void show_targets(void)
{
    const uint32_t versions[] = {0,
                                 shaderc_env_version_vulkan_1_0,
                                 shaderc_env_version_vulkan_1_1,
                                 shaderc_env_version_vulkan_1_2,
                                 shaderc_env_version_vulkan_1_3,
                                 shaderc_env_version_vulkan_1_4,
                                 shaderc_env_version_opengl_4_5,
                                 7};
    for (int i = 0; i < 4 * (int)COUNT_OF(versions); i++) {
        Options options = shaderc_compile_options_initialize();
        shaderc_compile_options_set_target_env(options, (shaderc_target_env)(i % 4),
                                               versions[i / 4]);
        show("target", i, EMPTY_SHADER, options);
    }
    for (int minor = 0; minor <= 7; minor++) {
        Options options = shaderc_compile_options_initialize();
        shaderc_compile_options_set_target_spirv(
            options, (shaderc_spirv_version)(shaderc_spirv_version_1_0 | minor << 8));
        show("SPIR-V", minor, LIT_SHADER, options);
    }
    const int forced[][2] = {{450, shaderc_profile_none},
                             {460, shaderc_profile_core},
                             {310, shaderc_profile_es},
                             {451, shaderc_profile_none}};
    for (int i = 0; i < (int)COUNT_OF(forced); i++) {
        Options options = shaderc_compile_options_initialize();
        shaderc_compile_options_set_forced_version_profile(options, forced[i][0],
                                                           (shaderc_profile)forced[i][1]);
        show("forced", i, "void main() { gl_Position = vec4(__VERSION__); }\n", options);
    }
}

static void show_bindings_and_limits(void)
{
    for (int kind = 0; kind <= shaderc_uniform_kind_unordered_access_view; kind++) {
        Options options = shaderc_compile_options_initialize();
        shaderc_uniform_kind uniform = (shaderc_uniform_kind)kind;
        shaderc_compile_options_set_binding_base_for_stage(options, shaderc_vertex_shader, uniform,
                                                           10);
        shaderc_compile_options_set_binding_base(options, uniform, 20);
        shaderc_compile_options_set_binding_base_for_stage(options, shaderc_compute_shader, uniform,
                                                           30);
        show("base", kind, LIT_SHADER, shaderc_compile_options_clone(options));
        shaderc_compile_options_set_binding_base_for_stage(options, shaderc_vertex_shader, uniform,
                                                           40);
        show("stage's base", kind, LIT_SHADER, options);
    }
    /* With a value of its own for each, any two that changed places would show. */
    const char *text = "#version 450\nint limits[] = {gl_MaxVertexAttribs, gl_MaxDrawBuffers, "
                       "gl_MaxComputeWorkGroupSize.z, gl_MaxImageUnits, gl_MaxPatchVertices, "
                       "gl_MaxAtomicCounterBindings, gl_MaxSamples};\nvoid main() {}\n";
    Options options = shaderc_compile_options_initialize();
    shaderc_compile_options_set_limit(options, shaderc_limit_max_samples, 9);
    show("limit", 0, text, shaderc_compile_options_clone(options));
    for (int limit = 0; limit <= shaderc_limit_max_dual_source_draw_buffers_ext; limit++)
        shaderc_compile_options_set_limit(options, (shaderc_limit)limit, 100 + limit);
    show("limit", 1, text, options);
}

static void show_macros_and_warnings(void)
{
    Options options = shaderc_compile_options_initialize();
    shaderc_compile_options_add_macro_definition(options, "SIZE", 4, "1", 1);
    shaderc_compile_options_add_macro_definition(options, "SIZED", 5, NULL, 0);
    shaderc_compile_options_add_macro_definition(options, "TWICE(x)", 8, "x + x", 5);
    shaderc_compile_options_add_macro_definition(options, "SIZEABLE", 4, "256", 2);
    show("macros", 0, "#version 450\nint size = TWICE(SIZE) SIZED;\nvoid main() {}\n", options);
    for (int i = 0; i < 4; i++) {
        options = shaderc_compile_options_initialize();
        if (i & 1)
            shaderc_compile_options_set_suppress_warnings(options);
        if (i & 2)
            shaderc_compile_options_set_warnings_as_errors(options);
        show("warnings", i, WARNING_SHADER, options);
    }
}

static shaderc_include_result *find(void *user, const char *name, int type, const char *includer,
                                    size_t depth)
{
    if (user)
        printf("  %s: %s, of type %d, from %s at depth %zu\n", (char *)user, name, type, includer,
               depth);
    const char *text = included_text(name, type == shaderc_include_type_standard);
    size_t length = strlen(name);
    shaderc_include_result *result = malloc(sizeof *result + length + 1);
    require(result != NULL, "memory");
    char *copy = memcpy(result + 1, name, length + 1);
    *result = (shaderc_include_result){copy, text ? length : 0, text ? text : "absent",
                                       text ? strlen(text) : strlen("absent"), copy};
    return result;
}

static void release(void *user, shaderc_include_result *result)
{
    if (user)
        printf("  %s: release %s\n", (char *)user, (char *)result->user_data);
    free(result);
}

static void show_includes(void)
{
    const char *texts[] = {INCLUDING_SHADER, EMPTY_SHADER "#include \"missing\"\n"};
    for (int i = 0; i < (int)COUNT_OF(texts); i++) {
        Options options = shaderc_compile_options_initialize();
        shaderc_compile_options_set_include_callbacks(options, find, release, "includer");
        show("includes", i, texts[i], options);
    }
    /* The requests are not shown, since the reference makes each twice for such a kind. */
    Options silent = shaderc_compile_options_initialize();
    shaderc_compile_options_set_include_callbacks(silent, find, release, NULL);
    print_result("default kind", 0, compile(texts[0], shaderc_glsl_default_vertex_shader, silent));
    shaderc_compile_options_release(silent);
    show("no includer", 0, texts[1], shaderc_compile_options_clone(NULL));
}

static Result disassemble(Options options)
{
    return shaderc_compile_into_spv_assembly(compiler, LIT_SHADER, strlen(LIT_SHADER),
                                             shaderc_vertex_shader, "client.glsl", "main", options);
}

static void show_optimizer_and_assembly(void)
{
    for (int i = 0; i < 6; i++) {
        Options options = shaderc_compile_options_initialize();
        shaderc_compile_options_set_optimization_level(options,
                                                       (shaderc_optimization_level)(i / 2));
        shaderc_compile_options_set_preserve_bindings(options, i % 2);
        shaderc_compile_options_set_max_id_bound(options, 0x7FFFFF);
        shaderc_compile_options_set_target_env(options, shaderc_target_env_vulkan,
                                               i % 2 ? shaderc_env_version_vulkan_1_2 : 0);
        is_optimizing = i / 2 != shaderc_optimization_level_zero;
        Result assembly = disassemble(options);
        print_result("assembled", i,
                     shaderc_assemble_into_spv(compiler, shaderc_result_get_bytes(assembly),
                                               shaderc_result_get_length(assembly), NULL));
        print_result("assembly", i, assembly);
        show("optimized", i, LIT_SHADER, options);
    }
    is_optimizing = false;
}

/* shaderc crashes on it. */
static void check_bad_assembly(void)
{
    const char *text = "OpCapability Shader\nOpNothing";
    Result result = shaderc_assemble_into_spv(compiler, text, strlen(text), NULL);
    require(shaderc_result_get_compilation_status(result) ==
                    shaderc_compilation_status_invalid_assembly &&
                strstr(shaderc_result_get_error_message(result), "OpNothing"),
            "bad assembly to be refused");
    shaderc_result_release(result);
}

static void show_versions(void)
{
    unsigned version = 0, revision = 0;
    shaderc_get_spv_version(&version, &revision);
    printf("SPIR-V %x revision %u\n", version, revision);
    const char *texts[] = {"450", "450core", "310 es", "150compatibility", "451", "450x",
                           "es",  "",        "4500"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        int number = 0;
        shaderc_profile profile = shaderc_profile_none;
        if (shaderc_parse_version_profile(texts[i], &number, &profile))
            printf("'%s' is %d, %d\n", texts[i], number, (int)profile);
    }
}

static bool runs_with_glspv(void)
{
    Options options = shaderc_compile_options_initialize();
    shaderc_compile_options_set_source_language(options, shaderc_source_language_hlsl);
    Result result = compile("", shaderc_vertex_shader, options);
    bool is_glspv = strstr(shaderc_result_get_error_message(result), "glspv");
    shaderc_result_release(result);
    shaderc_compile_options_release(options);
    return is_glspv;
}

int main(int count, char **arguments)
{
    compiler = shaderc_compiler_initialize();
    require(count > 1 && runs_with_glspv() == !strcmp(arguments[1], "glspv"), "another library");
    show_kinds();
    show_switches();
    show_targets();
    show_bindings_and_limits();
    show_macros_and_warnings();
    show_includes();
    show_versions();
    show_optimizer_and_assembly();
    if (runs_with_glspv())
        check_bad_assembly();
    shaderc_compiler_release(compiler);
    return EXIT_SUCCESS;
}
