/* glslang's functions about the library as a whole, which here needs no setting up. */
#include "compat/glslang/interface.h"

/* That of the release whose interface and output this library has. */
void glslang_get_version(Version *version)
{
    *version = (Version){.major = 16, .minor = 6, .patch = 0, .flavor = ""};
}

int glslang_initialize_process(void)
{
    return 1;
}

void glslang_finalize_process(void)
{
}
