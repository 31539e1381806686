#include "preprocess_run.h"

#define CAT V450 "#define CAT(a, b) a ## b\n"

static void test_calls(void)
{
    CHECK_TOKENS("#define A 1 + B\n#define B 2\nA\n#undef B\nA", "1 + 2 1 + B");
    CHECK_TOKENS("#define F(a, b) b a\nF((1, 2), [3]) F\n(,)F(,4)", "[ 3 ] ( 1 , 2 ) 4");
    CHECK_TOKENS("#define F() 1\n#define G (x)\nF + F( ) G", "F + 1 ( x )");
    CHECK_TOKENS("#define F(a) a\n#define E\nF E (1) F(E)", "F ( 1 )");
    CHECK_TOKENS("#define F(a) [a]\n#define OPEN F(\nOPEN 1)", "[ 1 ]");
    CHECK_TOKENS("#define F(a) a\nF\n#define B 1\n(B)", "F ( 1 )");
    CHECK_REPORTS("#define F(a) a\nF()", "macro-argument-count", 2);
    CHECK_REPORTS("#define F(a, b) a b\nF(1)", "macro-argument-count", 2);
    CHECK_REPORTS("#define F() 1\nF(1)", "macro-argument-count", 2);
    CHECK_REPORTS("#define F(a) a\nF(1\n", "macro-call-unterminated", 3);
    CHECK_REPORTS("#define F(a) a\n#if F(1\n#endif\n", "macro-call-unterminated", 2);
    CHECK_REPORTS("#define F(a) a\nF(1\n#undef G\n)", "directive-in-macro-call", 3);
    CHECK_STRING(run("#define F(a) a\nF(").note, "macro-called-here");
}

static void test_rescanning(void)
{
    CHECK_TOKENS("#define A B\n#define B A\nA B", "A B");
    CHECK_TOKENS("#define F(a) a\nF(F(F(1))) F(F)(2)", "1 F ( 2 )");
    CHECK_TOKENS("#define f(a) a * g\n#define g(a) f(a)\nf(2)(9)", "2 * 9 * g");
    /* A name that was left alone once stays so, through any number of further calls. */
    CHECK_TOKENS("#define n n + 1\n#define ID(a) a\n#define TWICE(a) ID(ID(a))\nTWICE(n)", "n + 1");
    CHECK_TOKENS("#define APPLY(f, v) f(v + 1)\n#define g(v) APPLY(g, v)\n#define ID(a) a\n"
                 "ID(ID(g(0)))",
                 "g ( 0 + 1 )");
    CHECK_TOKENS("#define ID(a) a\n#define OPEN ID(OPEN\nOPEN)", "OPEN");
    CHECK_TOKENS("#define COMMA ,\n#define PAIR(a, b) b a\n#define F(a) PAIR(a)\nF(1 COMMA 2)",
                 "2 1");
}

static void test_pasting(void)
{
    CHECK_TOKENS(CAT "CAT(vec, 3) CAT(image, 2D) CAT(<, <=) CAT(1, 2) CAT(1.5, f) CAT(0x, 10)",
                 "vec3 image2D <<= 12 1.5f 16");
    CHECK_TOKENS(CAT "CAT(a b, c d) x CAT(, y) CAT(z, ) CAT(, ) w", "a bc d x y z w");
    CHECK_TOKENS(CAT
                 "#define A 1\n#define AB 2\n#define LATE(a, b) CAT(a, b)\nCAT(A, B) LATE(B, A)",
                 "2 B1");
    CHECK_TOKENS(V450 "#define T fl ## o ## at\n#define F(a, b, c) x a##b##c\nT F(,,1) F(1,,2)",
                 "float x 1 x 12");
    CHECK_TOKENS(CAT "#define AB 3\n#if CAT(A, B) == 3\nyes\n#endif", "yes");
    CHECK_REPORTS(CAT "CAT(+, -)", "paste-makes-no-token", 3);
    CHECK_REPORTS(CAT "CAT(/, /)", "paste-makes-no-token", 3);
    CHECK_REPORTS(V450 "#define A ## a\nA", "paste-without-operand", 3);
    CHECK_REPORTS(V450 "#define A a ##\nA", "paste-without-operand", 3);
    CHECK_REPORTS(V450 "#define F(a) ## #a\n", "paste-without-operand", 2);
    CHECK_REPORTS("#version 310 es\n#define A a ## b", "macro-operator-unavailable", 2);
}

static void test_stringifying(void)
{
    CHECK_TOKENS(V450 "#define S(a) #a\n#define N 5\nS(x < 1.0f) S(x >N) S(a + b) S(\"q\\n\")",
                 "\"x < 1.0f\" \"x > 5\" \"a +b\" \"q\n\"");
    CHECK_REPORTS(V450 "#define S(a) #b", "stringify-without-parameter", 2);
}

static void test_definitions(void)
{
    CHECK_TOKENS("#define F(a)a + 1\n#define F(a)  a /**/ + 1 \nF(2)", "2 + 1");
    CHECK_REPORTS("#define A a+1\n#define A a + 1", "macro-redefined", 2);
    CHECK_REPORTS("#define A 1.0\n#define A 1.00", "macro-redefined", 2);
    CHECK_REPORTS("#define F(a) 1\n#define F(b) 1", "macro-redefined", 2);
    CHECK_REPORTS("#define F() 1\n#define F 1", "macro-redefined", 2);
    CHECK_STRING(run("#define A 1\n#define A 2").note, "macro-defined-here");
    CHECK_REPORTS("#define 1", "macro-name-expected", 1);
    CHECK_REPORTS("#define A-1", "macro-name-needs-space", 1);
    CHECK_REPORTS("#define F(a,) a", "macro-parameters-malformed", 1);
    CHECK_REPORTS("#define F(", "macro-parameters-malformed", 1);
    CHECK_REPORTS("#define F(a", "macro-parameters-malformed", 1);
    CHECK_REPORTS("#define F(a,", "macro-parameters-malformed", 1);
    CHECK_REPORTS("#define F(a, 1, b) a", "macro-parameters-malformed", 1);
    CHECK_REPORTS("#define F(a b", "macro-parameters-malformed", 1);
    CHECK_REPORTS("#define F(a, a) a", "macro-parameter-repeated", 1);
    CHECK_REPORTS("#undef A B", "directive-extra-tokens", 1);
}

