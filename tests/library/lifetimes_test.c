/* The library keeps no pointer to what it was given, and its own results last as it says. */
#include "library/workloads.h"
#include "unit/check.h"

enum { MAX_LOANS = 64 };

/* Copies of inputs, to be spoiled and freed as early as the header allows. */
typedef struct Loans {
    struct {
        void *memory;
        size_t size;
    } items[MAX_LOANS];
    size_t count;
} Loans;

static void *lend(Loans *loans, const void *bytes, size_t size)
{
    void *memory = bytes && loans->count < MAX_LOANS ? malloc(size) : NULL;
    if (!memory)
        return NULL;
    loans->items[loans->count].memory = memory;
    loans->items[loans->count++].size = size;
    return memcpy(memory, bytes, size);
}

static const char *lend_string(Loans *loans, const char *text)
{
    return text ? lend(loans, text, strlen(text) + 1) : NULL;
}

static void take_back(Loans *loans)
{
    for (size_t i = 0; i < loans->count; i++) {
        volatile char *bytes = loans->items[i].memory;
        for (size_t j = 0; j < loans->items[i].size; j++)
            bytes[j] = '?';
        free(loans->items[i].memory);
    }
    loans->count = 0;
}

/* Each structure that is passed in an array holds at most one string, which comes first. */
static void *lend_named(Loans *loans, const void *items, size_t count, size_t size)
{
    char *copy = lend(loans, items, count * size);
    for (size_t i = 0; copy && i < count; i++) {
        const char **name = (const char **)(void *)(copy + i * size);
        *name = lend_string(loans, *name);
    }
    return copy;
}

/* The texts have no terminator. */
static const glspv_source *lend_sources(Loans *loans, const glspv_source *sources, size_t count)
{
    glspv_source *copies = lend_named(loans, sources, count, sizeof *sources);
    for (size_t i = 0; copies && i < count; i++)
        copies[i].text = lend(loans, copies[i].text, copies[i].length);
    return copies;
}

#define LEND(field, count)                                                                         \
    (options->field = lend(loans, options->field, (count) * sizeof *options->field))
#define LEND_NAMED(field, count)                                                                   \
    (options->field = lend_named(loans, options->field, count, sizeof *options->field))

static void lend_options(Loans *loans, glspv_options *options)
{
    const char **strings[] = {&options->entry_point,     &options->preamble,
                              &options->debug_arguments, &options->debug_directory,
                              &options->debug_compiler,  &options->job_name};
    for (size_t i = 0; i < sizeof strings / sizeof *strings; i++)
        *strings[i] = lend_string(loans, *strings[i]);
    LEND_NAMED(macros, options->macro_count);
    LEND_NAMED(limits, options->limit_count);
    LEND_NAMED(warnings, options->warning_count);
    LEND(binding_shifts, options->binding_shift_count);
    LEND(default_sets, options->default_set_count);
    LEND_NAMED(uniform_locations, options->uniform_location_count);
    LEND_NAMED(uniform_block, 1);
    LEND_NAMED(counter_blocks, 1);
    LEND_NAMED(block_backings, options->block_backing_count);
    LEND_NAMED(debug_settings, options->debug_setting_count);
    options->debug_sources =
        lend_sources(loans, options->debug_sources, options->debug_source_count);
}

typedef struct Lender {
    glspv_include_callback *include;
    Loans loans;
} Lender;

static bool include_on_loan(void *user, const glspv_include_request *request,
                            glspv_include_result *result)
{
    Lender *lender = user;
    take_back(&lender->loans);
    bool is_found = lender->include(NULL, request, result);
    result->name = lend_string(&lender->loans, result->name);
    result->text = lend(&lender->loans, result->text, result->length);
    result->error = lend_string(&lender->loans, result->error);
    return is_found;
}

