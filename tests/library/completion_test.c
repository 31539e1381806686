/* glspv_complete. In each source `@` marks the cursor. */
#include "glspv.h"

#include "unit/check.h"

#define V450 "#version 450\n"
#define V460 "#version 460\n"
#define INCLUDES "#extension GL_GOOGLE_include_directive : require\n"
#define LIGHT "struct Light { vec3 position; float range; };\n"
#define MAIN V450 LIGHT "void main() {\n    Light light; vec3 color; float weights[4];\n    "

enum { TEXT_SIZE = 4096 };

static glspv_context *context;
static glspv_options options;
static const char *source_name;
static char header[TEXT_SIZE];

static bool find_header(void *user, const glspv_include_request *request,
                        glspv_include_result *result)
{
    (void)user;
    result->text =
        strcmp(request->path, "header.glsl") == 0 ? header : "#include \"header.glsl\"\n";
    result->length = strlen(result->text);
    return strcmp(request->path, "missing.glsl") != 0;
}

/* Returns where the mark was, or SIZE_MAX. */
static size_t copy_unmarked(char copy[TEXT_SIZE], const char *text)
{
    const char *mark = strchr(text, '@');
    size_t offset = mark ? (size_t)(mark - text) : strlen(text);
    snprintf(copy, TEXT_SIZE, "%.*s%s", (int)offset, text, mark ? mark + 1 : "");
    return mark ? offset : SIZE_MAX;
}

static size_t header_offset;

static void set_header(const char *text)
{
    header_offset = copy_unmarked(header, text);
}

static const glspv_completion *complete(const char *marked)
{
    char text[TEXT_SIZE];
    glspv_cursor cursor = {NULL, copy_unmarked(text, marked)};
    if (cursor.offset == SIZE_MAX)
        cursor = (glspv_cursor){"header.glsl", header_offset};
    glspv_source source = {source_name, text, strlen(text), GLSPV_STAGE_UNKNOWN};
    const glspv_completion *completion = NULL;
    if (glspv_complete(context, &source, &options, &cursor, &completion) != GLSPV_OK)
        abort();
    return completion;
}

static const glspv_candidate *find(const glspv_completion *completion, const char *name)
{
    static const glspv_candidate none = {0};
    for (size_t i = 0; i < completion->candidate_count; i++) {
        if (strcmp(completion->candidates[i]->name, name) == 0)
            return completion->candidates[i];
    }
    return &none;
}

/* Each of `names` must be offered, but one after a '-' must not. */
#define OFFERS(text, names) check_offers(text, names, __LINE__)
#define OFFERS_NOTHING(text) CHECK_INT(complete(text)->candidate_count, 0)

static void check_offers(const char *text, const char *names, int line)
{
    const glspv_completion *completion = complete(text);
    char list[TEXT_SIZE];
    snprintf(list, sizeof list, "%s", names);
    for (char *name = strtok(list, " "); name; name = strtok(NULL, " ")) {
        bool is_wanted = *name != '-';
        check_true((find(completion, name + !is_wanted)->name != NULL) == is_wanted, name, __FILE__,
                   line);
    }
}

/* The best signature, with the cursor's parameter in backticks. */
static const char *signature(const char *text)
{
    static char shown[TEXT_SIZE];
    const glspv_completion *completion = complete(text);
    if (completion->signature_count == 0)
        return "";
    const glspv_signature *best = completion->signatures[completion->best_signature];
    if (completion->argument >= best->parameter_count)
        return best->text;
    glspv_span span = best->parameters[completion->argument];
    snprintf(shown, sizeof shown, "%.*s`%.*s`%s", (int)span.start, best->text,
             (int)(span.end - span.start), best->text + span.start, best->text + span.end);
    return shown;
}

