/* The files, symbols and regions of an analysis, and the calls that it refuses. */
#include "library/analyzing.h"

static void check_span(const Analyzed *analyzed, glspv_span span, const char *expected)
{
    Buffer text = {0};
    append_span(&text, analyzed->analysis, span);
    CHECK_STRING(text.text, expected);
}

/* Each region of the kind is a line: its text, then " -> " and any target, and what it expands to.
 */
static void check_regions(const char *texts, glspv_region_kind kind, const char *expected)
{
    Analyzed analyzed = analyze(texts);
    const glspv_analysis *analysis = analyzed.analysis;
    Buffer found = {0};
    for (size_t i = 0; i < analysis->region_count; i++) {
        glspv_region region = analysis->regions[i];
        if (region.kind != kind)
            continue;
        append_span(&found, analysis, region.span);
        if (region.target != GLSPV_ABSENT) {
            append(&found, " -> ");
            append(&found, kind == GLSPV_REGION_INCLUDE ? analysis->files[region.target]->name
                                                        : analysis->symbols[region.target]->name);
        }
        const char *expansion = NULL;
        if (glspv_expand(analyzed.context, &region, &expansion) == GLSPV_OK) {
            append(&found, " = ");
            append(&found, expansion);
        }
        append(&found, "|");
    }
    CHECK_STRING(found.text, expected);
    glspv_context_destroy(analyzed.context);
}

static void test_regions_of_the_grammar(void)
{
    const char *source = V450 "struct S { int a, b; };\n"
                              "#define SET(x) x = 1;\n"
                              "#define BLOCK(s) { s }\n"
                              "int f(S s, int);\n"
                              "void main() { int n; if (true) SET(n) BLOCK(n++;) }\n";
    check_regions(source, GLSPV_REGION_STATEMENT,
                  "struct S { int a, b; };|int a, b;|int f(S s, int);|"
                  "void main() { int n; if (true) SET(n) BLOCK(n++;) }|"
                  "int n;|if (true) SET(n)|SET(n)|BLOCK(n++;)|n++;|");
    check_regions(source, GLSPV_REGION_BRACES,
                  "{ int a, b; }|{ int n; if (true) SET(n) BLOCK(n++;) }|");
    check_regions(
        V450 "struct S { int a, b; };\n"
             "#define ID(x) x\n"
             "#define CALL(y) f(S(y, 0), y)\n"
             "int f(S early, int);\n"
             "int n = f(S(1, ID(2)), max((3, 4), int[](5, 6)[0])) + CALL(7) + ID(f(S(8, 9), 0));\n"
             "int f(S s, int count) { return 0; }\n",
        GLSPV_REGION_ARGUMENT,
        "S(1, ID(2)) -> s|1 -> a|ID(2) -> b|2 -> x|max((3, 4), int[](5, 6)[0]) -> count|"
        "(3, 4)|int[](5, 6)[0]|7 -> y|f(S(8, 9), 0) -> x|S(8, 9) -> s|8 -> a|9 -> b|"
        "0 -> count|");
}

static void test_comments(void)
{
    check_regions(V450 "// one \\\r\n two\r\n/*/ three // */ int a = 4 / 2; /**/\n"
                       "#pragma \"// not\"\n#if 0\n// skipped\n#endif\n/* open",
                  GLSPV_REGION_COMMENT,
                  "// one \\\r\n two|/*/ three // */|/**/|// skipped|/* open|");
    check_regions("#version 330\n// one \\\nint two;\n", GLSPV_REGION_COMMENT, "// one \\|");
}

static void test_groups(void)
{
    const char *source = V450 "#if 0 /* long\n*/\na\n  #if 1\nb\n  #endif\n"
                              "#elif 1 \\\n+ 1\nint c;\n#else\n#endif\n#ifdef NO\nd";
    check_regions(source, GLSPV_REGION_GROUP, "a\n  #if 1\nb\n  #endif\n|b\n|int c;\n|d|");
    check_regions(source, GLSPV_REGION_INACTIVE, "a\n  #if 1\nb\n  #endif\n|d|");
    check_regions(INCLUDING "#include \"1\"\n#define AGAIN\n#include \"1\"\n" NEXT_FILE
                            "#ifndef AGAIN\nint a;\n#elif 1\nint b;\n#else\nint c;\n#endif\n",
                  GLSPV_REGION_INACTIVE, "int c;\n|");
}

