/* What each name means. A source carries its expectations: each use is followed by a mark between
 * backquotes, with commas between those of one place, and no other use may be found.
 *
 * A mark is the symbol's kind, in lower case if it is built in: Global, Local, Parameter, Constant,
 * Member, Struct, Block, Function, Define, or a macro's Argument. A number follows for the second
 * symbol of a name, and so on. Then come ! if it declares, = if it writes, ~ in a macro's body and
 * # if it is pasted. */
#include "library/analyzing.h"

static void append_mark(Buffer *out, const glspv_analysis *analysis, const glspv_use *use)
{
    const glspv_symbol *symbol = analysis->symbols[use->symbol];
    const char *kinds = symbol->flags & GLSPV_SYMBOL_BUILT_IN ? "glpcmsbfda" : "GLPCMSBFDA";
    append_bytes(out, &kinds[symbol->kind], 1);
    char number = '1';
    for (uint32_t i = 0; i < symbol->index; i++)
        number = (char)(number + (strcmp(analysis->symbols[i]->name, symbol->name) == 0));
    append_bytes(out, &number, number > '1');
    for (unsigned flag = 0; flag < 4; flag++)
        append_bytes(out, &"!=~#"[flag], (use->flags >> flag) & 1U);
}

static void append_marked_files(Buffer *out, const glspv_analysis *analysis)
{
    const glspv_use *use = analysis->uses, *end = use + analysis->use_count;
    for (uint32_t file = 0; file < analysis->file_count; file++) {
        append(out, file ? NEXT_FILE : "");
        uint32_t done = 0;
        for (; use < end && use->span.file == file; use++) {
            bool is_first = use->span.end != done;
            append_span(out, analysis, (glspv_span){file, done, use->span.end});
            out->length -= !is_first;
            append(out, is_first ? "`" : ",");
            append_mark(out, analysis, use);
            append(out, "`");
            done = use->span.end;
        }
        append(out, analysis->files[file]->text + done);
    }
}

static void check_marks(glspv_stage stage, const glspv_options *options, glspv_status status,
                        const char *marked)
{
    Buffer plain = {0}, found = {0};
    for (const char *text = marked; *text; text++) {
        if (*text == '`')
            text = strchr(text + 1, '`');
        else
            append_bytes(&plain, text, 1);
    }
    Analyzed analyzed = analyze_as(stage, plain.text, options);
    append_marked_files(&found, analyzed.analysis);
    CHECK_STRING(found.text, marked);
    CHECK_INT(analyzed.status, status);
    if (analyzed.status != status)
        fputs(glspv_format_diagnostics(analyzed.context, GLSPV_FORMAT_RICH, 0), stderr);
    glspv_context_destroy(analyzed.context);
}

static void check_sound(const char *marked)
{
    check_marks(GLSPV_STAGE_VERTEX, NULL, GLSPV_OK, marked);
}

static void check_broken(const char *marked)
{
    check_marks(GLSPV_STAGE_VERTEX, NULL, GLSPV_COMPILE_ERROR, marked);
}

static void test_variables(void)
{
    check_sound(V450 "float x`G!`, y`G!`[2];\n"
                     "void main`F!`() {\n"
                     "    float x`L2!` = x`G`, z`L!` = x`L2`;\n"
                     "    { int x`L3!` = 1; x`L3=`++; }\n"
                     "    x`L2=` += y`G`[0];\n"
                     "    for (int x`L4!` = 0; x`L4` < 2; --x`L4=`) y`G=`[x`L4`] = z`L`;\n"
                     "    while (bool go`L!` = x`L2` > 1.0) (x`L2=`) = float(go`L`);\n"
                     "    if (false) return; else modf`f`(z`L`, x`L2=`);\n"
                     "    return;\n"
                     "    z`L=` = y`G`.length();\n"
                     "}\n");
    check_sound(
        V450
        "#extension GL_EXT_control_flow_attributes : require\n"
        "const int N`C!` = 2, K`C!` = N`C` * 2;\n"
        "layout(constant_id = N`C`) const int S`C!` = 1;\n"
        "layout(location = N`C` + 1) out float location`G!`[K`C`];\n"
        "invariant location`G`;\n"
        "float open`G!`[]; float open`G!`[N`C`];\n"
        "void main`F!`() {\n"
        "    const int one`C!` = K`C` / K`C`;\n"
        "    [[dependency_length(N`C`)]] for (;;)\n"
        "        switch (S`C`) { case one`C`: case N`C`: location`G=`[one`C`] = open`G`[1]; }\n"
        "}\n");
}