static void test_scopes(void)
{
    OFFERS(V450
           "uniform U { mat4 view; }; uniform W { mat4 world; } w; const int N = 2;\n"
           "float f(float other) { return other; }\n"
           "void g(int given) { { int closed; } for (int i = 0; i < N; i++) { @ int later; } }\n"
           "void h() {}",
           "view w N f given i -world -U -W -other -closed -later -h");
    OFFERS(MAIN "float fresh = @", "color Light -fresh -main");
    OFFERS(MAIN "float first = 1.0, second = @", "first");
    OFFERS(MAIN "unknown = 1; @", "color -unknown");
    OFFERS(MAIN "Unknown thing; @", "thing");

    const glspv_completion *found =
        complete(V450 "const int k = 1; float x; float twice(float y) { vec2 x; { int near; @");
    CHECK_STRING(find(found, "x")->detail, "vec2");
    CHECK_STRING(find(found, "twice")->detail, "float twice(float y)");
    CHECK_INT(find(found, "k")->kind, GLSPV_CANDIDATE_CONSTANT);
    CHECK(find(found, "near")->distance < find(found, "y")->distance);
    CHECK(find(found, "y")->distance < find(found, "k")->distance);
    CHECK(find(found, "k")->distance < find(found, "sin")->distance);
    CHECK_STRING(find(found, "sin")->detail, "genFType sin(genFType angle)");
    CHECK_INT(find(complete(MAIN "float sin; @"), "sin")->kind, GLSPV_CANDIDATE_VARIABLE);
}

static void test_words(void)
{
    const glspv_completion *found = complete(MAIN "co@lor = 1;");
    CHECK_INT(found->start, strlen(MAIN));
    CHECK_INT(found->end, strlen(MAIN "color"));
    CHECK(find(found, "light")->name);
    CHECK_INT(glspv_diagnostic_count(context), 0);

    found = complete("\xEF\xBB\xBF#version 450\r\n// \xC3\xA9\r\nvec2 v;\rvoid main() { v.x@ }");
    CHECK_INT(found->start, strlen("...#version 450..// ....vec2 v;.void main() { v."));
    CHECK(find(found, "xy")->name);
}

static void test_members(void)
{
    OFFERS(MAIN "light.@", "position range -length -color -x");
    OFFERS(MAIN "color = light.position.@; }", "x z xy xz xyz rgb stp length -w -xyzw -position");
    OFFERS(MAIN "color.zx@", "zx zxx zxy zxz -zxw -zxr");
    OFFERS(MAIN "weights.@", "length -x");
    OFFERS(MAIN "weights[1].@", "x -y -length");
    OFFERS(MAIN "(mat4(1.0) * vec4(color, 1.0)).@", "w");
    OFFERS(MAIN "mat3(1.0).@", "length -x");
    OFFERS(MAIN "normalize(color.xy)\n        .@", "y -z");
    OFFERS(MAIN "if (weights[int(light.@", "range");
    OFFERS("#version 310 es\nvoid main() { highp vec2 v; v.@", "x -length");
    OFFERS_NOTHING("#version 310 es\nvoid main() { int i; i.@");
    OFFERS_NOTHING("#version 460\n#extension GL_EXT_buffer_reference : require\n"
                   "layout(buffer_reference) buffer Later;\nvoid f(Later p) { p.@");
    OFFERS_NOTHING(MAIN "unknown.@");
    OFFERS(V450 "#extension GL_EXT_buffer_reference : require\n"
                "layout(buffer_reference) buffer Node { Node next; int value; };\n"
                "void f(Node node) { node.next.@",
           "next value");
    CHECK_STRING(find(complete(MAIN "color.@"), "xy")->detail, "vec2");
    source_name = "a.tesc";
    OFFERS(V450 "void main() { gl_in[0].gl_@",
           "gl_Position -gl_PositionPerViewNV -gl_InvocationID");
    source_name = "a.frag";
}

static void test_nothing_to_offer(void)
{
    OFFERS_NOTHING(MAIN "// light.@");
    OFFERS_NOTHING(MAIN "/* one\n @ */");
    OFFERS_NOTHING(MAIN "// continued \\\n @");
    OFFERS(MAIN "/* // */ light./**/@", "range");
    OFFERS_NOTHING(MAIN "debugPrintfEXT(\"light.@");
    OFFERS_NOTHING(MAIN "color.x = 1@");
    OFFERS_NOTHING(MAIN "color.x = 1.@");
    OFFERS_NOTHING(MAIN "color = color @");
    OFFERS_NOTHING(MAIN "vec3 @");
    OFFERS_NOTHING(MAIN "Light li@");
    OFFERS_NOTHING(MAIN "Unknown @");
    OFFERS_NOTHING(MAIN "float a = 1.0, @");
    OFFERS_NOTHING(MAIN "for (int @");
    OFFERS_NOTHING(V450 "void @");
    OFFERS_NOTHING(V450 "void f(float @");
    OFFERS_NOTHING(V450 "struct @");
    OFFERS_NOTHING(V450 "struct S { float @");
    OFFERS_NOTHING(V450 "uniform U { float x; } @");
    OFFERS_NOTHING(V450 "#define @");
    OFFERS_NOTHING(V450 "#define F(a, @");
    OFFERS_NOTHING(V450 "#error @");
}

