/* The C library reads and prints floating-point numbers through 128-bit arithmetic, which is much
 * code. A compile prints none, and JavaScript can read them. The linker puts these in the place
 * of its functions. */
#include "host.h"

#include <stdarg.h>

double IMPORTED(parse_real)(const char *text);

double __wrap_strtod(const char *text, char **end);
int __wrap_vsnprintf(char *out, size_t size, const char *format, va_list arguments);

/* The preprocessor passes only digits and an exponent, and never asks for the end. */
double __wrap_strtod(const char *text, char **end)
{
    (void)end;
    return parse_real(text);
}

/* Emscripten's, which takes no floating-point format. */
int vsniprintf(char *out, size_t size, const char *format, va_list arguments);

int __wrap_vsnprintf(char *out, size_t size, const char *format, va_list arguments)
{
    return vsniprintf(out, size, format, arguments);
}
