/* What every module of the package shares with src/instance.ts. */
#ifndef GLSPV_JS_HOST_H
#define GLSPV_JS_HOST_H

#include <stddef.h>

/* Declares a function that JavaScript supplies. */
#define IMPORTED(name) __attribute__((import_module("host"), import_name(#name))) name

/* Starts the definition of a function that JavaScript calls. */
#define EXPORTED(type, name, ...)                                                                  \
    type name(__VA_ARGS__);                                                                        \
    __attribute__((export_name(#name))) type name(__VA_ARGS__)

#endif
