/* shaderc's functions that turn a source into a result. */
#include "compat/shaderc/compiler.h"
#include "compat/shaderc/conversions.h"
#include "compat/shaderc/includes.h"
#include "compat/shaderc/kinds.h"
#include "support/stage_pragma.h"

typedef enum Product { PRODUCT_MODULE, PRODUCT_ASSEMBLY, PRODUCT_PREPROCESSED } Product;

typedef struct Job {
    Product product;
    glspv_source source;
    int kind;
    const char *entry_point;
    const Options *options;
    glspv_options library_options;
    Includer includer;
    glspv_context *context;
    Result *result;
} Job;

static const Options default_options = {0};

static void run_out_of_memory(Result *result, const char *name)
{
    result_fail(result, RESULT_INTERNAL_ERROR, name, "out of memory");
}

/* The reference counts no error for a stage that it cannot settle. */
static bool settle_stage(Job *job)
{
    Result *result = job->result;
    job->source.stage = kind_stage(job->kind);
    if (job->source.stage != GLSPV_STAGE_UNKNOWN)
        return true;
    job->source.stage = kind_fallback_stage(job->kind);
    StagePragma pragma = stage_pragma_find(job->context, &job->library_options, &job->source);
    if (pragma.stage != GLSPV_STAGE_UNKNOWN)
        job->source.stage = pragma.stage;
    if (pragma.fault) {
        result->status = RESULT_COMPILE_ERROR;
        buffer_format(&result->messages, "%.*s:%ld: error: %s\n", pragma.file_length, pragma.file,
                      pragma.line, pragma.fault);
    } else if (job->source.stage == GLSPV_STAGE_UNKNOWN) {
        result->status = RESULT_NO_STAGE;
        buffer_format(&result->messages,
                      "%s: error: the shader has no stage; give it a kind, or put "
                      "'#pragma shader_stage(<stage>)' in it\n",
                      job->source.name);
    }
    return result->status == RESULT_SUCCESS;
}

static void preprocess(Job *job)
{
    job->source.stage = kind_stage(job->kind);
    job->library_options.flags &= ~(uint64_t)GLSPV_WARNINGS_AS_ERRORS;
    const char *text = preprocess_in_any_stage(job->context, job->library_options, job->source);
    if (text) {
        buffer_append_text(&job->result->output, text);
        return;
    }
    job->result->status = RESULT_COMPILE_ERROR;
    result_report(job->result, job->context, job->source.name, false);
    if (job->result->error_count == 0)
        run_out_of_memory(job->result, job->source.name);
}

/* The entry point of GLSL is always `main`, but debug information records the name asked for. */
static glspv_status compile_and_record(const Job *job)
{
    glspv_options options = job->library_options;
    if (!job->options->has_debug_information || !job->entry_point)
        return glspv_compile(job->context, &job->source, 1, &options);
    TextBuffer record = {0};
    buffer_format(&record, "entry-point %s", job->entry_point);
    const char *setting = buffer_text(&record);
    options.debug_settings = &setting;
    options.debug_setting_count = 1;
    glspv_status status = glspv_compile(job->context, &job->source, 1, &options);
    if (record.is_out_of_memory)
        status = GLSPV_OUT_OF_MEMORY;
    buffer_destroy(&record);
    return status;
}

static void compile(Job *job)
{
    Result *result = job->result;
    glspv_status status = compile_and_record(job);
    result_report(result, job->context, job->source.name,
                  !(job->options->flags & GLSPV_SUPPRESS_WARNINGS));
    if (status == GLSPV_OK) {
        const glspv_module *module = glspv_get_module(job->context, 0);
        buffer_append(&result->output, module->words, module->word_count * sizeof *module->words);
    } else if (status == GLSPV_OUT_OF_MEMORY) {
        run_out_of_memory(result, job->source.name);
    } else {
        result->status = RESULT_COMPILE_ERROR;
    }
}

static void run_library(Job *job, Compiler *compiler)
{
    job->context = options_are_complete(job->options) ? compiler_take_context(compiler) : NULL;
    if (!job->context) {
        run_out_of_memory(job->result, job->source.name);
        return;
    }
    job->includer = includer_create(job->options);
    job->library_options = options_for_library(job->options);
    job->library_options.include = includer_find;
    job->library_options.include_user = &job->includer;
    if (job->product == PRODUCT_PREPROCESSED)
        preprocess(job);
    else if (settle_stage(job))
        compile(job);
    includer_destroy(&job->includer);
    compiler_return_context(compiler, job->context);
}

/* Also turns an output that could not be stored into a failure. */
static bool goes_on(Result *result, const char *name)
{
    if (result->output.is_out_of_memory)
        run_out_of_memory(result, name);
    return result->status == RESULT_SUCCESS;
}

static const char *fault_of(const Job *job, const Compiler *compiler)
{
    if (!compiler)
        return "the compiler is NULL";
    if (!job->source.name)
        return "the input file name is NULL";
    if (!job->source.text && job->source.length > 0)
        return "the source text is NULL";
    return options_fault(job->options);
}

static Result *produce(Product product, Compiler *compiler, glspv_source source, int kind,
                       const char *entry_point, const Options *options)
{
    Result *result = result_create();
    if (!result)
        return NULL;
    Job job = {.product = product,
               .source = source,
               .kind = kind,
               .entry_point = entry_point,
               .options = options ? options : &default_options,
               .result = result};
    const char *name = source.name ? source.name : "shaderc";
    const char *fault = fault_of(&job, compiler);
    if (fault)
        result_fail(result, RESULT_COMPILE_ERROR, name, fault);
    else
        run_library(&job, compiler);
    if (goes_on(result, name) && product != PRODUCT_PREPROCESSED)
        convert_to_optimized(result, job.options, name);
    if (goes_on(result, name) && product == PRODUCT_ASSEMBLY)
        convert_to_assembly(result, job.options, name);
    goes_on(result, name);
    return result;
}

Result *shaderc_compile_into_spv(Compiler *compiler, const char *text, size_t length, int kind,
                                 const char *name, const char *entry_point, const Options *options)
{
    glspv_source source = {.name = name, .text = text, .length = length};
    return produce(PRODUCT_MODULE, compiler, source, kind, entry_point, options);
}

Result *shaderc_compile_into_spv_assembly(Compiler *compiler, const char *text, size_t length,
                                          int kind, const char *name, const char *entry_point,
                                          const Options *options)
{
    glspv_source source = {.name = name, .text = text, .length = length};
    return produce(PRODUCT_ASSEMBLY, compiler, source, kind, entry_point, options);
}

Result *shaderc_compile_into_preprocessed_text(Compiler *compiler, const char *text, size_t length,
                                               int kind, const char *name, const char *entry_point,
                                               const Options *options)
{
    glspv_source source = {.name = name, .text = text, .length = length};
    return produce(PRODUCT_PREPROCESSED, compiler, source, kind, entry_point, options);
}

Result *shaderc_assemble_into_spv(Compiler *compiler, const char *text, size_t length,
                                  const Options *options)
{
    (void)compiler, (void)options;
    Result *result = result_create();
    if (!result)
        return NULL;
    if (text)
        convert_from_assembly(result, text, length);
    else
        result_fail(result, RESULT_BAD_ASSEMBLY, "shaderc", "the assembly text is NULL");
    goes_on(result, "shaderc");
    return result;
}
