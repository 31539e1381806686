#include "compat/glslang/includes.h"

#include <stdlib.h>
#include <string.h>

static void release(const void *owner, void *answer)
{
    const Pass *pass = owner;
    if (pass->includer.free_include_result)
        pass->includer.free_include_result(pass->include_user, answer);
}

/* Returns whether the name is new. */
static bool add_name(Includer *includer, const char *name)
{
    size_t count = includer->names.count;
    includer->files->is_out_of_memory |=
        !key_table_obtain(&includer->names, (Key){name, strlen(name)}, 0);
    return includer->names.count > count;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const glspv_source *)a)->name, ((const glspv_source *)b)->name);
}

Includer includer_create(const Pass *pass, TextBuffer *files)
{
    Includer includer = {.pass = pass, .held = {.release = release, .owner = pass}, .files = files};
    const glspv_source *earlier = (const void *)files->bytes;
    for (size_t i = 0; i < files->length / sizeof *earlier; i++)
        add_name(&includer, earlier[i].name);
    return includer;
}

void includer_destroy(Includer *includer)
{
    const TextBuffer *files = includer->files;
    if (files->length > 0)
        qsort(files->bytes, files->length / sizeof(glspv_source), sizeof(glspv_source),
              compare_names);
    key_table_destroy(&includer->names, NULL);
    held_includes_free(&includer->held);
    buffer_destroy(&includer->reason);
}

static char *copy_of(const char *text, size_t length)
{
    TextBuffer copy = {0};
    buffer_append(&copy, text, length);
    return buffer_take(&copy);
}

/* glslang records none that is empty. */
static void gather(Includer *includer, const glsl_include_result_t *answer)
{
    TextBuffer *files = includer->files;
    glspv_source file = {.length = answer->header_data ? answer->header_length : 0};
    if (file.length == 0 || !add_name(includer, answer->header_name))
        return;
    file.name = copy_of(answer->header_name, strlen(answer->header_name));
    file.text = copy_of(answer->header_data, file.length);
    files->is_out_of_memory |= !file.name || !file.text;
    buffer_append(files, &file, sizeof file);
    if (files->is_out_of_memory) {
        free((void *)file.name);
        free((void *)file.text);
    }
}

static bool ask(Includer *includer, const glspv_include_request *request, bool is_in_quotes,
                glspv_include_result *result)
{
    const Pass *pass = includer->pass;
    glsl_include_local_func find =
        is_in_quotes ? pass->includer.include_local : pass->includer.include_system;
    held_includes_keep(&includer->held, request->depth - 1);
    glsl_include_result_t *answer =
        find ? find(pass->include_user, request->path, request->includer, request->depth) : NULL;
    if (!answer || !held_includes_push(&includer->held, answer))
        return false;
    if (answer->header_name && *answer->header_name) {
        gather(includer, answer);
        *result = (glspv_include_result){.name = answer->header_name,
                                         .text = answer->header_data,
                                         .length = answer->header_length};
        return true;
    }
    if (answer->header_data) {
        buffer_truncate(&includer->reason, 0);
        buffer_append(&includer->reason, answer->header_data, answer->header_length);
        result->error = buffer_text(&includer->reason);
    }
    return false;
}

bool includer_find(void *user, const glspv_include_request *request, glspv_include_result *result)
{
    return (!request->is_system && ask(user, request, true, result)) ||
           ask(user, request, false, result);
}

void included_files_destroy(TextBuffer *files)
{
    const glspv_source *sources = (const void *)files->bytes;
    for (size_t i = 0; i < files->length / sizeof *sources; i++) {
        free((void *)sources[i].name);
        free((void *)sources[i].text);
    }
    buffer_destroy(files);
}
