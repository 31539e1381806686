/* glslang's library of default resource limits, and its reader of their text form. */
#include "compat/glslang/limits/table.h"
#include "glslang/Public/resource_limits_c.h"
#include "glspv.h"
#include "support/text_buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const glslang_resource_t *glslang_default_resource(void)
{
    return limit_defaults();
}

glslang_resource_t *glslang_resource(void)
{
    static glslang_resource_t limits;
    return &limits;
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
void glslang_decode_resource_limits(glslang_resource_t *limits, char *text)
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
            limit_set(limits, index, (int)strtol(value, NULL, 10));
        else
            fprintf(stderr, "warning: there is no limit '%.*s'\n", (int)length, name);
        name = value + strcspn(value, blanks);
    }
}
