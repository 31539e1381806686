/* Fuzzes the -H listing, which takes modules from anywhere, in either byte order. */
#include "fuzz/libfuzzer.h"
#include "fuzz/properties.h"

#include <stdlib.h>
#include <string.h>

static void swap_bytes(uint32_t *words, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint32_t word = words[i];
        words[i] = word << 24 | (word & 0xFF00) << 8 | (word >> 8 & 0xFF00) | word >> 24;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    size_t count = size / sizeof(uint32_t);
    if (count == 0)
        return 0;
    uint32_t *words = malloc(count * sizeof *words);
    REQUIRE(words);
    memcpy(words, data, count * sizeof *words);

    glspv_context *context = create_checked_context();
    const char *text = NULL;
    glspv_status status = glspv_list_module(context, words, count, &text);
    REQUIRE(status == GLSPV_OK || status == GLSPV_INVALID_MODULE);
    REQUIRE(*text);
    if (status == GLSPV_OK) {
        glspv_context *other = create_checked_context();
        const char *swapped = NULL;
        swap_bytes(words, count);
        REQUIRE(glspv_list_module(other, words, count, &swapped) == GLSPV_OK);
        REQUIRE(strcmp(text, swapped) == 0);
        glspv_context_destroy(other);
    }
    glspv_context_destroy(context);
    free(words);
    return 0;
}