static void test_includes(void)
{
    check_regions(INCLUDING
                  "#include \"./1\"\n#include <1>\n#include \"7\"\n#include \"2\"\n" NEXT_FILE
                  "#pragma once\n" NEXT_FILE "#include \"1\"\n",
                  GLSPV_REGION_INCLUDE, "./1 -> ./1|1 -> ./1|7|2 -> 2|1 -> ./1|");

    Analyzed analyzed = analyze("\xEF\xBB\xBF#ifndef A\r\n#define A\r\n"
                                "#extension GL_GOOGLE_include_directive : require\r\n"
                                "#include \"0\"\r\n#endif");
    const glspv_file *file = analyzed.analysis->files[0];
    CHECK_INT(analyzed.analysis->file_count, 1);
    CHECK_STRING(file->name, "0");
    CHECK(strncmp(file->text, "\xEF\xBB\xBF#ifndef A\r\n", 14) == 0);
    CHECK_INT(file->length, strlen(file->text));
    glspv_context_destroy(analyzed.context);
}

static void test_expansions(void)
{
    check_regions(
        V450 "#define N 4\n"
             "#define NONE\n"
             "#define MAD(a, b) (a * b + -a)\n"
             "#define ALIAS MAD\n"
             "#define APPLY(f) f(1, 2)\n"
             "#define GLUE(a, b) a ## b\n"
             "#if MAD(N, 2) == N\n"
             "int NONE x[N] = int[](MAD(MAD(1,N),\n-3), ALIAS(5, 6), APPLY(MAD), GLUE(1, 0) + "
             "__LINE__);\n"
             "#endif\n",
        GLSPV_REGION_MACRO_CALL,
        "MAD(N, 2) -> MAD = (4 * 2 + -4)|N -> N = 4|N -> N = 4|NONE -> NONE = |N -> N = 4|"
        "MAD(MAD(1,N),\n-3) -> MAD = ((1 * 4 + -1) * -3 + -(1 * 4 + -1))|"
        "MAD(1,N) -> MAD = (1 * 4 + -1)|N -> N = 4|ALIAS(5, 6) -> ALIAS = (5 * 6 + -5)|"
        "APPLY(MAD) -> APPLY = (1 * 2 + -1)|GLUE(1, 0) -> GLUE = 10|"
        "__LINE__ -> __LINE__ = 10|");
}

static void test_extents_and_scopes(void)
{
    Analyzed analyzed =
        analyze(V450 "#define EMPTY(first, second)\n"
                     "#define DECLARE(name) int name() { float hidden = 1.0; return 0; }\n"
                     "DECLARE(made)\n"
                     "int later(int early);\n"
                     "layout(binding = 0) uniform Block { int a, b[2]; } instance;\n"
                     "int later(const int late) {\n"
                     "    for (int i = 0; ; ) { int inner; } /* after */\n"
                     "    if (true) { struct Local { int m; }; } else { }\n"
                     "    int outer; }\n");
    static const struct {
        const char *name, *extent, *scope, *parent;
    } rows[] = {
        {"EMPTY", "#define EMPTY(first, second)", "(nowhere)", ""},
        {"second", "second", "#define EMPTY(first, second)", "EMPTY"},
        {"made", "DECLARE(made)", "(nowhere)", ""},
        {"hidden", "float hidden = 1.0;", "DECLARE(made)", "made"},
        {"early", "int early", "early);", "later"},
        {"b", "int a, b[2];", "(nowhere)", "Block"},
        {"instance", "layout(binding = 0) uniform Block { int a, b[2]; } instance;", "(nowhere)",
         ""},
        {"i", "int i = 0;", "i = 0; ; ) { int inner; }", "later"},
        {"inner", "int inner;", "inner; }", "later"},
        {"Local", "struct Local { int m; };", "Local { int m; }; }", "later"},
        {"m", "int m;", "(nowhere)", "Local"},
        {"outer", "int outer;", "outer; }", "later"},
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        const glspv_symbol *symbol = symbol_named(&analyzed, rows[i].name);
        check_span(&analyzed, symbol->place, rows[i].name);
        check_span(&analyzed, symbol->extent, rows[i].extent);
        check_span(&analyzed, symbol->scope, rows[i].scope);
        CHECK_STRING(symbol->parent ? symbol->parent->name : "", rows[i].parent);
    }
    const glspv_symbol *later = symbol_named(&analyzed, "later");
    CHECK(later->place.start > symbol_named(&analyzed, "instance")->place.start);
    CHECK_INT(later->extent.end, symbol_named(&analyzed, "late")->scope.end);
    CHECK_INT(later->extent.end, analyzed.analysis->files[0]->length - 1);
    glspv_context_destroy(analyzed.context);
}

