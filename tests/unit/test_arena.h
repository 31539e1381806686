/* An arena for tests: start with `test_arena_open(&memory)`, and use `&memory.arena`. */
#ifndef GLSPV_TESTS_TEST_ARENA_H
#define GLSPV_TESTS_TEST_ARENA_H

#include "base/arena.h"

#include <stdlib.h>

typedef struct TestArena {
    BlockPool pool;
    Arena arena;
    size_t allocation_count, live_bytes;
} TestArena;

static inline void *test_arena_allocate(void *user, size_t size)
{
    TestArena *memory = user;
    void *block = malloc(size);
    if (!block)
        abort();
    memory->allocation_count++;
    memory->live_bytes += size;
    return block;
}

static inline void test_arena_release(void *user, void *block, size_t size)
{
    TestArena *memory = user;
    memory->live_bytes -= size;
    free(block);
}

static inline void test_arena_open(TestArena *memory)
{
    *memory = (TestArena){
        .pool = {.allocator = {test_arena_allocate, test_arena_release, memory}},
        .arena = {.pool = &memory->pool},
    };
}

static inline void test_arena_close(TestArena *memory)
{
    arena_reset(&memory->arena);
    block_pool_release(&memory->pool);
}

#endif
