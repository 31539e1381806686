#include "preprocess_run.h"

static const char *rich(Run result, bool color)
{
    Text text = new_text();
    diag_render_rich(&text, result.diagnostics, result.sources, color);
    return text_string(&text);
}

static const char *glslang(Run result)
{
    Text text = new_text();
    diag_render_terse(&text, result.diagnostics, result.sources, TERSE_GLSLANG);
    return text_string(&text);
}

/* Reports an error at the last token of the source. */
static Run failing_at_end(const char *source)
{
    Run result = run(source);
    diag_report(result.diagnostics, result.last.location, DIAG_error_directive, "x");
    return result;
}

static void test_collecting(void)
{
    Diagnostics diagnostics = {.arena = &memory.arena, .max_errors = 2};
    diag_report(&diagnostics, 1, DIAG_macro_name_needs_space);
    for (int i = 0; i < 3; i++) {
        diag_report(&diagnostics, 1, DIAG_macro_redefined, "A");
        diag_report(&diagnostics, 2, DIAG_macro_defined_here, "A");
    }
    diag_underline(&diagnostics, (Range){1, 2});
    CHECK(diagnostics.stopped);
    CHECK_INT(diagnostics.error_count, 2);
    CHECK_INT(diagnostics.list.count, 5);
    CHECK_INT(diagnostics.list.items[0].severity, SEVERITY_WARNING);
    CHECK_INT(VECTOR_LAST(&diagnostics.list).range.first, NO_LOCATION);
    CHECK_STRING(VECTOR_LAST(&diagnostics.list).message, "'A' is defined here");
}

static void test_carets(void)
{
    CHECK_STRING(rich(failing_at_end("\n\ta\t/*\xC3\xA9\xE4\xB8\xAD*/ name"), false),
                 "test:2:11: error: #error x\n"
                 "    2 |     a   /*\xC3\xA9\xE4\xB8\xAD*/ name\n"
                 "      |                 ^~~~\n");
    CHECK_CONTAINS(rich(failing_at_end("a <<="), false), "|   ^~~\n");
    CHECK_CONTAINS(rich(failing_at_end("a 1.5f"), false), "|   ^~~~\n");
    CHECK_CONTAINS(rich(failing_at_end("/*\x1b*/a"), false), "| /*?*/a\n");
    CHECK_CONTAINS(rich(run("#if 1 +\n#endif"), false), "| #if 1 +\n      |        ^\n");
    CHECK_CONTAINS(rich(failing_at_end("a"), true), "\x1b[1;31merror: \x1b[0m");
}

static void test_ranges(void)
{
    Run result = run("left + right\n+ more");
    Location start = result.last.location - 15;
    diag_report(result.diagnostics, start + 5, DIAG_error_directive, "x");
    diag_underline(result.diagnostics, (Range){start, start + 7});
    CHECK_CONTAINS(rich(result, false), "| left + right\n      | ~~~~~^~~~~~~\n");
    diag_underline(result.diagnostics, (Range){start + 5, result.last.location});
    CHECK_CONTAINS(rich(result, false), "|      ^~~~~~~\n");
}

static void test_long_lines(void)
{
    const char *text = rich(run(nested("", "a ", 5000, "$", " b")), false);
    CHECK(strlen(text) < 500);
    CHECK_CONTAINS(text, "test:1:10001: ");
    CHECK_CONTAINS(text, "| ...a a ");
    const char *line = strchr(text, '\n') + 1, *marks = strchr(line, '\n') + 1;
    CHECK_INT(strchr(line, '$') - line, strchr(marks, '^') - marks);
}

static void test_macro_backtraces(void)
{
    Run result = failing_at_end("#define INNER bad\n#define OUTER(a) a INNER\nOUTER(\n1)");
    CHECK_STRING(rich(result, false), "test:3:1: error: #error x\n"
                                      "    3 | OUTER(\n"
                                      "      | ^~~~~\n"
                                      "test:2:20: note: expanded from the macro 'OUTER'\n"
                                      "    2 | #define OUTER(a) a INNER\n"
                                      "      |                    ^~~~~\n"
                                      "test:1:15: note: expanded from the macro 'INNER'\n"
                                      "    1 | #define INNER bad\n"
                                      "      |               ^~~\n");
    CHECK_STRING(glslang(result), "ERROR: test:4: #error x\n");
    CHECK_STRING(glslang(failing_at_end("#define F(a) a\nF(\nbad\n)")),
                 "ERROR: test:4: #error x\n");
}

static void test_include_chains(void)
{
    Run result = run("\na");
    const SourceFile *outer = source_add_file(result.sources, "a.h", "b", 1, result.last.location);
    const SourceFile *inner = source_add_file(result.sources, "b.h", "c", 1, outer->start);
    diag_report(result.diagnostics, inner->start, DIAG_error_directive, "x");
    diag_report(result.diagnostics, NO_LOCATION, DIAG_conditional_started_here);
    CHECK_STRING(rich(result, false), "In file included from test:2:\n"
                                      "In file included from a.h:1:\n"
                                      "b.h:1:1: error: #error x\n"
                                      "    1 | c\n"
                                      "      | ^\n"
                                      "note: the conditional starts here\n");
    CHECK_STRING(glslang(result), "ERROR: b.h:1: #error x; the conditional starts here\n");
}

static void test_glslang_format(void)
{
    CHECK_CONTAINS(glslang(run("\n#define A-1")), "WARNING: test:2: put a space");
    CHECK_CONTAINS(glslang(run("#version 470")), "ERROR: there is no version 470");
    CHECK_STRING(glslang(run("#line 9 3\n#error x")), "ERROR: 3:9: #error x\n");
}

int main(void)
{
    test_arena_open(&memory);
    test_collecting();
    test_carets();
    test_ranges();
    test_long_lines();
    test_macro_backtraces();
    test_include_chains();
    test_glslang_format();
    test_arena_close(&memory);
    return check_summary();
}