static void check_flagged(const glspv_options *options, const char *texts, glspv_symbol_flag flag,
                          const char *expected)
{
    Analyzed analyzed = analyze_as(GLSPV_STAGE_VERTEX, texts, options);
    Buffer names = {0};
    for (size_t i = 0; i < analyzed.analysis->symbol_count; i++) {
        if (analyzed.analysis->symbols[i]->flags & flag) {
            append(&names, analyzed.analysis->symbols[i]->name);
            append(&names, " ");
        }
    }
    CHECK_INT(analyzed.status, GLSPV_OK);
    CHECK_STRING(names.text, expected);
    glspv_context_destroy(analyzed.context);
}

static void test_flags(void)
{
    const char *source =
        V450 "struct Held { int held; }; struct Own { int own; };\n"
             "layout(binding = 0) uniform Bound { Held bound; } a;\n"
             "buffer Free { readonly int fixed_one; int free_one; } b;\n"
             "layout(location = 0) in int placed;\n"
             "out float unplaced;\n"
             "out Placed { layout(location = 3) float member; } c;\n"
             "const int constant = 1;\n"
             "void helper(const int kept, int changed) { const int copy = changed; }\n"
             "void main() {}\n";
    glspv_options options = {.flags = GLSPV_AUTO_MAP_BINDINGS | GLSPV_AUTO_MAP_LOCATIONS};
    check_flagged(&options, source, GLSPV_SYMBOL_READ_ONLY,
                  "bound a fixed_one placed constant kept copy ");
    check_flagged(&options, source, GLSPV_SYMBOL_INTERFACE,
                  "Free fixed_one free_one unplaced main ");
    options.target = GLSPV_TARGET_NONE;
    check_flagged(&options, source, GLSPV_SYMBOL_INTERFACE,
                  "Held held Bound bound Free fixed_one free_one unplaced main ");
}

static void test_names_from_options(void)
{
    glspv_options options = {
        .macros = &(glspv_macro){"VALUE=own", false}, .macro_count = 1, .preamble = "int given;\n"};
    const char *source = V450 "int own = given, copy = VALUE;\n";
    check_flagged(&options, source, GLSPV_SYMBOL_FROM_OPTIONS, "given VALUE ");
    Analyzed analyzed = analyze_as(GLSPV_STAGE_VERTEX, source, &options);
    const glspv_analysis *analysis = analyzed.analysis;
    CHECK_INT(analysis->file_count, 1);
    check_span(&analyzed, symbol_named(&analyzed, "VALUE")->place, "(nowhere)");
    Buffer unplaced = {0};
    for (size_t i = 0; i < analysis->use_count; i++) {
        if (analysis->uses[i].span.file == GLSPV_ABSENT)
            append(&unplaced, analysis->symbols[analysis->uses[i].symbol]->name);
    }
    CHECK_STRING(unplaced.text, "givenownVALUE");
    glspv_context_destroy(analyzed.context);
}

/* The second reading that a syntax error brings about adds nothing to them. */
static void test_diagnostics_are_those_of_parsing(void)
{
    static const char text[] = V450 "void f() {\n    int a = ;\n    b = c;\nvoid main() { d; }\n";
    Analyzed analyzed = analyze(text);
    glspv_context *context = glspv_context_create(NULL);
    const glspv_unit *unit = NULL;
    glspv_parse(context, &(glspv_source){"0", text, strlen(text), GLSPV_STAGE_VERTEX}, NULL, &unit);
    CHECK(glspv_diagnostic_count(context) > 0);
    CHECK_STRING(glspv_format_diagnostics(analyzed.context, GLSPV_FORMAT_JSON, 0),
                 glspv_format_diagnostics(context, GLSPV_FORMAT_JSON, 0));
    glspv_context_destroy(context);
    glspv_context_destroy(analyzed.context);
}

