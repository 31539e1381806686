/* Calls every function of glslang's C interface, and prints all of each result but its wording.
 * usage: glslang_client reference|glspv */
#include "transcript.h"

#include <glslang/Include/glslang_c_interface.h>
#include <glslang/Public/resource_limits_c.h>

enum { MAX_SHADERS = 3 };

typedef enum Mapping { UNMAPPED, BY_STAGE, ACROSS_STAGES } Mapping;

/* One program, from its sources to its modules. */
typedef struct Scene {
    const char *title;
    glslang_input_t inputs[MAX_SHADERS];
    size_t count;
    void (*set_up)(glslang_shader_t *shader, int variant);
    int variant;
    bool skips_preprocessing;
    int link_messages;
    Mapping mapping;
    glslang_spv_options_t options;
} Scene;

static void add(Scene *scene, glslang_stage_t stage, const char *text)
{
    scene->inputs[scene->count++] = (glslang_input_t){
        .language = GLSLANG_SOURCE_GLSL,
        .stage = stage,
        .client = GLSLANG_CLIENT_VULKAN,
        .client_version = GLSLANG_TARGET_VULKAN_1_1,
        .target_language = GLSLANG_TARGET_SPV,
        .target_language_version = GLSLANG_TARGET_SPV_1_3,
        .code = text,
        .default_version = 100,
        .default_profile = GLSLANG_NO_PROFILE,
        .resource = glslang_default_resource(),
    };
}

static Scene scene_of(const char *title, int variant, const char *vertex_shader)
{
    Scene scene = {.title = title, .variant = variant};
    add(&scene, GLSLANG_STAGE_VERTEX, vertex_shader);
    return scene;
}

static void print_log(const char *step, int outcome, const char *log, const char *debug_log)
{
    printf("  %s: %d%s%s%s\n", step, outcome, strstr(log, "ERROR: ") ? ", errors" : "",
           strstr(log, "WARNING: ") ? ", warnings" : "", *debug_log ? ", trees" : "");
}

static bool parse(const Scene *scene, glslang_shader_t *shader, const glslang_input_t *input)
{
    if (scene->set_up)
        scene->set_up(shader, scene->variant);
    int outcome = 1;
    if (scene->skips_preprocessing)
        glslang_shader_set_preprocessed_code(shader, input->code);
    else
        outcome = glslang_shader_preprocess(shader, input);
    const char *text = glslang_shader_get_preprocessed_code(shader);
    /* After an include, glspv names the source where glslang numbers it. */
    if (outcome && !strstr(text, "#line")) {
        printf("  text:");
        print_bytes(text, strlen(text));
    }
    outcome = outcome && glslang_shader_parse(shader, input);
    print_log("parse", outcome, glslang_shader_get_info_log(shader),
              glslang_shader_get_info_debug_log(shader));
    return outcome;
}

static bool link_and_map(const Scene *scene, glslang_program_t *program)
{
    int outcome = glslang_program_link(program, scene->link_messages);
    if (outcome && scene->mapping == BY_STAGE)
        outcome = glslang_program_map_io(program);
    if (outcome && scene->mapping == ACROSS_STAGES) {
        glslang_mapper_t *mapper = glslang_glsl_mapper_create();
        glslang_resolver_t *resolver =
            glslang_glsl_resolver_create(program, scene->inputs[0].stage);
        outcome = glslang_program_map_io_with_resolver_and_mapper(program, resolver, mapper);
        glslang_glsl_resolver_delete(resolver);
        glslang_glsl_mapper_delete(mapper);
    }
    print_log("link", outcome, glslang_program_get_info_log(program),
              glslang_program_get_info_debug_log(program));
    return outcome;
}

static void print_module(const char *kind, glslang_program_t *program)
{
    size_t size = glslang_program_SPIRV_get_size(program) * sizeof(unsigned);
    unsigned *words = malloc(size);
    require(words != NULL, "a module");
    glslang_program_SPIRV_get(program, words);
    require(!memcmp(words, glslang_program_SPIRV_get_ptr(program), size), "the same words");
    printf("  %s:", kind);
    print_bytes(words, size);
    free(words);
}

