/* Compiles a shader. Where its recipe names no target, the errors tell which is meant. */
#include "lsp/workspace/shader.h"

#include "lsp/workspace/clues.h"

#include <string.h>

typedef struct Dialect {
    glspv_target target;
    uint32_t version; /* of a source that names none */
    glspv_profile profile;
} Dialect;

static const Dialect dialects[] = {
    {GLSPV_TARGET_VULKAN_1_3, 460, GLSPV_PROFILE_CORE},
    {GLSPV_TARGET_NONE, 460, GLSPV_PROFILE_COMPATIBILITY},
    {GLSPV_TARGET_NONE, 300, GLSPV_PROFILE_ES},
    {GLSPV_TARGET_NONE, 100, GLSPV_PROFILE_DEFAULT},
};

/* A shader for Vulkan that forgets a few numbers is not for OpenGL on that account. */
enum { DIALECTS_WITH_VERSION = 2, WEIGHT_OF_OMISSION = 1, WEIGHT_OF_ERROR = 16 };

bool shader_excuses(const Shader *shader, const glspv_diagnostic *diagnostic)
{
    return shader->may_lack_main && strcmp(diagnostic->name, "missing-entry-point") == 0;
}

static uint32_t weigh_errors(const Shader *shader, const glspv_context *context)
{
    uint32_t weight = 0;
    for (size_t i = 0; i < glspv_diagnostic_count(context); i++) {
        const glspv_diagnostic *diagnostic = glspv_get_diagnostic(context, i);
        bool is_omission = strcmp(diagnostic->name, "missing-location") == 0 ||
                           strcmp(diagnostic->name, "missing-binding") == 0;
        if (diagnostic->severity == GLSPV_SEVERITY_ERROR && !shader_excuses(shader, diagnostic))
            weight += is_omission ? WEIGHT_OF_OMISSION : WEIGHT_OF_ERROR;
    }
    return weight;
}

/* Most errors of a line that is being typed are the same for every target. Built-ins are not. */
static bool is_slip(const glspv_diagnostic *diagnostic)
{
    static const char *const slips[] = {"syntax-error",   "undeclared-name", "unknown-type",
                                        "missing-brace",  "no-such-member",  "invalid-swizzle",
                                        "cannot-convert", "invalid-operands"};
    for (size_t i = 0; i < sizeof slips / sizeof *slips; i++) {
        if (strcmp(diagnostic->name, slips[i]) == 0)
            return !strstr(diagnostic->message, "gl_");
    }
    return false;
}

static size_t count_dialects_to_try(const Shader *shader, const glspv_context *first)
{
    if (!shader->options.glsl_version && !clue_of_version(shader->source.text))
        return sizeof dialects / sizeof *dialects;
    for (size_t i = 0; i < glspv_diagnostic_count(first); i++) {
        const glspv_diagnostic *diagnostic = glspv_get_diagnostic(first, i);
        if (diagnostic->severity == GLSPV_SEVERITY_ERROR && !is_slip(diagnostic))
            return DIALECTS_WITH_VERSION;
    }
    return 1;
}

static Outcome compile_with(Shader *shader, Compiler *compiler, const glspv_options *options)
{
    glspv_context *context = compiler_context(compiler);
    shader->is_compiling = true;
    glspv_status status = glspv_compile(context, &shader->source, 1, options);
    shader->is_compiling = false;
    return (Outcome){context, status};
}

static void take_dialect(glspv_options *options, const Dialect *dialect)
{
    options->target = dialect->target;
    options->assumed_glsl_version = dialect->version;
    options->assumed_glsl_profile = dialect->profile;
}

/* Of the dialects, the first with the least weight of errors is the one that is meant. */
static Outcome try_other_dialects(Shader *shader, CompilerPair *compilers, Outcome best)
{
    size_t count = count_dialects_to_try(shader, best.context);
    uint32_t least = weigh_errors(shader, best.context);
    for (size_t i = 1; i < count && least > 0; i++) {
        glspv_options options = shader->options;
        take_dialect(&options, &dialects[i]);
        uint32_t losing_count = (least + WEIGHT_OF_ERROR - 1) / WEIGHT_OF_ERROR;
        if (!options.max_errors || losing_count < options.max_errors)
            options.max_errors = losing_count;
        Compiler *spare = &compilers->members[compilers->members[0].context == best.context];
        Outcome outcome = compile_with(shader, spare, &options);
        uint32_t weight = weigh_errors(shader, outcome.context);
        if (weight < least && outcome.status != GLSPV_OUT_OF_MEMORY) {
            least = weight;
            best = outcome;
            take_dialect(&shader->options, &dialects[i]);
        }
    }
    return best;
}

Outcome shader_compile(Shader *shader, CompilerPair *compilers)
{
    if (shader->guesses_target)
        take_dialect(&shader->options, &dialects[0]);
    Outcome outcome = compile_with(shader, &compilers->members[0], &shader->options);
    if (shader->guesses_target && outcome.status != GLSPV_OK)
        outcome = try_other_dialects(shader, compilers, outcome);
    reads_clear(&shader->earlier_reads);
    return outcome;
}
