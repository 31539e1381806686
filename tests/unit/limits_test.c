/* Each limit of docs/limits.md is where it says, and is refused by name. What is just within one
 * fits a small stack in every pass. */
#include "base/text.h"
#include "glspv.h"
#include "platform/threads.h"
#include "unit/check.h"
#include "unit/test_arena.h"

#if defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define HAS_SANITIZER
#endif
#endif

/* A sanitizer's frames are several times as large. */
#if defined(HAS_SANITIZER) || defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
enum { STACK_SIZE = 8 << 20 };
#else
enum { STACK_SIZE = 512 << 10 };
#endif

/* The function around a shape takes a few of the 256 levels of nesting. */
enum { NESTING = 250, MOST_SLACK = 6, LONG_CHAIN = 10000 };

/* In its text, what stands between two '`' is repeated. There '@' counts from 0 and '$' from 1;
 * elsewhere '@' is the count. '~' ends the global declarations. */
typedef struct Shape {
    const char *text;
    uint32_t count;      /* is accepted, and more than MOST_SLACK beyond it is not */
    const char *refusal; /* NULL if there is no limit */
} Shape;

#define NESTED(text, levels)                                                                       \
    {                                                                                              \
        text, NESTING / (levels), "nesting-limit"                                                  \
    }
#define REFERENCES "#extension GL_EXT_buffer_reference : require\n"
#define INCLUDES "#extension GL_GOOGLE_include_directive : require\n"
#define SPECIALIZED "layout(constant_id = 0) const int s0 = 1;"
#define SHADOW "layout(binding = 1) uniform sampler2DShadow s;"

static const Shape shapes[] = {
    NESTED("~x = `(`x`)`;", 1),
    NESTED("~x = `- `x;", 1),
    NESTED("~x = `max(x, `x`)`;", 1),
    NESTED("~x = `x * (`x`)`;", 2),
    NESTED("~mat2 m = `mat2(`x`)`;", 1),
    NESTED("~x = `k > 0 ? x++ : `x;", 1),
    NESTED("~`x = `1.0;", 1),
    NESTED("~x = x`.xx.y`;", 2),
    NESTED("~x = `vec2(`x`).xx.y.xx.y`;", 5),
    NESTED(SHADOW "~x = `textureGather(s, vec2(0), `x`).x`;", 2),
    NESTED("~k = `io.keys[`k`]`;", 2),
    NESTED("~bool b = `k++ > 0 && (`true`)`;", 2),
    NESTED("~bool b = `k > 0 || k > 1 ^^ k > 2 && k == k + k * (k | k ^ k & k << int(`true`))`;",
           12),
    NESTED("~const float c = `determinant(mat2(`1.0`))`;", 2),
    NESTED("float f(float a) { return a; }~x = `f(`x`)`;", 1),
    NESTED("~x = `modf(`x`, x)`;", 1),
    NESTED("~k = `atomicAdd(io.keys[0], `k`)`;", 1),
    NESTED(SHADOW "~x = `textureLod(s, vec3(0), `x`)`;", 1),
    NESTED("layout(binding = 1, r32i) uniform iimage1D s;~k = `imageAtomicAdd(s, 0, `k`)`;", 1),
    NESTED(SHADOW SPECIALIZED "`const int s$ = s@ + 3;`"
                              "~x = `textureLod(s, vec3(0), textureLod(s, vec3(0), `s@`))`;",
           2),
    NESTED(REFERENCES "layout(buffer_reference) buffer N;"
                      "layout(buffer_reference) buffer N { N n; float v; };~N p; p`.n`.v = x;",
           1),
    NESTED("~`{`x++;`}`", 1),
    NESTED("~`if (k > 0) `x++;", 1),
    NESTED("~`if (k > 0) x--; else {`x++;`}`", 1),
    NESTED("~`for (int i = 0; i < k; i++) `x++;", 1),
    NESTED("~`while (k > 0) `x++;", 1),
    NESTED("~`do `x++;` while (k > 0);`", 1),
    NESTED("~`switch (k) { case 0: `x++;`}`", 1),
    {"float a`[]` = `{`1.0`}`;~", 64, "type-depth-limit"},

    {"layout(binding = 1) buffer B { bool a`[1]`; };~bool b`[1]` = a; if (a == b) a = b;", 64,
     "type-depth-limit"},
    {"struct S0 { bool a; };`struct S$ { S@ a; };`layout(binding = 1) buffer B { S@ a; };"
     "~S@ b = a; if (a == b) a = b;",
     63, "type-depth-limit"},
    {REFERENCES "layout(buffer_reference) buffer R0 { float v; };"
                "`layout(buffer_reference) buffer R$ { R@ p; };`~R@ r; r.p = r.p;",
     159, "reference-depth-limit"},
    {REFERENCES "layout(buffer_reference) buffer R0 { float v; };"
                "`layout(buffer_reference) buffer R$ { R@ p[1][1][1]; };`~R@ r; r.p = r.p;",
     39, "reference-depth-limit"},
    {SPECIALIZED "`const int s$ = s@ + 3;`~float a[s@]; k = s@;", 127,
     "specialization-depth-limit"},

    {"`#if 1\n``#endif\n`~", 1024, "conditional-depth-limit"},
    {"#if `(`1`)`\n#endif~", 255, "directive-expression-depth-limit"},
    {"#if `!`1\n#endif~", 255, "directive-expression-depth-limit"},
    {"#define M0 x`\n#define M$ M@`~x += M@;", 1023, "macro-depth-limit"},
    {"#define F(a) a~x += `F(`x`)`;", 128, "macro-depth-limit"},
    {"#define F(p`, p$`) 0~", 1023, "macro-parameter-limit"},
    {"#define M0`\n#define M$ M@ M@`\nM@~", 19, "macro-expansion-limit"},
    {INCLUDES "#include \"@\"~", 200, "include-depth-limit"},
    {INCLUDES "`#include \"1\"\n`~", 65536, "include-count-limit"},
    {"~float `a`;", 1024, "token-length-limit"},
    {"~x = .`3`;", 1023, "token-length-limit"},
    {"#extension GL_EXT_debug_printf : require~debugPrintfEXT(\"`a`\");", 65532,
     "token-length-limit"},

    {"void f(int p`, int p$`) {}~f(k`, k`);", 254, "parameter-limit"},
    {"struct S {`int m@;`} s;~k = s.m0;", 16383, "member-limit"},
    {"struct S0 { int a; };`struct S$ { S@ a, b; };`layout(binding = 1) buffer B { S@ a; };~", 16,
     "member-limit"},
    {"~switch (k) {`case @:` x++; }", 16383, "case-limit"},
    {"const int table[] = {0`, 1`};~k = table[k];", 65531, "instruction-size-limit"},
    {"`float g@;`~", 65533, "spirv-limit"},

    {"~x = x`+ x`;", LONG_CHAIN, NULL},
    {"~x`, x++`;", LONG_CHAIN, NULL},
    {"~bool b = true`&& k++ > 0`;", LONG_CHAIN, NULL},
    {"~`if (k == @) x++; else `;", LONG_CHAIN, NULL},
    {SPECIALIZED "~k = s0`+ s0`;", LONG_CHAIN, NULL},
    {"float f0(float a) { return a; }`float f$(float a) { return f@(a); }`~x = f@(x);", LONG_CHAIN,
     NULL},
    {"~float t0 = x;`float t$ = t@ * x;`x = t@;", LONG_CHAIN, NULL},
};