static void generate(Scene *scene, glslang_program_t *program, glslang_stage_t stage)
{
    glslang_program_SPIRV_generate(program, stage);
    print_module("module", program);
    glslang_program_set_source_file(program, stage, "client.glsl");
    glslang_program_add_source_text(program, stage, "// recorded\n", strlen("// recorded\n"));
    glslang_program_SPIRV_generate_with_options(program, stage, &scene->options);
    is_optimizing = !scene->options.disable_optimizer &&
                    (scene->options.optimize_size || scene->options.optimize_performance);
    print_module("with options", program);
    is_optimizing = false;
}

/* Unless other options are given, the second module of each stage shows what was recorded. */
static void show(Scene scene)
{
    printf("%s %d\n", scene.title, scene.variant);
    glslang_program_t *program = glslang_program_create();
    glslang_shader_t *shaders[MAX_SHADERS] = {0};
    bool goes_on = true;
    for (size_t i = 0; i < scene.count; i++) {
        shaders[i] = glslang_shader_create(&scene.inputs[i]);
        goes_on &= parse(&scene, shaders[i], &scene.inputs[i]);
        glslang_program_add_shader(program, shaders[i]);
    }
    goes_on = goes_on && link_and_map(&scene, program);
    for (size_t i = 0; goes_on && i < scene.count; i++)
        generate(&scene, program, scene.inputs[i].stage);
    glslang_program_delete(program);
    for (size_t i = 0; i < scene.count; i++)
        glslang_shader_delete(shaders[i]);
}

static void show_recorded(Scene scene)
{
    scene.options.generate_debug_info = true;
    show(scene);
}

static void show_inputs(void)
{
    for (int i = 0; i < 5; i++) {
        Scene scene = scene_of("Vulkan", i, "#version 450\nint client = VULKAN;\nvoid main() {}\n");
        scene.inputs[0].client_version =
            (glslang_target_client_version_t)(GLSLANG_TARGET_VULKAN_1_0 | i << 12);
        scene.inputs[0].target_language_version =
            (glslang_target_language_version_t)(GLSLANG_TARGET_SPV_1_0 | (i + 2) << 8);
        scene.inputs[0].default_version = 410 + 10 * i;
        show_recorded(scene);
    }
    Scene scene = scene_of("OpenGL", 0, "#version 450\nint client = GL_SPIRV;\nvoid main() {}\n");
    scene.inputs[0].client = GLSLANG_CLIENT_OPENGL;
    scene.inputs[0].client_version = GLSLANG_TARGET_OPENGL_450;
    scene.inputs[0].target_language_version = GLSLANG_TARGET_SPV_1_0;
    show_recorded(scene);
    for (int i = 0; i < 2; i++) {
        scene = scene_of("default version", i,
                         i ? "int version = __VERSION__;\nvoid main() {}\n"
                           : EMPTY_SHADER "int version = __VERSION__;\n");
        scene.inputs[0].default_version = 440;
        show(scene);
        scene.inputs[0].force_default_version_and_profile = true;
        show(scene);
    }
    const char *faulty[] = {EMPTY_SHADER "#error stop\n", EMPTY_SHADER "int a = b;\n",
                            "#version 450\n", WARNING_SHADER};
    for (int i = 0; i < (int)COUNT_OF(faulty); i++)
        show(scene_of("fault", i, faulty[i]));
}

static void show_messages(void)
{
    const int messages[] = {GLSLANG_MSG_RELAXED_ERRORS_BIT,
                            GLSLANG_MSG_SUPPRESS_WARNINGS_BIT,
                            GLSLANG_MSG_AST_BIT,
                            GLSLANG_MSG_SPV_RULES_BIT | GLSLANG_MSG_VULKAN_RULES_BIT,
                            GLSLANG_MSG_CASCADING_ERRORS_BIT,
                            GLSLANG_MSG_KEEP_UNCALLED_BIT,
                            GLSLANG_MSG_HLSL_OFFSETS_BIT,
                            GLSLANG_MSG_DEBUG_INFO_BIT,
                            GLSLANG_MSG_RELAX_SET_BINDING_LIMITS_BIT};
    for (int i = 0; i < (int)COUNT_OF(messages); i++) {
        Scene scene = scene_of("messages", i, LIT_SHADER "#extension GL_NONE_such : enable\n");
        scene.inputs[0].messages = (glslang_messages_t)messages[i];
        show_recorded(scene);
        scene.link_messages = messages[i];
        show_recorded(scene);
    }
}

