#include "cli/glslc_stage.h"

#include <stdio.h>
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

glspv_stage glslc_stage_named(const char *name)
{
    for (glspv_stage stage = GLSPV_STAGE_VERTEX; stage <= GLSPV_STAGE_MESH; stage++) {
        if (strcmp(name, stage_names[stage]) == 0 || strcmp(name, glspv_stage_suffix(stage)) == 0)
            return stage;
    }
    return GLSPV_STAGE_UNKNOWN;
}

/* A walk over preprocessed text, which has no comments and spells its directives one way. */
typedef struct PragmaScan {
    const char *file; /* not terminated */
    int file_length;
    long line;
    bool has_seen_code;
    glspv_stage stage;
} PragmaScan;

/* What follows `word` and any blanks; NULL if the text is NULL or starts otherwise. */
static const char *after(const char *text, const char *word)
{
    if (!text || strncmp(text, word, strlen(word)) != 0)
        return NULL;
    text += strlen(word);
    return text + strspn(text, " ");
}

static bool reject(const PragmaScan *scan, const char *message)
{
    fprintf(stderr, "%.*s:%ld: error: '#pragma shader_stage' %s\n", scan->file_length, scan->file,
            scan->line, message);
    return false;
}

static glspv_stage read_stage(const char *operand)
{
    for (glspv_stage stage = GLSPV_STAGE_VERTEX; stage <= GLSPV_STAGE_MESH; stage++) {
        if (after(after(operand, stage_names[stage]), ")"))
            return stage;
    }
    return GLSPV_STAGE_UNKNOWN;
}

static bool read_pragma(PragmaScan *scan, const char *operand)
{
    glspv_stage stage = read_stage(operand);
    if (stage == GLSPV_STAGE_UNKNOWN)
        return reject(scan,
                      "names no stage; use vertex, tesscontrol, tesseval, geometry, fragment, "
                      "compute, raygen, intersect, anyhit, closest, miss, callable, task or mesh");
    if (scan->stage == GLSPV_STAGE_UNKNOWN && scan->has_seen_code)
        return reject(scan, "must come before all code");
    if (scan->stage != GLSPV_STAGE_UNKNOWN && scan->stage != stage)
        return reject(scan, "names another stage than an earlier one does");
    scan->stage = stage;
    return true;
}

static void follow_line_directive(PragmaScan *scan, const char *operands)
{
    char *end = NULL;
    scan->line = strtol(operands, &end, 10) - 1;
    const char *name = after(after(end, ""), "\"");
    if (name) {
        scan->file = name;
        scan->file_length = (int)strcspn(name, "\"\n");
    }
}

static bool scan_pragmas(PragmaScan *scan, const char *text)
{
    for (; *text; scan->line++) {
        text = after(text, "");
        const char *operand = after(after(after(text, "#pragma"), "shader_stage"), "(");
        if (operand && !read_pragma(scan, operand))
            return false;
        if (after(text, "#line "))
            follow_line_directive(scan, after(text, "#line "));
        scan->has_seen_code |= *text != '#' && *text != '\n';
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
    return true;
}

static bool mentions(const glspv_source *source, const char *word)
{
    size_t length = strlen(word);
    for (size_t i = 0; i + length <= source->length; i++) {
        if (source->text[i] == *word && memcmp(source->text + i, word, length) == 0)
            return true;
    }
    return false;
}

/* Some extensions are errors in the wrong stage, so without a hint each stage is tried. NULL if
 * the source is wrong. */
static const char *preprocess(glspv_context *context, glspv_options options, glspv_source source)
{
    options.flags |= GLSPV_PREPROCESS_ONLY;
    glspv_stage last = source.stage == GLSPV_STAGE_UNKNOWN ? GLSPV_STAGE_MESH : source.stage;
    if (source.stage == GLSPV_STAGE_UNKNOWN)
        source.stage = GLSPV_STAGE_VERTEX;
    while (glspv_compile(context, &source, 1, &options) != GLSPV_OK && source.stage < last)
        source.stage++;
    return glspv_get_preprocessed(context, 0);
}

bool glslc_deduce_stage(glspv_context *context, const glspv_options *options, glspv_source *source)
{
    source->stage = glspv_stage_of_file(source->name);
    if (!mentions(source, "shader_stage") && !mentions(source, "include"))
        return true;
    const char *text = preprocess(context, *options, *source);
    if (!text) {
        /* Any stage will do for the compile that reports why. */
        if (source->stage == GLSPV_STAGE_UNKNOWN)
            source->stage = GLSPV_STAGE_VERTEX;
        return true;
    }
    PragmaScan scan = {.file = source->name, .file_length = (int)strlen(source->name), .line = 1};
    if (!scan_pragmas(&scan, text))
        return false;
    if (scan.stage != GLSPV_STAGE_UNKNOWN)
        source->stage = scan.stage;
    return true;
}