static void test_functions(void)
{
    check_sound(V450 "float f`F!`(float a`P!`, out int);\n"
                     "int f`F2!`(int a`P2!`) { return a`P2`; }\n"
                     "float sin`F!`(bool b`P!`) { return sin`f2`(1.0); }\n"
                     "void main`F!`() { int n`L!`; void local`F!`(int c`P!`); f`F`(f`F2`(1), "
                     "n`L=`); sin`F`(true); }\n"
                     "float f`F!`(float a`P3!`, out int b`P2!`) { b`P2=` = 1; return a`P3`; }\n");
    check_marks(GLSPV_STAGE_VERTEX, &(glspv_options){.target = GLSPV_TARGET_NONE}, GLSPV_OK,
                "#version 110\n"
                "float both`G!`;\n"
                "float both`F2!`() { return both`G`; }\n"
                "void main`F!`() { both`G=` = both`F2`(); }\n");
    check_sound(
        V450 "#extension GL_EXT_spirv_intrinsics : require\n"
             "const int id`C!` = 4;\n"
             "spirv_instruction(set = \"GLSL.std.450\", id = id`C`) float magnitude`F!`(float);\n"
             "spirv_decorate(30, id`C`) out float o`G!`;\n"
             "void main`F!`() { o`G=` = magnitude`F`(1.0); }\n");
}

static void test_members(void)
{
    check_sound(V450 "struct S`S!` { float S`M2!`, x`M!`; } s`G!`;\n"
                     "struct T`S!` { S`S` inner`M!`[2]; vec2 x`M2!`; };\n"
                     "const S`S` fixed_s`C!` = S`S`(1.0, 2.0);\n"
                     "layout(binding = 0) uniform U`B!` { T`S` t`M!`; };\n"
                     "layout(binding = 1) buffer B`B!` { T`S` t`M2!`; } b`G!`[2];\n"
                     "struct { int n`M!`; } loose`G!`;\n"
                     "S`S` make`F!`(S`S`[2] all`P!`) { return all`P`[loose`G`.n`M`]; }\n"
                     "void main`F!`() {\n"
                     "    b`G=`[0].t`M2=`.inner`M=`[1].x`M=` = t`M`.x`M2`.x + fixed_s`C`.x`M`;\n"
                     "    s`G=`.S`M2=` = make`F`(S`S`[](s`G`, s`G`)).x`M`;\n"
                     "}\n");
    check_sound(
        REFERENCES
        "layout(buffer_reference) buffer Node`B!`;\n"
        "struct Link`S!` { Node`B` to`M!`; };\n"
        "layout(buffer_reference) buffer Node`B!` { Link`S` link`M!`; Node`B` next`M!`; int n`M!`; "
        "};\n"
        "layout(push_constant) uniform Push`B!` { Node`B` head`M!`; };\n"
        "void main`F!`() { Node`B`(head`M`).next`M`.n`M=` = head`M`.link`M`.to`M`.n`M`; }\n");
}

static void test_builtins(void)
{
    check_sound(V450 "out gl_PerVertex`b!` { vec4 gl_Position`m!`; };\n"
                     "invariant gl_Position`m`;\n"
                     "void main`F!`() { gl_Position`m=`.x = max`f`(gl_VertexIndex`g`, "
                     "gl_MaxDrawBuffers`c`); }\n");
    check_marks(GLSPV_STAGE_TESS_CONTROL, NULL, GLSPV_OK,
                V450
                "layout(vertices = 3) out;\n"
                "in gl_PerVertex`b!` { vec4 gl_Position`m!`; } gl_in`g!`[gl_MaxPatchVertices`c`];\n"
                "void main`F!`() { gl_out`g=`[gl_InvocationID`g`].gl_Position`m2=` = "
                "gl_in`g`[0].gl_Position`m`; }\n");
    check_marks(GLSPV_STAGE_FRAGMENT, NULL, GLSPV_OK,
                V450 "layout(depth_less) out float gl_FragDepth`g!`;\n"
                     "void main`F!`() { gl_FragDepth`g=` = gl_FragCoord`g`.z; }\n");
}

