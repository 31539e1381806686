/* Fuzzes the analysis, whose spans must be sound however wrong the source is. */
#include "fuzz/input.h"
#include "fuzz/libfuzzer.h"
#include "fuzz/properties.h"

#include <string.h>

static void require_sound_span(const glspv_analysis *analysis, glspv_span span)
{
    if (span.file != GLSPV_ABSENT)
        REQUIRE(span.file < analysis->file_count && span.start <= span.end &&
                span.end <= analysis->files[span.file]->length);
}

static bool precedes_or_is(glspv_span a, glspv_span b)
{
    return a.file < b.file || (a.file == b.file && a.start <= b.start);
}

/* A name that is too long has been shortened. */
static bool spells(const glspv_analysis *analysis, glspv_span span, const char *name)
{
    enum { LONGEST_NAME = 1024 };
    const char *text = analysis->files[span.file]->text, *rest = name;
    for (uint32_t i = span.start; i < span.end && rest - name < LONGEST_NAME; i++) {
        if (!strchr("\\\r\n", text[i]) && text[i] != *rest++)
            return false;
    }
    return *rest == '\0';
}

static void require_sound_uses(const glspv_analysis *analysis)
{
    for (size_t i = 0; i < analysis->use_count; i++) {
        const glspv_use *use = &analysis->uses[i];
        require_sound_span(analysis, use->span);
        REQUIRE(use->symbol < analysis->symbol_count);
        REQUIRE(use->span.file == GLSPV_ABSENT || (use->flags & GLSPV_USE_PASTED) ||
                spells(analysis, use->span, analysis->symbols[use->symbol]->name));
        REQUIRE(i == 0 ||
                (precedes_or_is(use[-1].span, use->span) &&
                 !(precedes_or_is(use->span, use[-1].span) && use[-1].symbol == use->symbol)));
    }
}

static void require_sound_symbols(glspv_context *context, const glspv_analysis *analysis)
{
    for (size_t i = 0; i < analysis->symbol_count; i++) {
        const glspv_symbol *symbol = analysis->symbols[i];
        require_sound_span(analysis, symbol->place);
        require_sound_span(analysis, symbol->extent);
        require_sound_span(analysis, symbol->scope);
        REQUIRE(symbol->index == i && (!symbol->parent || symbol->parent->index < i));
        REQUIRE(symbol->extent.file == symbol->place.file &&
                symbol->extent.start <= symbol->place.start &&
                symbol->place.end <= symbol->extent.end);
        const glspv_description *description = NULL;
        REQUIRE(glspv_describe(context, symbol, &description) == GLSPV_OK);
    }
}

static void require_sound_regions(glspv_context *context, const glspv_analysis *analysis)
{
    for (size_t i = 0; i < analysis->region_count; i++) {
        const glspv_region *region = &analysis->regions[i];
        require_sound_span(analysis, region->span);
        REQUIRE(region->span.file != GLSPV_ABSENT);
        REQUIRE(i == 0 || precedes_or_is(region[-1].span, region->span));
        bool is_include = region->kind == GLSPV_REGION_INCLUDE;
        REQUIRE(region->target == GLSPV_ABSENT ||
                region->target < (is_include ? analysis->file_count : analysis->symbol_count));
        const char *text = NULL;
        if (region->kind == GLSPV_REGION_MACRO_CALL)
            REQUIRE(glspv_expand(context, region, &text) == GLSPV_OK);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Input input;
    if (!input_read(&input, data, size))
        return 0;
    glspv_context *context = create_checked_context(), *plain = glspv_context_create(NULL);
    const glspv_analysis *analysis = NULL;
    const glspv_unit *unit = NULL;
    glspv_status status = glspv_analyze(context, input.sources, &input.options, &analysis);
    REQUIRE(status == glspv_parse(plain, input.sources, &input.options, &unit));
    REQUIRE(strcmp(glspv_format_diagnostics(context, GLSPV_FORMAT_GLSLANG, 0),
                   glspv_format_diagnostics(plain, GLSPV_FORMAT_GLSLANG, 0)) == 0);
    REQUIRE((analysis != NULL) == (status == GLSPV_OK || status == GLSPV_COMPILE_ERROR));
    if (analysis) {
        require_sound_uses(analysis);
        require_sound_symbols(context, analysis);
        require_sound_regions(context, analysis);
    }
    glspv_context_destroy(plain);
    glspv_context_destroy(context);
    return 0;
}
