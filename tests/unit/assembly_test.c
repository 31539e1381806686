/* Assembling and disassembling. The expected words and texts are those of SPIRV-Tools 2026.4. */
#include "check.h"
#include "glspv.h"
#include "spirv/module/binary.h"
#include "spirv_words.h"

#define HEADER SpvMagicNumber, 0x10300, 0x8000B, 100, 0

#define CHECK_WORDS(text, ...)                                                                     \
    CHECK(ends_in(text, (const uint32_t[]){__VA_ARGS__}, WORD_COUNT(__VA_ARGS__)))
#define DISASSEMBLY(...) disassemble((const uint32_t[]){__VA_ARGS__}, WORD_COUNT(__VA_ARGS__), 0)

static glspv_context *context;

static const glspv_module *assemble_with(const char *text, const glspv_options *options)
{
    glspv_source source = {"a.spvasm", text, strlen(text), GLSPV_STAGE_UNKNOWN};
    glspv_status status = glspv_assemble(context, &source, options);
    CHECK_INT(glspv_module_count(context), status == GLSPV_OK);
    return glspv_get_module(context, 0);
}

static bool ends_in(const char *text, const uint32_t *words, size_t count)
{
    const glspv_module *module = assemble_with(text, NULL);
    return module && module->word_count >= count &&
           memcmp(module->words + module->word_count - count, words, count * sizeof *words) == 0;
}

static const char *disassemble(const uint32_t *words, size_t count, uint32_t flags)
{
    const char *text = NULL;
    glspv_status status = glspv_disassemble(context, words, count, flags, &text);
    CHECK_INT(status, strncmp(text, "; SPIR-V\n", 9) == 0 ? GLSPV_OK : GLSPV_INVALID_MODULE);
    return text;
}

static const char *round_trip(const char *text)
{
    const glspv_module *module = assemble_with(text, NULL);
    return module ? disassemble(module->words, module->word_count, 0)
                  : glspv_format_diagnostics(context, GLSPV_FORMAT_GLSLC, 0);
}

static void test_a_whole_module(void)
{
    static const char text[] = "; SPIR-V\n"
                               "; Version: 1.3\n"
                               "; Generator: Khronos SPIR-V Tools Assembler; 0\n"
                               "; Bound: 13\n"
                               "; Schema: 0\n"
                               "          %1 = OpExtInstImport \"GLSL.std.450\"\n"
                               "               OpName %tint_ \"tint\\\"\"\n"
                               "               OpDecorate %gl_FragCoord BuiltIn FragCoord\n"
                               "      %float = OpTypeFloat 32\n"
                               "    %v4float = OpTypeVector %float 4\n"
                               "%_ptr_Input_v4float = OpTypePointer Input %v4float\n"
                               "%gl_FragCoord = OpVariable %_ptr_Input_v4float Input\n"
                               "       %long = OpTypeInt 64 1\n"
                               "    %long_n2 = OpConstant %long -2\n"
                               "          %9 = OpSpecConstantOp %long IAdd %long_n2 %long_n2\n"
                               "      %tint_ = OpLoad %v4float %gl_FragCoord Volatile|Aligned 16\n"
                               "         %10 = OpExtInst %v4float %1 Sin %tint_\n"
                               "               OpSwitch %9 %11 -5000000000 %12\n";
    CHECK_STRING(round_trip(text), text);

    /* Each result is the next call's input. */
    const glspv_module *module = assemble_with(round_trip(text), NULL);
    CHECK_CONTAINS(disassemble(module->words, module->word_count, GLSPV_DISASSEMBLE_RAW_IDS),
                   "\n          %2 = OpLoad %5 %3 Volatile|Aligned 16\n");
    CHECK_INT(module->stage, GLSPV_STAGE_UNKNOWN);
    const glspv_reflection *reflection = NULL;
    CHECK_INT(glspv_reflect(context, &reflection), GLSPV_INVALID_ARGUMENT);
}

