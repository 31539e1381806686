/* Usage: glspv_warm LIBSHADERC LEVEL ROUNDS FOLDER SHADER...
 *
 * Compiles the shaders for Vulkan 1.2 through a libshaderc, and writes the module of the Nth to
 * FOLDER/N.spv. Then compiles those that it took ROUNDS times more, and prints the seconds of each
 * round. LEVEL is -O0, -O or -Os. */
#include "compat/shaderc/kinds.h"
#include "platform/drafts.h"
#include "platform/dynamic_library.h"
#include "platform/platform.h"
#include "support/text_buffer.h"

#include <stdlib.h>
#include <string.h>

typedef struct shaderc_compiler Compiler;
typedef struct shaderc_compile_options Options;
typedef struct shaderc_compilation_result Result;
typedef Result *CompileFunction(Compiler *, const char *, size_t, shaderc_shader_kind, const char *,
                                const char *, Options *);

enum {
    LIBRARY_ARGUMENT = 1,
    LEVEL_ARGUMENT,
    ROUNDS_ARGUMENT,
    FOLDER_ARGUMENT,
    FIRST_SHADER_ARGUMENT
};

typedef struct Shaderc {
    Compiler *compiler;
    Options *options;
    CompileFunction *compile;
    int (*get_status)(Result *);
    const char *(*get_bytes)(Result *);
    size_t (*get_length)(Result *);
    void (*release)(Result *);
} Shaderc;

typedef struct Shader {
    const char *path;
    FileContents file;
    shaderc_shader_kind kind;
    bool is_accepted;
} Shader;

static _Noreturn void fail(const char *what, const char *why)
{
    fprintf(stderr, "glspv_warm: %s: %s\n", what, why);
    exit(EXIT_FAILURE);
}

/* Looks beside the includer, and reads the file each time, as the simplest of programs would. */
static shaderc_include_result *find_include(void *user, const char *path, int form,
                                            const char *includer, size_t depth)
{
    (void)user, (void)form, (void)depth;
    TextBuffer joined = {0};
    buffer_append(&joined, includer, (size_t)(platform_base_name(includer) - includer));
    buffer_append_text(&joined, path);
    char *name = buffer_take(&joined);
    shaderc_include_result *answer = malloc(sizeof *answer);
    if (!name || !answer)
        fail(path, "out of memory");
    FileContents file;
    bool is_found = platform_read_file(name, &file) == 0;
    *answer = (shaderc_include_result){name, is_found ? strlen(name) : 0,
                                       is_found ? file.bytes : "", file.length, file.bytes};
    return answer;
}

static void release_include(void *user, shaderc_include_result *answer)
{
    (void)user;
    free((void *)answer->source_name);
    free(answer->user_data);
    free(answer);
}

static AnyFunction find_function(DynamicLibrary *library, const char *name)
{
    AnyFunction function = platform_library_function(library, name);
    if (!function)
        fail(name, "the library lacks it");
    return function;
}

#define FUNCTION(type, name) ((type)find_function(library, "shaderc_" name))

static Shaderc open_shaderc(const char *path, const char *level)
{
    DynamicLibrary *library = platform_library_open(path);
    if (!library)
        fail(path, platform_library_error());
    Shaderc shaderc = {
        .compiler = FUNCTION(Compiler * (*)(void), "compiler_initialize")(),
        .options = FUNCTION(Options * (*)(void), "compile_options_initialize")(),
        .compile = FUNCTION(CompileFunction *, "compile_into_spv"),
        .get_status = FUNCTION(int (*)(Result *), "result_get_compilation_status"),
        .get_bytes = FUNCTION(const char *(*)(Result *), "result_get_bytes"),
        .get_length = FUNCTION(size_t(*)(Result *), "result_get_length"),
        .release = FUNCTION(void (*)(Result *), "result_release"),
    };
    void (*set_target)(Options *, int, uint32_t) =
        FUNCTION(void (*)(Options *, int, uint32_t), "compile_options_set_target_env");
    void (*set_includes)(Options *, shaderc_include_resolve_fn, shaderc_include_result_release_fn,
                         void *) = FUNCTION(void (*)(Options *, shaderc_include_resolve_fn,
                                                     shaderc_include_result_release_fn, void *),
                                            "compile_options_set_include_callbacks");
    void (*set_level)(Options *, int) =
        FUNCTION(void (*)(Options *, int), "compile_options_set_optimization_level");
    if (strcmp(level, "-O0") != 0)
        set_level(shaderc.options, strcmp(level, "-Os") == 0
                                       ? shaderc_optimization_level_size
                                       : shaderc_optimization_level_performance);
    set_target(shaderc.options, shaderc_target_env_vulkan, shaderc_env_version_vulkan_1_2);
    set_includes(shaderc.options, find_include, release_include, NULL);
    return shaderc;
}

static Shader read_shader(const char *path)
{
    Shader shader = {.path = path};
    int error = platform_read_file(path, &shader.file);
    if (error)
        fail(path, strerror(error));
    while (shader.kind < shaderc_mesh_shader &&
           kind_stage(shader.kind) != glspv_stage_of_file(path))
        shader.kind++;
    return shader;
}

static Result *compile(const Shaderc *shaderc, const Shader *shader)
{
    return shaderc->compile(shaderc->compiler, shader->file.bytes, shader->file.length,
                            shader->kind, shader->path, "main", shaderc->options);
}

static void warm_up(const Shaderc *shaderc, Shader *shader, const char *folder, size_t number)
{
    Result *result = compile(shaderc, shader);
    shader->is_accepted = shaderc->get_status(result) == shaderc_compilation_status_success;
    TextBuffer path = {0};
    buffer_format(&path, "%s/%zu.spv", folder, number);
    int error = shader->is_accepted
                    ? platform_write_file(buffer_text(&path), shaderc->get_bytes(result),
                                          shaderc->get_length(result))
                    : 0;
    if (error)
        fail(buffer_text(&path), strerror(error));
    buffer_destroy(&path);
    shaderc->release(result);
}

static double time_round(const Shaderc *shaderc, const Shader *shaders, size_t count)
{
    double start = platform_seconds();
    for (size_t i = 0; i < count; i++) {
        if (shaders[i].is_accepted)
            shaderc->release(compile(shaderc, &shaders[i]));
    }
    return platform_seconds() - start;
}

int main(int argc, char **argv)
{
    if (argc <= FIRST_SHADER_ARGUMENT)
        fail("usage", "LIBSHADERC LEVEL ROUNDS FOLDER SHADER...");
    Shaderc shaderc = open_shaderc(argv[LIBRARY_ARGUMENT], argv[LEVEL_ARGUMENT]);
    size_t count = (size_t)(argc - FIRST_SHADER_ARGUMENT);
    Shader *shaders = calloc(count, sizeof *shaders);
    if (!shaders)
        fail("shaders", "out of memory");
    for (size_t i = 0; i < count; i++) {
        shaders[i] = read_shader(argv[FIRST_SHADER_ARGUMENT + i]);
        warm_up(&shaderc, &shaders[i], argv[FOLDER_ARGUMENT], i);
    }
    for (long rounds = strtol(argv[ROUNDS_ARGUMENT], NULL, 10); rounds > 0; rounds--)
        printf("%.9f\n", time_round(&shaderc, shaders, count));
    for (size_t i = 0; i < count; i++)
        free(shaders[i].file.bytes);
    free(shaders);
    return EXIT_SUCCESS;
}