/* Here the count is refused. One that is accepted would make a module of many megabytes. */
static const Shape oversized_shapes[] = {
    {"~`if (k == @) x++; else `{ x--; `if (k == $) x++; else `; }", 1000, "spirv-limit"},
    {"~`{ float a@ = x; }`", 524288, "spirv-limit"},
    {"float a[@][@], b[@][@];~if (a == b) x++;", 2000, "id-limit"},
    {"layout(binding = 1) buffer B { bool a[@][@]; };~bool b[@][@]; b = a;", 2000, "id-limit"},
    {"const vec4 a[] = {vec4(0)`, vec4(0)`}; const vec4 b[][] = {a`, a`};~", 1024,
     "constant-size-limit"},
};

typedef struct Rig {
    TestArena memory;
    glspv_context *context;
    char included[32];
} Rig;

static void append_counted(Text *out, const char *text, size_t length, uint32_t number)
{
    for (const char *c = text; c < text + length; c++) {
        if (*c == '@' || *c == '$')
            text_append_unsigned(out, number + (*c == '$'));
        else if (*c == '~')
            text_append(out, "\nvoid main() {\nint k = io.keys[0];\nprecise float x = io.value;\n");
        else
            text_append_char(out, *c);
    }
}

static void append_shape(Text *out, const char *text, uint32_t count)
{
    for (bool repeats = false; *text; repeats = !repeats) {
        size_t length = strcspn(text, "`");
        for (uint32_t i = 0; i < (repeats ? count : 1); i++)
            append_counted(out, text, length, repeats ? i : count);
        text += length + (text[length] != '\0');
    }
}

static const char *write_shader(Arena *arena, const char *text, uint32_t count)
{
    Text out = {.arena = arena};
    text_append(&out,
                "#version 450\nlayout(binding = 0) buffer Io { float value; int keys[]; } io;\n");
    append_shape(&out, text, count);
    text_append(&out, "\nio.value = x;\n}\n");
    return text_string(&out);
}

/* The file "N" includes "N - 1", down to "1". */
static bool include_countdown(void *user, const glspv_include_request *request,
                              glspv_include_result *result)
{
    Rig *rig = user;
    unsigned long number = strtoul(request->path, NULL, 10);
    int length = snprintf(rig->included, sizeof rig->included, "#include \"%lu\"\n", number - 1);
    *result = (glspv_include_result){
        .name = request->path, .text = rig->included, .length = number > 1 ? (size_t)length : 0};
    return true;
}

