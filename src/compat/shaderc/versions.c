/* shaderc's functions about the versions of SPIR-V and GLSL. */
#include "glspv.h"
#include "shaderc/shaderc.h"

#include <stdlib.h>
#include <string.h>

void shaderc_get_spv_version(unsigned *version, unsigned *revision)
{
    *version = GLSPV_SPIRV_VERSION(1, 6);
    *revision = 1;
}

static bool is_glsl_version(long number)
{
    static const short versions[] = {100, 110, 120, 130, 140, 150, 300, 310, 320,
                                     330, 400, 410, 420, 430, 440, 450, 460};
    for (size_t i = 0; i < sizeof versions / sizeof *versions; i++) {
        if (versions[i] == number)
            return true;
    }
    return false;
}

/* As in "450", "450core" or "310 es". */
bool shaderc_parse_version_profile(const char *text, int *version, shaderc_profile *profile)
{
    static const char *const names[] = {[shaderc_profile_none] = "",
                                        [shaderc_profile_core] = "core",
                                        [shaderc_profile_compatibility] = "compatibility",
                                        [shaderc_profile_es] = "es"};
    static const char blanks[] = " \t\r\n";
    char *rest = NULL;
    long number = *text >= '0' && *text <= '9' ? strtol(text, &rest, 10) : 0;
    if (!rest || !is_glsl_version(number))
        return false;
    *version = (int)number;
    rest += strspn(rest, blanks);
    size_t length = strcspn(rest, blanks);
    for (shaderc_profile i = shaderc_profile_none; i <= shaderc_profile_es; i++) {
        if (strlen(names[i]) == length && memcmp(names[i], rest, length) == 0) {
            *profile = i;
            return true;
        }
    }
    return false;
}