static void test_keywords(void)
{
    OFFERS(MAIN "@", "if for return discard const struct vec3 dmat4 true -uniform -layout -break "
                     "-continue -case -goto -void -float16_t -image2D");
    OFFERS(MAIN "while (true) @", "break continue -case");
    OFFERS(MAIN "switch (1) { @", "break case default -continue");
    OFFERS(MAIN "color = @", "vec3 true sampler2D -if -const -struct");
    OFFERS(MAIN "const @", "float Light highp -color -if");
    OFFERS(MAIN "do {} @", "while -if");
    OFFERS(V450 LIGHT "float x;\n@",
           "layout uniform in out flat void precision Light texture2D -x -sin -if -inout -shared "
           "-varying -subroutine");
    OFFERS(V450 "void f(@", "in out inout const readonly sampler2D -uniform -flat");
    OFFERS(V450 "uniform U { @", "layout vec4 -void -struct -uniform");
    OFFERS(V450 "precision @", "highp -float");
    OFFERS(V450 "#extension GL_EXT_shader_16bit_storage : enable\n@", "float16_t f16vec2");
    OFFERS("#version 310 es\n@", "sampler2D uint -double -sampler1D -noperspective");
    OFFERS(MAIN "\n#extension GL_EXT_control_flow_attributes : enable\n[[@", "unroll -inline");
    OFFERS(MAIN "[[unroll]] @", "for if -return");
    source_name = "a.comp";
    OFFERS(V450 "@", "shared -out");
    OFFERS(V450 "void main() { @", "barrier -discard");
    source_name = "a.vert";
    OFFERS(V450 "out @", "gl_PerVertex vec4");
    OFFERS(V450 "out gl_PerVertex { vec4 gl_@", "gl_Position");
    OFFERS(V450 "invariant @", "gl_Position out");
    options.target = GLSPV_TARGET_NONE;
    OFFERS("@", "attribute varying -in -layout -uint -texture2D");
    options.target = GLSPV_TARGET_VULKAN_1_2;
    source_name = "a.frag";
}

static void test_builtins(void)
{
    OFFERS(MAIN "@", "gl_FragCoord dFdx texture subpassLoad gl_MaxDrawBuffers -gl_Position "
                     "-gl_FragColor -EmitVertex -subgroupAdd -gl_SubgroupSize -texture2D "
                     "-packFloat2x16");
    OFFERS(V450 "#extension GL_KHR_shader_subgroup_arithmetic : enable\nvoid main() { @",
           "subgroupAdd gl_SubgroupSize -subgroupBallot");
    OFFERS("#version 330\nvoid main() { @", "floatBitsToInt -bitCount -fma -gl_SampleID");
    OFFERS(MAIN "gl_@", "gl_TextureFootprint2DNV");
    OFFERS(V450 "layout(constant_id = 1) gl_@", "gl_MaxDrawBuffers");
    source_name = "a.vert";
    OFFERS(V450 "void main() { @", "gl_Position gl_VertexIndex -gl_VertexID -gl_DrawID -dFdx");
    OFFERS(V460 "void main() { @", "gl_DrawID");
    OFFERS(V450 "out gl_PerVertex { vec4 gl_Position; };\nvoid main() { @",
           "gl_Position -gl_PointSize");
    source_name = "a.rchit";
    OFFERS(V460 "#extension GL_EXT_ray_tracing : require\nvoid main() { @",
           "gl_HitTEXT gl_LaunchIDEXT traceRayEXT -gl_HitTNV -traceNV");
    source_name = "a.frag";
}

