/* The spelling of paths, which depends on the system that Node runs on. */
#include "host.h"
#include "platform/drafts.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

bool IMPORTED(is_on_windows)(void);
/* Both from malloc; NULL on failure. */
char *IMPORTED(working_directory)(void);
char *IMPORTED(fold_windows_name)(const char *name);

const char *platform_separators(void)
{
    return is_on_windows() ? "/\\" : "/";
}

static const char *skip_drive(const char *path)
{
    return isalpha((unsigned char)path[0]) && path[1] == ':' && is_on_windows() ? path + 2 : path;
}

const char *platform_base_name(const char *path)
{
    const char *name = skip_drive(path), *separators = platform_separators();
    for (const char *separator; (separator = strpbrk(name, separators));)
        name = separator + 1;
    return name;
}

bool platform_is_absolute(const char *path)
{
    return strspn(skip_drive(path), platform_separators()) > 0;
}

bool platform_is_program(const char *path, const char *name)
{
    return strcmp(platform_base_name(path), name) == 0;
}

char *platform_working_directory(void)
{
    return working_directory();
}

bool platform_is_null_device(const char *path)
{
    return is_on_windows() ? strcasecmp(path, "NUL") == 0 : strcmp(path, "/dev/null") == 0;
}

bool platform_fold_name(char **name)
{
    if (!is_on_windows())
        return true;
    char *folded = fold_windows_name(*name);
    free(*name);
    *name = folded;
    return folded != NULL;
}