static void test_refusals(void)
{
    Analyzed one = analyze(V450 "#define A 1\nint a = A;"), other = analyze(V450 "int b;");
    const glspv_symbol *symbol = one.analysis->symbols[0];
    const glspv_description *description = NULL;
    const char *text = NULL;
    CHECK_INT(glspv_describe(one.context, symbol, &description), GLSPV_OK);
    CHECK_INT(glspv_describe(other.context, symbol, &description), GLSPV_INVALID_ARGUMENT);
    CHECK(!description);
    CHECK_INT(glspv_describe(one.context, NULL, &description), GLSPV_INVALID_ARGUMENT);
    CHECK_INT(glspv_describe(one.context, symbol, NULL), GLSPV_INVALID_ARGUMENT);
    CHECK_INT(glspv_describe(NULL, symbol, &description), GLSPV_INVALID_ARGUMENT);
    const glspv_region *call = &one.analysis->regions[one.analysis->region_count - 1];
    CHECK_INT(glspv_expand(one.context, call, &text), GLSPV_OK);
    CHECK_INT(glspv_expand(other.context, call, &text), GLSPV_INVALID_ARGUMENT);
    CHECK_INT(glspv_expand(one.context, NULL, &text), GLSPV_INVALID_ARGUMENT);
    CHECK_INT(glspv_expand(one.context, call, NULL), GLSPV_INVALID_ARGUMENT);

    glspv_source empty = {"a.vert", NULL, 0, GLSPV_STAGE_UNKNOWN};
    CHECK_INT(glspv_analyze(other.context, &empty, NULL, NULL), GLSPV_INVALID_ARGUMENT);
    CHECK_INT(glspv_analyze(other.context, NULL, NULL, &other.analysis), GLSPV_INVALID_ARGUMENT);
    CHECK(!other.analysis);
    CHECK_INT(glspv_describe(other.context, symbol, &description), GLSPV_INVALID_ARGUMENT);
    glspv_analyze(other.context, &empty, NULL, &other.analysis);
    CHECK(other.analysis && other.analysis->file_count == 1 && other.analysis->use_count == 0);
    glspv_context_destroy(one.context);
    glspv_context_destroy(other.context);
}

static void test_kinds_of_words(void)
{
    static const struct {
        const char *word;
        glspv_word_kind kind;
    } rows[] = {
        {"color", GLSPV_WORD_FREE},
        {"", GLSPV_WORD_FREE},
        {NULL, GLSPV_WORD_FREE},
        {"gl_Nothing", GLSPV_WORD_FREE},
        {"struct", GLSPV_WORD_KEYWORD},
        {"goto", GLSPV_WORD_KEYWORD},
        {"taskPayloadSharedEXT", GLSPV_WORD_KEYWORD},
        {"void", GLSPV_WORD_TYPE},
        {"f16vec3", GLSPV_WORD_TYPE},
        {"coopmat", GLSPV_WORD_TYPE},
        {"samplerCubeArray", GLSPV_WORD_TYPE},
        {"dFdx", GLSPV_WORD_BUILT_IN},
        {"rayQueryGetIntersectionInstanceCustomIndexEXT", GLSPV_WORD_BUILT_IN},
        {"gl_FragColor", GLSPV_WORD_BUILT_IN},
        {"gl_Position", GLSPV_WORD_BUILT_IN},
        {"gl_PerVertex", GLSPV_WORD_BUILT_IN},
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++)
        CHECK_INT(glspv_kind_of_word(rows[i].word), rows[i].kind);
    char long_word[300] = "";
    for (size_t i = 0; i + 1 < sizeof long_word; i++) {
        long_word[i] = 'a';
        CHECK_INT(glspv_kind_of_word(long_word), GLSPV_WORD_FREE);
    }
}

int main(void)
{
    test_regions_of_the_grammar();
    test_comments();
    test_groups();
    test_includes();
    test_expansions();
    test_extents_and_scopes();
    test_flags();
    test_names_from_options();
    test_diagnostics_are_those_of_parsing();
    test_refusals();
    test_kinds_of_words();
    return check_summary();
}