static void test_layouts(void)
{
    OFFERS(V450 "layout(@", "location set push_constant early_fragment_tests rgba8 -local_size_x "
                            "-triangles -packed -scalar -r64i -vec4");
    OFFERS(V450 "const int SLOT = 1;\nlayout(set = 0, binding = @", "SLOT -location");
    OFFERS(V450 "layout(location = 0, @) out vec4 color;", "index");
    OFFERS(V450 "uniform U { layout(@", "offset row_major -early_fragment_tests -rgba8");
    source_name = "a.comp";
    OFFERS("#version 310 es\nlayout(@", "local_size_x local_size_x_id r32f -rg16f -index");
    source_name = "a.rgen";
    OFFERS(V460 "#extension GL_EXT_ray_tracing : require\nlayout(@", "shaderRecordEXT");
    source_name = "a.frag";
    options.target = GLSPV_TARGET_OPENGL;
    OFFERS(V450 "layout(@", "binding constant_id -set -push_constant");
    options.target = GLSPV_TARGET_VULKAN_1_2;
}

static void test_directives(void)
{
    OFFERS("#@", "version define -endif");
    OFFERS(V450 "#if 1\n  /* */ # e@", "else endif extension -version");
    OFFERS("#version 4@", "460 140 -130 -100");
    CHECK(find(complete("#version @"), "310 es")->name);
    OFFERS("#version 450 @", "core -es -compatibility");
    OFFERS("#version 320 @", "es -core");
    OFFERS(V450 "#extension GL_@", "GL_EXT_ray_query all -GL_ARB_bindless_texture -require");
    OFFERS(V450 "#extension GL_EXT_ray_query : @", "require enable warn disable");
    OFFERS(V450 "#extension all : @", "warn -require");
    OFFERS(V450 "#define A\n#define B\n#undef B\n#ifdef @",
           "A VULKAN GL_FRAGMENT_SHADER GL_EXT_ray_query -B -GL_ES -defined -sin");
    OFFERS(V450 "#define A\n#if 0\n#elif A && @", "A defined __VERSION__");
    OFFERS(V450 "#define A\n#undef @", "A -VULKAN");
    OFFERS(V450 "#pragma @", "once use_vulkan_memory_model");
    OFFERS(V450 "#pragma optimize(@", "on off");
    OFFERS(V450 "#pragma glspv diagnostic @", "push ignored");

    const glspv_completion *path = complete(V450 "#include \"lib//li@ghts.glsl\" // x");
    CHECK_INT(path->include_quote, '"');
    CHECK_INT(path->start, strlen(V450 "#include \""));
    CHECK_INT(path->end, strlen(V450 "#include \"lib//lights.glsl"));
    path = complete(V450 "#include <3d@\nfloat x = a > b;");
    CHECK_INT(path->include_quote, '<');
    CHECK_INT(path->end, strlen(V450 "#include <3d"));
    CHECK_INT(complete(V450 "#include \"a\" @")->include_quote, 0);
}

static void test_macros(void)
{
    const glspv_completion *found =
        complete(MAIN "\n#define PI 3.14\n#define SQ(x) ((x) * (x))\n@\n#define LATER\n");
    CHECK_STRING(find(found, "PI")->detail, "3.14");
    CHECK_STRING(find(found, "SQ")->detail, "SQ(x)");
    CHECK(find(found, "__LINE__")->name && !find(found, "LATER")->name);
    options.macros = &(glspv_macro){"GIVEN=1", false};
    options.macro_count = 1;
    OFFERS(V450 "layout(location = @", "GIVEN");
    options.macro_count = 0;

    OFFERS(MAIN "\n#define L light\nL.@", "range");
    OFFERS(MAIN "\n#define SQ(x) ((x) * (x))\nSQ(SQ(1.0 + light.@", "range");
    OFFERS(MAIN "\n#define OF(m) light.m\nOF(@", "range -color");
    OFFERS(MAIN "\n#define MAD(a, b, c) (c * b + a)\nMAD(light.@", "range");
    OFFERS(MAIN "\n#define DROP(x)\nDROP(light.@", "range");
    OFFERS(MAIN "\n#define A(x) B(x, 1)\n#define B(x, y) (y + x)\nA(max(1.0, light.@", "range");
    OFFERS(MAIN "\n#define GLUE(a, b) a##b\nGLUE(1, 2); @", "color");

    OFFERS(V450 "float g;\n#define F(first, second) first + @", "first second g sin -gl_InMacro");
    OFFERS(V450 "vec2 g;\n#define X \\\n    g.@", "y -z");
    OFFERS_NOTHING(V450 "vec2 g;\n#define F(g) g.@");
    OFFERS(V450 "#define F(part) name##@", "part");
    OFFERS(V450 "#define SLOT(n) layout(@", "binding");
    OFFERS(V450 "#define T @", "vec4 uniform");
    OFFERS(MAIN "\n#define R light.@", "range");
}

