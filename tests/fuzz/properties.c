#include "fuzz/properties.h"

#include "api/context.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void property_fail(const char *condition, const char *file, int line)
{
    fprintf(stderr, "%s:%d: property violated: %s\n", file, line, condition);
    abort();
}

glspv_context *create_checked_context(void)
{
    glspv_context *context = glspv_context_create(NULL);
    REQUIRE(context);
    context->pool.allocates_singly = true;
    return context;
}

/* Judges only the bytes' pattern, and shares no code with the library that it judges. */
bool is_utf8(const char *text)
{
    int awaited = 0;
    for (const uint8_t *byte = (const uint8_t *)text; *byte; byte++) {
        bool continues = (*byte & 0xC0) == 0x80;
        if (continues != (awaited > 0) || *byte > 0xF4)
            return false;
        awaited = continues ? awaited - 1 : (*byte >= 0xC0) + (*byte >= 0xE0) + (*byte >= 0xF0);
    }
    return awaited == 0;
}

static void require_sound_report(glspv_context *context, uint8_t choice)
{
    glspv_format format = (glspv_format)(choice / 2 % (GLSPV_FORMAT_SARIF + 1));
    uint32_t flags = choice % 2 ? GLSPV_FORMAT_COLOR : 0;
    const char *report = glspv_format_diagnostics(context, format, flags);
    REQUIRE(is_utf8(report));
    REQUIRE(*report || glspv_diagnostic_count(context) == 0);
    REQUIRE(flags || !strchr(report, '\033'));
    if (format == GLSPV_FORMAT_JSON || format == GLSPV_FORMAT_SARIF)
        REQUIRE(strcspn(report, "\r\n") + 1 >= strlen(report));
}

void require_sound_diagnostics(glspv_context *context, glspv_status status, uint8_t format_choice)
{
    REQUIRE(status != GLSPV_OUT_OF_MEMORY);
    bool has_error = false;
    for (size_t i = 0; i < glspv_diagnostic_count(context); i++) {
        const glspv_diagnostic *diagnostic = glspv_get_diagnostic(context, i);
        has_error |= diagnostic->severity == GLSPV_SEVERITY_ERROR;
        REQUIRE(i > 0 || diagnostic->severity != GLSPV_SEVERITY_NOTE);
        REQUIRE(*diagnostic->name && *diagnostic->message);
    }
    REQUIRE(has_error == (status != GLSPV_OK));
    require_sound_report(context, format_choice);
}

void require_same_modules(const glspv_context *first, const glspv_context *second)
{
    REQUIRE(glspv_module_count(first) == glspv_module_count(second));
    for (size_t i = 0; i < glspv_module_count(first); i++) {
        const glspv_module *one = glspv_get_module(first, i);
        const glspv_module *other = glspv_get_module(second, i);
        REQUIRE(one->word_count == other->word_count);
        REQUIRE(memcmp(one->words, other->words, one->word_count * sizeof *one->words) == 0);
    }
}

/* False if the words have no assembly, or it holds what only a raw word can, as a number that is
 * too large for its type. */
static bool reassemble(glspv_context *context, const uint32_t *words, size_t count, uint32_t flags)
{
    const char *text = NULL;
    glspv_status status = glspv_disassemble(context, words, count, flags, &text);
    REQUIRE((status == GLSPV_OK || status == GLSPV_INVALID_MODULE) && *text);
    glspv_source source = {"a.spvasm", text, strlen(text), GLSPV_STAGE_UNKNOWN};
    return status == GLSPV_OK && glspv_assemble(context, &source, NULL) == GLSPV_OK;
}

void require_stable_assembly(const uint32_t *words, size_t count)
{
    glspv_context *first = create_checked_context(), *second = create_checked_context();
    reassemble(second, words, count, 0);
    if (reassemble(first, words, count, GLSPV_DISASSEMBLE_RAW_IDS)) {
        const glspv_module *module = glspv_get_module(first, 0);
        REQUIRE(reassemble(second, module->words, module->word_count, GLSPV_DISASSEMBLE_RAW_IDS));
        require_same_modules(first, second);
    }
    glspv_context_destroy(first);
    glspv_context_destroy(second);
}
