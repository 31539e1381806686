/* Finds shaderc's `#pragma shader_stage` in preprocessed text. */
#include "support/stage_pragma.h"

#include <stdlib.h>
#include <string.h>

static const char stage_names[][12] = {
    [GLSPV_STAGE_VERTEX] = "vertex",
    [GLSPV_STAGE_TESS_CONTROL] = "tesscontrol",
    [GLSPV_STAGE_TESS_EVALUATION] = "tesseval",
    [GLSPV_STAGE_GEOMETRY] = "geometry",
    [GLSPV_STAGE_FRAGMENT] = "fragment",
    [GLSPV_STAGE_COMPUTE] = "compute",
    [GLSPV_STAGE_RAY_GENERATION] = "raygen",
    [GLSPV_STAGE_INTERSECTION] = "intersect",
    [GLSPV_STAGE_ANY_HIT] = "anyhit",
    [GLSPV_STAGE_CLOSEST_HIT] = "closest",
    [GLSPV_STAGE_MISS] = "miss",
    [GLSPV_STAGE_CALLABLE] = "callable",
    [GLSPV_STAGE_TASK] = "task",
    [GLSPV_STAGE_MESH] = "mesh",
};

const char *stage_pragma_name(glspv_stage stage)
{
    return stage_names[stage];
}

/* What follows `word` and any blanks; NULL if the text is NULL or starts otherwise. */
static const char *after(const char *text, const char *word)
{
    if (!text || strncmp(text, word, strlen(word)) != 0)
        return NULL;
    text += strlen(word);
    return text + strspn(text, " ");
}

static glspv_stage read_stage(const char *operand)
{
    for (glspv_stage stage = GLSPV_STAGE_VERTEX; stage <= GLSPV_STAGE_MESH; stage++) {
        if (after(after(operand, stage_names[stage]), ")"))
            return stage;
    }
    return GLSPV_STAGE_UNKNOWN;
}

/* Returns the fault, if there is one. */
static const char *read_pragma(StagePragma *scan, const char *operand, bool follows_code)
{
    glspv_stage stage = read_stage(operand);
    if (stage == GLSPV_STAGE_UNKNOWN)
        return "'#pragma shader_stage' names no stage; use vertex, tesscontrol, tesseval, "
               "geometry, fragment, compute, raygen, intersect, anyhit, closest, miss, callable, "
               "task or mesh";
    if (scan->stage == GLSPV_STAGE_UNKNOWN && follows_code)
        return "'#pragma shader_stage' must come before all code";
    if (scan->stage != GLSPV_STAGE_UNKNOWN && scan->stage != stage)
        return "'#pragma shader_stage' names another stage than an earlier one does";
    scan->stage = stage;
    return NULL;
}

static void follow_line_directive(StagePragma *scan, const char *operands)
{
    char *end = NULL;
    scan->line = strtol(operands, &end, 10) - 1;
    const char *name = after(after(end, ""), "\"");
    if (name) {
        scan->file = name;
        scan->file_length = (int)strcspn(name, "\"\n");
    }
}

/* Preprocessed text has no comments, and spells its directives one way. */
static void scan_pragmas(StagePragma *scan, const char *text)
{
    bool has_seen_code = false;
    for (; *text; scan->line++) {
        text = after(text, "");
        const char *operand = after(after(after(text, "#pragma"), "shader_stage"), "(");
        scan->fault = operand ? read_pragma(scan, operand, has_seen_code) : NULL;
        if (scan->fault)
            return;
        if (after(text, "#line "))
            follow_line_directive(scan, after(text, "#line "));
        has_seen_code |= *text != '#' && *text != '\n';
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
}

/* Looks first for the word's letter at `rare`. */
static bool mentions(const char *text, size_t length, const char *word, size_t rare)
{
    size_t word_length = strlen(word);
    for (size_t start = 0; start + word_length <= length; start++) {
        const char *letter =
            memchr(text + start + rare, word[rare], length - word_length - start + 1);
        if (!letter)
            return false;
        start = (size_t)(letter - text) - rare;
        if (memcmp(text + start, word, word_length) == 0)
            return true;
    }
    return false;
}

static bool may_have_pragma(const char *text, size_t length)
{
    return mentions(text, length, "shader_stage", strlen("s"));
}

static bool may_include(const glspv_source *source)
{
    return mentions(source->text, source->length, "include", strlen("incl"));
}

static bool watch_include(void *user, const glspv_include_request *request,
                          glspv_include_result *result)
{
    PragmaWatch *watch = user;
    if (!watch->include(watch->include_user, request, result))
        return false;
    watch->has_seen_mention =
        watch->has_seen_mention || (result->text && may_have_pragma(result->text, result->length));
    return true;
}

bool stage_pragma_watch(PragmaWatch *watch, glspv_options *options, const glspv_source *source)
{
    if (source->stage == GLSPV_STAGE_UNKNOWN || !may_include(source) ||
        may_have_pragma(source->text, source->length))
        return false;
    *watch = (PragmaWatch){.include = options->include, .include_user = options->include_user};
    options->include = watch_include;
    options->include_user = watch;
    return true;
}

const char *preprocess_in_any_stage(glspv_context *context, glspv_options options,
                                    glspv_source source)
{
    if (source.stage == GLSPV_STAGE_UNKNOWN)
        source.stage = GLSPV_STAGE_VERTEX;
    options.flags |= GLSPV_PREPROCESS_ONLY;
    glspv_compile(context, &source, 1, &options);
    return glspv_get_preprocessed(context, 0);
}

StagePragma stage_pragma_find(glspv_context *context, const glspv_options *options,
                              const glspv_source *source)
{
    StagePragma scan = {.file = source->name, .file_length = (int)strlen(source->name), .line = 1};
    /* Without a hint, a source that cannot be preprocessed is worth telling from one with no stage.
     */
    if (source->stage != GLSPV_STAGE_UNKNOWN && !may_have_pragma(source->text, source->length) &&
        !may_include(source))
        return scan;
    const char *text = preprocess_in_any_stage(context, *options, *source);
    if (text)
        scan_pragmas(&scan, text);
    else
        scan.stage = source->stage == GLSPV_STAGE_UNKNOWN ? GLSPV_STAGE_VERTEX : source->stage;
    return scan;
}
