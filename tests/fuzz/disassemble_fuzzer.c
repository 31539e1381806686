/* Fuzzes the disassembler with modules from anywhere. */
#include "fuzz/libfuzzer.h"
#include "fuzz/properties.h"
#include "fuzz/words.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    size_t count = 0;
    uint32_t *words = words_copy(data, size, &count);
    require_stable_assembly(words, count);
    free(words);
    return 0;
}
