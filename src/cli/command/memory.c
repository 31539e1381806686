/* The allocator of the command's contexts. */
#include "cli/command/memory.h"

#include <stdlib.h>

/* Clearing the page takes as long as faulting in this much, which most shaders never need. */
enum { WORTH_A_LARGE_PAGE = 200 << 10, ALIGNMENT = 16 };

/* NULL if there is no large page yet, or no room in it. */
static void *take_from_page(void *user, size_t size)
{
    CompileMemory *memory = user;
    if (memory->granted < WORTH_A_LARGE_PAGE && size < LARGE_PAGE_SIZE) {
        memory->granted += size;
        if (memory->granted >= WORTH_A_LARGE_PAGE)
            memory->page = platform_allocate_large_page();
    }
    if (!memory->page || size > LARGE_PAGE_SIZE - memory->used)
        return NULL;
    void *block = memory->page + memory->used;
    memory->used += (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    return block;
}

static void *allocate(void *user, size_t size)
{
    void *block = take_from_page(user, size);
    return block ? block : malloc(size);
}

/* A context keeps blocks of these sizes to its end, so nothing would use the room again. */
static void release(void *user, void *block, size_t size)
{
    const CompileMemory *memory = user;
    (void)size;
    if ((uintptr_t)block - (uintptr_t)memory->page >= memory->used)
        free(block);
}

glspv_allocator memory_allocator(CompileMemory *memory)
{
    return (glspv_allocator){allocate, release, memory};
}

Lender memory_lender(CompileMemory *memory)
{
    return (Lender){take_from_page, memory};
}

void memory_destroy(CompileMemory *memory)
{
    free(memory->page);
}
