/* Puts the command's search for includes to the editor's texts. The library is told each file's one
 * name, while the search goes on from the path that reached it. */
#include "lsp/workspace/shader.h"

#include "lsp/protocol/allocation.h"
#include "lsp/workspace/clues.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_INCLUDE_DEPTH = 200 }; /* as in the library */

static Inclusion *find_inclusion(const Shader *shader, const File *file)
{
    return key_table_find(&shader->inclusions, (Key){&file, sizeof file});
}

static void note_inclusion(Shader *shader, const glspv_include_request *request, File *includer,
                           const char *path)
{
    File *file = shader->invocation.last_read;
    Inclusion *inclusion = must_have(
        key_table_obtain(&shader->inclusions, (Key){&file, sizeof file}, sizeof *inclusion));
    inclusion->file = file;
    free(inclusion->path);
    inclusion->path = copy_of(path);
    if (shader->is_compiling && !inclusion->includer && file != shader->file) {
        inclusion->includer = includer;
        inclusion->written = copy_of(request->path);
    }
}

bool shader_answer_include(void *user, const glspv_include_request *request,
                           glspv_include_result *result)
{
    Shader *shader = user;
    const Inclusion *includer =
        find_inclusion(shader, files_find(shader->reads.files, request->includer));
    glspv_include_request by_path = *request;
    by_path.includer = includer && request->depth > 1 ? includer->path : shader->path;
    bool is_found =
        shader->search_options.include(shader->search_options.include_user, &by_path, result);
    File *file = shader->invocation.last_read;
    if (is_found) {
        note_inclusion(shader, request, includer ? includer->file : shader->file, result->name);
        result->name = result->identity = file->name;
    } else if (file && file->error == ENOTSUP) {
        result->error = "it is a pipe or a device, which the language server does not read";
    } else if (file && file->error == EFBIG) {
        result->error = "it exceeds the language server's limit of 64 MiB";
    }
    return is_found;
}

static void release_inclusion(void *value)
{
    Inclusion *inclusion = value;
    free(inclusion->path);
    free(inclusion->written);
}

void shader_forget_inclusions(Shader *shader)
{
    key_table_destroy(&shader->inclusions, release_inclusion);
}

const Inclusion *shader_inclusion(const Shader *shader, const File *file)
{
    const Inclusion *inclusion = find_inclusion(shader, file);
    return inclusion && inclusion->includer ? inclusion : NULL;
}

typedef struct Gathering {
    Shader *shader;
    KeyTable *names;
    KeyTable entered;
} Gathering;

static void gather(Gathering *gathering, const char *name, const char *text, uint32_t depth)
{
    for (IncludeLine line; depth <= MAX_INCLUDE_DEPTH && clue_of_include(&text, &line);) {
        char *path = copy_of_part(line.path, line.length);
        glspv_include_request request = {path, name, line.path[-1] == '<', depth};
        glspv_include_result result = {0};
        bool is_found = shader_answer_include(gathering->shader, &request, &result);
        free(path);
        if (!is_found || !result.name)
            continue;
        Key key = {result.name, strlen(result.name)};
        if (key_table_find(&gathering->entered, key))
            continue;
        must_have(key_table_obtain(&gathering->entered, key, 0));
        must_have(key_table_obtain(gathering->names, key, 0));
        gather(gathering, result.name, result.text, depth + 1);
    }
}

void shader_gather_includes(Shader *shader, KeyTable *names)
{
    Gathering gathering = {.shader = shader, .names = names};
    if (shader->options.preamble)
        gather(&gathering, shader->source.name, shader->options.preamble, 1);
    gather(&gathering, shader->source.name, shader->source.text, 1);
    key_table_destroy(&gathering.entered, NULL);
}