static void test_inactive_groups(void)
{
    OFFERS(MAIN "\n#ifdef NO\n vec2 inside; inside.@\n#endif\n", "y -z");
    OFFERS(MAIN "\n#if 1\n int one;\n#else\n int two;\n#if 0\n int three;\n#endif\n#if 0\n@",
           "color two -one -three");
    OFFERS(MAIN "\n#if 0\n int hidden;\n#endif\n@", "color -hidden");
}

static void test_broken_text(void)
{
    OFFERS(MAIN "float last = 1.0\n    @", "last if");
    OFFERS(MAIN "color = vec3(1.0\n    light.@", "range");
    OFFERS(MAIN "color = ) light.@", "range");
    OFFERS(MAIN "color = color +;\n    color.@", "xyz");
    OFFERS(MAIN "if (color.x > ) { vec2 inner; inner.@", "y -z");
    OFFERS(MAIN "for (int i = 0; i < ; i++) { @", "i break");
    OFFERS(MAIN "float a[2] = {1.0 2.0}; color.@", "xyz");
    OFFERS(V450 "void f(vec2 given, float) oops {}\nvoid g(vec3 v vec2 w) { v.@", "z");
    OFFERS(V450 "uniform U { vec2 a\n vec3 b; } u;\nvoid main() { u.@", "a b");
    OFFERS("vec2 unversioned; void main() { unversioned.@", "y");
    options.max_errors = 1;
    OFFERS(MAIN "a = b; c = d; light.@", "range");
    options.max_errors = 0;
}

static void test_included_files(void)
{
    set_header(LIGHT "#define RADIUS 2.0\n");
    OFFERS(V450 INCLUDES "#include \"missing.glsl\"\n#include \"header.glsl\"\n@", "Light RADIUS");
    set_header(
        "#ifndef H\n#define H\n#include \"circle.glsl\"\nfloat f(vec2 v) { return @ }\n#endif\n");
    OFFERS(V450 INCLUDES "float before;\n#include \"header.glsl\"\nfloat after;\n",
           "before v gl_FragCoord -after");
    OFFERS(V450 INCLUDES "#include \"circle.glsl\"\n", "v");
    OFFERS_NOTHING(V450 "void main() {}\n");
    set_header("#@");
    OFFERS(V450 INCLUDES "#include \"header.glsl\"\n", "define -version");
    set_header("light.@");
    OFFERS(MAIN "\n" INCLUDES "#include \"header.glsl\"\n}", "range");
}