/* With a second unit, so that linking has something to merge. */
static glspv_status compile(Rig *rig, const char *text, glspv_options options)
{
    static const char other[] = "#version 450\nvoid unused() {}\n";
    const glspv_source sources[] = {{"other.comp", other, sizeof other - 1, GLSPV_STAGE_COMPUTE},
                                    {"shape.comp", text, strlen(text), GLSPV_STAGE_COMPUTE}};
    options.include = include_countdown;
    options.include_user = rig;
    return glspv_compile(rig->context, sources, COUNT_OF(sources), &options);
}

static bool passes_every_pass(Rig *rig, const char *text)
{
    static const glspv_warning all_warnings = {"all", true};
    static const glspv_limit control_limit = {"generalSamplerIndexing", 0};
    glspv_options options = GLSPV_OPTIONS_INIT;
    options.flags = GLSPV_AUTO_MAP_BINDINGS | GLSPV_AUTO_SAMPLED_TEXTURES | GLSPV_RELAXED_VULKAN;
    options.debug_level = GLSPV_DEBUG_FULL;
    options.optimization = GLSPV_OPTIMIZE_SPEED;
    options.warnings = &all_warnings;
    options.limits = &control_limit;
    options.warning_count = options.limit_count = 1;
    glspv_context *context = rig->context;
    const char *out = NULL;
    return compile(rig, text, options) == GLSPV_OK && glspv_list_trees(context, &out) == GLSPV_OK &&
           glspv_format_reflection(context, GLSPV_REFLECTION_JSON, 0, &out) == GLSPV_OK &&
           glspv_format_reflection(context, GLSPV_REFLECTION_GLSLANG,
                                   GLSPV_REFLECT_ALL_BLOCK_VARIABLES, &out) == GLSPV_OK;
}

static bool is_accepted(Rig *rig, const Shape *shape, uint32_t count)
{
    const char *text = write_shader(&rig->memory.arena, shape->text, count);
    return compile(rig, text, (glspv_options)GLSPV_OPTIONS_INIT) == GLSPV_OK;
}

static void check_refusal(Rig *rig, const Shape *shape, uint32_t count)
{
    CHECK(!is_accepted(rig, shape, count));
    const glspv_diagnostic *first = glspv_get_diagnostic(rig->context, 0);
    CHECK_STRING(first ? first->name : NULL, shape->refusal);
    CHECK_CONTAINS(first ? first->message : NULL, "limit");
}

static void check_shape(Rig *rig, const Shape *shape)
{
    int failed_before = checks_failed;
    uint32_t most = shape->count;
    if (shape->refusal) {
        while (most < shape->count + MOST_SLACK && is_accepted(rig, shape, most + 1))
            most++;
        check_refusal(rig, shape, most + 1);
        is_accepted(rig, shape, most + LONG_CHAIN);
        CHECK_CONTAINS(glspv_format_diagnostics(rig->context, GLSPV_FORMAT_RICH, 0), "limit");
    }
    CHECK(passes_every_pass(rig, write_shader(&rig->memory.arena, shape->text, most)));
    if (checks_failed > failed_before)
        fprintf(stderr, "    in the shape %s\n", shape->text);
    arena_reset(&rig->memory.arena);
}

/* Types and constants are made where they are first used, so all these depths can add up. */
static void check_depths_together(Rig *rig)
{
    static const Shape parts[] = {
        {REFERENCES SHADOW SPECIALIZED "`const int s$ = s@ + 3;`struct S0 { float a[s@]; };", 125,
         NULL},
        {"`struct S$ { S@ a; };`layout(buffer_reference) buffer R0 { S@ a; };", 60, NULL},
        {"`layout(buffer_reference) buffer R$ { R@ p; };`"
         "layout(binding = 2) buffer B { float v; R@ r; };",
         156, NULL},
        {"~x = `textureLod(s, vec3(0), `v`)`;", NESTING - 2, NULL},
    };
    Text text = {.arena = &rig->memory.arena};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        append_shape(&text, parts[i].text, parts[i].count);
    CHECK(is_accepted(rig, &(Shape){.text = text_string(&text)}, 0));
}

static void check_shapes(void *argument)
{
    check_depths_together(argument);
    for (size_t i = 0; i < COUNT_OF(shapes); i++)
        check_shape(argument, &shapes[i]);
    for (size_t i = 0; i < COUNT_OF(oversized_shapes); i++)
        check_refusal(argument, &oversized_shapes[i], oversized_shapes[i].count);
}

int main(void)
{
    Rig rig = {.context = glspv_context_create(NULL)};
    test_arena_open(&rig.memory);
    Thread *thread = platform_thread_start(check_shapes, &rig, STACK_SIZE);
    CHECK(thread);
    if (thread)
        platform_thread_join(thread);
    test_arena_close(&rig.memory);
    glspv_context_destroy(rig.context);
    return check_summary();
}
