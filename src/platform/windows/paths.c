/* Paths and the identities of files, on Windows. */
#include "platform/drafts.h"
#include "platform/platform.h"
#include "platform/windows/handles.h"

#include <ctype.h>
#include <direct.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

static bool is_separator(char character)
{
    return character == '/' || character == '\\';
}

static const char *skip_drive(const char *path)
{
    return isalpha((unsigned char)path[0]) && path[1] == ':' ? path + 2 : path;
}

const char *platform_base_name(const char *path)
{
    const char *name = skip_drive(path);
    for (const char *cursor = name; *cursor; cursor++) {
        if (is_separator(*cursor))
            name = cursor + 1;
    }
    return name;
}

bool platform_is_absolute(const char *path)
{
    return is_separator(*skip_drive(path));
}

bool platform_is_program(const char *path, const char *name)
{
    const char *base = platform_base_name(path);
    size_t length = strlen(name);
    return _strnicmp(base, name, length) == 0 &&
           (!base[length] || _stricmp(base + length, ".exe") == 0);
}

char *platform_working_directory(void)
{
    wchar_t *wide = _wgetcwd(NULL, 0);
    char *path = wide ? system_narrow(wide) : NULL;
    free(wide);
    return path;
}

int platform_identify(const char *path, FileIdentity *identity, bool *is_folder)
{
    HANDLE file = system_open(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (file == INVALID_HANDLE_VALUE)
        return system_error();
    *is_folder = handle_identify(file, identity) & FILE_ATTRIBUTE_DIRECTORY;
    CloseHandle(file);
    return 0;
}

bool platform_is_null_device(const char *path)
{
    return _stricmp(path, "NUL") == 0;
}

/* Windows ignores case, and the dots and blanks at the end of a name. */
bool platform_fold_name(char **name)
{
    wchar_t *wide = system_widen(*name);
    if (!wide)
        return false;
    int length = (int)wcslen(wide);
    while (length > 0 && (wide[length - 1] == L'.' || wide[length - 1] == L' '))
        wide[--length] = L'\0';
    LCMapStringW(LOCALE_INVARIANT, LCMAP_UPPERCASE, wide, length, wide, length);
    free(*name);
    *name = system_narrow(wide);
    free(wide);
    return *name != NULL;
}