static void test_signatures(void)
{
#define TWO                                                                                        \
    V450 "void f(int a, out float b[2]);\nvoid f(vec2 v, const int n, int m) {}\nvoid g() { "
    CHECK_STRING(signature(TWO "f(@"), "void f(`int a`, out float b[2])");
    CHECK_INT(complete(TWO "f(@")->signature_count, 2);
    CHECK_STRING(signature(TWO "f(vec2(0), @"), "void f(vec2 v, `const int n`, int m)");
    CHECK_STRING(signature(TWO "f(unknown, 1, @"), "void f(vec2 v, const int n, `int m`)");
    CHECK_STRING(signature(TWO "f(1, (2 + 3@"), "void f(int a, `out float b[2]`)");
    CHECK_STRING(signature(TWO "g(@"), "void g()");
    CHECK_STRING(signature(TWO "f(1, 2)@"), "");
    CHECK_STRING(signature(TWO "f(unknown(@"), "");
    CHECK_STRING(signature(TWO "f(/* @"), "");
    CHECK_STRING(signature(TWO "int x = int @"), "");
    CHECK_STRING(signature(V450 "void f(int a, @"), "");

    CHECK_STRING(signature(MAIN "dot(@"), "float dot(`vecN x`, vecN y)");
    CHECK_STRING(signature(MAIN "dot(color, light.@"), "float dot(vec3 x, `vec3 y`)");
    CHECK_STRING(signature(MAIN "max(sin(1.0)@"), "genFType max(`genFType x`, genFType y)");
    CHECK_STRING(signature(MAIN "max(1, @"), "int max(int x, `int y`)");
    CHECK_STRING(signature(MAIN "clamp(color, 0.0, @"),
                 "vec3 clamp(vec3 x, float low, `float high`)");
    CHECK_STRING(signature(V450 "uniform isampler3D s; void main() { texture(s, @"),
                 "ivec4 texture(isampler3D s, `vec3 coordinate`)");
    CHECK_STRING(signature(V450 "uniform sampler2D s; void main() { texture(s, vec2(0), @"),
                 "vec4 texture(sampler2D s, vec2 coordinate, `float bias`)");
    CHECK_STRING(signature(MAIN "debugPrintfEXT(\"a, b@"),
                 "void debugPrintfEXT(`string format`, ...)");
    const glspv_signature *absent = complete(MAIN "subgroupAll(@")->signatures[0];
    CHECK(!absent->is_available);
    CHECK_STRING(absent->needs, "GL_KHR_shader_subgroup_vote");

    CHECK_STRING(signature(MAIN "Light(color, @"), "Light(vec3 position, `float range`)");
    CHECK_STRING(signature(MAIN "vec4(@"), "vec4(`float x`, float y, float z, float w)");
    CHECK_STRING(signature(MAIN "ivec4 v = ivec4(color, @"), "ivec4(ivec3 xyz, `int w`)");
    CHECK_STRING(signature(MAIN "mat2(color.xy, @"), "mat2(vec2 column0, `vec2 column1`)");
    CHECK_STRING(signature(MAIN "float[](@"), "float[](`float element`, ...)");
    CHECK_STRING(signature(MAIN "texture(sampler2D(@"), "sampler2D(`texture2D t`, sampler s)");

#define MACROS MAIN "\n#define LERP(a, b, t) mix(a, b, t)\n#define F2 vec2\n"
    CHECK_STRING(signature(MACROS "LERP(max(1, 2), (@"), "LERP(a, `b`, t)");
    CHECK_STRING(signature(MACROS "sin(LERP(1, 2, LERP(@"), "LERP(`a`, b, t)");
    CHECK_STRING(signature(MACROS "LERP(1, max(1u, @"), "uint max(uint x, `uint y`)");
    CHECK_STRING(signature(MACROS "LERP(F2(1, @"), "vec2(float x, `float y`)");
}

static void test_wrong_arguments(void)
{
    glspv_source source = {"a.frag", "ab", 2, GLSPV_STAGE_UNKNOWN};
    const glspv_completion *completion = NULL;
    CHECK_INT(glspv_complete(context, &source, NULL, &(glspv_cursor){"a.frag", 2}, &completion),
              GLSPV_OK);
    CHECK(completion->candidate_count > 0);
    CHECK_INT(glspv_complete(context, &source, NULL, &(glspv_cursor){NULL, 3}, &completion),
              GLSPV_INVALID_ARGUMENT);
    CHECK(!completion);
    CHECK_CONTAINS(glspv_get_diagnostic(context, 0)->message, "past the end");
    CHECK_INT(glspv_complete(context, &source, NULL, NULL, &completion), GLSPV_INVALID_ARGUMENT);
    CHECK_INT(glspv_complete(context, NULL, NULL, &(glspv_cursor){0}, &completion),
              GLSPV_INVALID_ARGUMENT);
    CHECK_INT(glspv_complete(context, &source, NULL, &(glspv_cursor){0}, NULL),
              GLSPV_INVALID_ARGUMENT);
}

int main(void)
{
    context = glspv_context_create(NULL);
    options = (glspv_options)GLSPV_OPTIONS_INIT;
    options.target = GLSPV_TARGET_VULKAN_1_2;
    options.include = find_header;
    source_name = "a.frag";
    test_scopes();
    test_words();
    test_members();
    test_nothing_to_offer();
    test_keywords();
    test_builtins();
    test_layouts();
    test_directives();
    test_macros();
    test_inactive_groups();
    test_broken_text();
    test_included_files();
    test_signatures();
    test_wrong_arguments();
    glspv_context_destroy(context);
    return check_summary();
}
