/* The library for src/compiler.ts, which sets the options and then makes one call. Results go to
 * JavaScript item by item, so it knows the layout of no structure that can grow. */
#include "assist/hover.h"
#include "glspv.h"
#include "host.h"

/* Calls `give_include` if there is such a file. */
void IMPORTED(find_include)(const char *path, const char *includer, bool is_system,
                            glspv_include_result *result);

void IMPORTED(take_text)(const char *text);
void IMPORTED(take_module)(const char *stage, const uint32_t *words, size_t count);
void IMPORTED(take_diagnostic)(glspv_severity severity, const char *name, const char *message);
/* These three add to the last diagnostic. */
void IMPORTED(take_place)(const char *source, uint32_t line, uint32_t column, uint32_t start_line,
                          uint32_t start_column, uint32_t end_line, uint32_t end_column);
void IMPORTED(take_renumbering)(const char *file, uint32_t line);
void IMPORTED(take_edit)(const char *source, uint32_t start_line, uint32_t start_column,
                         uint32_t end_line, uint32_t end_column, const char *text);

void IMPORTED(take_word)(size_t start, size_t end);
void IMPORTED(take_passage)(void *user, PassageKind kind, const char *text);
void IMPORTED(take_include_quote)(void);
void IMPORTED(take_candidate)(const char *name, glspv_candidate_kind kind, const char *detail,
                              uint32_t distance);
void IMPORTED(take_call)(uint32_t best_signature, uint32_t argument);
void IMPORTED(take_signature)(const char *text);
void IMPORTED(take_parameter)(uint32_t start, uint32_t end);

static glspv_context *context;
static glspv_options options = GLSPV_OPTIONS_INIT;

/* Options */

EXPORTED(void, set_output, uint32_t flags, glspv_target target, uint32_t spirv_version,
         glspv_debug_level debug_level, glspv_optimization optimization, const char *entry_point)
{
    options.flags = flags;
    options.target = target;
    options.spirv_version = spirv_version;
    options.debug_level = debug_level;
    options.optimization = optimization;
    options.entry_point = entry_point;
}

EXPORTED(void, set_language, uint32_t version, uint32_t assumed_version, const glspv_limit *limits,
         size_t limit_count)
{
    options.glsl_version = version;
    options.assumed_glsl_version = assumed_version;
    options.limits = limits;
    options.limit_count = limit_count;
}

EXPORTED(void, give_include, glspv_include_result *result, const char *name, const char *text,
         size_t length)
{
    *result = (glspv_include_result){.name = name, .text = text, .length = length};
}

static bool include(void *user, const glspv_include_request *request, glspv_include_result *result)
{
    (void)user;
    find_include(request->path, request->includer, request->is_system, result);
    return result->text != NULL;
}

EXPORTED(void, set_preprocessor, const char *preamble, bool has_includer, const glspv_macro *macros,
         size_t macro_count)
{
    options.preamble = preamble;
    options.include = has_includer ? include : NULL;
    options.macros = macros;
    options.macro_count = macro_count;
}

EXPORTED(void, set_diagnostics, uint32_t max_errors, const glspv_warning *warnings,
         size_t warning_count, const glspv_warning *errors, size_t error_count)
{
    options.max_errors = max_errors;
    options.warnings = warnings;
    options.warning_count = warning_count;
    options.warning_errors = errors;
    options.warning_error_count = error_count;
}

EXPORTED(void, set_bindings, const glspv_binding_shift *shifts, size_t shift_count,
         const glspv_default_set *sets, size_t set_count)
{
    options.binding_shifts = shifts;
    options.binding_shift_count = shift_count;
    options.default_sets = sets;
    options.default_set_count = set_count;
}

EXPORTED(bool, is_warning, const char *name)
{
    return glspv_is_warning(name);
}

/* Results */

