/* glslang's library of default resource limits, and its reader of their text form. */
#include "compat/glslang/interface.h"
#include "glspv.h"
#include "support/text_buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LIMIT_COUNT = LIMIT_NUMBER_COUNT + LIMIT_SWITCH_COUNT };

/* The interface hands out both by pointer. The second is the program's to fill. */
static Limits default_limits, programs_limits;

static void set_limit(Limits *limits, size_t index, int value)
{
    if (index < LIMIT_NUMBER_COUNT)
        limits->numbers[index] = value;
    else
        limits->switches[index - LIMIT_NUMBER_COUNT] = value != 0;
}

static void fill_default_limits(void)
{
    for (size_t i = 0; i < LIMIT_COUNT; i++)
        set_limit(&default_limits, i, glspv_get_default_limit(i)->value);
}

/* They are filled as the library is loaded, so that no thread sees them half made. */
#ifdef _WIN32
int __stdcall DllMain(void *library, unsigned long reason, void *reserved);
int __stdcall DllMain(void *library, unsigned long reason, void *reserved)
{
    enum { PROCESS_ATTACH = 1 };
    (void)library;
    (void)reserved;
    if (reason == PROCESS_ATTACH)
        fill_default_limits();
    return 1;
}
#else
__attribute__((constructor)) static void on_load(void)
{
    fill_default_limits();
}
#endif

const Limits *glslang_default_resource(void)
{
    return &default_limits;
}

Limits *glslang_resource(void)
{
    return &programs_limits;
}

const char *glslang_default_resource_string(void)
{
    TextBuffer text = {0};
    for (size_t i = 0; i < LIMIT_COUNT; i++) {
        const glspv_limit *limit = glspv_get_default_limit(i);
        buffer_format(&text, "%s %d\n", limit->name, (int)limit->value);
    }
    return buffer_take(&text);
}

/* LIMIT_COUNT if there is no such limit. */
static size_t find_limit(const char *name, size_t length)
{
    size_t index = 0;
    for (; index < LIMIT_COUNT; index++) {
        const char *known = glspv_get_default_limit(index)->name;
        if (strlen(known) == length && memcmp(known, name, length) == 0)
            break;
    }
    return index;
}

/* The interface has no other way to complain than to print. */
/* NOLINTNEXTLINE(readability-non-const-parameter): the interface says so. */
void glslang_decode_resource_limits(Limits *limits, char *text)
{
    static const char blanks[] = " \t\r\n", byte_order_mark[] = "\xEF\xBB\xBF";
    const char *name = text;
    if (strncmp(name, byte_order_mark, strlen(byte_order_mark)) == 0)
        name += strlen(byte_order_mark);
    for (name += strspn(name, blanks); *name; name += strspn(name, blanks)) {
        size_t length = strcspn(name, blanks);
        const char *value = name + length + strspn(name + length, blanks);
        if (*value != '-' && (*value < '0' || *value > '9')) {
            fprintf(stderr, "error: the limit '%.*s' must be followed by a number\n", (int)length,
                    name);
            return;
        }
        size_t index = find_limit(name, length);
        if (index < LIMIT_COUNT)
            set_limit(limits, index, (int)strtol(value, NULL, 10));
        else
            fprintf(stderr, "warning: there is no limit '%.*s'\n", (int)length, name);
        name = value + strcspn(value, blanks);
    }
}
