#include "preprocess_run.h"

#define CHECK_HOLDS(condition) CHECK_TOKENS(V450 "#if " condition "\nyes\n#endif", "yes")
#define INCLUDING V450 "#extension GL_GOOGLE_include_directive : require\n"
#define INCLUDE_ON "#GL_GOOGLE_include_directive:3 "

static const Target vulkan = {
    .client = CLIENT_VULKAN, .semantics_version = 100, .spirv_version = SPIRV_1_0};
static const Target opengl = {
    .client = CLIENT_OPENGL, .semantics_version = 100, .spirv_version = SPIRV_1_0};

static void test_groups(void)
{
    CHECK_TOKENS("#if 0\na\n#elif 1\nb\n#elif 1 / 0\nc\n#else\nd\n#endif\ne", "b e");
    CHECK_TOKENS("#define A\n#ifndef A\na\n#else\n#ifdef A\nb\n#endif\n#endif", "b");
    CHECK_TOKENS("#if 0\n#if (\n#else\na\n#endif\n#elif 0\n#else\nb\n#endif", "b");
    CHECK_TOKENS("#if 0\n' $ 08 \"\n#what\na # endif\n#endif\nb", "b");
    CHECK_TOKENS(V450 "#if 0\n/*\n#endif\n*/ \"/*\" a \\\n#endif\n /**/ # /**/ endif\nb", "b");
    CHECK_REPORTS("#endif", "conditional-without-if", 1);
    CHECK_REPORTS("#if 1\n#else\n#elif 1\n#endif", "conditional-after-else", 3);
    CHECK_REPORTS("#if 1\n#endif A", "directive-extra-tokens", 2);
    CHECK_REPORTS("#ifdef\n#endif", "macro-name-expected", 1);
    CHECK_REPORTS("#if 0\n", "conditional-unterminated", 2);
    CHECK_STRING(run("#if 1\n").note, "conditional-started-here");
    CHECK_TOKENS(nested("", "#if 1\n", 1024, "a\n", "#endif\n"), "a");
    CHECK_REPORTS(nested("", "#if 0\n", 2000, "", "#endif\n"), "conditional-depth-limit", 1025);
}

/* Each has plain lines around what matters, as those are passed in bulk. */
static void test_skipped_lines(void)
{
#define SKIPPING(lines) V450 "#if 0\na / b;\n" lines "\nc;\n#else\nyes\n#endif"
    CHECK_TOKENS(SKIPPING("#define A 1\n#define B /*\n#endif\n*/"), "yes");
    CHECK_TOKENS(SKIPPING("/* a */\n#define A 1\n/* b */ #define B /*\n#endif\n*/"), "yes");
    CHECK_TOKENS(SKIPPING("#define A \\\n#endif"), "yes");
    CHECK_TOKENS(SKIPPING("#define A #endif\n#define"), "yes");
    CHECK_TOKENS(SKIPPING("a /\\\n*\n#endif\n*/"), "yes");
    CHECK_TOKENS(SKIPPING("a //* b\n\"/*\"\n/**/ /**/\n/* a */ b /*\n#endif */"), "yes");
    CHECK_TOKENS(SKIPPING("\t #ifdef A\n#define A\n#else\n/*\n*/ #endif"), "yes");
    CHECK_REPORTS(SKIPPING("// a \\\n#endif"), "comment-continued", 4);
    CHECK_REPORTS("#if 0\na\n#define A", "conditional-unterminated", 3);
#undef SKIPPING
    static const char with_nul[] = "#if 0\na\0b\n/*\0\n#endif */\n#endif\nyes";
    CHECK_STRING(outcome(run_bytes(with_nul, sizeof with_nul - 1)), "yes");
}

