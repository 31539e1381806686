/* Fails each allocation of each call in turn. */
#include "api/context.h"
#include "library/workloads.h"
#include "unit/check.h"

typedef struct Budget {
    size_t allocations_left, live_bytes;
} Budget;

/* What is read before it is written, or after it is released, shows as a wrong result. */
enum { POISON = 0xA5 };

static void *allocate_within_budget(void *user, size_t size)
{
    Budget *budget = user;
    void *memory = budget->allocations_left ? malloc(size) : NULL;
    if (!memory)
        return NULL;
    budget->allocations_left--;
    budget->live_bytes += size;
    return memset(memory, POISON, size);
}

static void release_to_budget(void *user, void *memory, size_t size)
{
    ((Budget *)user)->live_bytes -= size;
    free(memset(memory, POISON, size));
}

static glspv_context *create_within(Budget *budget)
{
    return glspv_context_create(
        &(glspv_allocator){allocate_within_budget, release_to_budget, budget});
}

/* Each attempt gets one allocation further, in the context that the one before failed in. Returns
 * how many failed. */
static size_t fail_each_allocation(const Workload *workload, glspv_context *context, Budget *budget,
                                   Call call, const Outcome expected[CALL_COUNT])
{
    uint64_t results = call == CALL_COMPILE ? 0 : expected[CALL_COMPILE].digest;
    for (size_t allowed = 0;; allowed++) {
        budget->allocations_left = allowed;
        Outcome outcome = workload_call(workload, context, call);
        if (outcome.status != GLSPV_OUT_OF_MEMORY) {
            CHECK(outcomes_equal(outcome, expected[call]));
            return allowed;
        }
        CHECK(digest_of_results(context) == results);
    }
}

static void test_workload(const Workload *workload, size_t failures[CALL_COUNT])
{
    Outcome expected[CALL_COUNT];
    workload_run(workload, expected);
    CHECK_INT(expected[CALL_COMPILE].status, workload->status);

    Budget budget = {.allocations_left = 1};
    glspv_context *context = create_within(&budget);
    for (Call call = 0; call < CALL_COUNT; call++) {
        /* Otherwise one block serves thousands of objects, and only its first can fail. The list
         * of built-ins has too many alike. */
        context->pool.allocates_singly = call != CALL_LIST_BUILTINS;
        failures[call] += fail_each_allocation(workload, context, &budget, call, expected);
    }
    glspv_context_destroy(context);
    CHECK_INT(budget.live_bytes, 0);
}

static glspv_status remake(glspv_context *context, const glspv_module *module, const char *text)
{
    glspv_options options = {.size = sizeof options, .optimization = GLSPV_OPTIMIZE_SIZE};
    if (!text)
        return glspv_optimize(context, module->words, module->word_count, &options);
    glspv_source source = {"a.spvasm", text, strlen(text), GLSPV_STAGE_UNKNOWN};
    return glspv_assemble(context, &source, NULL);
}

/* These replace the results, as a compile does. */
static void test_modules_of_other_origin(bool is_assembly)
{
    glspv_context *origin = glspv_context_create(NULL);
    workload_call(&workloads[0], origin, CALL_COMPILE);
    const glspv_module *module = glspv_get_module(origin, 0);
    const char *text = NULL;
    if (is_assembly)
        glspv_disassemble(origin, module->words, module->word_count, 0, &text);

    Budget budget = {.allocations_left = 1};
    glspv_context *context = create_within(&budget);
    context->pool.allocates_singly = true;
    size_t allowed = 0;
    for (; remake(context, module, text) == GLSPV_OUT_OF_MEMORY;
         budget.allocations_left = ++allowed)
        CHECK(digest_of_results(context) == 0);
    CHECK(allowed > 0);
    /* Here the input is the context's own result. */
    CHECK_INT(remake(origin, module, text), GLSPV_OK);
    CHECK(digest_of_results(context) == digest_of_results(origin));
    glspv_context_destroy(origin);
    glspv_context_destroy(context);
    CHECK_INT(budget.live_bytes, 0);
}

static void test_steps(void)
{
    Budget budget = {.allocations_left = UNIT_COUNT + 1};
    glspv_context *context = create_within(&budget), *roomy = glspv_context_create(NULL);
    context->pool.allocates_singly = true;
    Units units;
    for (size_t i = 0; i < UNIT_COUNT; i++) {
        units.homes[i] = create_within(&budget);
        units.homes[i]->pool.allocates_singly = true;
    }
    size_t allowed = 0;
    for (size_t i = 0; i < UNIT_COUNT; i++) {
        for (budget.allocations_left = allowed = 0; units_parse(&units, i) == GLSPV_OUT_OF_MEMORY;
             budget.allocations_left = ++allowed)
            CHECK(!units.items[i]);
        CHECK(allowed > 0 && units.items[i]);
    }
    Outcome outcome, expected = units_build(&units, roomy);
    allowed = 0;
    do {
        budget.allocations_left = allowed++;
        outcome = units_build(&units, context);
    } while (outcome.status == GLSPV_OUT_OF_MEMORY);
    CHECK(allowed > 1 && outcome.status == GLSPV_OK && outcomes_equal(outcome, expected));
    for (size_t i = 0; i < UNIT_COUNT; i++)
        glspv_context_destroy(units.homes[i]);
    glspv_context_destroy(context);
    glspv_context_destroy(roomy);
    CHECK_INT(budget.live_bytes, 0);
}

