/* Fuzzes the assembler. */
#include "fuzz/libfuzzer.h"
#include "fuzz/properties.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    glspv_context *context = create_checked_context();
    glspv_source source = {"a.spvasm", (const char *)data, size, GLSPV_STAGE_UNKNOWN};
    glspv_status status = glspv_assemble(context, &source, NULL);
    REQUIRE(status == GLSPV_OK || status == GLSPV_COMPILE_ERROR);
    require_sound_diagnostics(context, status, (uint8_t)size);
    const glspv_module *module = glspv_get_module(context, 0);
    REQUIRE(!module == (status != GLSPV_OK));
    if (module)
        require_stable_assembly(module->words, module->word_count);
    glspv_context_destroy(context);
    return 0;
}
