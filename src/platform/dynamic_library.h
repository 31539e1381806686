/* Loading a shared library at run time, which a statically linked program cannot do. */
#ifndef GLSPV_PLATFORM_DYNAMIC_LIBRARY_H
#define GLSPV_PLATFORM_DYNAMIC_LIBRARY_H

typedef struct DynamicLibrary DynamicLibrary;

/* Cast it to the function's own type before calling it. */
typedef void (*AnyFunction)(void);

/* A name without a folder is looked for where the system keeps libraries. The library's symbols
 * stay apart from those of others. NULL on failure. */
DynamicLibrary *platform_library_open(const char *path);

/* Why this thread's last `platform_library_open` failed. Ask once, straight after. */
const char *platform_library_error(void);

/* NULL if the library has no such function. */
AnyFunction platform_library_function(DynamicLibrary *library, const char *name);

void platform_library_close(DynamicLibrary *library);

#endif