/* A description or an expansion that fails leaves the analysis as it is. */
static void test_analysis(const Workload *workload)
{
    Budget budget = {.allocations_left = 1};
    glspv_context *context = create_within(&budget), *roomy = glspv_context_create(NULL);
    context->pool.allocates_singly = true;
    const glspv_analysis *analysis = NULL, *expected = NULL;
    glspv_analyze(roomy, workload->sources, &workload->options, &expected);
    size_t allowed = 0;
    for (; glspv_analyze(context, workload->sources, &workload->options, &analysis) ==
           GLSPV_OUT_OF_MEMORY;
         budget.allocations_left = ++allowed)
        CHECK(!analysis && digest_of_results(context) == 0);
    CHECK(allowed > 0 && digest_of_results(context) == digest_of_results(roomy));
    CHECK(analysis->use_count == expected->use_count &&
          memcmp(analysis->uses, expected->uses, expected->use_count * sizeof *expected->uses) ==
              0);
    for (size_t i = 0; i < analysis->symbol_count; i++) {
        const glspv_description *found = NULL, *wanted = NULL;
        for (budget.allocations_left = allowed = 0;
             glspv_describe(context, analysis->symbols[i], &found) == GLSPV_OUT_OF_MEMORY;
             budget.allocations_left = ++allowed)
            CHECK(!found);
        glspv_describe(roomy, expected->symbols[i], &wanted);
        CHECK(found->size == wanted->size && found->signature_count == wanted->signature_count);
        CHECK(!wanted->declaration || strcmp(found->declaration, wanted->declaration) == 0);
    }
    for (size_t i = 0; i < analysis->region_count; i++) {
        const char *found = NULL, *wanted = NULL;
        for (budget.allocations_left = allowed = 0;
             glspv_expand(context, &analysis->regions[i], &found) == GLSPV_OUT_OF_MEMORY;
             budget.allocations_left = ++allowed)
            CHECK_STRING(found, "");
        glspv_expand(roomy, &expected->regions[i], &wanted);
        CHECK_STRING(found, wanted);
    }
    glspv_context_destroy(context);
    glspv_context_destroy(roomy);
    CHECK_INT(budget.live_bytes, 0);
}

static void test_completion(void)
{
    static const char text[] = "#version 450\n#define F(x) x\n#if 0\nvoid f() { F(mix(1.0, ";
    glspv_source source = {"a.frag", text, sizeof text - 1, GLSPV_STAGE_UNKNOWN};
    glspv_cursor cursor = {NULL, source.length};
    Budget budget = {.allocations_left = 1};
    glspv_context *context = create_within(&budget), *roomy = glspv_context_create(NULL);
    context->pool.allocates_singly = true;
    const glspv_completion *found = NULL, *wanted = NULL;
    glspv_complete(roomy, &source, NULL, &cursor, &wanted);
    size_t allowed = 0;
    for (; glspv_complete(context, &source, NULL, &cursor, &found) == GLSPV_OUT_OF_MEMORY;
         budget.allocations_left = allowed += 1 + allowed / 32)
        CHECK(!found);
    CHECK(allowed > 0 && wanted->candidate_count > 0 && wanted->signature_count > 0);
    CHECK_INT(found->candidate_count, wanted->candidate_count);
    CHECK_INT(found->signature_count, wanted->signature_count);
    glspv_context_destroy(context);
    glspv_context_destroy(roomy);
    CHECK_INT(budget.live_bytes, 0);
}

/* An editor asks without end about one analysis. */
static void test_descriptions_take_no_more_memory(void)
{
    Budget budget = {.allocations_left = SIZE_MAX};
    glspv_context *context = create_within(&budget);
    context->pool.allocates_singly = true;
    const glspv_analysis *analysis = NULL;
    const glspv_description *description = NULL;
    glspv_analyze(context, workloads->sources, &workloads->options, &analysis);
    size_t live_bytes[3];
    for (size_t round = 0; round < 3; round++) {
        for (size_t i = 0; i < analysis->symbol_count; i++)
            glspv_describe(context, analysis->symbols[i], &description);
        live_bytes[round] = budget.live_bytes;
    }
    CHECK_INT(live_bytes[2], live_bytes[1]);
    glspv_context_destroy(context);
}

static void test_creation_fails(void)
{
    Budget budget = {0};
    CHECK(!create_within(&budget));
    CHECK(!glspv_context_create(&(glspv_allocator){allocate_within_budget, NULL, &budget}));
}

static void test_blocks_are_kept(void)
{
    Budget budget = {.allocations_left = SIZE_MAX};
    glspv_context *context = create_within(&budget);
    Outcome first = workload_call(&workloads[0], context, CALL_COMPILE);
    budget.allocations_left = 0;
    CHECK(outcomes_equal(workload_call(&workloads[0], context, CALL_COMPILE), first));
    glspv_context_destroy(context);
    CHECK_INT(budget.live_bytes, 0);
}

int main(void)
{
    size_t failures[CALL_COUNT] = {0}, total = 0;
    for (size_t i = 0; i < WORKLOAD_COUNT; i++) {
        puts(workloads[i].name);
        test_workload(&workloads[i], failures);
    }
    for (Call call = 0; call < CALL_COUNT; call++) {
        CHECK(failures[call] > 0);
        total += failures[call];
    }
    printf("%zu allocations failed, %zu of them in compiles\n", total, failures[CALL_COMPILE]);
    test_modules_of_other_origin(false);
    test_modules_of_other_origin(true);
    test_steps();
    test_analysis(&workloads[0]);
    test_analysis(&workloads[2]);
    test_completion();
    test_descriptions_take_no_more_memory();
    test_creation_fails();
    test_blocks_are_kept();
    return check_summary();
}