static void test_reserved_names(void)
{
    CHECK_REPORTS(V450 "#define GL_mine", "macro-name-reserved", 2);
    CHECK_REPORTS(V450 "#undef defined", "macro-name-reserved", 2);
    CHECK_REPORTS("#version 100\n#define a__b", "macro-name-reserved", 2);
    CHECK_REPORTS("#version 300 es\n#undef __LINE__", "macro-name-reserved", 2);
    CHECK_REPORTS("#version 300 es\n#define a__b", "macro-name-underscores", 2);
    CHECK_STRING(run(V450 "#define __LINE__ 9\n__LINE__").tokens, "3");
    CHECK_TOKENS(V450 "#extension GL_EXT_spirv_intrinsics : warn\n#define GL_mine 1\n"
                      "#undef GL_EXT_multiview\nGL_mine GL_EXT_multiview",
                 "#GL_EXT_spirv_intrinsics:1 1 GL_EXT_multiview");
}

static void test_predefined(void)
{
    CHECK_TOKENS("__VERSION__ __FILE__ GL_ES GL_core_profile GL_VERTEX_SHADER VULKAN",
                 "100 0 1 GL_core_profile GL_VERTEX_SHADER VULKAN");
    CHECK_TOKENS(V450 "GL_ES GL_core_profile GL_VERTEX_SHADER GL_FRAGMENT_SHADER GL_EXT_multiview",
                 "GL_ES 1 1 GL_FRAGMENT_SHADER 1");
    CHECK_TOKENS("#version 150 compatibility\nGL_compatibility_profile", "1");
    CHECK_TOKENS("#if defined __LINE__ && defined __VERSION__\nyes\n#endif", "yes");
    CHECK_TOKENS("#define F(a) a __LINE__\nF(\n__LINE__\n) __LINE__", "3 4 4");
    options.target =
        (Target){.client = CLIENT_VULKAN, .semantics_version = 110, .spirv_version = SPIRV_1_0};
    CHECK_TOKENS(V450 "VULKAN GL_SPIRV\n#undef VULKAN\nVULKAN", "110 GL_SPIRV VULKAN");
    CHECK_REPORTS(V450 "#define VULKAN 1", "macro-redefined", 2);
    options.target =
        (Target){.client = CLIENT_OPENGL, .semantics_version = 100, .spirv_version = SPIRV_1_0};
    CHECK_TOKENS(V450 "VULKAN GL_SPIRV", "VULKAN 100");
    options = (PreprocessOptions){0};
}

static void test_options(void)
{
    static const MacroOption macros[] = {
        {"EMPTY", false}, {"SUM=1==2", false}, {"F(a)=a+1", false}, {"GONE=1", false},
        {"GONE", true},   {"CUT=1\n", false},  {"END=\\", false},   {"GL_mine=7", false},
    };
    options = (PreprocessOptions){
        .macros = macros, .macro_count = COUNT_OF(macros), .preamble = "#define EARLY CUT"};
    CHECK_TOKENS("#version 310 es\nEMPTY SUM F(2) GONE EARLY GL_mine __LINE__",
                 "1 == 2 2 + 1 GONE 1 7 2");
    options = (PreprocessOptions){0};
}

/* Macros M1 to M`count`, each of which names the one before it `width` times. */
static const char *macro_chain(unsigned width, unsigned count, const char *use)
{
    Text text = new_text();
    text_append(&text, "#define M0\n#line 1\n");
    for (unsigned i = 0; i < count; i++) {
        text_format(&text, "#define M%u", i + 1);
        for (unsigned j = 0; j < width; j++)
            text_format(&text, " M%u", i);
        text_append_char(&text, '\n');
    }
    text_append(&text, use);
    return text_string(&text);
}

static void test_limits(void)
{
    CHECK_TOKENS(nested("#define F(a) a\n", "F(", 128, "x", ")"), "x");
    CHECK_REPORTS(nested("#define F(a) a\n", "F(", 200, "x", ")"), "macro-depth-limit", 2);
    CHECK_TOKENS(macro_chain(1, 1000, "M1000 x"), "x");
    CHECK_REPORTS(macro_chain(1, 2000, "M2000"), "macro-depth-limit", 2001);
    CHECK_REPORTS(macro_chain(2, 40, "M40"), "macro-expansion-limit", 41);

    Text parameters = new_text();
    text_append(&parameters, "#define F(p");
    for (unsigned i = 0; i < 1024; i++)
        text_format(&parameters, ", p%u", i);
    CHECK_REPORTS(text_string(&parameters), "macro-parameter-limit", 1);
}

int main(void)
{
    test_arena_open(&memory);
    test_calls();
    test_rescanning();
    test_pasting();
    test_stringifying();
    test_definitions();
    test_reserved_names();
    test_predefined();
    test_options();
    test_limits();
    test_arena_close(&memory);
    return check_summary();
}
