/* Loading libraries, on POSIX. */
#include "platform/dynamic_library.h"

#include <dlfcn.h>

DynamicLibrary *platform_library_open(const char *path)
{
    return dlopen(path, RTLD_NOW | RTLD_LOCAL);
}

const char *platform_library_error(void)
{
    return dlerror();
}

AnyFunction platform_library_function(DynamicLibrary *library, const char *name)
{
    /* ISO C has no cast between the two kinds of pointer. */
    union {
        void *object;
        AnyFunction function;
    } symbol = {dlsym(library, name)};
    return symbol.function;
}

void platform_library_close(DynamicLibrary *library)
{
    dlclose(library);
}
