/* `glspv_export_diagnostics`, and where a diagnostic really is. */
#include "glspv.h"
#include "unit/check.h"

static void test_source_of_diagnostic(glspv_context *context)
{
    static const char text[] = "#version 450\n#line 40 7\n#error stop\n";
    glspv_source source = {"lit.frag", text, sizeof text - 1, GLSPV_STAGE_UNKNOWN};
    glspv_options options = GLSPV_OPTIONS_INIT;
    options.job_name = "night";
    CHECK_INT(glspv_compile(context, &source, 1, &options), GLSPV_COMPILE_ERROR);
    const glspv_diagnostic *diagnostic = glspv_get_diagnostic(context, 0);
    CHECK(diagnostic);
    if (!diagnostic)
        return;
    CHECK_STRING(diagnostic->file, "7");
    CHECK_INT(diagnostic->line, 40);
    CHECK_STRING(diagnostic->source, "lit.frag");
    CHECK_INT(diagnostic->source_line, 3);
    CHECK_STRING(diagnostic->job_name, "night");
}

static void test_name_in_angle_brackets(glspv_context *context)
{
    static const char text[] = "#version 450\nvoid main() { int count; cuont++; }\n";
    glspv_source source = {"<stdin>", text, sizeof text - 1, GLSPV_STAGE_VERTEX};
    CHECK_INT(glspv_compile(context, &source, 1, NULL), GLSPV_COMPILE_ERROR);
    const glspv_diagnostic *diagnostic = glspv_get_diagnostic(context, 0);
    CHECK(diagnostic && diagnostic->source_line == 2 && diagnostic->edit_count == 1);
}

static void test_edits(glspv_context *context)
{
    static const char text[] = "\xEF\xBB\xBF#version 450\r\n#line 40\r\n"
                               "void main() { /* \xC3\xA9 */ int i = (int)1.5; }\r\n";
    glspv_source source = {"cast.frag", text, sizeof text - 1, GLSPV_STAGE_UNKNOWN};
    glspv_options options = GLSPV_OPTIONS_INIT;
    CHECK_INT(glspv_compile(context, &source, 1, &options), GLSPV_COMPILE_ERROR);
    const glspv_diagnostic *diagnostic = glspv_get_diagnostic(context, 0);
    CHECK(diagnostic && diagnostic->edit_count == 3);
    if (!diagnostic || diagnostic->edit_count != 3)
        return;
    const glspv_edit *edit = &diagnostic->edits[1];
    CHECK_STRING(edit->source, "cast.frag");
    CHECK(text + edit->offset == strstr(text, ")1.5") && edit->length == 1);
    CHECK_STRING(edit->text, "(");
    CHECK_INT(edit->start_line, 3);
    CHECK_INT(edit->start_column, 35);
    CHECK_INT(edit->end_column, 36);

    glspv_diagnostic without_edits = *diagnostic;
    without_edits.edits = NULL;
    const char *document = NULL;
    CHECK_INT(glspv_export_diagnostics(context, GLSPV_FORMAT_JSON, &without_edits, 1,
                                       sizeof without_edits, &document),
              GLSPV_INVALID_ARGUMENT);
}

static void test_own_diagnostics(glspv_context *context)
{
    glspv_diagnostic own[] = {
        {.severity = GLSPV_SEVERITY_WARNING, .name = "late", .message = "a \"b\"", .job_name = "j"},
        {.severity = GLSPV_SEVERITY_NOTE, .name = "why", .message = "c", .file = "d", .line = 2},
    };
    const char *text = NULL;
    CHECK_INT(glspv_export_diagnostics(context, GLSPV_FORMAT_JSON, own, 2, sizeof *own, &text),
              GLSPV_OK);
    CHECK_STRING(text, "[{\"severity\":\"warning\",\"name\":\"late\",\"message\":\"a \\\"b\\\"\","
                       "\"job\":\"j\",\"notes\":[{\"severity\":\"note\",\"name\":\"why\","
                       "\"message\":\"c\",\"file\":\"d\",\"line\":2}]}]\n");

    /* A program that knows fewer fields. */
    CHECK_INT(glspv_export_diagnostics(context, GLSPV_FORMAT_JSON, own, 1,
                                       offsetof(glspv_diagnostic, source), &text),
              GLSPV_OK);
    CHECK(!strstr(text, "job"));

    CHECK_INT(glspv_export_diagnostics(context, GLSPV_FORMAT_RICH, own, 2, sizeof *own, &text),
              GLSPV_INVALID_ARGUMENT);
    CHECK_INT(glspv_export_diagnostics(context, GLSPV_FORMAT_JSON, NULL, 1, sizeof *own, &text),
              GLSPV_INVALID_ARGUMENT);
    own[1].message = NULL;
    CHECK_INT(glspv_export_diagnostics(context, GLSPV_FORMAT_SARIF, own, 2, sizeof *own, &text),
              GLSPV_INVALID_ARGUMENT);
}

int main(void)
{
    glspv_context *context = glspv_context_create(NULL);
    test_source_of_diagnostic(context);
    test_name_in_angle_brackets(context);
    test_edits(context);
    test_own_diagnostics(context);
    glspv_context_destroy(context);
    return check_summary();
}
