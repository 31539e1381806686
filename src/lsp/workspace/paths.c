/* Joins, cuts and resolves paths. */
#include "lsp/workspace/paths.h"

#include "lsp/protocol/allocation.h"
#include "platform/watching.h"

#include <stdlib.h>
#include <string.h>

/* Of a path that leads nowhere, so many names at the end may be missing. */
enum { MAX_MISSING_NAMES = 32 };

char *path_join(const char *folder, const char *name)
{
    TextBuffer path = {0};
    if (!platform_is_absolute(name))
        buffer_append_text(&path, folder);
    buffer_append_path(&path, name);
    return must_take(&path);
}

char *path_folder(const char *path)
{
    size_t length = strlen(path);
    length -= length > 0 && path[length - 1] == '/';
    while (length > 0 && path[length - 1] != '/')
        length--;
    return length > 0 ? copy_of_part(path, length) : NULL;
}

static char *resolve_path(const char *path, int missing_count)
{
    char *real = platform_real_path(path);
    char *folder = real || missing_count == MAX_MISSING_NAMES ? NULL : path_folder(path);
    if (!folder)
        return real ? real : copy_of(path);
    char *real_folder = resolve_path(folder, missing_count + 1);
    real = path_join(real_folder, path + strlen(folder));
    free(real_folder);
    free(folder);
    return real;
}

char *path_real(const char *path)
{
    return resolve_path(path, 0);
}

const char *path_below(const char *folder, const char *path)
{
    size_t length = strlen(folder);
    return strncmp(folder, path, length) == 0 ? path + length : NULL;
}