static void test_macros(void)
{
    check_sound(V450
                "#ifndef A`D`\n"
                "#define A`D!` 1\n"
                "#endif\n"
                "#define B`D2!`(A`A2!`, y`A!`) (A`A2` + y`A` + C`D~,D2~`)\n"
                "#define C`D!` A`D~`\n"
                "#if defined(A`D`) && defined B`D2` && B`D2`(A`D`, 2) && !NEVER && __LINE__`d`\n"
                "#undef C`D`\n"
                "#define C`D2!` 2\n"
                "#endif\n"
                "#ifdef VULKAN`d`\n"
                "int B`G!` = B`D2`(C`D2`, B`D2`(1, 2));\n"
                "#else\n"
                "int skipped = A;\n"
                "#endif\n");
    check_sound(V450 "#define TWICE`D!`(e`A!`) e`A` + e`A`\n"
                     "#define SCALED`D!` (scale`G~,L2~` * 2.0)\n"
                     "#define SWAP`D!`(a`A!`, b`A!`) { float t`L!~,L2!~` = a`A`; a`A` = b`A`; b`A` "
                     "= t`L~,L2~`; }\n"
                     "#define X`D!`(v`A!`) v`A`.x`M~,m2~`\n"
                     "#define APPLY`D!`(f`A!`) f`A`(1.0)\n"
                     "#define UNUSED`D!` scale\n"
                     "struct S`S!` { float x`M!`; } s`G!`;\n"
                     "float scale`G!`, first`G!` = SCALED`D`;\n"
                     "void main`F!`() {\n"
                     "    float scale`L2!` = TWICE`D`(first`G`), other`L!` = SCALED`D` + "
                     "X`D`(s`G`) + X`D`(vec2(0));\n"
                     "    SWAP`D`(scale`L2=`, other`L=`) SWAP`D`(first`G=`, other`L=`)\n"
                     "    other`L=` = APPLY`D`(TWICE`D`) + APPLY`D`(sin`f`);\n"
                     "}\n");
    check_sound(V450 "#define GLUE`D!`(a`A!`, b`A!`) a`A` ## b`A`\n"
                     "#define ONE`D!` 1\n"
                     "#define WRAP`D!`(n`A!`) GLUE`D~`(n`A`, 2)\n"
                     "int GLUE`G!#,D`(v, 1) = GLUE`D,D#`(ON, E);\n"
                     "int v2`G!` = v1`G` + GLUE`D`(v1`G`, );\n"
                     "int sum`G!` = WRAP`G#,D`(v);\n");
}

static void test_files(void)
{
    check_sound(INCLUDING "#define NAME`D!` first`F!~`\n"
                          "#include \"1\"\n"
                          "#undef NAME`D`\n"
                          "#define NAME`D2!` second`F!~`\n"
                          "#include \"./1\"\n"
                          "#include \"2\"\n"
                          "#include \"2\"\n"
                          "void main`F!`() { first`F`(K`D2`); second`F`(shared_n`G`); }\n" NEXT_FILE
                          "#define K`D!` 1\n"
                          "void proto`F!`(int p`P!`);\n"
                          "void NAME`D,D2`(int a`P!,P2!`) { int b`L!,L2!` = a`P,P2`; }\n" NEXT_FILE
                          "#ifndef GUARD`D`\n"
                          "#define GUARD`D!`\n"
                          "#undef K`D`\n"
                          "#define K`D2!` 2\n"
                          "int shared_n`G!`;\n"
                          "#endif\n");
    check_sound(INCLUDING "void f`F!`(int a`P!`) {\n"
                          "#include \"1\"\n"
                          "}\n"
                          "void g`F!`(int a`P2!`) {\n"
                          "#include \"1\"\n"
                          "}\n" NEXT_FILE "a`P=,P2=`++;\n");
    check_sound(INCLUDING "#ifndef SELF`D`\n"
                          "#define SELF`D!`\n"
                          "int n`G!`;\n"
                          "#endif\n"
                          "#include \"1\"\n" NEXT_FILE "#pragma once\n"
                          "#include \"1\"\n"
                          "int m`G!` = n`G`;\n");
    check_sound("\xEF\xBB\xBF"
                "#version 450\r\n"
                "#extension GL_GOOGLE_include_directive : require\r\n"
                "#line 100 \"elsewhere\"\r\n"
                "int spl\\\r\n"
                "it`G!`; /* é */ int whole`G!`\\\n"
                ";\rint after_lone_cr`G!`;\n"
                "#include \"1\"\r\n" NEXT_FILE "\xEF\xBB\xBF"
                "int last`G!` =\r\n"
                "    split`G` + whole`G`;\n");
}