static void test_inputs_are_not_kept(const Workload *workload)
{
    Outcome expected[CALL_COUNT];
    workload_run(workload, expected);
    Loans loans = {0};
    Lender lender = {.include = workload->options.include};
    glspv_options options = workload->options;
    lend_options(&loans, &options);
    options.include = lender.include ? include_on_loan : NULL;
    options.include_user = &lender;
    const glspv_source *sources = lend_sources(&loans, workload->sources, workload->source_count);

    glspv_context *context = glspv_context_create(NULL);
    CHECK_INT(glspv_compile(context, sources, workload->source_count,
                            lend(&loans, &options, sizeof options)),
              workload->status);
    take_back(&loans);
    take_back(&lender.loans);
    for (Call call = CALL_COMPILE + 1; call < CALL_COUNT; call++)
        CHECK(outcomes_equal(workload_call(workload, context, call), expected[call]));
    CHECK(digest_of_results(context) == expected[CALL_COMPILE].digest);
    glspv_context_destroy(context);
}

static const char shader[] = "#version 450\n"
                             "#extension GL_GOOGLE_include_directive : require\n"
                             "#include \"nothing\"\n"
                             "layout(binding = 0) buffer Sum { int sum; };\n"
                             "void main() { sum = 1; }\n";

/* Tries the context that called it, and then compiles with another. */
static bool include_after_meddling(void *user, const glspv_include_request *request,
                                   glspv_include_result *result)
{
    (void)request;
    glspv_context *context = user;
    const char *text = NULL;
    CHECK_INT(workload_call(&workloads[0], context, CALL_COMPILE).status, GLSPV_INVALID_ARGUMENT);
    CHECK_INT(glspv_list_module(context, NULL, 0, &text), GLSPV_INVALID_ARGUMENT);
    CHECK_INT(glspv_diagnostic_count(context), 0);
    Outcome outcomes[CALL_COUNT];
    workload_run(&workloads[0], outcomes);
    CHECK_INT(outcomes[CALL_COMPILE].status, GLSPV_OK);
    result->text = "";
    return true;
}

static glspv_status compile(glspv_context *context, const char *text, uint64_t flags)
{
    glspv_source source = {"sum.comp", text, strlen(text), GLSPV_STAGE_UNKNOWN};
    glspv_options options = GLSPV_OPTIONS_INIT;
    options.flags = flags;
    options.include = include_after_meddling;
    options.include_user = context;
    return glspv_compile(context, &source, 1, &options);
}

static void test_preprocessed_text_is_a_source(glspv_context *context)
{
    CHECK_INT(compile(context, shader, 0), GLSPV_OK);
    uint64_t direct = digest_of_results(context);
    CHECK_INT(compile(context, shader, GLSPV_PREPROCESS_ONLY), GLSPV_OK);
    CHECK_INT(compile(context, glspv_get_preprocessed(context, 0), GLSPV_PREPROCESS_ONLY),
              GLSPV_OK);
    CHECK_INT(compile(context, glspv_get_preprocessed(context, 0), 0), GLSPV_OK);
    CHECK(digest_of_results(context) == direct);
}

static void test_results_outlast_other_calls(glspv_context *context)
{
    const glspv_reflection *reflection = NULL;
    const char *json = NULL;
    compile(context, shader, 0);
    glspv_reflect(context, &reflection);
    glspv_format_reflection(context, GLSPV_REFLECTION_JSON, 0, &json);
    for (Call call = CALL_COMPILE + 1; call < CALL_COUNT; call++) {
        if (call != CALL_JSON_REFLECTION && call != CALL_GLSLANG_REFLECTION)
            workload_call(&workloads[0], context, call);
    }
    CHECK_CONTAINS(json, "\"name\": \"sum\"");
    workload_call(&workloads[0], context, CALL_GLSLANG_REFLECTION);
    CHECK_STRING(reflection ? reflection->bindings[0]->variable->type_name : NULL, "Sum");
}

int main(void)
{
    for (size_t i = 0; i < WORKLOAD_COUNT; i++)
        test_inputs_are_not_kept(&workloads[i]);
    glspv_context *context = glspv_context_create(NULL);
    test_preprocessed_text_is_a_source(context);
    test_results_outlast_other_calls(context);
    glspv_context_destroy(context);
    return check_summary();
}
