#include "compat/glslang/includes.h"

#include <stdlib.h>
#include <string.h>

/* What is kept */

static const glspv_source *file_at(const Included *included, size_t index)
{
    return (const glspv_source *)(const void *)included->files.bytes + index;
}

bool included_is_complete(const Included *included)
{
    return !included->copies.is_out_of_memory && !included->files.is_out_of_memory &&
           !included->answers.is_out_of_memory;
}

/* A file that comes again is mostly the same, but an includer may give one name to several. */
static void keep(Included *included, const char *name, const char *text, size_t length)
{
    size_t *latest = key_table_obtain(&included->latest, (Key){name, strlen(name)}, sizeof *latest);
    included->files.is_out_of_memory |= !latest;
    if (!latest || !included_is_complete(included))
        return;
    const glspv_source *before = *latest ? file_at(included, *latest - 1) : NULL;
    if (!before || before->length != length || memcmp(before->text, text, length) != 0) {
        glspv_source file = {keep_text(&included->copies, name, strlen(name)),
                             keep_text(&included->copies, text, length), length,
                             GLSPV_STAGE_UNKNOWN};
        buffer_append(&included->files, &file, sizeof file);
        *latest = included->files.length / sizeof file;
    }
    buffer_append(&included->answers, &(size_t){*latest - 1}, sizeof(size_t));
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const glspv_source *)a)->name, ((const glspv_source *)b)->name);
}

/* Each name once with its last text, unless that is empty; in the order of the names. */
void included_list(const Included *included, TextBuffer *list)
{
    size_t start = list->length, count = 0;
    for (size_t i = 0; i < included->files.length / sizeof(glspv_source); i++) {
        const glspv_source *file = file_at(included, i);
        const size_t *latest =
            key_table_find(&included->latest, (Key){file->name, strlen(file->name)});
        if (file->length > 0 && *latest == i + 1) {
            buffer_append(list, file, sizeof *file);
            count++;
        }
    }
    if (count > 0 && !list->is_out_of_memory)
        qsort(list->bytes + start, count, sizeof(glspv_source), compare_names);
}

void included_destroy(Included *included)
{
    strings_destroy(&included->copies);
    buffer_destroy(&included->files);
    key_table_destroy(&included->latest, NULL);
    buffer_destroy(&included->answers);
}

bool replay_find(void *user, const glspv_include_request *request, glspv_include_result *result)
{
    (void)request;
    Replay *replay = user;
    const TextBuffer *answers = &replay->included->answers;
    if (replay->answer_count == answers->length / sizeof(size_t))
        return false;
    const size_t *indexes = (const void *)answers->bytes;
    const glspv_source *file = file_at(replay->included, indexes[replay->answer_count++]);
    *result =
        (glspv_include_result){.name = file->name, .text = file->text, .length = file->length};
    return true;
}

/* Asking the program */

static void release(const void *owner, void *answer)
{
    const Pass *pass = owner;
    if (pass->includer.free_include_result)
        pass->includer.free_include_result(pass->include_user, answer);
}

Includer includer_create(const Pass *pass, Included *included)
{
    buffer_truncate(&included->answers, 0);
    return (Includer){
        .pass = pass, .held = {.release = release, .owner = pass}, .included = included};
}

void includer_destroy(Includer *includer)
{
    held_includes_free(&includer->held);
    buffer_destroy(&includer->reason);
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
        bool has_text = answer->header_data;
        keep(includer->included, answer->header_name, has_text ? answer->header_data : "",
             has_text ? answer->header_length : 0);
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
