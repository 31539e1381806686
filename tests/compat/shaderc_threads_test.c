/* Many threads share one compiler and one set of options, and each gets its own results. */
#include "compat/modules.h"
#include "platform/threads.h"
#include "shaderc/shaderc.h"
#include "unit/check.h"

enum { THREAD_COUNT = 8, ROUND_COUNT = 100, STACK_SIZE = 1 << 20, BASE = 5000 };

typedef struct Worker {
    shaderc_compiler_t compiler;
    shaderc_compile_options_t options;
    int number, right_count;
} Worker;

static shaderc_include_result *find(void *user, const char *path, int form, const char *includer,
                                    size_t depth)
{
    (void)user, (void)path, (void)form, (void)includer, (void)depth;
    static const char text[] = "#pragma shader_stage(compute)\n";
    shaderc_include_result *answer = malloc(sizeof *answer);
    if (answer)
        *answer = (shaderc_include_result){"stage", strlen("stage"), text, strlen(text), NULL};
    return answer;
}

static void release(void *user, shaderc_include_result *answer)
{
    (void)user;
    free(answer);
}

/* Every third source is wrong, in a way that only its own message can name. */
static bool compiles_rightly(const Worker *worker, int value)
{
    bool is_wrong = value % 3 == 0;
    char term[16], text[128];
    snprintf(term, sizeof term, "%s%d", is_wrong ? "name" : "", value);
    snprintf(text, sizeof text,
             "#version 450\n#include \"stage\"\nint sum = BASE + %s;\nvoid main() {}\n", term);
    shaderc_compilation_result_t result =
        shaderc_compile_into_spv(worker->compiler, text, strlen(text),
                                 shaderc_glsl_infer_from_source, "a", "main", worker->options);
    Module module = {(const void *)shaderc_result_get_bytes(result),
                     shaderc_result_get_length(result) / sizeof(uint32_t)};
    bool is_right = is_wrong ? strstr(shaderc_result_get_error_message(result), term) != NULL
                             : first_operand(module, OP_CONSTANT, 3) == BASE + value;
    shaderc_result_release(result);
    return is_right;
}

static void work(void *argument)
{
    Worker *worker = argument;
    for (int round = 0; round < ROUND_COUNT; round++)
        worker->right_count += compiles_rightly(worker, worker->number * ROUND_COUNT + round);
}

int main(void)
{
    shaderc_compiler_t compiler = shaderc_compiler_initialize();
    shaderc_compile_options_t options = shaderc_compile_options_initialize();
    shaderc_compile_options_add_macro_definition(options, "BASE", 4, "5000", 4);
    shaderc_compile_options_set_include_callbacks(options, find, release, NULL);
    Worker workers[THREAD_COUNT];
    Thread *threads[THREAD_COUNT];
    for (int i = 0; i < THREAD_COUNT; i++) {
        workers[i] = (Worker){.compiler = compiler, .options = options, .number = i};
        threads[i] = platform_thread_start(work, &workers[i], STACK_SIZE);
    }
    for (int i = 0; i < THREAD_COUNT; i++) {
        if (threads[i])
            platform_thread_join(threads[i]);
        CHECK_INT(workers[i].right_count, ROUND_COUNT);
    }
    shaderc_compile_options_release(options);
    shaderc_compiler_release(compiler);
    return check_summary();
}
