/* The optimizer on modules that other compilers write, on damaged ones, and at its limits. */
#include "base/text.h"
#include "check.h"
#include "glspv.h"
#include "unit/test_arena.h"

static const glspv_options optimizing = {.size = sizeof optimizing,
                                         .optimization = GLSPV_OPTIMIZE_SPEED};

static const char *disassembly(glspv_context *context)
{
    const glspv_module *module = glspv_get_module(context, 0);
    const char *text = "";
    if (module)
        glspv_disassemble(context, module->words, module->word_count, 0, &text);
    return text;
}

static const char *message(const glspv_context *context)
{
    const glspv_diagnostic *diagnostic = glspv_get_diagnostic(context, 0);
    return diagnostic ? diagnostic->message : "";
}

static unsigned occurrences(const char *text, const char *part)
{
    unsigned count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

/* `code` is the body of a fragment shader, with an integer %x from its input. */
static glspv_status optimize_code(glspv_context *context, Arena *arena, const char *code)
{
    Text text = {.arena = arena};
    text_format(&text,
                "OpCapability Shader OpMemoryModel Logical GLSL450\n"
                "OpEntryPoint Fragment %%main \"main\" %%in %%out OpName %%out \"out\"\n"
                "%%void = OpTypeVoid %%type = OpTypeFunction %%void %%bool = OpTypeBool\n"
                "%%int = OpTypeInt 32 1 %%true = OpConstantTrue %%bool\n"
                "%%0i = OpConstant %%int 0 %%1i = OpConstant %%int 1 %%3i = OpConstant %%int 3\n"
                "%%input = OpTypePointer Input %%int %%in = OpVariable %%input Input\n"
                "%%output = OpTypePointer Output %%int %%out = OpVariable %%output Output\n"
                "%%main = OpFunction %%void None %%type %%start = OpLabel %%x = OpLoad %%int %%in\n"
                "%s OpFunctionEnd\n",
                code);
    glspv_source source = {"a.spvasm", text_string(&text), text.length, GLSPV_STAGE_UNKNOWN};
    return glspv_assemble(context, &source, &optimizing);
}

static void test_phis_that_swap(glspv_context *context, Arena *arena)
{
    /* The header is its own continue target, and its values are used after the loop. */
    CHECK_INT(
        optimize_code(context, arena,
                      "OpBranch %loop %loop = OpLabel\n"
                      "%a = OpPhi %int %1i %start %b %loop %b = OpPhi %int %3i %start %a %loop\n"
                      "%i = OpPhi %int %0i %start %next %loop %next = OpIAdd %int %i %1i\n"
                      "%more = OpSLessThan %bool %i %3i\n"
                      "OpLoopMerge %end %loop Unroll OpBranchConditional %more %loop %end\n"
                      "%end = OpLabel %sum = OpISub %int %a %b OpStore %out %sum OpReturn"),
        GLSPV_OK);
    CHECK_CONTAINS(disassembly(context), "OpStore %out %int_2");
}

static void test_case_that_falls_into_an_earlier_block(glspv_context *context, Arena *arena)
{
    CHECK_INT(optimize_code(context, arena,
                            "OpSelectionMerge %end None OpSwitch %1i %other 1 %first\n"
                            "%other = OpLabel %p = OpPhi %int %x %start %3i %first\n"
                            "%q = OpIMul %int %p %p OpBranch %end\n"
                            "%first = OpLabel OpBranch %other\n"
                            "%end = OpLabel OpStore %out %q OpReturn"),
              GLSPV_OK);
    CHECK_CONTAINS(disassembly(context), "OpStore %out %int_9");
}

static void test_unstructured_module_is_passed_on(glspv_context *context, Arena *arena)
{
    CHECK_INT(optimize_code(context, arena,
                            "%c = OpIEqual %bool %x %0i OpBranchConditional %c %a %b\n"
                            "%a = OpLabel OpBranch %b %b = OpLabel OpReturn"),
              GLSPV_OK);
    CHECK_STRING(glspv_get_diagnostic(context, 0)->name, "not-optimized");
    CHECK_CONTAINS(message(context), "not structured");
    CHECK_CONTAINS(disassembly(context), "OpIEqual");
}

static void test_id_in_a_plain_decoration(glspv_context *context)
{
    static const char text[] =
        "OpCapability Shader OpMemoryModel Logical GLSL450 OpEntryPoint Vertex %main \"main\" "
        "%out\n"
        "OpDecorate %out UniformId %scope %void = OpTypeVoid %type = OpTypeFunction %void\n"
        "%int = OpTypeInt 32 1 %scope = OpConstant %int 3 %output = OpTypePointer Output %int\n"
        "%out = OpVariable %output Output\n"
        "%main = OpFunction %void None %type %start = OpLabel OpReturn OpFunctionEnd\n";
    glspv_source source = {"a.spvasm", text, strlen(text), GLSPV_STAGE_UNKNOWN};
    CHECK_INT(glspv_assemble(context, &source, &optimizing), GLSPV_OK);
    CHECK_CONTAINS(disassembly(context), "UniformId %int_3");
}

static void test_damage(glspv_context *context, Arena *arena)
{
    static const char *const cases[][2] = {
        {"OpStore %out %nowhere OpReturn", "not defined"},
        {"%y = OpIAdd %x %x %x OpReturn", "as a type"},
        {"OpBranch %x", "names a block"},
        {"OpStore %out %x", "has no end"},
        {"%y = OpFunctionCall %void %x OpReturn", "no function"},
        {"%y = OpFunctionCall %void %main %x OpReturn", "arguments"},
        {"%y = OpConstantNull %int OpReturn", "out of place"},
        {"OpBranch %b %b = OpLabel %p = OpPhi %int %x %b OpReturn", "lacks a value"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        CHECK_INT(optimize_code(context, arena, cases[i][0]), GLSPV_INVALID_MODULE);
        CHECK_CONTAINS(message(context), cases[i][1]);
    }
}

static const char *optimize_shader(glspv_context *context, Text *text)
{
    glspv_source source = {"a.comp", text_string(text), text->length, GLSPV_STAGE_UNKNOWN};
    CHECK_INT(glspv_compile(context, &source, 1, &optimizing), GLSPV_OK);
    return disassembly(context);
}

static Text start_shader(Arena *arena)
{
    Text text = {.arena = arena};
    text_append(&text, "#version 450\n#extension GL_EXT_control_flow_attributes : require\n"
                       "layout(binding = 0) buffer Data { int n; };\n");
    return text;
}

static void test_inlining_has_a_budget(glspv_context *context, Arena *arena)
{
    Text text = start_shader(arena);
    text_append(&text, "void f0() { n = n * n + 1; }\n");
    for (int i = 1; i <= 40; i++)
        text_format(&text, "void f%d() { f%d(); f%d(); }\n", i, i - 1, i - 1);
    text_append(&text, "void main() { f40(); }\n");
    CHECK_CONTAINS(optimize_shader(context, &text), "OpFunctionCall");
    CHECK_STRING(message(context), "");
    CHECK(glspv_get_module(context, 0)->word_count < 500000);
}

static void test_unrolling_has_a_budget(glspv_context *context, Arena *arena)
{
    Text text = start_shader(arena);
    text_append(&text, "void main() {\n");
    for (int i = 0; i < 12; i++)
        text_append(&text, "[[unroll]] for (int i = 0; i < 16; i++)\n");
    text_append(&text, "n = n * n + 1; }\n");
    CHECK_CONTAINS(optimize_shader(context, &text), "OpLoopMerge");
    CHECK_STRING(message(context), "");
    CHECK(glspv_get_module(context, 0)->word_count < 1000000);
}

static void test_tables_are_stored_nowhere(glspv_context *context, Arena *arena)
{
    Text text = start_shader(arena);
    text_append(&text, "const int primes[4] = int[](2, 3, 5, 7);\n"
                       "void main() { n = primes[n] + primes[n / 2]; }\n");
    CHECK_INT(occurrences(optimize_shader(context, &text), "OpVariable %_ptr_Function"), 1);
    CHECK_INT(occurrences(disassembly(context), "OpStore"), 1);
}

static void test_long_chain_of_calls(glspv_context *context, Arena *arena)
{
    enum { LENGTH = 3000 };
    Text text = start_shader(arena);
    text_append(&text, "int f0(int x) { return x; }\n");
    for (int i = 1; i <= LENGTH; i++)
        text_format(&text, "int f%d(int x) { return f%d(x) + 1; }\n", i, i - 1);
    text_format(&text, "void main() { n = f%d(n); }\n", LENGTH);
    CHECK_INT(occurrences(optimize_shader(context, &text), "OpIAdd"), 1);
    CHECK_CONTAINS(disassembly(context), "%int_3000");
}

static void test_nesting_limit(glspv_context *context, Arena *arena, int links,
                               const char *expected)
{
    Text text = start_shader(arena);
    text_append(&text, "void main() { int x = n;\n");
    for (int i = 0; i < links; i++)
        text_format(&text, "if (x == %d) n = %d; else\n", i, i * i);
    text_append(&text, "n = 0; }\n");
    CHECK_INT(occurrences(optimize_shader(context, &text), "OpIEqual"), links);
    CHECK_STRING(message(context), expected);
}

int main(void)
{
    glspv_context *context = glspv_context_create(NULL);
    TestArena memory;
    test_arena_open(&memory);
    Arena *arena = &memory.arena;
    test_phis_that_swap(context, arena);
    test_case_that_falls_into_an_earlier_block(context, arena);
    test_unstructured_module_is_passed_on(context, arena);
    test_id_in_a_plain_decoration(context);
    test_damage(context, arena);
    test_inlining_has_a_budget(context, arena);
    test_unrolling_has_a_budget(context, arena);
    test_tables_are_stored_nowhere(context, arena);
    test_long_chain_of_calls(context, arena);
    test_nesting_limit(context, arena, 320, "");
    test_nesting_limit(context, arena, 321,
                       "the module is not optimized: it passes the optimizer's limit on nesting");
    test_arena_close(&memory);
    glspv_context_destroy(context);
    return check_summary();
}
