#include "check.h"
#include "spirv/build/builder.h"
#include "spirv/grammar/operands.h"
#include "test_arena.h"

enum { HEADER_WORDS = 5, SPIRV_1_0 = 0x10000 };

/* The first instruction with the opcode at or after `at`, or the end. */
static uint32_t find(Words module, uint32_t at, SpvOp opcode)
{
    while (at < module.count && instruction_opcode(&module.items[at]) != opcode)
        at += instruction_word_count(&module.items[at]);
    return at;
}

/* Backwards is the worst order for insertion, so many targets take the other sort. */
static void test_decorations_are_sorted_without_repeats(Arena *arena, uint32_t target_count)
{
    Builder builder;
    spirv_begin(&builder, arena, SPIRV_1_0, 0);
    for (uint32_t i = 0; i < target_count; i++)
        spirv_fresh_global(&builder, SpvOpTypeStruct, 0, NO_WORDS);
    for (Id target = target_count; target > 0; target--) {
        spirv_decorate(&builder, target, WORDS(SpvDecorationBinding, target));
        spirv_decorate(&builder, target, WORDS(SpvDecorationBlock));
        spirv_decorate(&builder, target, WORDS(SpvDecorationBinding, target));
    }
    Words module = spirv_finish(&builder, 0);
    uint32_t count = 0;
    for (uint32_t at = HEADER_WORDS; (at = find(module, at, SpvOpDecorate)) < module.count;
         at += instruction_word_count(&module.items[at]), count++) {
        CHECK_INT(module.items[at + 1], count / 2 + 1);
        CHECK_INT(module.items[at + 2], count % 2 ? SpvDecorationBinding : SpvDecorationBlock);
    }
    CHECK_INT(count, 2 * target_count);
}

static void test_source_names_are_encoded_as_strings_are(Arena *arena)
{
    static const char text[] = "a_name_that_takes_more_than_two_chunks";
    NameTable names = {.arena = arena};
    Builder by_name, by_string;
    spirv_begin(&by_name, arena, SPIRV_1_0, 0);
    spirv_begin(&by_string, arena, SPIRV_1_0, 0);
    for (uint32_t length = 0; length < sizeof text; length++) {
        const Name *name = name_intern(&names, text, length);
        spirv_source_name(&by_name, length, name);
        spirv_name(&by_string, length, name->text);
    }
    CHECK_INT(by_name.names.count, by_string.names.count);
    CHECK(memcmp(by_name.names.items, by_string.names.items,
                 by_string.names.count * sizeof(uint32_t)) == 0);
}

int main(void)
{
    TestArena memory;
    test_arena_open(&memory);
    test_decorations_are_sorted_without_repeats(&memory.arena, 3);
    test_decorations_are_sorted_without_repeats(&memory.arena, 200);
    test_source_names_are_encoded_as_strings_are(&memory.arena);
    test_arena_close(&memory);
    return check_summary();
}
