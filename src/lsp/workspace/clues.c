/* Tables of names and words, and searches that need no preprocessor. */
#include "lsp/workspace/clues.h"

#include "cli/io/inputs.h"
#include "lsp/protocol/uri.h"
#include "platform/platform.h"
#include "support/stage_pragma.h"

#include <ctype.h>
#include <string.h>

typedef struct Clue {
    glspv_stage stage;
    const char *words; /* parted by blanks */
} Clue;

static const Clue names[] = {
    {GLSPV_STAGE_VERTEX, "vert vs vsh vshader vertex glslv vp"},
    {GLSPV_STAGE_TESS_CONTROL, "tesc tcs tcsh"},
    {GLSPV_STAGE_TESS_EVALUATION, "tese tes tesh"},
    {GLSPV_STAGE_GEOMETRY, "geom gs gsh gshader geo geometry glslg"},
    {GLSPV_STAGE_FRAGMENT, "frag fs fsh fshader fragment glslf fp ps"},
    {GLSPV_STAGE_COMPUTE, "comp cs csh compute"},
    {0},
};

/* A stage comes before those whose words it may have too. */
static const Clue built_ins[] = {
    {GLSPV_STAGE_TASK, "EmitMeshTasksEXT gl_TaskCountNV"},
    {GLSPV_STAGE_MESH, "SetMeshOutputsEXT gl_MeshVerticesEXT gl_MeshVerticesNV"},
    {GLSPV_STAGE_GEOMETRY, "EmitVertex EmitStreamVertex"},
    {GLSPV_STAGE_TESS_EVALUATION, "gl_TessCoord"},
    {GLSPV_STAGE_TESS_CONTROL, "gl_out gl_TessLevelOuter"},
    {GLSPV_STAGE_INTERSECTION, "reportIntersectionEXT"},
    {GLSPV_STAGE_ANY_HIT, "ignoreIntersectionEXT terminateRayEXT"},
    {GLSPV_STAGE_CALLABLE, "callableDataInEXT"},
    {GLSPV_STAGE_CLOSEST_HIT, "hitAttributeEXT rayPayloadInEXT"},
    {GLSPV_STAGE_RAY_GENERATION, "rayPayloadEXT traceRayEXT gl_LaunchIDEXT"},
    {GLSPV_STAGE_COMPUTE, "local_size_x local_size_x_id gl_GlobalInvocationID gl_WorkGroupID "
                          "gl_LocalInvocationID gl_LocalInvocationIndex gl_WorkGroupSize"},
    {GLSPV_STAGE_FRAGMENT, "gl_FragCoord gl_FragColor gl_FragData gl_FragDepth"},
    {GLSPV_STAGE_VERTEX, "gl_Position gl_VertexID gl_VertexIndex gl_InstanceID gl_InstanceIndex"},
    {0},
};

enum { MAX_WORD_LENGTH = 31 };

typedef bool WordTest(const char *text, const char *word);

static glspv_stage first_stage_with(const Clue *clues, WordTest *test, const char *text)
{
    for (; clues->words; clues++) {
        for (const char *next = clues->words; *next; next += *next == ' ') {
            char word[MAX_WORD_LENGTH + 1] = "";
            size_t length = strcspn(next, " ");
            if (test(text, memcpy(word, next, length)))
                return clues->stage;
            next += length;
        }
    }
    return GLSPV_STAGE_UNKNOWN;
}

/* Where the word would start if the name ended in it, but for any .glsl; NULL if it does not. */
static const char *find_ending(const char *name, const char *word)
{
    size_t length = strlen(name) - (path_has_suffix(name, ".glsl") ? strlen(".glsl") : 0);
    const char *start = length >= strlen(word) ? name + length - strlen(word) : NULL;
    return start && starts_in_any_case(start, word) ? start : NULL;
}

static bool has_as_suffix(const char *name, const char *word)
{
    const char *start = find_ending(name, word);
    return start && start > name && start[-1] == '.';
}

