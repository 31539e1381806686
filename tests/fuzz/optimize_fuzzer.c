/* Fuzzes the optimizer with modules from anywhere. The header's last word chooses the options. */
#include "fuzz/libfuzzer.h"
#include "fuzz/properties.h"
#include "fuzz/words.h"
#include "spirv/module/binary.h"

#include <stdlib.h>

static glspv_options options_of(uint32_t choices)
{
    glspv_options options = GLSPV_OPTIONS_INIT;
    options.optimization = choices & 1 ? GLSPV_OPTIMIZE_SIZE : GLSPV_OPTIMIZE_SPEED;
    options.flags =
        (choices & 2 ? GLSPV_PRESERVE_BINDINGS : 0U) | (choices & 4 ? GLSPV_STRIP_DEBUG_INFO : 0U);
    if ((choices & 0xF8) == 0xF8)
        options.optimization = GLSPV_OPTIMIZE_NONE;
    return options;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    size_t count = 0;
    uint32_t *words = words_copy(data, size, &count);
    glspv_options options = options_of(count > HEADER_SCHEMA ? words[HEADER_SCHEMA] : 0);

    glspv_context *context = create_checked_context();
    glspv_status status = glspv_optimize(context, words, count, &options);
    REQUIRE(status == GLSPV_OK || status == GLSPV_INVALID_MODULE);
    require_sound_diagnostics(context, status, (uint8_t)count);
    if (status == GLSPV_OK) {
        /* Its memory lies otherwise, which must not show. */
        glspv_context *other = glspv_context_create(NULL);
        REQUIRE(glspv_optimize(other, words, count, &options) == GLSPV_OK);
        require_same_modules(context, other);
        const glspv_module *module = glspv_get_module(context, 0);
        REQUIRE(glspv_optimize(other, module->words, module->word_count, NULL) == GLSPV_OK);
        glspv_context_destroy(other);
    }
    glspv_context_destroy(context);
    free(words);
    return 0;
}
