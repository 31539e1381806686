/* The memory of a command's one context, and of the files that it includes. A process lives so
 * briefly that its page faults cost as much as a large compile, and one large page spares five
 * hundred of them. */
#ifndef GLSPV_CLI_COMMAND_MEMORY_H
#define GLSPV_CLI_COMMAND_MEMORY_H

#include "glspv.h"
#include "platform/platform.h"

/* A zeroed one is ready. It must outlast the context, and is for one thread. */
typedef struct CompileMemory {
    size_t expected; /* counted until the large pages are asked for */
    char *pages;
    size_t used;
} CompileMemory;

glspv_allocator memory_allocator(CompileMemory *memory);
Lender memory_lender(CompileMemory *memory);
/* So that a long shader has large pages from the start. */
void memory_expect_source(CompileMemory *memory, size_t length);
void memory_destroy(CompileMemory *memory);

#endif
