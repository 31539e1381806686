/* The allocator of the command's contexts. */
#include "cli/command/memory.h"

#include <stdlib.h>

enum {
    /* Clearing a large page takes as long as faulting in this much, which most shaders never need.
     */
    WORTH_A_LARGE_PAGE = 512 << 10,
    /* What a byte comes to, with its copy and what is made of it. Most of a header is never used.
     */
    NEEDED_PER_SOURCE_BYTE = 64,
    NEEDED_PER_INCLUDED_BYTE = 4,
    /* A larger block is a vector with room that it may never reach. */
    LARGEST_BLOCK = 2 << 20,
    ALIGNMENT = 16
};

static void expect(CompileMemory *memory, size_t size, size_t weight)
{
    if (memory->expected >= WORTH_A_LARGE_PAGE || size > LARGEST_BLOCK)
        return;
    memory->expected += size * weight;
    if (memory->expected >= WORTH_A_LARGE_PAGE)
        memory->pages = platform_allocate_large_pages();
}

void memory_expect_source(CompileMemory *memory, size_t length)
{
    expect(memory, length, NEEDED_PER_SOURCE_BYTE);
}

/* NULL if there are no large pages yet, or no room in them. */
static void *take_from_pages(CompileMemory *memory, size_t size, size_t weight)
{
    expect(memory, size, weight);
    if (!memory->pages || size > LARGEST_BLOCK || size > LARGE_PAGES_SIZE - memory->used)
        return NULL;
    void *block = memory->pages + memory->used;
    memory->used += (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    return block;
}

static void *allocate(void *user, size_t size)
{
    void *block = take_from_pages(user, size, 1);
    return block ? block : malloc(size);
}

static void *lend(void *user, size_t size)
{
    return take_from_pages(user, size, NEEDED_PER_INCLUDED_BYTE);
}

/* A context keeps blocks of these sizes to its end, so nothing would use the room again. */
static void release(void *user, void *block, size_t size)
{
    const CompileMemory *memory = user;
    (void)size;
    if ((uintptr_t)block - (uintptr_t)memory->pages >= memory->used)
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
    free(memory->pages);
}
