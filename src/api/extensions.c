#include "glspv.h"

#include "lang/dialect.h"

enum { ANY_TARGET = SPIRV_1_0, WITHOUT_SPIRV = 0 };

static const glspv_extension extensions[] = {
#define EXTENSION(name, es, desktop, spirv) {#name, es, desktop, spirv},
#include "lang/extensions.def"
#undef EXTENSION
};

size_t glspv_extension_count(void)
{
    return sizeof extensions / sizeof *extensions;
}

const glspv_extension *glspv_get_extension(size_t index)
{
    return index < glspv_extension_count() ? &extensions[index] : NULL;
}
