/* Fuzzes the whole compiler, and everything that can be asked of its results. */
#include "fuzz/input.h"
#include "fuzz/libfuzzer.h"
#include "fuzz/properties.h"

static void require_modules(glspv_context *context, const Input *input, bool is_linked)
{
    bool makes_modules = is_linked && input->options.target != GLSPV_TARGET_NONE;
    REQUIRE((glspv_module_count(context) > 0) == makes_modules);
    for (size_t i = 0; i < glspv_module_count(context); i++) {
        const glspv_module *module = glspv_get_module(context, i);
        const char *text = NULL;
        REQUIRE(glspv_list_module(context, module->words, module->word_count, &text) == GLSPV_OK);
    }
}

static void require_reflection(glspv_context *context, glspv_reflection_format format,
                               uint32_t flags)
{
    const char *text = NULL;
    glspv_status status = glspv_format_reflection(context, format, flags, &text);
    REQUIRE(status == GLSPV_OK || status == GLSPV_LIMIT_EXCEEDED);
    REQUIRE(is_utf8(text));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Input input;
    if (!input_read(&input, data, size))
        return 0;
    input.options.flags &= ~(uint64_t)GLSPV_PREPROCESS_ONLY;

    glspv_context *context = create_checked_context();
    glspv_status status = glspv_compile(context, input.sources, input.source_count, &input.options);
    require_sound_diagnostics(context, status, input.choices.message_format);

    bool is_linked = status == GLSPV_OK && !(input.options.flags & GLSPV_CHECK_UNITS_ONLY);
    require_modules(context, &input, is_linked);
    const uint8_t *flags = input.choices.reflection_flags;
    if (is_linked)
        require_reflection(context, GLSPV_REFLECTION_GLSLANG, flags[0] | (flags[1] & 1U) << 8);
    if (glspv_module_count(context) > 0)
        require_reflection(context, GLSPV_REFLECTION_JSON, 0);
    const char *trees = NULL;
    if (status == GLSPV_OK && input.choices.extras & EXTRA_TREES)
        REQUIRE(glspv_list_trees(context, &trees) == GLSPV_OK);
    glspv_context_destroy(context);
    return 0;
}
