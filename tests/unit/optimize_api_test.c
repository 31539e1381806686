/* The optimizer's options and `glspv_optimize`, whatever it makes of a module. */
#include "check.h"
#include "glspv.h"
#include "spirv/module/binary.h"

static const char shader[] = "#version 450\n"
                             "layout(location = 0) out float color;\n"
                             "float twice(float x) { return 2.0 * x; }\n"
                             "void main() { color = twice(gl_FragCoord.x); }\n";

static const glspv_module *compile(glspv_context *context, const glspv_options *options)
{
    glspv_source source = {"a.frag", shader, sizeof shader - 1, GLSPV_STAGE_UNKNOWN};
    CHECK_INT(glspv_compile(context, &source, 1, options), GLSPV_OK);
    return glspv_get_module(context, 0);
}

static bool are_same(const glspv_module *one, const glspv_module *other)
{
    return one && other && one->word_count == other->word_count &&
           memcmp(one->words, other->words, one->word_count * sizeof *one->words) == 0;
}

static void test_own_result_as_input(glspv_context *context, glspv_context *other)
{
    glspv_options options = {.size = sizeof options, .optimization = GLSPV_OPTIMIZE_SPEED};
    const glspv_module *module = compile(context, NULL);
    CHECK_INT(glspv_optimize(context, module->words, module->word_count, &options), GLSPV_OK);
    CHECK(are_same(glspv_get_module(context, 0), compile(other, &options)));
    CHECK_INT(glspv_get_module(context, 0)->stage, GLSPV_STAGE_UNKNOWN);
}

static void test_other_byte_order(glspv_context *context, glspv_context *other)
{
    const glspv_module *module = compile(other, NULL);
    uint32_t swapped[512] = {0};
    for (size_t byte = 0; byte < module->word_count * 4 && byte < sizeof swapped; byte++)
        ((unsigned char *)swapped)[byte] = ((const unsigned char *)module->words)[byte ^ 3];
    CHECK_INT(glspv_optimize(context, swapped, module->word_count, NULL), GLSPV_OK);
    CHECK(are_same(glspv_get_module(context, 0), module));
}

static void test_stripping(glspv_context *context)
{
    for (glspv_debug_level level = GLSPV_DEBUG_NAMES; level <= GLSPV_DEBUG_FULL; level++) {
        glspv_options options = {sizeof options, GLSPV_STRIP_DEBUG_INFO, .debug_level = level};
        const glspv_module *module = compile(context, &options);
        const char *text = NULL;
        glspv_disassemble(context, module->words, module->word_count, 0, &text);
        CHECK_CONTAINS(text, "OpFunctionCall");
        CHECK(!strstr(text, "OpName") && !strstr(text, "OpString") && !strstr(text, "Debug"));
    }
}

static void test_faults(glspv_context *context)
{
    const uint32_t cut_short[] = {0x07230203, 0x10000, 0, 1, 0, 0x20011};
    CHECK_INT(glspv_optimize(context, cut_short, COUNT_OF(cut_short), NULL), GLSPV_INVALID_MODULE);
    CHECK_INT(glspv_module_count(context), 0);
    const glspv_diagnostic *error = glspv_get_diagnostic(context, 0);
    CHECK_STRING(error ? error->name : NULL, "damaged-module");
    CHECK_CONTAINS(glspv_format_diagnostics(context, GLSPV_FORMAT_RICH, 0), "at word 5 runs past");
    CHECK_INT(glspv_optimize(context, NULL, 0, NULL), GLSPV_INVALID_MODULE);

    glspv_options options = {.size = sizeof options, .optimization = (glspv_optimization)3};
    CHECK_INT(glspv_optimize(context, cut_short, HEADER_WORDS, &options), GLSPV_INVALID_ARGUMENT);
    CHECK_INT(glspv_optimize(context, NULL, HEADER_WORDS, NULL), GLSPV_INVALID_ARGUMENT);
    CHECK_INT(glspv_optimize(context, cut_short, SIZE_MAX, NULL), GLSPV_INVALID_ARGUMENT);
    CHECK_INT(glspv_optimize(NULL, cut_short, HEADER_WORDS, NULL), GLSPV_INVALID_ARGUMENT);
}

int main(void)
{
    glspv_context *context = glspv_context_create(NULL), *other = glspv_context_create(NULL);
    test_own_result_as_input(context, other);
    test_other_byte_order(context, other);
    test_stripping(context);
    test_faults(context);
    glspv_context_destroy(context);
    glspv_context_destroy(other);
    return check_summary();
}
