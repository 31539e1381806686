#include "compat/glslang/includes.h"

#include "platform/platform.h"

#include <stdlib.h>
#include <string.h>

static void release_programs_answer(const void *owner, void *answer)
{
    const Input *input = owner;
    if (input->release_include)
        input->release_include(input->include_user, answer);
}

static void release_own_answer(const void *owner, void *answer)
{
    (void)owner;
    IncludeAnswer *file = answer;
    free((void *)file->name);
    free((void *)file->text);
    free(file);
}

static bool has_callbacks(const Input *input)
{
    return input->find_in_quotes || input->find_in_brackets;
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

Includer includer_create(const Input *input, TextBuffer *files)
{
    HeldIncludes held = {
        .release = has_callbacks(input) ? release_programs_answer : release_own_answer,
        .owner = input,
    };
    Includer includer = {.input = input, .held = held, .files = files};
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

/* NULL if no file of that name can be read in the folder of `neighbour`. */
static IncludeAnswer *read_beside(const char *neighbour, const char *name)
{
    TextBuffer path = {0};
    if (!platform_is_absolute(name))
        buffer_append(&path, neighbour, (size_t)(platform_base_name(neighbour) - neighbour));
    buffer_append_text(&path, name);
    for (size_t i = 0; i < path.length; i++) {
        if (path.bytes[i] == '\\')
            path.bytes[i] = '/';
    }
    IncludeAnswer *answer = path.is_out_of_memory ? NULL : malloc(sizeof *answer);
    FileContents file;
    if (answer && platform_read_file(path.bytes, &file) == 0) {
        *answer = (IncludeAnswer){path.bytes, file.bytes, file.length};
        return answer;
    }
    free(answer);
    buffer_destroy(&path);
    return NULL;
}

/* Looks beside each file of the chain, from the innermost, and then in the working folder. */
static IncludeAnswer *find_file(const Includer *includer, const char *name)
{
    const IncludeAnswer *const *chain = (const void *)includer->held.answers.bytes;
    for (size_t depth = includer->held.answers.length / sizeof(void *); depth > 0; depth--) {
        IncludeAnswer *answer = read_beside(chain[depth - 1]->name, name);
        if (answer)
            return answer;
    }
    return read_beside("./", name);
}

static char *copy_of(const char *text, size_t length)
{
    TextBuffer copy = {0};
    buffer_append(&copy, text, length);
    return buffer_take(&copy);
}

/* The reference records none that is empty. */
static void gather(Includer *includer, const IncludeAnswer *answer)
{
    TextBuffer *files = includer->files;
    glspv_source file = {.length = answer->text ? answer->length : 0};
    if (file.length == 0 || !add_name(includer, answer->name))
        return;
    file.name = copy_of(answer->name, strlen(answer->name));
    file.text = copy_of(answer->text, file.length);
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
    const Input *input = includer->input;
    IncludeFinder *find = is_in_quotes ? input->find_in_quotes : input->find_in_brackets;
    held_includes_keep(&includer->held, request->depth - 1);
    IncludeAnswer *answer = NULL;
    if (find)
        answer = find(input->include_user, request->path, request->includer, request->depth);
    else if (is_in_quotes && !has_callbacks(input))
        answer = find_file(includer, request->path);
    if (!answer || !held_includes_push(&includer->held, answer))
        return false;
    if (answer->name && *answer->name) {
        gather(includer, answer);
        *result = (glspv_include_result){
            .name = answer->name, .text = answer->text, .length = answer->length};
        return true;
    }
    if (answer->text) {
        buffer_truncate(&includer->reason, 0);
        buffer_append(&includer->reason, answer->text, answer->length);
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
