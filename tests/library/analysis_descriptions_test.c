/* What `glspv_describe` says of each kind of symbol. */
#include "library/analyzing.h"

typedef struct Row {
    const char *name, *expected; /* "-" for NULL */
} Row;

typedef void Field(Buffer *out, const glspv_description *description);

#define CHECK_ROWS(source, field, ...)                                                             \
    check_rows(source, field, (const Row[]){__VA_ARGS__, {NULL, NULL}})

static void check_rows(const char *source, Field *field, const Row *rows)
{
    Analyzed analyzed = analyze(source);
    for (; rows->name; rows++) {
        const glspv_description *description = NULL;
        glspv_describe(analyzed.context, symbol_named(&analyzed, rows->name), &description);
        Buffer found = {0};
        field(&found, description);
        check_string(found.text, rows->expected, rows->name, __FILE__, __LINE__);
    }
    glspv_context_destroy(analyzed.context);
}

static void append_or_dash(Buffer *out, const char *text)
{
    append(out, text ? text : "-");
}

static void declaration(Buffer *out, const glspv_description *description)
{
    append_or_dash(out, description->declaration);
    append(out, " : ");
    append_or_dash(out, description->type);
    append(out, description->type_symbol ? " of " : "");
    append(out, description->type_symbol ? description->type_symbol->name : "");
}

static void value(Buffer *out, const glspv_description *description)
{
    append_or_dash(out, description->value);
}

static void comment(Buffer *out, const glspv_description *description)
{
    append_or_dash(out, description->comment);
}

static void needs(Buffer *out, const glspv_description *description)
{
    append(out, description->needs && strstr(description->needs, "GL_EXT_multiview") ? "it" : "-");
}

static void first_signature(Buffer *out, const glspv_description *description)
{
    append_or_dash(out, description->signature_count ? description->signatures[0]->text : NULL);
}

/* Offset, size, alignment and padding. */
static void placement(Buffer *out, const glspv_description *description)
{
    const uint64_t numbers[] = {description->offset, description->size, description->alignment,
                                description->padding};
    for (size_t i = 0; i < 4; i++) {
        char text[24];
        snprintf(text, sizeof text, "%llu", (unsigned long long)numbers[i]);
        append(out, i ? " " : "");
        append(out, numbers[i] == GLSPV_ABSENT ? "-" : text);
    }
}

static void test_declarations(void)
{
    const char *source = V450 "#extension GL_EXT_multiview : require\n"
                              "#define SLOT 3\n"
                              "#define REAL highp float\n"
                              "#define MIX(a, b) mix(a, b, 0.5)\n"
                              "layout(set = 0,\n"
                              "       binding = SLOT)   uniform /* why */ sampler2D maps[SLOT*2];\n"
                              "struct Light { REAL near, far[2]; } lights[2];\n"
                              "layout(std430, binding = 1) readonly buffer Scene { layout(offset = "
                              "16) Light sun; } scene;\n"
                              "Light pick(const int which, inout vec2 uv[2]) {\n"
                              "    float[] first = float[](1.0, 2.0), second[1] = { first };\n"
                              "    for (int i = 0; ; ) gl_Position.x = dot(uv[0], "
                              "uv[gl_ViewIndex]) * gl_MaxDrawBuffers;\n"
                              "    Unknown wrong;\n"
                              "}\n";
    CHECK_ROWS(
        source, declaration,
        {"maps", "layout(set = 0, binding = 3) uniform sampler2D maps[3*2] : sampler2D[6]"},
        {"Light", "struct Light : -"}, {"far", "highp float far[2] : float[2]"},
        {"lights", "struct Light lights[2] : Light[2] of Light"},
        {"Scene", "layout(std430, binding = 1) readonly buffer Scene : -"},
        {"scene", "layout(std430, binding = 1) readonly buffer Scene scene : Scene of Scene"},
        {"sun", "layout(offset = 16) Light sun : Light of Light"},
        {"pick", "Light pick(const int which, inout vec2 uv[2]) : Light of Light"},
        {"uv", "inout vec2 uv[2] : vec2[2]"}, {"first", "float[] first : float[2]"},
        {"second", "float[] second[1] : float[1][2]"}, {"i", "int i : int"},
        {"wrong", "Unknown wrong : -"}, {"gl_Position", "out vec4 gl_Position : vec4"},
        {"gl_MaxDrawBuffers", "const int gl_MaxDrawBuffers : int"}, {"dot", "- : -"},
        {"SLOT", "#define SLOT : -"}, {"MIX", "#define MIX(a, b) : -"}, {"a", "- : -"});
    CHECK_ROWS(source, first_signature, {"Light", "Light(float near, float far[2])"},
               {"pick", "Light pick(const int which, inout vec2 uv[2])"}, {"MIX", "MIX(a, b)"},
               {"dot", "float dot(vecN x, vecN y)"}, {"SLOT", "-"}, {"Scene", "-"});
    CHECK_ROWS(source, needs, {"gl_ViewIndex", "it"}, {"gl_Position", "-"}, {"maps", "-"});
}

