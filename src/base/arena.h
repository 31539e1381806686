/* Bump allocation. Everything a compile makes lives in an arena and is released at once. */
#ifndef GLSPV_BASE_ARENA_H
#define GLSPV_BASE_ARENA_H

#include "base/hints.h"

#include <setjmp.h>
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef struct Allocator {
    void *(*allocate)(void *user, size_t size);
    void (*release)(void *user, void *memory, size_t size);
    void *user;
} Allocator;

typedef struct ArenaBlock ArenaBlock;

/* Each class of block is twice the size of the one before. Larger blocks are not kept. */
enum { BLOCK_CLASS_COUNT = 9 };

/* Keeps the blocks of reset arenas, so that a second compile asks the allocator for nothing. */
typedef struct BlockPool {
    Allocator allocator;
    ArenaBlock *spare[BLOCK_CLASS_COUNT];
    jmp_buf *out_of_memory; /* where a failed allocation unwinds to; no caller checks for NULL */
    /* For tests: each allocation is a block, so that it can fail and sanitizers see its bounds. */
    bool allocates_singly;
} BlockPool;

typedef struct Arena {
    char *next;
    size_t room;
    ArenaBlock *blocks;
    BlockPool *pool;
} Arena;

enum { ARENA_ALIGNMENT = 8 };

void block_pool_release(BlockPool *pool);

/* Returns the arena's blocks to its pool. The arena stays usable. */
void arena_reset(Arena *arena);

/* The bytes that have been taken from the arena, near enough for an estimate. */
size_t arena_used(const Arena *arena);

/* Unwinds as a failed allocation does; for sizes that no allocator could serve. */
_Noreturn void arena_fail(Arena *arena);

RARELY_CALLED void *arena_allocate_in_new_block(Arena *arena, size_t size);

/* Uninitialized memory; never NULL. */
static inline void *arena_allocate(Arena *arena, size_t size)
{
    if (size >= arena->room)
        return arena_allocate_in_new_block(arena, size);
    size_t padded = (size + ARENA_ALIGNMENT - 1) & ~(size_t)(ARENA_ALIGNMENT - 1);
    void *memory = arena->next;
    arena->next += padded;
    arena->room -= padded;
    return memory;
}

static inline void *arena_allocate_zeroed(Arena *arena, size_t count, size_t size)
{
    if (count > (size_t)-1 / 2 / size)
        arena_fail(arena);
    return memset(arena_allocate(arena, count * size), 0, count * size);
}

/* Makes `memory` larger, in place if it was the last allocation. */
void *arena_grow(Arena *arena, void *memory, size_t old_size, size_t new_size);

void *arena_copy(Arena *arena, const void *memory, size_t size);
char *arena_copy_string(Arena *arena, const char *bytes, size_t length);

#define ARENA_NEW(arena, Type) ((Type *)arena_allocate_zeroed(arena, 1, sizeof(Type)))
#define ARENA_ARRAY(arena, Type, count) ((Type *)arena_allocate_zeroed(arena, count, sizeof(Type)))

#endif
