/* Optimizing, and the modules that are not made of GLSL. Their input may be a result of the same
 * context, so it is set aside before the results go. */

#include "api/compile.h"
#include "spirv/module/binary.h"
#include "spirv/opt/optimize.h"
#include "spirv/text/assembly.h"

_Static_assert((int)GLSPV_OPTIMIZE_SPEED == GOAL_SPEED && (int)GLSPV_OPTIMIZE_SIZE == GOAL_SIZE,
               "the two enumerations list the goals in the same order");

/* A gigabyte, which keeps every count of words within 32 bits. */
enum { MAX_MODULE_WORDS = 1 << 28 };

static void report_damage(Compilation *compilation, Text *fault)
{
    diag_report(compilation->diagnostics, NO_LOCATION, DIAG_damaged_module, text_string(fault));
}

bool module_optimize(Compilation *compilation, const Request *request, glspv_module *module)
{
    OptimizerOptions options = {
        .goal = (OptimizerGoal)request->options.optimization,
        .preserves_bindings = request_has(request, GLSPV_PRESERVE_BINDINGS),
        .strips_debug_info = request_has(request, GLSPV_STRIP_DEBUG_INFO),
    };
    Text fault = {.arena = compilation->arena};
    Words words =
        optimize_module(compilation->arena, module->words, module->word_count, &options, &fault);
    module->words = words.items;
    module->word_count = words.count;
    if (words.count == 0)
        report_damage(compilation, &fault);
    /* glslc's users run with -Werror, and its optimizer has no warning. */
    else if (fault.length && !request_has(request, GLSPV_SHADERC_CONVENTIONS))
        diag_report(compilation->diagnostics, NO_LOCATION, DIAG_not_optimized, text_string(&fault));
    return words.count > 0;
}

static const char *read_options(Results *results, Request *request, const glspv_options *options)
{
    const char *fault = request_read_options(request, options);
    return fault ? fault : report_configure(&results->diagnostics, &request->options);
}

/* Makes the words, checked and optimized, the one result. */
static glspv_status take_module(Results *results, const Request *request, const uint32_t *words,
                                size_t word_count)
{
    Compilation *compilation = &results->compilation;
    Text fault = {.arena = compilation->arena};
    glspv_module *module = &results->modules[0];
    module->words = binary_open(compilation->arena, words, word_count, &fault);
    module->word_count = word_count;
    if (!module->words)
        report_damage(compilation, &fault);
    if (!module->words ||
        (request_optimizes(request) && !module_optimize(compilation, request, module)))
        return GLSPV_INVALID_MODULE;
    results->module_count = 1;
    return GLSPV_OK;
}

typedef struct Optimization {
    const uint32_t *words;
    size_t word_count;
    const glspv_options *options;
} Optimization;

static glspv_status optimize(glspv_context *context, const void *arguments)
{
    const Optimization *job = arguments;
    size_t count = job->word_count;
    const char *fault = !job->words && count       ? "the words are NULL"
                        : count > MAX_MODULE_WORDS ? "the module passes the limit of 1 GiB"
                                                   : NULL;
    size_t size = fault ? 0 : count * sizeof *job->words;
    const void *aside = arena_copy(&context->scratch, job->words, size);
    Results *results = compile_begin(context);
    const uint32_t *words = arena_copy(results->compilation.arena, aside, size);
    Request request;
    if (!fault)
        fault = read_options(results, &request, job->options);
    return compile_end(context, fault ? GLSPV_OK : take_module(results, &request, words, count),
                       fault);
}

glspv_status glspv_optimize(glspv_context *context, const uint32_t *words, size_t word_count,
                            const glspv_options *options)
{
    return compile_run(context, optimize, &(Optimization){words, word_count, options});
}

/* shaderc writes 1.0 whatever the text says, which stays so wherever the target takes no more. */
static uint32_t version_to_assemble(const Request *request, const SourceFile *file)
{
    uint32_t stated = assembly_stated_version(file),
             targeted = request_spirv_version(&request->options);
    if (request_has(request, GLSPV_SHADERC_CONVENTIONS))
        return stated && stated <= targeted ? stated : SPIRV_1_0;
    return stated && !request->options.spirv_version ? stated : targeted;
}

static glspv_status assemble_source(Results *results, const Request *request,
                                    const glspv_source *source)
{
    Compilation *compilation = &results->compilation;
    const SourceFile *file = source_add_file(compilation->sources, source->name, source->text,
                                             source->length, NO_LOCATION);
    Words words = assembly_read(compilation->arena, file, version_to_assemble(request, file),
                                compilation->diagnostics);
    if (compilation->diagnostics->error_count > 0)
        return GLSPV_COMPILE_ERROR;
    if (request_optimizes(request))
        return take_module(results, request, words.items, words.count);
    results->modules[0] = (glspv_module){GLSPV_STAGE_UNKNOWN, words.items, words.count};
    results->module_count = 1;
    return GLSPV_OK;
}

typedef struct Assembly {
    const glspv_source *source;
    const glspv_options *options;
} Assembly;

static glspv_status assemble(glspv_context *context, const void *arguments)
{
    const Assembly *assembly = arguments;
    const char *fault =
        assembly->source ? request_check_text(assembly->source) : "there is no source";
    glspv_source source = fault ? (glspv_source){0} : *assembly->source;
    /* What is too long is refused unread. */
    if (source.length <= MAX_SOURCE_SIZE)
        source.text = arena_copy_string(&context->scratch, source.text, source.length);
    Results *results = compile_begin(context);
    Request request;
    if (!fault)
        fault = read_options(results, &request, assembly->options);
    return compile_end(context, fault ? GLSPV_OK : assemble_source(results, &request, &source),
                       fault);
}

glspv_status glspv_assemble(glspv_context *context, const glspv_source *source,
                            const glspv_options *options)
{
    return compile_run(context, assemble, &(Assembly){source, options});
}
