#include "base/names.h"
#include "base/text.h"
#include "check.h"
#include "test_arena.h"

enum { MANY = 5000, LARGE = 1 << 20, VAST = 1 << 24 };

static void test_allocations_are_aligned_and_apart(Arena *arena)
{
    unsigned char *blocks[MANY];
    for (size_t i = 0; i < MANY; i++)
        blocks[i] = memset(arena_allocate(arena, i % 97 + 1), (unsigned char)i, i % 97 + 1);
    size_t faults = 0;
    for (size_t i = 0; i < MANY; i++)
        faults += (uintptr_t)blocks[i] % ARENA_ALIGNMENT || blocks[i][i % 97] != (unsigned char)i;
    CHECK_INT(faults, 0);
}

static void test_growth_keeps_contents(Arena *arena)
{
    char *first = arena_copy_string(arena, "kept", 4);
    CHECK(arena_grow(arena, first, 5, 64) == first);
    arena_allocate(arena, 1);
    char *moved = arena_grow(arena, first, 64, LARGE);
    CHECK(moved != first);
    CHECK_STRING(moved, "kept");
}

static void test_reset_keeps_all_but_huge_blocks(void)
{
    TestArena memory;
    test_arena_open(&memory);
    arena_allocate(&memory.arena, 100);
    arena_allocate(&memory.arena, LARGE);
    arena_allocate(&memory.arena, VAST);
    arena_reset(&memory.arena);
    CHECK(memory.live_bytes < VAST);
    arena_allocate(&memory.arena, LARGE - 1000);
    arena_allocate(&memory.arena, 100);
    CHECK_INT(memory.allocation_count, 3);
    test_arena_close(&memory);
    CHECK_INT(memory.live_bytes, 0);
}

static bool array_unwinds(Arena *arena, size_t count)
{
    jmp_buf out_of_memory;
    arena->pool->out_of_memory = &out_of_memory;
    if (setjmp(out_of_memory)) {
        arena->pool->out_of_memory = NULL;
        return true;
    }
    (void)ARENA_ARRAY(arena, uint64_t, count);
    arena->pool->out_of_memory = NULL;
    return false;
}

static void test_overflowing_size_unwinds(Arena *arena)
{
    CHECK(!array_unwinds(arena, 10));
    CHECK(array_unwinds(arena, SIZE_MAX / sizeof(uint64_t) + 2));
}

static void test_vectors(Arena *arena)
{
    Words words = {0};
    for (uint32_t i = 0; i < MANY; i++)
        VECTOR_PUSH(arena, &words, 3 * i);
    words_append(arena, &words, (const uint32_t[]){7, 8}, 2);
    CHECK_INT(words.count, MANY + 2);
    CHECK_INT(words.items[1234], 3702);
    CHECK_INT(VECTOR_POP(&words), 8);
    CHECK_INT(VECTOR_LAST(&words), 7);
}

static void test_hash_index_yields_every_collision(Arena *arena)
{
    HashIndex index = {0};
    HashProbe probe = hash_index_probe(&index, 3);
    CHECK_INT(hash_index_next(&index, &probe), 0);
    for (uint32_t entry = 1; entry <= 100; entry++)
        hash_index_insert(arena, &index, entry % 10, entry);
    uint32_t sum = 0;
    probe = hash_index_probe(&index, 3);
    for (uint32_t entry; (entry = hash_index_next(&index, &probe));)
        sum += entry;
    CHECK_INT(sum, 3 + 13 + 23 + 33 + 43 + 53 + 63 + 73 + 83 + 93);
}

static void test_padded_names_are_the_same(Arena *arena)
{
    static const char text[] = "a_name_that_takes_more_than_two_chunks, and some padding";
    NameTable table = {.arena = arena};
    for (size_t length = 0; length <= 2 * (size_t)NAME_CHUNK_SIZE + 1; length++) {
        const Name *name = name_intern_padded(&table, text, length);
        CHECK_INT(name->id, length);
        CHECK_INT(strlen(name->text), length);
        CHECK(name_intern(&table, text, length) == name);
    }
    CHECK(name_intern(&table, "a\0", 2) != name_intern_padded(&table, text, 1));
}

static void test_names_are_interned(Arena *arena)
{
    NameTable table = {.arena = arena};
    const Name *color = name_intern(&table, "colors", 5);
    for (int i = 0; i < MANY; i++) {
        char spelling[16];
        snprintf(spelling, sizeof spelling, "n%d", i);
        name_intern_string(&table, spelling);
    }
    CHECK(name_intern_string(&table, "color") == color);
    CHECK_STRING(color->text, "color");
    const Name *colors = name_intern_string(&table, "colors");
    CHECK_INT(colors->id, MANY + 1);

    NameMap map = {0};
    CHECK(!name_map_get(&map, colors));
    name_map_set(arena, &map, colors, &table);
    CHECK(name_map_get(&map, colors) == &table);
    CHECK(!name_map_get(&map, color));
}

/* From the highest id down, so that the first values lie far beyond the array, which then grows
 * over them. */
static void test_name_map_of_few_among_many(Arena *arena)
{
    enum { NAME_COUNT = 20000 };
    NameTable table = {.arena = arena};
    for (int i = 0; i < NAME_COUNT; i++) {
        char spelling[16];
        snprintf(spelling, sizeof spelling, "n%d", i);
        name_intern_string(&table, spelling);
    }
    const Name *const *names = table.names.items;
    NameMap map = {0};
    int old_value = 0, values[2] = {0};
    name_map_set(arena, &map, names[NAME_COUNT - 1], &old_value);
    CHECK_INT(map.size, 0);
    CHECK(name_map_get(&map, names[NAME_COUNT - 1]) == &old_value);
    for (int i = NAME_COUNT - 1; i >= 0; i -= 3)
        name_map_set(arena, &map, names[i], &values[i % 2]);
    int wrong_count = 0;
    for (int i = 0; i < NAME_COUNT; i++)
        wrong_count +=
            name_map_get(&map, names[i]) != ((NAME_COUNT - 1 - i) % 3 ? NULL : &values[i % 2]);
    CHECK_INT(wrong_count, 0);
}

static void test_text(Arena *arena)
{
    Text text = {.arena = arena};
    CHECK_STRING(text_string(&text), "");
    text_append_unsigned(&text, 0);
    text_append_repeated(&text, '.', 3);
    text_append_unsigned(&text, UINT64_MAX);
    text_format(&text, " %s %d", "and", -1);
    CHECK_STRING(text_string(&text), "0...18446744073709551615 and -1");
    text_format(&text, "%1000s", "end");
    CHECK_INT(strlen(text_string(&text)), 1031);
}

int main(void)
{
    TestArena memory;
    test_arena_open(&memory);
    test_growth_keeps_contents(&memory.arena);
    test_allocations_are_aligned_and_apart(&memory.arena);
    test_reset_keeps_all_but_huge_blocks();
    test_overflowing_size_unwinds(&memory.arena);
    test_vectors(&memory.arena);
    test_hash_index_yields_every_collision(&memory.arena);
    test_padded_names_are_the_same(&memory.arena);
    test_names_are_interned(&memory.arena);
    test_name_map_of_few_among_many(&memory.arena);
    test_text(&memory.arena);
    test_arena_close(&memory);
    return check_summary();
}