static void test_names(void)
{
    CHECK_CONTAINS(
        round_trip("OpName %a \"x\" OpName %b \"x\" OpName %c \"x_0\" OpName %d \"x\" "
                   "OpName %e \"\" OpTypeForwardPointer %a Input %f = OpTypeStruct %a %b "
                   "%c %d %e"),
        "%_struct_6 = OpTypeStruct %x %x_0 %x_0_0 %x_1 %_\n");
    CHECK_CONTAINS(round_trip("OpName %a \"2\" %b = OpLabel"), "%2_0 = OpLabel");
    CHECK_CONTAINS(round_trip("%u = OpTypeInt 7 0 %n = OpConstant %u 3 %a = OpTypeArray %u %n"),
                   "%_arr_u7_u7_3 = OpTypeArray %u7 %u7_3");
    CHECK_CONTAINS(round_trip("OpDecorate %a BuiltIn WorkgroupId OpDecorate %b BuiltIn ViewIndex "
                              "OpDecorate %c BuiltIn SubgroupEqMask %f = OpTypeStruct %a %b %c"),
                   "OpTypeStruct %gl_WorkGroupID %2 %SubgroupEqMaskKHR");
}

/* Each of these types has a name twice as long as the one before. */
static void test_names_do_not_explode(void)
{
    enum { DEPTH = 64, LENGTH = 4 };
    uint32_t words[HEADER_WORDS + DEPTH * LENGTH] = {HEADER};
    for (uint32_t i = 0; i < DEPTH; i++) {
        const uint32_t array[] = {INSTRUCTION(SpvOpTypeArray, i + 2, i + 1, i + 1)};
        memcpy(words + HEADER_WORDS + (size_t)i * LENGTH, array, sizeof array);
    }
    size_t length = strlen(disassemble(words, COUNT_OF(words), 0));
    CHECK(length > 1000 && length < 1000000);
}