static void test_expressions(void)
{
    CHECK_HOLDS("1 + 2 * 3 == 7 && 10 - 3 - 2 == 5 && (1 | 6 & 3 ^ 4) == 7 && 1 << 2 + 1 == 8");
    CHECK_HOLDS("-7 / 2 == -3 && -7 % 2 == -1 && -8 >> 1 == -4 && ~0 == -1 && !0 && +1");
    CHECK_HOLDS("1 < 2 && 2 <= 2 && 3 > 2 && 3 >= 3 && 1 != 2 && -1 < 0");
    CHECK_HOLDS("0x30u >> 4u == 3u && -1 > 0u && 0xFFFFFFFF > 0 && ~0 == 0xFFFFFFFF");
    CHECK_HOLDS("(-2147483647 - 1) / -1 < 0 && 1 << 32 == 0 && -1 >> 40 == -1");
    CHECK_HOLDS("!UNKNOWN && !defined UNKNOWN && defined(GL_core_profile)");
    CHECK_HOLDS("1 || 1 / 0");
    CHECK_TOKENS("#if defined A && A > 1\na\n#endif", "");
    CHECK_REPORTS("#if A\n#endif", "directive-expression-undefined-name", 1);
    CHECK_REPORTS("#if 1 % 0\n#endif", "directive-expression-division-by-zero", 1);
    CHECK_REPORTS("#if 1.0\n#endif", "directive-expression-not-integer", 1);
    CHECK_REPORTS("#if (1\n#endif", "directive-expression-expected", 1);
    CHECK_REPORTS("#if 1 +\n#endif", "directive-expression-expected", 1);
    CHECK_REPORTS("#if defined(\n#endif", "directive-expression-expected", 1);
    CHECK_REPORTS("#if 1 ? 2 : 3\n#endif", "directive-extra-tokens", 1);
    CHECK_REPORTS("#define D defined A\n#if D\n#endif", "defined-from-macro", 2);
    CHECK_REPORTS(nested("#if ", "(", 300, "1\n#endif", ""), "directive-expression-depth-limit", 1);
}

static void test_small_directives(void)
{
    CHECK_TOKENS("#\n#pragma\n#define on off\n#pragma debug( on ) 1.0f", "#debug#(#on#)#1.0f");
    CHECK_REPORTS("#warning a", "unknown-directive", 1);
    CHECK_REPORTS("\n#error a", "error-directive", 2);
    CHECK_STRING(run("#error  don't /**/ use \"A\"+1").diagnostics->list.items[0].message,
                 "#error don't use \"A\"+1");
}

static void test_line(void)
{
    CHECK_TOKENS("#version 330\n#line 10\n__LINE__\n__LINE__", "10 11");
    CHECK_TOKENS("#version 150\n#line 10\n__LINE__", "11");
    CHECK_TOKENS("#define N 4\n#line N * 2 N\n__LINE__ __FILE__\n#line 1\n__FILE__", "8 4 4");
    CHECK_TOKENS("#line 5", "");
    CHECK_REPORTS("#line\n", "directive-expression-expected", 1);
    CHECK_REPORTS("#line 1 2 3\n", "directive-extra-tokens", 1);
    CHECK_REPORTS("#line 1 \"a\"\n", "line-name-unavailable", 1);
    Run named = run(INCLUDING "#line 7 \"dir\\new.h\"\n#line 20\na");
    CHECK_STRING(source_resolve(named.sources, named.last.location).name, "dir\\new.h");
}

static void test_versions(void)
{
    CHECK_INT(run("").dialect.profile, PROFILE_ES);
    CHECK_INT(run("#version 140").dialect.profile, PROFILE_NONE);
    CHECK_INT(run("#version 150").dialect.profile, PROFILE_CORE);
    CHECK_TOKENS("/* #version 110 */\n # version 460core // a\n__VERSION__", "460");
    CHECK_TOKENS("\n#version 100\n", "");
    CHECK_REPORTS("\n#version 300 es\n", "version-not-on-first-line", 2);
    CHECK_REPORTS("#define A\n#version 450\n", "version-not-first", 2);
    CHECK_REPORTS(V450 V450, "version-not-first", 2);
    CHECK_REPORTS("#version\n", "version-malformed", 1);
    CHECK_REPORTS("#version 450 core 1\n", "version-malformed", 1);
    CHECK_REPORTS("#version 470\n", "version-unknown", 1);
    CHECK_REPORTS("#version 450 kore\n", "version-unknown-profile", 1);
    CHECK_REPORTS("#version 310\n", "version-profile-mismatch", 1);
    CHECK_REPORTS("#version 330 es\n", "version-profile-mismatch", 1);
    CHECK_REPORTS("#version 140 core\n", "version-profile-mismatch", 1);
}

static void test_versions_with_options(void)
{
    options = (PreprocessOptions){.stage = STAGE_COMPUTE};
    CHECK_REPORTS("#version 410\n", "version-too-old-for-stage", 1);
    CHECK_INT(run("#version 300 es\n").dialect.version, 310);
    options = (PreprocessOptions){.target = vulkan};
    CHECK_TOKENS("#version 140\n", "");
    CHECK_REPORTS("a", "version-missing", 1);
    CHECK_REPORTS("#version 300 es\n", "version-too-old-for-target", 1);
    CHECK_REPORTS("#version 450 compatibility\n", "version-compatibility-with-spirv", 1);
    options = (PreprocessOptions){.target = opengl};
    CHECK_REPORTS("#version 150\n", "version-too-old-for-target", 1);
    options = (PreprocessOptions){.default_to_desktop = true};
    CHECK_TOKENS("__VERSION__", "110");
    options = (PreprocessOptions){.forced_version = 320, .forced_profile = PROFILE_ES};
    CHECK_TOKENS(V450 "__VERSION__ GL_ES", "320 1");
    options = (PreprocessOptions){0};
}

