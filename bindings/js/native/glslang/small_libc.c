/* The C library reads and prints floating-point numbers through 128-bit arithmetic, which is much
 * code. A compile prints none, and JavaScript can read them. */
#include "host.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

double IMPORTED(parse_real)(const char *text);

/* The preprocessor passes only digits and an exponent, and never asks for the end. */
double strtod(const char *text, char **end)
{
    (void)end;
    return parse_real(text);
}

/* Emscripten's, which takes no floating-point format. */
int vsniprintf(char *out, size_t size, const char *format, va_list arguments);

int vsnprintf(char *out, size_t size, const char *format, va_list arguments)
{
    return vsniprintf(out, size, format, arguments);
}
