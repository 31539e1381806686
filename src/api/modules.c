/* Modules that are not made of GLSL. Their input may be a result of the same context, so it is set
 * aside before the results go. */
#include "api/compile.h"
#include "api/report.h"
#include "api/request.h"
#include "spirv/text/assembly.h"

static const char *read_options(Results *results, Request *request, const glspv_options *options)
{
    const char *fault = request_read_options(request, options);
    return fault ? fault : report_configure(&results->diagnostics, &request->options);
}

static void keep_module(Results *results, Words words)
{
    results->modules[0] = (glspv_module){GLSPV_STAGE_UNKNOWN, words.items, words.count};
    results->module_count = 1;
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
    keep_module(results, words);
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
