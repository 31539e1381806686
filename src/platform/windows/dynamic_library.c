/* Loading libraries, on Windows. */
#include "platform/dynamic_library.h"

#include "platform/windows/system.h"

#include <stdlib.h>

DynamicLibrary *platform_library_open(const char *path)
{
    wchar_t *wide = system_widen(path);
    HMODULE library = wide ? LoadLibraryW(wide) : NULL;
    DWORD error = GetLastError();
    free(wide);
    SetLastError(error);
    return (DynamicLibrary *)library;
}

const char *platform_library_error(void)
{
    switch (GetLastError()) {
    case ERROR_MOD_NOT_FOUND: return "it or a library that it needs is missing";
    case ERROR_BAD_EXE_FORMAT: return "it is not a library for this machine";
    default: return "Windows cannot load it";
    }
}

AnyFunction platform_library_function(DynamicLibrary *library, const char *name)
{
    return (AnyFunction)GetProcAddress((HMODULE)library, name);
}

void platform_library_close(DynamicLibrary *library)
{
    FreeLibrary((HMODULE)library);
}