static void test_wrong_meanings(void)
{
    check_broken(INCLUDING
                 "#include \"9\"\n"
                 "#error stop\n"
                 "Unknown u`G!`;\n"
                 "const int n`C!` = nothing;\n"
                 "void f`F!`(int a`P!`); void f`F2!`(int a`P2!`, int b`P!`);\n"
                 "void main`F!`() {\n"
                 "    int x`L!` = missing + n`C`;\n"
                 "    x`L=` = missing;\n"
                 "    f`F`(missing); f`F2`(true, u`G`); cos`f`(missing); x`L`(); absent(x`L`);\n"
                 "    int x`L2!`; x`L2`.y;\n"
                 "}\n");
    check_marks(GLSPV_STAGE_VERTEX, &(glspv_options){.max_errors = 1}, GLSPV_COMPILE_ERROR,
                V450 "int a`G!` = missing;\n"
                     "int b`G!` = a`G`;\n");
}

static void test_broken_statements(void)
{
    check_broken(V450 "struct S`S!` { int m`M!`; } s`G!`;\n"
                      "int f`F!`(int, int);\n"
                      "void main`F!`() {\n"
                      "    int a`L!` = 1 +\n"
                      "    int b`L!` = a`L`;\n"
                      "    f`F`(a`L`, , s`G`.m`M`);\n"
                      "    a`L=` = * b`L` + s`G`.m`M` + ].m;\n"
                      "    s`G`.\n"
                      "    int c`L!` = b`L`;\n"
                      "    wor\n"
                      "    int d`L!`[2] = { c`L` +, a`L` };\n"
                      "    if (a`L` > ) { int e`L!` = d`L`[0]; e`L=`++; } else b`L=` = 0;\n"
                      "    for (int i`L!` = 0; i`L` < ; i`L=`++) { a`L=` += i`L`; }\n"
                      "    while (f`F`(a`L`, { b`L=`--; }\n"
                      "    return a`L` b`L`;\n"
                      "}\n");
}

static void test_broken_declarations(void)
{
    check_broken(V450 "struct S`S!` { int m`M!`; float ; int n`M!`[; int k`M!`; };\n"
                      "layout(binding = ) uniform U`B!` { S`S` s`M!`; vec2 7; };\n"
                      "layout(location = 0) out float\n"
                      "layout(location = 1) out float o`G!`;\n"
                      "int f`F!`(int a`P!`, ) { return a`P` + s`M`.k`M`; }\n"
                      "int g`G!` = ;\n"
                      ") int h`G!`;\n"
                      "void main`F!`() { o`G=` = f`F`(g`G`) + h`G` + s`M`.n`M`[0];\n");
}

static void test_broken_headings(void)
{
    check_broken(V450 "layout(binding = 0) unif rm`G!` U { float x`M!`; } u`G!`;\n"
                      "float (int)\n"
                      "{ float y`L!` = u`G`.x`M`; return y`L`; }\n"
                      "int y`G2!`;\n");
    check_broken(V450 "#define F`D!`(a`A!`) a`A`\n"
                      "int x`G!` = F`D`(1), y`G!` = F`D`(x`G`;\n"
                      "#define G`D!` y`G~`\n"
                      "int z`G!` = F`D`(G`D`);\n");
}

static void test_lost_braces(void)
{
    check_broken(V450 "void f`F!`(int a`P!`) {\n"
                      "    if (a`P` > 0) {\n"
                      "        a`P=`--;\n"
                      "}\n"
                      "int g`G!`;\n"
                      "void main`F!`() { f`F`(g`G`); }\n");
    check_broken(V450 "void f`F!`(int a`P!`) {\n"
                      "    if (a`P` > 0) {\n"
                      "    a`P=`--;\n"
                      "}\n"
                      "int g`G!`;\n"
                      "void main`F!`() { f`F`(g`G`); }\n");
    check_broken(V450 "#define VOID`D!` void\n"
                      "void f`F!`(int a`P!`) {\n"
                      "    a`P=`--;\n"
                      "VOID`D` main`F!`() {\n"
                      "    int a`L2!`;\n"
                      "    f`F`(a`L2`);\n"
                      "}\n");
    check_broken(V450 "void f`F!`(int a`P!`)\n"
                      "    int b`L!` = a`P`;\n"
                      "}\n"
                      "void main`F!`() { f`F`(1); }\n");
}

int main(void)
{
    test_variables();
    test_functions();
    test_members();
    test_builtins();
    test_macros();
    test_files();
    test_wrong_meanings();
    test_broken_statements();
    test_broken_declarations();
    test_broken_headings();
    test_lost_braces();
    return check_summary();
}
