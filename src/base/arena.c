/* Gives arenas their blocks, from a pool that keeps those of earlier compiles. */
#include "base/arena.h"

#include <stdint.h>

struct ArenaBlock {
    ArenaBlock *next;
    uint64_t size; /* of the payload that follows; 64 bits keep that payload aligned */
};

/* Small allocations share blocks of class 2. Anything larger than a quarter of one gets its own. */
enum {
    SMALLEST_PAYLOAD = 24 * 1024,
    SHARED_PAYLOAD = SMALLEST_PAYLOAD << 2,
    OWN_BLOCK_THRESHOLD = SHARED_PAYLOAD / 4
};

/* The first class that can hold so much; BLOCK_CLASS_COUNT for a block that is not to be kept. */
static unsigned class_of(const BlockPool *pool, size_t payload)
{
    if (pool->allocates_singly)
        return BLOCK_CLASS_COUNT;
    unsigned size_class = 0;
    while (size_class < BLOCK_CLASS_COUNT && payload > (size_t)SMALLEST_PAYLOAD << size_class)
        size_class++;
    return size_class;
}

static size_t padded_size(size_t size)
{
    return (size + ARENA_ALIGNMENT - 1) & ~(size_t)(ARENA_ALIGNMENT - 1);
}

static void release_block(BlockPool *pool, ArenaBlock *block)
{
    pool->allocator.release(pool->allocator.user, block, sizeof *block + (size_t)block->size);
}

void block_pool_release(BlockPool *pool)
{
    for (ArenaBlock **spare = pool->spare; spare < pool->spare + BLOCK_CLASS_COUNT; spare++) {
        while (*spare) {
            ArenaBlock *block = *spare;
            *spare = block->next;
            release_block(pool, block);
        }
    }
}

void arena_reset(Arena *arena)
{
    while (arena->blocks) {
        ArenaBlock *block = arena->blocks;
        arena->blocks = block->next;
        unsigned size_class = class_of(arena->pool, (size_t)block->size);
        if (size_class < BLOCK_CLASS_COUNT) {
            block->next = arena->pool->spare[size_class];
            arena->pool->spare[size_class] = block;
        } else {
            release_block(arena->pool, block);
        }
    }
    arena->next = NULL;
    arena->room = 0;
}

size_t arena_used(const Arena *arena)
{
    size_t size = 0;
    for (const ArenaBlock *block = arena->blocks; block; block = block->next)
        size += (size_t)block->size;
    return size - arena->room;
}

void arena_fail(Arena *arena)
{
    longjmp(*arena->pool->out_of_memory, 1);
}

static char *add_block(Arena *arena, size_t payload)
{
    BlockPool *pool = arena->pool;
    unsigned size_class = class_of(pool, payload);
    ArenaBlock *block = size_class < BLOCK_CLASS_COUNT ? pool->spare[size_class] : NULL;
    if (block) {
        pool->spare[size_class] = block->next;
    } else {
        if (size_class < BLOCK_CLASS_COUNT)
            payload = (size_t)SMALLEST_PAYLOAD << size_class;
        block = pool->allocator.allocate(pool->allocator.user, sizeof *block + payload);
        if (!block)
            arena_fail(arena);
        block->size = payload;
    }
    block->next = arena->blocks;
    arena->blocks = block;
    return (char *)(block + 1);
}

void *arena_allocate_in_new_block(Arena *arena, size_t size)
{
    if (size > SIZE_MAX / 2)
        arena_fail(arena);
    if (arena->pool->allocates_singly)
        return add_block(arena, size);
    size = padded_size(size);
    if (size > OWN_BLOCK_THRESHOLD)
        return add_block(arena, size);
    char *memory = add_block(arena, SHARED_PAYLOAD);
    arena->next = memory + size;
    arena->room = SHARED_PAYLOAD - size;
    return memory;
}

void *arena_grow(Arena *arena, void *memory, size_t old_size, size_t new_size)
{
    if (old_size == 0)
        return arena_allocate(arena, new_size);
    size_t extra = padded_size(new_size) - padded_size(old_size);
    if ((char *)memory + padded_size(old_size) == arena->next && extra < arena->room) {
        arena->next += extra;
        arena->room -= extra;
        return memory;
    }
    return memcpy(arena_allocate(arena, new_size), memory, old_size);
}

void *arena_copy(Arena *arena, const void *memory, size_t size)
{
    void *copy = arena_allocate(arena, size);
    return size ? memcpy(copy, memory, size) : copy;
}

char *arena_copy_string(Arena *arena, const char *bytes, size_t length)
{
    char *copy = arena_allocate(arena, length + 1);
    if (length)
        memcpy(copy, bytes, length);
    copy[length] = '\0';
    return copy;
}
