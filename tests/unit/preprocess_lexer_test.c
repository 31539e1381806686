#include "preprocess_run.h"

#include <float.h>

static void test_punctuators(void)
{
#define PUNCTUATOR(name, spelling)                                                                 \
    if ((spelling)[0] != '#')                                                                      \
        CHECK_INT(run("a" spelling).last.kind, TOKEN_##name);
#include "preprocess/punctuators.def"
#undef PUNCTUATOR
    CHECK_TOKENS("a+++b<<=c>>>d&&=e===f", "a ++ + b <<= c >> > d && = e == = f");
    CHECK_TOKENS("0xE+1 1.0.xx v.x .5", "14 + 1 1f . xx v . x 0.5f");
}

static void test_comments(void)
{
    CHECK_TOKENS("a/**/b/***/c/*/ */d// e\nf/g", "a b c d f / g");
    CHECK_TOKENS("// \xFF caf\xC3\xA9 '\"\n/* \x01 */ a //", "a");
    CHECK_TOKENS("/* a\n*/ #define A 1 /* b\n*/ 2\nA", "1 2");
    CHECK_REPORTS("a\n/* b\n", "unterminated-comment", 2);
}

static void test_continued_lines(void)
{
    CHECK_TOKENS(V450 "f\\\n\\\noo <\\\n<\\\n= .\\\n1\\\ne\\\n+\\\n1 0\\\nx1\\\n0 __LINE__",
                 "foo <<= 1f 16 12");
    CHECK_TOKENS(V450 "a /\\\n* b *\\\n/ c /\\\n/ d\n\"e\\\nf\"", "a c \"ef\"");
    CHECK_TOKENS(V450 "#def\\\nine F\\\n(x) \\\n x\nF(1)", "1");
    CHECK_TOKENS("#version 330\n#extension GL_ARB_shading_language_420pack : warn\na\\\nb",
                 "#GL_ARB_shading_language_420pack:1 ab");
    CHECK_REPORTS("#version 410\na\\\nb", "line-continuation-unavailable", 2);
    CHECK_REPORTS(V450 "a \\ \nb", "stray-backslash", 2);
    CHECK_REPORTS(V450 "// a \\\nb", "comment-continued", 2);
    CHECK_STRING(run(V450 "// a \\\nb").tokens, "");
    CHECK_REPORTS("// a \\\nb", "comment-not-continued", 1);
    CHECK_STRING(run("// a \\\nb").tokens, "b");
}

static void test_files_as_saved(void)
{
    CHECK_TOKENS("#version 450\r\n#define A \\\r\n 1\r\n\r\nA __LINE__", "1 5");
    CHECK_TOKENS("#version 450\r#define A \\\r 1\r// c\rA __LINE__\r", "1 5");
    CHECK_TOKENS("\xEF\xBB\xBF#version 310 es\n__VERSION__", "310");
    CHECK_TOKENS("#if 1\na\n#endif", "a");
    CHECK_TOKENS("", "");
    CHECK_STRING(outcome(run_bytes("ab\n\0\0", 5)), "ab");
    CHECK_STRING(run_bytes("ab \0 c", 6).reports, report("stray-code-point", 1));
    CHECK_STRING(run_bytes("\xFF\xFE#\0v\0", 6).reports, report("source-not-utf8", 1));
    CHECK_STRING(run_bytes("\0#\0v\0e", 6).reports, report("source-not-utf8", 1));
}

static void test_strays(void)
{
    CHECK_REPORTS("a $", "stray-character", 1);
    CHECK_REPORTS("a '", "character-literal", 1);
    CHECK_REPORTS("\xD0\xB0\xD0\xB1", "stray-code-point", 1);
    CHECK_REPORTS("caf\xE9", "stray-byte", 1);
    CHECK_REPORTS("a; #define B", "stray-hash", 1);
    CHECK_REPORTS("a\xC2\xA0 b", "lookalike-character", 1);
    CHECK_REPORTS("#version\xC2\xA0"
                  "450",
                  "lookalike-character", 1);
    CHECK_REPORTS("#if 1\xC2\xA0\n#endif", "lookalike-character", 1);
    Run minus = run("a \xE2\x88\x92 b");
    CHECK_CONTAINS(minus.diagnostics->list.items[0].message, "typographic minus (U+2212)");
    CHECK_STRING(minus.tokens, "a - b");
    CHECK_TOKENS("#define UNUSED $ ' 08 1x\n", "");
}

static void test_integers(void)
{
    CHECK_TOKENS("0 017 0xfF 0X10 4294967295 0xFFFFFFFFu 65535s 65535US",
                 "0 15 255 16 -1 4294967295 -1 65535");
    CHECK_TOKENS("0x7fffffff 0x80000000 0x80000000u 0x000000001 0u 010u 999999999u",
                 "2147483647 -2147483648 2147483648 1 0 8 999999999");
    CHECK_REPORTS("0x100000000", "number-too-large", 1);
    CHECK_REPORTS("00x1", "number-bad-suffix", 1);
    CHECK_REPORTS("0xu", "number-without-digits", 1);
    CHECK_REPORTS("1uu", "number-bad-suffix", 1);
    CHECK(run("18446744073709551615uL").last.value.u == UINT64_MAX);
    CHECK(run("9223372036854775808l").last.value.i == INT64_MIN);
    CHECK_INT(run("1").last.number_flags, 0);
    CHECK_INT(run("1u").last.number_flags, NUMBER_HAS_SUFFIX);
    CHECK_REPORTS("4294967296", "number-too-large", 1);
    CHECK_REPORTS("0x10000s", "number-too-large", 1);
    CHECK_REPORTS("18446744073709551616ul", "number-too-large", 1);
    CHECK_REPORTS("019", "number-bad-octal-digit", 1);
    CHECK_REPORTS("0x", "number-without-digits", 1);
    CHECK_REPORTS("1lu", "number-bad-suffix", 1);
}

static void test_suffixes(void)
{
    static const struct {
        const char *text;
        ScalarKind scalar;
    } cases[] = {
        {"1", SCALAR_INT},         {"1U", SCALAR_UINT},         {"1l", SCALAR_INT64},
        {"1Ul", SCALAR_UINT64},    {"1s", SCALAR_INT16},        {"1us", SCALAR_UINT16},
        {"1.", SCALAR_FLOAT},      {"1e0F", SCALAR_FLOAT},      {"1.lF", SCALAR_DOUBLE},
        {"1.0hf", SCALAR_FLOAT16}, {"1.fe2m1", SCALAR_E2M1},    {"1.fe3m2", SCALAR_E3M2},
        {"1.fe2m3", SCALAR_E2M3},  {"1.0fue8m0", SCALAR_UE8M0}, {"1.fmxint8", SCALAR_MXINT8},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        CHECK_STRING(run(cases[i].text).reports, "");
        CHECK_INT(run(cases[i].text).last.scalar, cases[i].scalar);
    }
}

#define CHECK_FLOAT(literal) CHECK(run(#literal).last.value.f == (double)(literal))

static void test_floats(void)
{
    CHECK_FLOAT(0.1);
    CHECK_FLOAT(09.5);
    CHECK_FLOAT(.3e+1);
    CHECK_FLOAT(1e22);
    CHECK_FLOAT(1e23);
    CHECK_FLOAT(123456789012345e-22);
    CHECK_FLOAT(3.14159265358979323846);
    CHECK_FLOAT(9007199254740993.0);
    CHECK_FLOAT(9007199254740993.000000000000000000001);
    CHECK_FLOAT(1.7976931348623157e308);
    CHECK_FLOAT(4.9406564584124654e-324);
    CHECK(run("1e99999999999").last.value.f > DBL_MAX);
    CHECK(run("1e-99999999999").last.value.f == 0);
    CHECK_REPORTS("1f", "number-needs-point", 1);
    CHECK_REPORTS("1e+", "number-without-digits", 1);
    CHECK_REPORTS("1.0h", "number-bad-suffix", 1);
}

static void test_strings(void)
{
    CHECK_TOKENS("\"a\\t\\\"\\\\\\x41\\1011 // b\" \"\"", "\"a\t\"\\AA1 // b\" \"\"");
    CHECK_REPORTS("\"a\\q\"", "bad-escape-sequence", 1);
    CHECK_REPORTS("\"a\\\"\nb", "unterminated-string", 1);
    CHECK_REPORTS("\"", "unterminated-string", 1);
}

static void test_limits(void)
{
    CHECK_STRING(run(nested("", "a", 1024, "", "")).reports, "");
    CHECK_REPORTS(nested("", "a", 1025, "", ""), "token-length-limit", 1);
    CHECK_REPORTS(nested("1.", "3", 100000, "", ""), "token-length-limit", 1);
    CHECK_REPORTS(nested("\"", "a", 100000, "\"", ""), "token-length-limit", 1);
    /* The size is refused before any of the text is read. */
    CHECK_STRING(run_bytes("", (size_t)MAX_SOURCE_SIZE + 1).reports,
                 report("source-size-limit", 1));
}

int main(void)
{
    test_arena_open(&memory);
    test_punctuators();
    test_comments();
    test_continued_lines();
    test_files_as_saved();
    test_strays();
    test_integers();
    test_suffixes();
    test_floats();
    test_strings();
    test_limits();
    test_arena_close(&memory);
    return check_summary();
}