static void give_diagnostic(const glspv_diagnostic *diagnostic)
{
    take_diagnostic(diagnostic->severity, diagnostic->name, diagnostic->message);
    if (diagnostic->source_line) {
        /* Undoes #line. */
        uint32_t shift = diagnostic->source_line - diagnostic->line;
        take_place(diagnostic->source, diagnostic->source_line, diagnostic->column,
                   diagnostic->start_line + shift, diagnostic->start_column,
                   diagnostic->end_line + shift, diagnostic->end_column);
        take_renumbering(diagnostic->file, diagnostic->line);
    }
    for (size_t i = 0; i < diagnostic->edit_count; i++) {
        const glspv_edit *edit = &diagnostic->edits[i];
        take_edit(edit->source, edit->start_line, edit->start_column, edit->end_line,
                  edit->end_column, edit->text);
    }
}

static glspv_status give_results(glspv_status status)
{
    for (size_t i = 0; i < glspv_diagnostic_count(context); i++)
        give_diagnostic(glspv_get_diagnostic(context, i));
    for (size_t i = 0; i < glspv_module_count(context); i++) {
        const glspv_module *module = glspv_get_module(context, i);
        take_module(glspv_stage_suffix(module->stage), module->words, module->word_count);
    }
    return status;
}

static glspv_status give_text(glspv_status status, const char *const *text)
{
    if (*text)
        take_text(*text);
    return status;
}

/* Calls */

/* False when out of memory. */
EXPORTED(bool, open_context, void)
{
    if (!context)
        context = glspv_context_create(NULL);
    return context != NULL;
}

EXPORTED(const char *, version, void)
{
    return glspv_version();
}

EXPORTED(const char *, format_diagnostics, void)
{
    return glspv_format_diagnostics(context, GLSPV_FORMAT_RICH, 0);
}

EXPORTED(glspv_status, compile, const glspv_source *sources, size_t count)
{
    return give_results(glspv_compile(context, sources, count, &options));
}

EXPORTED(glspv_status, preprocess, const glspv_source *source)
{
    const char *text = NULL;
    return give_text(give_results(glspv_preprocess(context, source, &options, &text)), &text);
}

EXPORTED(glspv_status, reflect, void)
{
    const char *text = NULL;
    return give_text(glspv_format_reflection(context, GLSPV_REFLECTION_JSON, 0, &text), &text);
}

EXPORTED(glspv_status, optimize, const uint32_t *words, size_t count)
{
    return give_results(glspv_optimize(context, words, count, &options));
}

EXPORTED(glspv_status, assemble, const glspv_source *source)
{
    return give_results(glspv_assemble(context, source, &options));
}

EXPORTED(glspv_status, disassemble, const uint32_t *words, size_t count, uint32_t flags)
{
    const char *text = NULL;
    return give_text(glspv_disassemble(context, words, count, flags, &text), &text);
}

static void give_call(const glspv_completion *completion)
{
    take_call(completion->best_signature, completion->argument);
    for (size_t i = 0; i < completion->signature_count; i++) {
        const glspv_signature *signature = completion->signatures[i];
        take_signature(signature->text);
        for (size_t j = 0; j < signature->parameter_count; j++)
            take_parameter(signature->parameters[j].start, signature->parameters[j].end);
    }
}

EXPORTED(glspv_status, complete, const glspv_source *source, const char *file, size_t offset)
{
    const glspv_completion *completion = NULL;
    glspv_status status =
        glspv_complete(context, source, &options, &(glspv_cursor){file, offset}, &completion);
    if (!completion)
        return give_results(status);
    take_word(completion->start, completion->end);
    if (completion->include_quote)
        take_include_quote();
    for (size_t i = 0; i < completion->candidate_count; i++) {
        const glspv_candidate *candidate = completion->candidates[i];
        take_candidate(candidate->name, candidate->kind, candidate->detail, candidate->distance);
    }
    if (completion->signature_count)
        give_call(completion);
    return GLSPV_OK;
}

EXPORTED(glspv_status, hover, const glspv_source *source, const char *file, uint32_t offset)
{
    Subject subject = {
        .context = context, .shader = *source, .options = options, .file_name = file};
    const glspv_analysis *analysis;
    /* A subject does not say why it has no analysis. */
    if (!subject_analyze(&subject)) {
        glspv_status status = glspv_analyze(context, source, &options, &analysis);
        return analysis ? GLSPV_OK : give_results(status);
    }
    glspv_span span;
    if (assist_hover(&subject, offset, &span, take_passage, NULL))
        take_word(span.start, span.end);
    return GLSPV_OK;
}