static void shift(glslang_shader_t *shader, int variant)
{
    glslang_shader_shift_binding(shader, (glslang_resource_type_t)variant, 10);
    glslang_shader_shift_binding_for_set(shader, (glslang_resource_type_t)variant, 20, 1);
}

static void set_options(glslang_shader_t *shader, int variant)
{
    glslang_shader_set_options(shader, variant);
}

static void set_names(glslang_shader_t *shader, int variant)
{
    static const char *const set[] = {"3"};
    glslang_shader_set_preamble(shader, "#define SCALE 2.0\n");
    glslang_shader_set_options(shader, GLSLANG_SHADER_VULKAN_RULES_RELAXED |
                                           GLSLANG_SHADER_AUTO_MAP_BINDINGS);
    glslang_shader_set_entry_point(shader, "start");
    glslang_shader_set_invert_y(shader, variant & 1);
    glslang_shader_set_resource_set_binding(shader, set, 1);
    glslang_shader_set_default_uniform_block_name(shader, "Globals");
    if (variant & 2) {
        glslang_shader_set_source_entry_point(shader, "main");
        glslang_shader_set_glsl_version(shader, 460);
        glslang_shader_set_default_uniform_block_set_and_binding(shader, 1, 7);
    }
}

static void show_settings(void)
{
    for (int i = 0; i < 2 * GLSLANG_RESOURCE_TYPE_COUNT; i++) {
        Scene scene = scene_of("shift", i / 2, LIT_SHADER);
        scene.set_up = shift;
        scene.mapping = i % 2 ? BY_STAGE : UNMAPPED;
        show_recorded(scene);
    }
    for (int i = 0; i < 4; i++) {
        Scene scene =
            scene_of("names", i,
                     "#version 450\nuniform vec4 at;\nvoid main() { gl_Position = at * SCALE; }\n");
        scene.set_up = set_names;
        scene.mapping = BY_STAGE;
        scene.skips_preprocessing = i & 1;
        show_recorded(scene);
    }
}

static void show_programs(void)
{
    const char *fragment =
        "#version 450\nuniform sampler2D paint, height;\nin vec2 second, first;\nout vec4 color;\n"
        "void main() { color = texture(paint, first) + texture(height, second); }\n";
    /* glslang's default mapper is right only if the stages declare the same, in order. */
    const char *alike = "#version 450\nuniform sampler2D height;\nuniform Camera { mat4 view; };\n"
                        "in vec2 first, second;\nout vec4 color;\n"
                        "void main() { color = view * texture(height, first + second); }\n";
    const int options[] = {0, 3, 3 | GLSLANG_SHADER_BINDINGS_PER_RESOURCE_TYPE};
    for (int i = 0; i < 3 * (int)COUNT_OF(options); i++) {
        Scene scene = scene_of("automatic", options[i / 3], UNPLACED_SHADER);
        scene.set_up = set_options;
        scene.mapping = (Mapping)(i % 3);
        add(&scene, GLSLANG_STAGE_FRAGMENT, scene.mapping == BY_STAGE ? alike : fragment);
        show_recorded(scene);
    }
    const int messages[] = {0, GLSLANG_MSG_LINK_TIME_OPTIMIZATION_BIT,
                            GLSLANG_MSG_VALIDATE_CROSS_STAGE_IO_BIT};
    for (int i = 0; i < (int)COUNT_OF(messages); i++) {
        Scene scene =
            scene_of("units", i, "#version 450\nvoid place();\nvoid main() { place(); }\n");
        add(&scene, GLSLANG_STAGE_VERTEX,
            "#version 450\nlayout(location = 0) out float unread;\nvoid place() { unread = 1.0; "
            "}\n");
        /* Only glspv warns of such a use unasked. */
        add(&scene, GLSLANG_STAGE_FRAGMENT,
            messages[i] == GLSLANG_MSG_VALIDATE_CROSS_STAGE_IO_BIT
                ? "#version 450\nlayout(location = 1) in float unwritten;\n"
                  "void main() { gl_FragDepth = unwritten; }\n"
                : "#version 450\nlayout(location = 1) in float unwritten;\nvoid main() {}\n");
        scene.link_messages = messages[i];
        show_recorded(scene);
    }
}

