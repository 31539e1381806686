/* What the tests of analysis share. */
#ifndef GLSPV_TESTS_LIBRARY_ANALYZING_H
#define GLSPV_TESTS_LIBRARY_ANALYZING_H

#include "glspv.h"
#include "unit/check.h"

#define V450 "#version 450\n"
#define INCLUDING V450 "#extension GL_GOOGLE_include_directive : require\n"
#define REFERENCES V450 "#extension GL_EXT_buffer_reference : require\n"

/* Parts the source from the files that it can include, which are named "1", "2" and so on. */
#define NEXT_FILE "\f"

typedef struct Analyzed {
    glspv_context *context;
    const glspv_analysis *analysis;
    glspv_status status;
} Analyzed;

typedef struct Buffer {
    char text[8192];
    size_t length;
} Buffer;

static inline void append_bytes(Buffer *buffer, const char *bytes, size_t length)
{
    if (length >= sizeof buffer->text - buffer->length)
        abort();
    memcpy(buffer->text + buffer->length, bytes, length);
    buffer->text[buffer->length += length] = '\0';
}

static inline void append(Buffer *buffer, const char *text)
{
    append_bytes(buffer, text, strlen(text));
}

static inline void append_span(Buffer *buffer, const glspv_analysis *analysis, glspv_span span)
{
    if (span.file == GLSPV_ABSENT)
        append(buffer, "(nowhere)");
    else
        append_bytes(buffer, analysis->files[span.file]->text + span.start, span.end - span.start);
}

/* "./1" is another name for "1". */
static inline bool include_numbered(void *user, const glspv_include_request *request,
                                    glspv_include_result *result)
{
    const char *text = user, *identity = request->path + strspn(request->path, "./");
    for (int i = '0'; text && i < *identity; i++) {
        text = strchr(text, *NEXT_FILE);
        text = text ? text + 1 : NULL;
    }
    if (text)
        *result = (glspv_include_result){
            .text = text, .length = strcspn(text, NEXT_FILE), .identity = identity};
    return text != NULL;
}

/* The source is named "0". The options may be NULL. */
static inline Analyzed analyze_as(glspv_stage stage, const char *texts, const glspv_options *given)
{
    glspv_options options = given ? *given : (glspv_options){0};
    options.size = sizeof options;
    options.include = include_numbered;
    options.include_user = (void *)(uintptr_t)texts; /* NOLINT(performance-no-int-to-ptr) */
    glspv_source source = {"0", texts, strcspn(texts, NEXT_FILE), stage};
    Analyzed analyzed = {.context = glspv_context_create(NULL)};
    analyzed.status = glspv_analyze(analyzed.context, &source, &options, &analyzed.analysis);
    if (!analyzed.analysis)
        abort();
    return analyzed;
}

static inline Analyzed analyze(const char *texts)
{
    return analyze_as(GLSPV_STAGE_VERTEX, texts, NULL);
}

/* The last of that name. */
static inline const glspv_symbol *symbol_named(const Analyzed *analyzed, const char *name)
{
    for (size_t i = analyzed->analysis->symbol_count; i-- > 0;) {
        if (strcmp(analyzed->analysis->symbols[i]->name, name) == 0)
            return analyzed->analysis->symbols[i];
    }
    fprintf(stderr, "there is no symbol '%s'\n", name);
    abort();
}

#endif
