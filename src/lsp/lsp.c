/* A session on standard input and output. */
#include "lsp/lsp.h"

#include "lsp/protocol/allocation.h"
#include "lsp/session.h"
#include "platform/watching.h"

#include <stdlib.h>

static int read_input(void *user, char *bytes, size_t room, int milliseconds, size_t *count)
{
    (void)user;
    return platform_read_input(bytes, room, milliseconds, count);
}

static void write_output(void *user, const char *bytes, size_t length)
{
    (void)user;
    fwrite(bytes, 1, length, stdout);
    fflush(stdout);
}

static void *allocate_for_json(size_t size)
{
    return must_have(malloc(size));
}

bool lsp_serve(void)
{
    json_set_alloc_funcs(allocate_for_json, free);
    return session_run((Wire){read_input, write_output, NULL});
}
