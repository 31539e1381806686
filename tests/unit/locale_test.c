/* The locale of the host program changes no result. tests/clients/locale_test.cmake runs this in
 * one with a decimal comma and a dotless i, and passes that comma as the argument. */
#include "glspv.h"
#include "unit/check.h"

#include <locale.h>

static const char shader[] = "#version 450\n"
                             "#define GAIN 1.25e-1\n"
                             "layout(BINDING = 0) uniform sampler2D picture; // \xFD\xDD\n"
                             "layout(constant_id = 0) const float level = 2.5;\n"
                             "layout(LOCATION = 0) out vec4 color;\n"
                             "void main() {\n"
                             "    color = textureLod(picture, vec2(GAIN, 1234567.5lf), level);\n"
                             "}\n";

static const char wrong_shader[] = "#version 450\nfloat \xFD = 1.5.2;\nint a[1.5];\n";

enum { TEXT_COUNT = 6 };

static char *copy_of(const char *text)
{
    size_t size = strlen(text) + 1;
    char *copy = malloc(size);
    if (!copy)
        abort();
    return memcpy(copy, text, size);
}

static void collect_texts(glspv_context *context, char *texts[TEXT_COUNT])
{
    const char *text = "";
    glspv_source source = {"LIGHT.RINT", wrong_shader, sizeof wrong_shader - 1,
                           GLSPV_STAGE_UNKNOWN};
    CHECK_INT(glspv_compile(context, &source, 1, NULL), GLSPV_COMPILE_ERROR);
    *texts++ = copy_of(glspv_format_diagnostics(context, GLSPV_FORMAT_RICH, 0));

    glspv_options options = GLSPV_OPTIONS_INIT;
    source = (glspv_source){"LIGHT.FRAG", shader, sizeof shader - 1, GLSPV_STAGE_UNKNOWN};
    CHECK_INT(glspv_compile(context, &source, 1, &options), GLSPV_OK);
    const glspv_module *module = glspv_get_module(context, 0);
    if (module)
        glspv_list_module(context, module->words, module->word_count, &text);
    CHECK_CONTAINS(text, "Constant 1040187392\n"); /* 0.125 */
    *texts++ = copy_of(text);
    glspv_list_trees(context, &text);
    CHECK_CONTAINS(text, "0.125");
    *texts++ = copy_of(text);
    glspv_format_reflection(context, GLSPV_REFLECTION_JSON, 0, &text);
    CHECK_CONTAINS(text, "2.5");
    *texts++ = copy_of(text);
    glspv_list_builtins(context, &text);
    *texts++ = copy_of(text);

    static const char assembly[] = "%t = OpTypeFloat 32 %c = OpConstant %t 1234.5";
    source = (glspv_source){"a.spvasm", assembly, sizeof assembly - 1, GLSPV_STAGE_UNKNOWN};
    CHECK_INT(glspv_assemble(context, &source, NULL), GLSPV_OK);
    module = glspv_get_module(context, 0);
    text = "";
    if (module)
        glspv_disassemble(context, module->words, module->word_count, 0, &text);
    CHECK_CONTAINS(text, "%float_1234_5 = OpConstant %float 1234.5\n");
    *texts = copy_of(text);
}

int main(int argc, char **argv)
{
    glspv_context *context = glspv_context_create(NULL);
    char *plain[TEXT_COUNT], *local[TEXT_COUNT];
    collect_texts(context, plain);
    setlocale(LC_ALL, "");
    if (argc > 1)
        CHECK_STRING(localeconv()->decimal_point, argv[1]);
    collect_texts(context, local);
    for (size_t i = 0; i < TEXT_COUNT; i++) {
        CHECK_STRING(local[i], plain[i]);
        free(plain[i]);
        free(local[i]);
    }
    glspv_context_destroy(context);
    return check_summary();
}
