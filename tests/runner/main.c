/* Runs the test shaders that are named as arguments; `expectations.h` describes them. The files and
 * folders in their flags are relative to the working directory. */
#include "cli/dispatch/command_line.h"
#include "cli/io/includes.h"
#include "cli/io/inputs.h"
#include "runner/judge.h"
#include "runner/steps.h"
#include "unit/test_arena.h"

typedef struct Test {
    Arena *arena;
    glspv_context *context;
    char *path;
    Expectations expectations;
} Test;

static const char *list_modules(Test *test)
{
    Text listing = {.arena = test->arena};
    for (size_t i = 0; i < glspv_module_count(test->context); i++) {
        const glspv_module *module = glspv_get_module(test->context, i);
        const char *text = NULL;
        if (glspv_list_module(test->context, module->words, module->word_count, &text) == GLSPV_OK)
            text_append(&listing, text);
        else
            expectations_fail(&test->expectations, 0, "the module is malformed: %s", text);
    }
    return text_string(&listing);
}

static void compile_and_judge(Test *test, const Command *command, const Inputs *inputs)
{
    IncludeSearch search;
    glspv_options options = include_search_start(&search, command);
    options.max_errors = 0;
    if (glspv_compile(test->context, inputs->sources, inputs->count, &options) ==
        GLSPV_OUT_OF_MEMORY)
        expectations_fail(&test->expectations, 0, "out of memory");
    judge_steps(&test->expectations, inputs->sources, inputs->count, options);
    include_search_destroy(&search);

    judge_diagnostics(&test->expectations, test->context);
    const char *listing = list_modules(test);
    if (!judge_listing(test->arena, &test->expectations, listing))
        text_append(&test->expectations.failures, listing);
}

static void run_command_line(Test *test)
{
    Expectations *expectations = &test->expectations;
    char program[] = "glspv";
    char **line = ARENA_ARRAY(test->arena, char *, expectations->flags.count + 3);
    line[0] = program;
    line[1] = test->path;
    for (uint32_t i = 0; i < expectations->flags.count; i++)
        line[i + 2] = expectations->flags.items[i];

    WorkspaceStorage storage;
    Workspace workspace = workspace_open(&storage);
    Command command;
    Inputs inputs = {0};
    bool is_read = command_line_parse(&command, &workspace, line) && inputs_read(&inputs, &command);
    /* Tests drop values and divide by zero on purpose, so advice is given only by its flags. */
    command.options.flags |= GLSPV_NO_ADVICE;
    if (is_read)
        compile_and_judge(test, &command, &inputs);
    else
        expectations_fail(expectations, 0, "the command line is wrong");
    inputs_destroy(&inputs);
    command_destroy(&command);
    workspace_close(&workspace);
}

static bool run_test(Test *test)
{
    /* Flushed, so that a crash shows which test caused it. */
    printf("%s ... ", test->path);
    fflush(stdout);
    FileContents file;
    int error = platform_read_file(test->path, &file);
    if (error) {
        printf("FAILED\n%s\n", strerror(error));
        return false;
    }
    test->expectations = expectations_read(test->arena, test->path, file.bytes, file.length);
    free(file.bytes);
    run_command_line(test);
    Text *failures = &test->expectations.failures;
    printf("%s\n%s", failures->length ? "FAILED" : "ok", text_string(failures));
    return failures->length == 0;
}

int main(int argc, char **argv)
{
    glspv_context *context = glspv_context_create(NULL);
    if (!context)
        return EXIT_FAILURE;
    TestArena memory;
    test_arena_open(&memory);
    int passed = 0;
    for (int i = 1; i < argc; i++) {
        passed += run_test(&(Test){.arena = &memory.arena, .context = context, .path = argv[i]});
        arena_reset(&memory.arena);
    }
    test_arena_close(&memory);
    glspv_context_destroy(context);
    printf("%d of %d shaders passed\n", passed, argc - 1);
    return passed > 0 && passed == argc - 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
