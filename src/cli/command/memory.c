/* The allocator of the command's contexts. */
#include "cli/command/memory.h"

#include <stdlib.h>

enum {
    /* Clearing the page takes as long as faulting in this much, which most shaders never need. */
    WORTH_A_LARGE_PAGE = 512 << 10,
    /* The least that an included byte comes to, with its copy and what is made of it. */
    NEEDED_PER_FILE_BYTE = 4,
    ALIGNMENT = 16
};

static void expect(CompileMemory *memory, size_t size)
{
    if (memory->expected >= WORTH_A_LARGE_PAGE)
        return;
    memory->expected += size;
    if (memory->expected >= WORTH_A_LARGE_PAGE)
        memory->page = platform_allocate_large_page();
}

/* NULL if there is no large page yet, or no room in it. */
static void *take_from_page(CompileMemory *memory, size_t size, size_t weight)
{
    if (size < LARGE_PAGE_SIZE)
        expect(memory, size * weight);
    if (!memory->page || size > LARGE_PAGE_SIZE - memory->used)
        return NULL;
    void *block = memory->page + memory->used;
    memory->used += (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    return block;
}

static void *allocate(void *user, size_t size)
{
    void *block = take_from_page(user, size, 1);
    return block ? block : malloc(size);
}

static void *lend(void *user, size_t size)
{
    return take_from_page(user, size, NEEDED_PER_FILE_BYTE);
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
    return (Lender){lend, memory};
}

void memory_destroy(CompileMemory *memory)
{
    free(memory->page);
}
