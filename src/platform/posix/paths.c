/* Paths and the identities of files, on POSIX. */
#include "platform/drafts.h"
#include "platform/platform.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const char *platform_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool platform_is_absolute(const char *path)
{
    return path[0] == '/';
}

bool platform_is_program(const char *path, const char *name)
{
    return strcmp(platform_base_name(path), name) == 0;
}

char *platform_working_directory(void)
{
    return getcwd(NULL, 0);
}

bool platform_is_null_device(const char *path)
{
    return strcmp(path, "/dev/null") == 0;
}

bool platform_fold_name(char **name)
{
    (void)name;
    return true;
}

int platform_identify(const char *path, FileIdentity *identity, bool *is_folder)
{
    struct stat file;
    if (stat(path, &file) != 0)
        return errno;
    *identity = (FileIdentity){(uintmax_t)file.st_dev, file.st_ino};
    *is_folder = S_ISDIR(file.st_mode);
    return 0;
}
