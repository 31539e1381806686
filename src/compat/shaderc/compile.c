/* shaderc's functions that turn a source into a result. */
#include "compat/context_pool.h"
#include "compat/shaderc/includes.h"
#include "compat/shaderc/kinds.h"
#include "compat/shaderc/options.h"
#include "compat/shaderc/result.h"
#include "support/stage_pragma.h"

#include <stdlib.h>

/* A warm context for each thread that compiles at once. */
typedef struct shaderc_compiler {
    ContextPool contexts;
} Compiler;

typedef enum Product { PRODUCT_MODULE, PRODUCT_ASSEMBLY, PRODUCT_PREPROCESSED } Product;

typedef struct Job {
    Product product;
    glspv_source source;
    shaderc_shader_kind kind;
    const char *entry_point;
    const Options *options;
    glspv_options library_options;
    Includer includer;
    glspv_context *context;
    Result *result;
} Job;

static const Options default_options = {0};

Compiler *shaderc_compiler_initialize(void)
{
    return calloc(1, sizeof(Compiler));
}

void shaderc_compiler_release(Compiler *compiler)
{
    if (compiler)
        pool_empty(&compiler->contexts);
    free(compiler);
}

static void run_out_of_memory(Result *result, const char *name)
{
    result_fail(result, shaderc_compilation_status_internal_error, name, "out of memory");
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
        result->status = shaderc_compilation_status_compilation_error;
        buffer_format(&result->messages, "%.*s:%ld: error: %s\n", pragma.file_length, pragma.file,
                      pragma.line, pragma.fault);
    } else if (job->source.stage == GLSPV_STAGE_UNKNOWN) {
        result->status = shaderc_compilation_status_invalid_stage;
        buffer_format(&result->messages,
                      "%s: error: the shader has no stage; give it a kind, or put "
                      "'#pragma shader_stage(<stage>)' in it\n",
                      job->source.name);
    }
    return result->status == shaderc_compilation_status_success;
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
    job->result->status = shaderc_compilation_status_compilation_error;
    result_report(job->result, job->context, job->source.name, false);
    if (job->result->error_count == 0)
        run_out_of_memory(job->result, job->source.name);
}

/* The entry point of GLSL is always `main`, but debug information records the name asked for. */
static glspv_status compile_and_record(const Job *job, glspv_options options)
{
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

static void take_words(Result *result, const glspv_context *context)
{
    const glspv_module *module = glspv_get_module(context, 0);
    buffer_append(&result->output, module->words, module->word_count * sizeof *module->words);
}

static void take_assembly(Result *result, glspv_context *context, const char *name)
{
    const glspv_module *module = glspv_get_module(context, 0);
    const char *text = NULL;
    glspv_status status = glspv_disassemble(context, module->words, module->word_count, 0, &text);
    if (status == GLSPV_OK)
        buffer_append_text(&result->output, text);
    else if (status == GLSPV_INVALID_MODULE)
        result_fail(result, shaderc_compilation_status_compilation_error, name, text);
    else
        run_out_of_memory(result, name);
}

static bool compiles_in_default_stage(Job *job)
{
    if (kind_stage(job->kind) != GLSPV_STAGE_UNKNOWN)
        return false;
    job->source.stage = kind_fallback_stage(job->kind);
    glspv_options options = job->library_options;
    PragmaWatch watch;
    return stage_pragma_watch(&watch, &options, &job->source) &&
           compile_and_record(job, options) == GLSPV_OK && !watch.has_seen_mention;
}

static void take_outcome(Job *job, glspv_status status)
{
    Result *result = job->result;
    result_report(result, job->context, job->source.name,
                  !(job->options->flags & GLSPV_SUPPRESS_WARNINGS));
    if (status == GLSPV_OK && job->product == PRODUCT_ASSEMBLY)
        take_assembly(result, job->context, job->source.name);
    else if (status == GLSPV_OK)
        take_words(result, job->context);
    else if (status == GLSPV_OUT_OF_MEMORY)
        run_out_of_memory(result, job->source.name);
    else
        result->status = shaderc_compilation_status_compilation_error;
}

static void run_library(Job *job, Compiler *compiler)
{
    job->context = options_are_complete(job->options) ? pool_take(&compiler->contexts) : NULL;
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
    else if (compiles_in_default_stage(job))
        take_outcome(job, GLSPV_OK);
    else if (settle_stage(job))
        take_outcome(job, compile_and_record(job, job->library_options));
    includer_destroy(&job->includer);
    pool_return(&compiler->contexts, job->context);
}

/* Turns an output that could not be stored into a failure. */
static Result *finish(Result *result, const char *name)
{
    if (result->output.is_out_of_memory)
        run_out_of_memory(result, name);
    return result;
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

static Result *produce(Product product, Compiler *compiler, glspv_source source,
                       shaderc_shader_kind kind, const char *entry_point, const Options *options)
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
        result_fail(result, shaderc_compilation_status_compilation_error, name, fault);
    else
        run_library(&job, compiler);
    return finish(result, name);
}

Result *shaderc_compile_into_spv(Compiler *compiler, const char *text, size_t length,
                                 shaderc_shader_kind kind, const char *name,
                                 const char *entry_point, Options *options)
{
    glspv_source source = {.name = name, .text = text, .length = length};
    return produce(PRODUCT_MODULE, compiler, source, kind, entry_point, options);
}

Result *shaderc_compile_into_spv_assembly(Compiler *compiler, const char *text, size_t length,
                                          shaderc_shader_kind kind, const char *name,
                                          const char *entry_point, Options *options)
{
    glspv_source source = {.name = name, .text = text, .length = length};
    return produce(PRODUCT_ASSEMBLY, compiler, source, kind, entry_point, options);
}

Result *shaderc_compile_into_preprocessed_text(Compiler *compiler, const char *text, size_t length,
                                               shaderc_shader_kind kind, const char *name,
                                               const char *entry_point, Options *options)
{
    glspv_source source = {.name = name, .text = text, .length = length};
    return produce(PRODUCT_PREPROCESSED, compiler, source, kind, entry_point, options);
}

/* As in the reference, a fault is "line:column: message", and is not counted. */
static void assemble(Result *result, glspv_context *context, const glspv_source *source,
                     const Options *options)
{
    glspv_options settings = {.size = sizeof settings,
                              .flags = GLSPV_SHADERC_CONVENTIONS,
                              .target = options_target(options),
                              .spirv_version = options->spirv_version};
    glspv_status status = glspv_assemble(context, source, &settings);
    const glspv_diagnostic *fault = glspv_get_diagnostic(context, 0);
    if (status == GLSPV_OK) {
        take_words(result, context);
    } else if (fault) {
        result->status = shaderc_compilation_status_invalid_assembly;
        buffer_format(&result->messages, "%lu:%lu: %s\n", (unsigned long)fault->line,
                      (unsigned long)fault->column, fault->message);
    } else {
        run_out_of_memory(result, source->name);
    }
}

Result *shaderc_assemble_into_spv(Compiler *compiler, const char *text, size_t length,
                                  Options *options)
{
    Result *result = result_create();
    if (!result)
        return NULL;
    glspv_source source = {.name = "shaderc", .text = text, .length = length};
    if (!text) {
        result_fail(result, shaderc_compilation_status_invalid_assembly, source.name,
                    "the assembly text is NULL");
        return result;
    }
    /* The reference takes a NULL compiler here. */
    (void)compiler;
    glspv_context *context = glspv_context_create(NULL);
    assemble(result, context, &source, options ? options : &default_options);
    glspv_context_destroy(context);
    return finish(result, source.name);
}
