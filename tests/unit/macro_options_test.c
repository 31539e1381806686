/* A macro of the options whose value has several lines. */
#include "glspv.h"
#include "unit/check.h"

int main(void)
{
    static const char text[] = "#version 450\nint a[SIZE];\nvoid main() {}\n";
    glspv_source source = {"a.comp", text, sizeof text - 1, GLSPV_STAGE_UNKNOWN};
    glspv_macro macro = {"SIZE=2\n+1", false};
    glspv_options options = GLSPV_OPTIONS_INIT;
    options.macros = &macro;
    options.macro_count = 1;
    glspv_context *context = glspv_context_create(NULL);
    CHECK_INT(glspv_compile(context, &source, 1, &options), GLSPV_OK);
    const glspv_diagnostic *warning = glspv_get_diagnostic(context, 0);
    CHECK_STRING(warning ? warning->name : NULL, "macro-option-cut");

    macro.text = "SIZE=2\\\n+1\n \n";
    CHECK_INT(glspv_compile(context, &source, 1, &options), GLSPV_OK);
    CHECK_INT(glspv_diagnostic_count(context), 0);
    glspv_context_destroy(context);
    return check_summary();
}