static void test_numbers(void)
{
    static const struct {
        const char *type, *literal;
        uint32_t last_word;
        const char *printed;
    } rows[] = {
        {"Int 8 1", "0xff", 0xFFFFFFFF, "-1"},
        {"Int 8 0", "010", 8, "8"},
        {"Int 32 1", "-0x80000000", 0x80000000, "-2147483648"},
        {"Int 64 0", "18446744073709551615", 0xFFFFFFFF, "18446744073709551615"},
        {"Float 32", "0.1", 0x3DCCCCCD, "0.100000001"},
        {"Float 32", "-0", 0x80000000, "-0"},
        {"Float 32", "1e-39", 0xAE398, "0x1.5c73p-130"},
        {"Float 32", "0x1.8p+128", 0x7FC00000, "0x1.8p+128"},
        {"Float 32", "0x1p+99999999999", 0x7F800000, "0x1p+128"},
        {"Float 32", "0x1.fffffffffffffffffp0", 0x3FFFFFFF, "1.99999988"},
        {"Float 64", ".3", 0x3FD33333, "0.29999999999999999"},
        {"Float 16", "65520", 0x7BFF, "0x1.ffcp+15"},
        {"Float 16", "6e-8", 1, "0x1p-24"},
        {"Float 16 BFloat16KHR", "3.3", 0x4053, "0x1.a6p+1"},
        {"Float 8 Float8E4M3EXT", "448", 0x7E, "0x1.cp+8"},
        {"Float 8 Float8E5M2EXT", "-1", 0xBC, "-0x1p+0"},
        {"Float 8 Float8UnsignedE8M0EXT", "0x1p-127", 0, "0x1p-127"},
        {"Float 8 MXInt8EXT", "-0.75", 0xD0, "-0x1.8p-1"},
        /* By the formats' definitions; spirv-as gives other numbers. */
        {"Float 6 Float6E2M3EXT", "0x1p-1", 4, "0x1p-1"},
        {"Float 8 Float8E4M3EXT", "320", 0x7A, "0x1.4p+8"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        char text[128];
        snprintf(text, sizeof text, "%%t = OpType%s %%c = OpSpecConstant %%t %s", rows[i].type,
                 rows[i].literal);
        check_true(ends_in(text, &rows[i].last_word, 1), text, __FILE__, __LINE__);
        const char *printed = strrchr(round_trip(text), ' ');
        snprintf(text, sizeof text, " %s\n", rows[i].printed);
        CHECK_STRING(printed, text);
    }
}

static void test_forms_that_only_people_write(void)
{
    CHECK_WORDS("OpDecorateStringGOOGLE %a HlslSemanticGOOGLE \"a\\nb\" ; aliases",
                INSTRUCTION(SpvOpDecorateString, 1, SpvDecorationUserSemantic,
                            CHARACTERS('a', 'n', 'b', 0)));
    CHECK_WORDS("%7 = OpLoad %9 %8 MakePointerVisible|Aligned 4 %7",
                INSTRUCTION(SpvOpLoad, 1, 2, 3, 0x12, 4, 2));
    CHECK_WORDS("%a = OpLoad !9 %b -2 1.5 \"x\"",
                INSTRUCTION(SpvOpLoad, 9, 1, 2, ~1U, 0x3FC00000, 'x'));
    CHECK_WORDS("OpNop !0x20011 1", 0x10000, INSTRUCTION(SpvOpCapability, 1));
    CHECK_WORDS("OpUnknown(60000, 3) %a 7", INSTRUCTION(60000, 1, 7));
    CHECK_WORDS("%s = OpExtInstImport \"NonSemantic.Mine\" %a = OpExtInst %t %s 13 %a",
                INSTRUCTION(SpvOpExtInst, 2, 3, 1, 13, 3));
    CHECK_WORDS("\xEF\xBB\xBF; saved on Windows\r\nOpSourceExtension \"a\r\n\"\r\n",
                INSTRUCTION(SpvOpSourceExtension, CHARACTERS('a', '\r', '\n', 0)));
    CHECK_WORDS("", SpvMagicNumber, 0x10000, 0x70000, 1, 0);
}

static uint32_t version_of(const char *text, glspv_target target, uint32_t version, uint64_t flags)
{
    glspv_options options = GLSPV_OPTIONS_INIT;
    options.target = target;
    options.spirv_version = version;
    options.flags = flags;
    return assemble_with(text, &options)->words[HEADER_VERSION];
}

static void test_versions(void)
{
    static const char stated[] = "; SPIR-V\n; Version: 1.3\n";
    CHECK_INT(version_of("OpNop\n; Version: 1.3", GLSPV_TARGET_VULKAN_1_2, 0, 0), 0x10500);
    CHECK_INT(version_of(stated, GLSPV_TARGET_VULKAN_1_0, 0, 0), 0x10300);
    CHECK_INT(version_of(stated, GLSPV_TARGET_VULKAN_1_0, 0x10100, 0), 0x10100);
    CHECK_INT(version_of("", GLSPV_TARGET_VULKAN_1_2, 0, GLSPV_SHADERC_CONVENTIONS), 0x10000);
    CHECK_INT(version_of(stated, GLSPV_TARGET_VULKAN_1_0, 0, GLSPV_SHADERC_CONVENTIONS), 0x10000);
    CHECK_INT(version_of(stated, GLSPV_TARGET_VULKAN_1_2, 0, GLSPV_SHADERC_CONVENTIONS), 0x10300);
}

static void check_error(const char *text, size_t length, const char *name, uint32_t line,
                        uint32_t column)
{
    glspv_source source = {"a.spvasm", text, length, GLSPV_STAGE_UNKNOWN};
    check_int(glspv_assemble(context, &source, NULL), GLSPV_COMPILE_ERROR, name, __FILE__,
              __LINE__);
    const glspv_diagnostic *error = glspv_get_diagnostic(context, 0);
    CHECK_STRING(error ? error->name : NULL, name);
    check_true(error && error->line == line && error->column == column, text, __FILE__, __LINE__);
}

#define CHECK_ERROR(text, ...) check_error(text, sizeof(text) - 1, __VA_ARGS__)

static void test_errors(void)
{
    CHECK_ERROR("OpNop\r\n\r\n  OpLaod", "assembly-unknown-name", 3, 3);
    CHECK_CONTAINS(glspv_format_diagnostics(context, GLSPV_FORMAT_RICH, 0), "'OpLoad'");
    CHECK_ERROR("%a = OpLoad %t %p Volatile|Alined 4", "assembly-unknown-name", 1, 28);
    CHECK_ERROR("%a=OpLabel", "assembly-unexpected", 1, 1);
    CHECK_ERROR("OpName %a main", "assembly-unexpected", 1, 11);
    CHECK_ERROR("OpMemberName %a 1.5 \"x\"", "assembly-unexpected", 1, 17);
    CHECK_ERROR("%a =", "assembly-ends-early", 1, 5);
    CHECK_ERROR("OpLabel", "assembly-result", 1, 1);
    CHECK_ERROR("%a = OpNop", "assembly-result", 1, 6);
    CHECK_ERROR("OpStore %a\nOpReturn", "assembly-missing-operand", 1, 1);
    CHECK_ERROR("%a = OpPhi %t %b %c %d", "assembly-missing-operand", 1, 6);
    CHECK_ERROR("OpDecorate %a Binding", "assembly-missing-operand", 1, 1);
    CHECK_ERROR("OpBranch %a %b", "assembly-extra-operand", 1, 13);
    CHECK_ERROR("%s = OpExtInstImport \"GLSL.std.450\"\n%a = OpExtInst %t %s Sin %b %c",
                "assembly-extra-operand", 2, 29);
    CHECK_ERROR("%a = OpExtInst %t %s Sin %b", "assembly-unknown-set", 1, 22);
    CHECK_ERROR("OpName %a \"main\nOpNop", "assembly-open-string", 1, 11);
    CHECK_ERROR("OpName %a \"main\\\"", "assembly-open-string", 1, 11);
    CHECK_ERROR("%t = OpTypeInt 8 1 %c = OpConstant %t 128", "assembly-number-range", 1, 39);
    CHECK_ERROR("%t = OpTypeFloat 16 %c = OpConstant %t 65536", "assembly-number-range", 1, 40);
    CHECK_ERROR("%c = OpConstant %t 1", "assembly-untyped-number", 1, 20);
    CHECK_ERROR("OpNop\0OpNop", "assembly-nul", 1, 6);
    CHECK_ERROR("\xFF\xFEO\0p\0", "source-not-utf8", 1, 1);

    CHECK_INT(glspv_assemble(context, NULL, NULL), GLSPV_INVALID_ARGUMENT);
}

static void test_longest_instruction(void)
{
    enum { LONGEST_STRING = 4 * (0xFFFF - 1) - 1 };
    static char text[LONGEST_STRING + sizeof "OpExtension \"x\""];
    snprintf(text, sizeof text, "OpExtension \"%*s\"", LONGEST_STRING, "");
    CHECK_WORDS(text, CHARACTERS(' ', ' ', ' ', 0));
    snprintf(text, sizeof text, "OpExtension \"%*s\"", LONGEST_STRING + 1, "");
    CHECK_ERROR(text, "assembly-instruction-limit", 1, 1);
}

static void test_modules_without_assembly(void)
{
    CHECK_CONTAINS(DISASSEMBLY(1, 2, 3, 4, 5), "magic number");
    CHECK_STRING(DISASSEMBLY(HEADER, INSTRUCTION(60000, 1)),
                 "the instruction at word 5 has an opcode that glspv does not know");
    CHECK_CONTAINS(DISASSEMBLY(HEADER, INSTRUCTION(SpvOpCapability, 999999)), "an enumerant");
    CHECK_CONTAINS(DISASSEMBLY(HEADER, INSTRUCTION(SpvOpStore, 1, 2, 1U << 31)), "an enumerant");
    CHECK_CONTAINS(DISASSEMBLY(HEADER, INSTRUCTION(SpvOpBranch, 1, 2)), "too many operands");
    CHECK_CONTAINS(DISASSEMBLY(HEADER, INSTRUCTION(SpvOpConstant, 1, 2, 3)), "not a known scalar");
    CHECK_CONTAINS(DISASSEMBLY(HEADER, INSTRUCTION(SpvOpTypeInt, 1, 64, 0),
                               INSTRUCTION(SpvOpConstant, 1, 2, 3)),
                   "length is not its type's");
    CHECK_CONTAINS(DISASSEMBLY(HEADER, INSTRUCTION(SpvOpTypeFloat, 1, 64),
                               INSTRUCTION(SpvOpUndef, 1, 2),
                               INSTRUCTION(SpvOpSwitch, 2, 3, 1, 4, 1000, 5)),
                   "no integer");
    CHECK_CONTAINS(DISASSEMBLY(HEADER, INSTRUCTION(SpvOpExtInst, 1, 2, 3, 4)), "no imported");
    CHECK_CONTAINS(DISASSEMBLY(HEADER, INSTRUCTION(SpvOpExtInstImport, 3, 'X'),
                               INSTRUCTION(SpvOpExtInst, 1, 2, 3, 4)),
                   "extended instruction that glspv does not know");
    const char *text = NULL;
    CHECK_INT(glspv_disassemble(context, NULL, 5, 0, &text), GLSPV_INVALID_ARGUMENT);
    CHECK_INT(glspv_disassemble(context, (const uint32_t[]){HEADER}, 5, 2, &text),
              GLSPV_INVALID_ARGUMENT);
}

int main(void)
{
    context = glspv_context_create(NULL);
    test_a_whole_module();
    test_names();
    test_names_do_not_explode();
    test_numbers();
    test_forms_that_only_people_write();
    test_versions();
    test_errors();
    test_longest_instruction();
    test_modules_without_assembly();
    glspv_context_destroy(context);
    return check_summary();
}
