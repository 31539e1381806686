/* glspv/spirv: the assembly of a document's module. */
#include "lsp/features/methods.h"

#include "lsp/workspace/project.h"

#include <string.h>

static bool read_optimization(Call *call, glspv_optimization *optimization)
{
    json_t *value = json_object_get(call->params, "optimize");
    const char *word = json_is_string(value) ? json_string_value(value) : "";
    *optimization = json_is_true(value) || strcmp(word, "speed") == 0 ? GLSPV_OPTIMIZE_SPEED
                    : strcmp(word, "size") == 0                       ? GLSPV_OPTIMIZE_SIZE
                                                                      : GLSPV_OPTIMIZE_NONE;
    if (!*optimization && value && !json_is_false(value) && !json_is_null(value))
        call_fail(call, CALL_INVALID_PARAMS, "optimize must be false, true, \"speed\" or \"size\"");
    return !call->error;
}

static json_t *fail_with_first_error(Call *call, glspv_context *context, glspv_status status)
{
    for (size_t i = 0; i < glspv_diagnostic_count(context); i++) {
        const glspv_diagnostic *error = glspv_get_diagnostic(context, i);
        if (error->severity != GLSPV_SEVERITY_ERROR)
            continue;
        if (!error->source_line)
            return call_fail(call, CALL_FAILED, "there is no module: %s", error->message);
        return call_fail(call, CALL_FAILED, "there is no module: %s:%u: %s",
                         platform_base_name(error->source), (unsigned)error->source_line,
                         error->message);
    }
    return call_fail(call, CALL_FAILED, "there is no module: %s", glspv_status_text(status));
}

/* Plain GLSL leaves its numbers to the driver. */
static void aim_at_spirv(glspv_options *options)
{
    options->flags &= ~(uint64_t)GLSPV_CHECK_UNITS_ONLY;
    if (options->target != GLSPV_TARGET_NONE)
        return;
    options->target = GLSPV_TARGET_OPENGL;
    options->flags |= GLSPV_AUTO_MAP_LOCATIONS | GLSPV_AUTO_MAP_BINDINGS;
    options->assumed_glsl_version = 460;
    options->assumed_glsl_profile = GLSPV_PROFILE_CORE;
}

json_t *handle_spirv(Call *call)
{
    Subject *subject = call_subject(call);
    if (!subject)
        return call_fail(call, CALL_FAILED, "this file holds settings, and is no shader");
    glspv_options options = subject->options;
    if (!read_optimization(call, &options.optimization))
        return NULL;
    aim_at_spirv(&options);
    subject->analysis = NULL;
    glspv_status status = glspv_compile(subject->context, &subject->shader, 1, &options);
    const glspv_module *module = glspv_get_module(subject->context, 0);
    const char *text = NULL;
    if (module)
        status = glspv_disassemble(subject->context, module->words, module->word_count, 0, &text);
    if (!module || status != GLSPV_OK)
        return fail_with_first_error(call, subject->context, status);
    return json_pack("{soso}", "text", string_value(text), "uri",
                     call_uri(call, subject->shader.name));
}