static void test_values(void)
{
    CHECK_ROWS(V450 "#define NOTHING\n"
                    "#define GLUE(a, b) a ## b + 1\n"
                    "struct S { bool on; uvec2 at; };\n"
                    "const float tenth = 0.1, third = 1.0 / 3.0, hundred = 1e2, huge = 1e30 * "
                    "1e30, tiny = -1e-10;\n"
                    "const double precise_third = 1.0lf / 3.0lf;\n"
                    "const S list[] = { S(true, uvec2(1, -1)) };\n"
                    "const mat2 turn = mat2(0, 1, -1, 0);\n"
                    "layout(constant_id = 0) const int COUNT = -2 * gl_MaxDrawBuffers;\n"
                    "const int plain = __VERSION__;\n"
                    "const ivec2 pair = ivec2(COUNT, 1), other = pair;\n"
                    "int variable = 1;\n",
               value, {"tenth", "0.1"}, {"third", "0.33333334"}, {"hundred", "100.0"},
               {"huge", "1.0 / 0.0"}, {"tiny", "-1e-10"}, {"precise_third", "0.3333333333333333lf"},
               {"list", "S[1](S(true, uvec2(1u, 4294967295u)))"},
               {"turn", "mat2(vec2(0.0, 1.0), vec2(-1.0, 0.0))"}, {"gl_MaxDrawBuffers", "32"},
               {"COUNT", "-64"}, {"pair", "ivec2(COUNT, 1)"}, {"plain", "450"}, {"variable", "-"},
               {"NOTHING", "-"}, {"GLUE", "a ## b + 1"}, {"__VERSION__", "450"});

    Analyzed analyzed = analyze(V450 "#extension GL_EXT_null_initializer : require\n"
                                     "const int many[100000] = {};");
    const glspv_description *description = NULL;
    glspv_describe(analyzed.context, symbol_named(&analyzed, "many"), &description);
    CHECK_CONTAINS(description->value, "0, 0, ...)");
    CHECK(strlen(description->value) < 1000);
    glspv_context_destroy(analyzed.context);
}

static void test_comments(void)
{
    CHECK_ROWS(V450 "// A heading\n"
                    "\n"
                    "/////////\n"
                    "/// First line.\r\n"
                    "///\n"
                    "///   Indented.\n"
                    "int above;\n"
                    "int plain; // Beside.\n"
                    "int after_another;\n"
                    "// Above both.\n"
                    "int left, // Of the left.\n"
                    "    right; //!< Of the right.\n"
                    "/**\n"
                    " * A block.\n"
                    " * Of two lines. **/\n"
                    "struct S {\n"
                    "    int member; /* Of the member. */\n"
                    "}; // end of S\n"
                    "// Only at the prototype.\n"
                    "void f(int p, // Of p.\n"
                    "       /* Of q. */ int q);\n"
                    "void f(int, int) {\n"
                    "} // end of f\n"
                    "#define N 1 // Of the macro.\n"
                    "int not_this; /* Of the next. */ int next;\n",
               comment, {"above", "First line.\n\n  Indented."}, {"plain", "Beside."},
               {"after_another", "-"}, {"left", "Of the left."}, {"right", "Of the right."},
               {"S", "A block.\nOf two lines."}, {"member", "Of the member."},
               {"f", "Only at the prototype."}, {"p", "Of p."}, {"q", "Of q."},
               {"N", "Of the macro."}, {"not_this", "-"});
}

/* The numbers follow from section 7.6.2.2 of the OpenGL 4.6 specification. */
static void test_placements(void)
{
    CHECK_ROWS(REFERENCES "struct Same { vec3 direction; float power; vec2 size; };\n"
                          "struct Varies { float weights[2]; };\n"
                          "struct Unused { int idle; };\n"
                          "layout(binding = 0) uniform U { float a; vec3 b; mat3 c; float d[2]; "
                          "Same same; Varies v; };\n"
                          "layout(std430, binding = 1) buffer B {\n"
                          "    layout(offset = 64) float late; layout(offset = 0, align = 32) "
                          "Varies early; layout(offset = 80) Same rest[];\n"
                          "};\n"
                          "layout(buffer_reference) buffer Node { int tag; Node next; };\n"
                          "layout(location = 0) out Out { vec4 color; };\n",
               placement, {"a", "0 4 4 12"}, {"b", "16 12 16 4"}, {"c", "32 48 16 0"},
               {"d", "80 32 16 0"}, {"same", "112 32 16 0"}, {"U", "- 176 16 -"},
               {"early", "0 8 32 56"}, {"late", "64 4 4 12"}, {"rest", "80 0 16 0"},
               {"B", "- 80 16 -"}, {"power", "12 4 4 0"}, {"size", "16 8 8 8"},
               {"Same", "- 32 16 -"}, {"next", "8 8 8 0"}, {"weights", "- - - -"},
               {"idle", "- - - -"}, {"color", "- - - -"});
}

int main(void)
{
    test_declarations();
    test_values();
    test_comments();
    test_placements();
    return check_summary();
}
