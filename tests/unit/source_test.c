#include "base/utf8.h"
#include "check.h"
#include "source/source_map.h"
#include "test_arena.h"

static const SourceFile *add(SourceMap *map, const char *name, const char *text)
{
    return source_add_file(map, name, text, strlen(text), NO_LOCATION);
}

static void test_places(SourceMap *map)
{
    const SourceFile *first = add(map, "first", "\xEF\xBB\xBFx\r\n\xC3\xA9 y\r\rz");
    const SourceFile *second = add(map, "second", "");
    CHECK_STRING(first->text, "x\n\xC3\xA9 y\n\nz");
    SourcePlace place = source_resolve(map, first->start + 5);
    CHECK_INT(place.line, 2);
    CHECK_INT(place.column, 3);
    CHECK_INT(place.line_offset, 3);
    CHECK_INT(place.line_length, 4);
    CHECK_INT(source_resolve(map, first->start + 2).column, 1);
    CHECK_INT(source_resolve(map, first->start + first->length).line, 4);
    CHECK_STRING(source_resolve(map, second->start).name, "second");
}

static void test_columns_of_a_long_line(SourceMap *map)
{
    char text[3001] = "\n";
    for (size_t i = 1; i + 3 < sizeof text; i += 3)
        memcpy(text + i, "\xC3\xA9\xA0", 4); /* a letter, and a byte that is no UTF-8 */
    const SourceFile *file = add(map, "long", text);
    CHECK_INT(source_resolve(map, file->start + 1 + 3 * 900).column, 1801);
    CHECK_INT(source_resolve(map, file->start + 1 + 3 * 100 + 2).column, 202);
    CHECK_INT(source_resolve(map, file->start + 1 + 3).column, 3);
}

static void test_renumbering(SourceMap *map)
{
    const SourceFile *file = add(map, "file", "a\nb\nc\nd\n");
    source_renumber(map, file->start + 2, (LineNumbering){.line = 50, .name = "other"});
    source_renumber(map, file->start + 6, (LineNumbering){.line = INT32_MAX, .string_number = 2});
    CHECK_INT(source_resolve(map, file->start).line, 1);
    CHECK_INT(source_resolve(map, file->start + 4).line, 51);
    CHECK_STRING(source_resolve(map, file->start + 4).name, "other");
    CHECK_INT(source_resolve(map, file->start + 8).line, INT32_MAX);
    CHECK_STRING(source_resolve(map, file->start + 8).name, "2");
}

static void test_expansions(SourceMap *map)
{
    Location start = add(map, "file", "a b F(x) y")->start, use = start + 4;
    const Location spellings[] = {start, start + 2};
    const MacroOrigin origin = {NULL, spellings, 2};
    source_add_call(map, (Range){use, start + 7});
    Location outer = source_add_expansion(map, &origin, use);
    Location inner = source_add_expansion(map, &origin, outer + 1);
    MacroStep step;
    CHECK(source_macro_step(map, inner + 1, &step));
    CHECK_INT(step.spelling, start + 2);
    CHECK_INT(step.use, outer + 1);
    CHECK(!source_macro_step(map, use, &step));
    CHECK_INT(source_file_location(map, inner), use);
    CHECK_INT(source_file_location_end(map, inner), start + 7);
    CHECK_INT(source_file_location_end(map, start + 9), start + 9);
}

static void test_utf8(void)
{
    CHECK_INT(utf8_decode("\xF0\x9F\x98\x80").code_point, 0x1F600);
    CHECK_INT(utf8_decode("\xE2\x88").code_point, NOT_A_CHARACTER);
    CHECK_INT(utf8_decode("\xC0\x80").code_point, NOT_A_CHARACTER);
    CHECK_INT(utf8_decode("\xED\xA0\x80").length, 1);
}

int main(void)
{
    TestArena memory;
    test_arena_open(&memory);
    test_places(source_map_create(&memory.arena));
    test_columns_of_a_long_line(source_map_create(&memory.arena));
    test_renumbering(source_map_create(&memory.arena));
    test_expansions(source_map_create(&memory.arena));
    test_utf8();
    test_arena_close(&memory);
    return check_summary();
}