static glsl_include_result_t *find(const char *name, const char *includer, size_t depth,
                                   bool is_in_brackets)
{
    printf("  find %s, in brackets %d, from '%s' at depth %zu\n", name, is_in_brackets, includer,
           depth);
    const char *text = included_text(name, is_in_brackets);
    glsl_include_result_t *result = text ? malloc(sizeof *result + strlen(name) + 1) : NULL;
    if (result)
        *result =
            (glsl_include_result_t){memcpy(result + 1, name, strlen(name) + 1), text, strlen(text)};
    return result;
}

static glsl_include_result_t *find_system(void *user, const char *name, const char *includer,
                                          size_t depth)
{
    return user ? find(name, includer, depth, true) : NULL;
}

static glsl_include_result_t *find_local(void *user, const char *name, const char *includer,
                                         size_t depth)
{
    return user ? find(name, includer, depth, false) : NULL;
}

static int release(void *user, glsl_include_result_t *result)
{
    printf("  %s: release %s\n", (char *)user, result->header_name);
    free(result);
    return 0;
}

static void show_includes(void)
{
    for (int i = 0; i < 4; i++) {
        Scene scene = scene_of("includes", i, INCLUDING_SHADER);
        scene.inputs[0].callbacks = (glsl_include_callbacks_t){i & 1 ? find_system : NULL,
                                                               i & 2 ? find_local : NULL, release};
        scene.inputs[0].callbacks_ctx = "includer";
        show(scene);
    }
}

static void show_module_options(void)
{
    const glslang_spv_options_t options[] = {
        {.strip_debug_info = true},
        {.strip_debug_info = true, .generate_debug_info = true},
        {.optimize_size = true, .disable_optimizer = true},
        {.optimize_size = true, .strip_debug_info = true},
        {.optimize_performance = true, .optimize_allow_expanded_id_bound = true},
        {.optimize_performance = true, .optimize_size = true},
        {.disassemble = true},
        {.emit_nonsemantic_shader_debug_info = true},
        {.emit_nonsemantic_shader_debug_source = true,
         .compiler_signature = "client",
         .command_line_arguments = "-x"},
        {.emit_nonsemantic_shader_debug_info = true,
         .compiler_signature = "client",
         .command_line_arguments = "-x",
         .current_working_directory = "here"},
    };
    for (int i = 0; i < (int)COUNT_OF(options); i++) {
        Scene scene = scene_of("module options", i, LIT_SHADER);
        scene.options = options[i];
        /* glspv names no line that the recorded text lacks, as that makes a module invalid. */
        if (options[i].emit_nonsemantic_shader_debug_source)
            scene.inputs[0].messages = GLSLANG_MSG_DEBUG_INFO_BIT;
        show(scene);
    }
}

static void show_limits(void)
{
    glslang_version_t version;
    glslang_get_version(&version);
    printf("version %d.%d.%d%s\n", version.major, version.minor, version.patch, version.flavor);
    const char *defaults = glslang_default_resource_string();
    fputs(defaults, stdout);
    free((void *)defaults);
    glslang_resource_t *limits = glslang_resource();
    size_t size = offsetof(glslang_resource_t, limits) + sizeof limits->limits;
    print_bytes(limits, size);
    *limits = *glslang_default_resource();
    print_bytes(limits, size);
    char text[] =
        "MaxDrawBuffers 3\r\n\tMinProgramTexelOffset -2 MaxMeshViewCountEXT 9 whileLoops 0\n";
    glslang_decode_resource_limits(limits, text);
    print_bytes(limits, size);
    Scene scene = scene_of("limits", 0, LIT_SHADER);
    scene.inputs[0].resource = limits;
    show(scene);
}

static bool runs_with_glspv(void)
{
    glslang_input_t input = scene_of("", 0, "").inputs[0];
    input.language = GLSLANG_SOURCE_HLSL;
    glslang_shader_t *shader = glslang_shader_create(&input);
    glslang_shader_preprocess(shader, &input);
    bool is_glspv = strstr(glslang_shader_get_info_log(shader), "glspv");
    glslang_shader_delete(shader);
    return is_glspv;
}

int main(int count, char **arguments)
{
    require(glslang_initialize_process(), "the library to start");
    require(count > 1 && runs_with_glspv() == !strcmp(arguments[1], "glspv"), "another library");
    show_inputs();
    show_messages();
    show_settings();
    show_programs();
    show_includes();
    show_module_options();
    show_limits();
    glslang_finalize_process();
    return EXIT_SUCCESS;
}