static bool has_as_last_word(const char *name, const char *word)
{
    const char *start = find_ending(name, word);
    return start && (start == name || !isalpha((unsigned char)start[-1]) ||
                     (isupper((unsigned char)*start) && islower((unsigned char)start[-1])));
}

static bool is_in_word(char character)
{
    return isalnum((unsigned char)character) || character == '_';
}

/* The first at or after `from`, or NULL. */
static const char *find_word(const char *text, const char *from, const char *word)
{
    for (; (from = strstr(from, word)); from++) {
        if ((from == text || !is_in_word(from[-1])) && !is_in_word(from[strlen(word)]))
            return from;
    }
    return NULL;
}

static bool has_word(const char *text, const char *word)
{
    return find_word(text, text, word) != NULL;
}

glspv_stage clue_of_suffix(const char *path)
{
    glspv_stage stage = glspv_stage_of_file(path);
    return stage ? stage : first_stage_with(names, has_as_suffix, platform_base_name(path));
}

glspv_stage clue_of_stage(const char *path, const char *text)
{
    glspv_stage stage = first_stage_with(built_ins, has_word, text);
    if (!stage)
        stage = first_stage_with(names, has_as_last_word, platform_base_name(path));
    return stage ? stage : GLSPV_STAGE_FRAGMENT;
}

glspv_stage clue_of_pragma(const char *text)
{
    const char *operand = find_word(text, text, "shader_stage");
    if (!operand)
        return GLSPV_STAGE_UNKNOWN;
    operand += strlen("shader_stage");
    operand += strspn(operand, " \t(");
    for (glspv_stage stage = GLSPV_STAGE_VERTEX; glspv_stage_suffix(stage); stage++) {
        if (strncmp(operand, stage_pragma_name(stage), strlen(stage_pragma_name(stage))) == 0)
            return stage;
    }
    return GLSPV_STAGE_UNKNOWN;
}

static const char *back_over(const char *text, const char *place, const char *characters)
{
    while (place > text && strchr(characters, place[-1]))
        place--;
    return place;
}

bool clue_of_version(const char *text)
{
    for (const char *word = text; (word = find_word(text, word, "version")); word++) {
        const char *hash = back_over(text, word, " \t");
        if (hash == text || hash[-1] != '#')
            continue;
        const char *start = back_over(text, hash - 1, " \t\xEF\xBB\xBF");
        if (start == text || start[-1] == '\n' || start[-1] == '\r')
            return true;
    }
    return false;
}

bool clue_of_main(const char *text)
{
    for (const char *word = text; (word = find_word(text, word, "main")); word++) {
        const char *end = back_over(text, word, " \t\r\n");
        if (end - text >= 4 && strncmp(end - 4, "void", 4) == 0)
            return true;
    }
    return false;
}

/* `text` follows a '#'. */
static bool read_include(const char *text, IncludeLine *line)
{
    text += strspn(text, " \t");
    if (strncmp(text, "include", strlen("include")) != 0)
        return false;
    text += strlen("include");
    text += strspn(text, " \t");
    if (*text != '"' && *text != '<')
        return false;
    *line = (IncludeLine){text + 1, strcspn(text + 1, *text == '"' ? "\"\r\n" : ">\r\n")};
    return line->path[line->length] == '"' || line->path[line->length] == '>';
}

bool clue_of_include(const char **text, IncludeLine *line)
{
    for (const char *next = *text; (next = strpbrk(next, "#/"));) {
        if (*next == '#' && read_include(next + 1, line)) {
            *text = line->path + line->length;
            return true;
        }
        if (next[0] == '/' && next[1] == '/')
            next += strcspn(next, "\r\n");
        else if (next[0] != '/' || next[1] != '*')
            next++;
        else if ((next = strstr(next + 2, "*/")))
            next += 2;
        else
            break;
    }
    return false;
}
