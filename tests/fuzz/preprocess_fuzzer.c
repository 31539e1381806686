/* Fuzzes the preprocessor, whose text must compile to what its source does. */
#include "fuzz/input.h"
#include "fuzz/libfuzzer.h"
#include "fuzz/properties.h"

#include <string.h>

static void require_same_meaning(const Input *input, const char *preprocessed)
{
    glspv_options options = input->options;
    options.debug_level = GLSPV_DEBUG_NAMES; /* the others hold the text */
    glspv_context *first = create_checked_context();
    if (glspv_compile(first, input->sources, 1, &options) == GLSPV_OK) {
        glspv_source source = input->sources[0];
        source.text = preprocessed;
        source.length = strlen(preprocessed);
        options.macro_count = 0;
        options.preamble = NULL;
        glspv_context *second = create_checked_context();
        REQUIRE(glspv_compile(second, &source, 1, &options) == GLSPV_OK);
        require_same_modules(first, second);
        glspv_context_destroy(second);
    }
    glspv_context_destroy(first);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Input input;
    if (!input_read(&input, data, size))
        return 0;
    input.options.flags &= ~(uint64_t)GLSPV_PREPROCESS_ONLY;
    glspv_options options = input.options;
    options.flags |= GLSPV_PREPROCESS_ONLY;

    glspv_context *context = create_checked_context();
    glspv_status status = glspv_compile(context, input.sources, input.source_count, &options);
    require_sound_diagnostics(context, status, input.choices.message_format);
    for (size_t i = 0; i < input.source_count; i++)
        REQUIRE((glspv_get_preprocessed(context, i) != NULL) == (status == GLSPV_OK));
    if (status == GLSPV_OK)
        require_same_meaning(&input, glspv_get_preprocessed(context, 0));
    glspv_context_destroy(context);
    return 0;
}
