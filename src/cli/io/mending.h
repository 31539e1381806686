/* --fix. The compiles' edits are gathered, and made once nothing is left to read. */
#ifndef GLSPV_CLI_IO_MENDING_H
#define GLSPV_CLI_IO_MENDING_H

#include "glspv.h"
#include "platform/threads.h"
#include "support/key_table.h"

struct Command;
struct IncludeSearch;

/* Zeroed, it is empty and serves one thread. */
typedef struct Mending {
    KeyTable by_identity;
    struct FixedFile *first; /* the files that have fixes, in the order of their paths */
    Mutex *mutex;            /* NULL unless it is shared */
    bool is_out_of_memory;
} Mending;

/* Lets several threads gather. False when out of memory. */
bool mending_share(Mending *mending);
void mending_destroy(Mending *mending);

/* Keeps the fixes of the compile that `search` has served, if its command asks for --fix. */
void mending_gather(const struct IncludeSearch *search, const glspv_context *context);

/* Writes the files, and says what it has changed. False once it has complained. */
bool mending_apply(const struct Command *command);

#endif