static void test_extensions(void)
{
    CHECK_TOKENS("#extension GL_OES_texture_3D:enable\n#extension all : disable",
                 "#GL_OES_texture_3D:2 #all:0");
    CHECK_REPORTS("#extension GL_none : enable", "extension-unknown", 1);
    CHECK_REPORTS("#extension GL_none : require", "required-extension-unknown", 1);
    CHECK_REPORTS("#extension all : enable", "extension-all-enabled", 1);
    CHECK_REPORTS("#extension all warn", "extension-directive-malformed", 1);
    CHECK_REPORTS("#extension all : on", "extension-unknown-behavior", 1);
    CHECK_REPORTS(V450 "#extension GL_NV_mesh_shader : enable", "mesh-extension-misplaced", 2);
    options = (PreprocessOptions){.stage = STAGE_FRAGMENT, .target = vulkan};
    CHECK_REPORTS(V450 "#extension GL_EXT_ray_tracing : enable", "extension-needs-newer-spirv", 2);
    CHECK_REPORTS(V450 "#extension GL_ARB_bindless_texture : enable", "extension-not-for-spirv", 2);
    CHECK_REPORTS(V450 "#extension GL_EXT_mesh_shader : warn\n#extension GL_NV_mesh_shader : warn",
                  "mesh-extensions-conflict", 3);
    options = (PreprocessOptions){0};
}

static bool find_file(void *user, const IncludeRequest *request, IncludeResult *result)
{
    static const struct {
        const char *name, *text;
    } files[] = {
        {"line.h", "\xEF\xBB\xBF\r\n__LINE__"},
        {"outer.h", "#include <line.h>\nouter"},
        {"once.h", "#pragma once\nonce"},
        {"guarded.h", "#ifndef GUARD\n#define GUARD\n#include \"guarded.h\"\nguarded\n#endif"},
        {"cycle.h", "#include \"cycle.h\""},
        {"open.h", "#if 0"},
        {"empty.h", ""},
    };
    *(IncludeRequest *)user = *request;
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        if (strcmp(request->path, files[i].name) == 0) {
            *result = (IncludeResult){
                .name = files[i].name, .text = files[i].text, .length = strlen(files[i].text)};
            return true;
        }
    }
    return false;
}

static void test_includes(void)
{
    CHECK_REPORTS(INCLUDING "#include \"line.h\"", "include-not-found", 3);
    IncludeRequest last;
    options.includer = (Includer){find_file, &last};
    CHECK_TOKENS(INCLUDING "#include \"outer.h\" // a\n__LINE__", INCLUDE_ON "2 outer 4");
    CHECK(last.is_system && last.depth == 2);
    CHECK_STRING(last.includer, "outer.h");
    CHECK_TOKENS(INCLUDING "#include \"once.h\"\n#include \"once.h\"", INCLUDE_ON "once");
    CHECK_TOKENS(INCLUDING "#include \"guarded.h\"", INCLUDE_ON "guarded");
    CHECK_TOKENS(INCLUDING "#include \"open.h\"\na\n#endif\nb", INCLUDE_ON "b");
    CHECK_REPORTS(V450 "#include \"line.h\"", "include-unavailable", 2);
    CHECK_REPORTS(INCLUDING "#include \"none.h\"", "include-not-found", 3);
    CHECK_REPORTS(INCLUDING "#include \"line.h", "include-malformed", 3);
    CHECK_REPORTS(INCLUDING "#include \"cycle.h\"", "include-depth-limit", 1);
    CHECK_STRING(run(INCLUDING "#include \"cycle.h\"").note, "include-cycle");
    CHECK_REPORTS(nested(INCLUDING, "#include <empty.h>\n", 65537, "", ""), "include-count-limit",
                  65539);
    options = (PreprocessOptions){0};
}

int main(void)
{
    test_arena_open(&memory);
    test_groups();
    test_skipped_lines();
    test_expressions();
    test_small_directives();
    test_line();
    test_versions();
    test_versions_with_options();
    test_extensions();
    test_includes();
    test_arena_close(&memory);
    return check_summary();
}
