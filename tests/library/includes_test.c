/* What tells one included file from another. */
#include "glspv.h"
#include "unit/check.h"

/* The callback gives these in turn, whatever it is asked. */
typedef struct Answers {
    const char *texts[2], *identity;
    size_t count;
} Answers;

static bool answer(void *user, const glspv_include_request *request, glspv_include_result *result)
{
    (void)request;
    Answers *answers = user;
    result->text = answers->texts[answers->count++];
    result->length = strlen(result->text);
    result->identity = answers->identity;
    return true;
}

static glspv_status compile(const char *text, Answers answers)
{
    glspv_context *context = glspv_context_create(NULL);
    glspv_source source = {"a.comp", text, strlen(text), GLSPV_STAGE_UNKNOWN};
    glspv_options options = GLSPV_OPTIONS_INIT;
    options.preamble = "#extension GL_GOOGLE_include_directive : require\n";
    options.include = answer;
    options.include_user = &answers;
    glspv_status status = glspv_compile(context, &source, 1, &options);
    glspv_context_destroy(context);
    return status;
}

int main(void)
{
    static const char two_names[] = "#version 450\n#include \"a\"\n#include \"b\"\n";
    static const char once[] = "#pragma once\nvoid main() {}\n";
    CHECK_INT(compile(two_names, (Answers){.texts = {once, once}, .identity = "7"}), GLSPV_OK);
    CHECK_INT(compile(two_names, (Answers){.texts = {once, once}}), GLSPV_COMPILE_ERROR);

    /* The guard of one file does not shut another of its name. */
    static const char one_name[] = "#version 450\n#include \"a\"\n#include \"a\"\n";
    CHECK_INT(compile(one_name, (Answers){.texts = {"#ifndef A\n#define A\n#endif\n",
                                                    "#ifndef B\nvoid main() {}\n#endif\n"}}),
              GLSPV_OK);
    return check_summary();
}
