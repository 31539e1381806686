/* Answers the library's requests for included files. */
#include "cli/io/includes.h"
#include "cli/io/file_cache.h"
#include "cli/io/ledger.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Listing the -I folders costs more than the misses of any usual shader. */
enum { MISSES_BEFORE_INDEX = 4096 };

/* NULL when out of memory. */
static char *folder_of(const char *path)
{
    size_t length = (size_t)(platform_base_name(path) - path);
    const char *folder = length ? path : ".";
    length = length ? length - 1 : 1;
    char *copy = calloc(length + 1, 1);
    return copy ? memcpy(copy, folder, length) : NULL;
}

/* Backslashes in `name` part folders too, since shaders come from Windows. NULL when out of memory.
 */
static char *join(const char *folder, const char *name)
{
    size_t start = folder ? strlen(folder) + 1 : 0;
    size_t size = strlen(name) + 1;
    char *path = malloc(start + size);
    if (!path)
        return NULL;
    if (folder) {
        memcpy(path, folder, start - 1);
        path[start - 1] = '/';
    }
    memcpy(path + start, name, size);
    for (char *backslash = path + start; (backslash = strchr(backslash, '\\'));)
        *backslash = '/';
    return path;
}

static void shorten_chain(IncludeSearch *search, size_t length)
{
    while (search->chain_length > length)
        free(search->chain[--search->chain_length]);
}

/* Makes the chain end with the request's includer. False when out of memory. */
static bool update_chain(IncludeSearch *search, const glspv_include_request *request)
{
    shorten_chain(search, request->depth - 1);
    char **chain = realloc(search->chain, (search->chain_length + 1) * sizeof *chain);
    if (!chain)
        return false;
    search->chain = chain;
    bool is_source = request->depth == 1 && search->source_path;
    char *folder = folder_of(is_source ? search->source_path : request->includer);
    if (folder)
        chain[search->chain_length++] = folder;
    return folder != NULL;
}

/* ENOENT means that the search should go on. A file that is there but unreadable ends it. */
static int try_folder(IncludeSearch *search, const char *folder, const char *name)
{
    free(search->found_path);
    search->found_path = join(folder, name);
    if (!search->found_path)
        return ENOMEM;
    int error = file_cache_read(search->command->workspace->included_files, search->found_path,
                                &search->found);
    return error == ENOTDIR || error == EISDIR ? ENOENT : error;
}

/* The folder that glslc joins to a name is empty for the working one, and ends in one slash. */
static int try_folder_as_glslc(IncludeSearch *search, const char *folder, size_t length,
                               const char *name)
{
    if (length == 0)
        return try_folder(search, NULL, name);
    length -= folder[length - 1] == '/';
    char *copy = calloc(length + 1, 1);
    int error = copy ? try_folder(search, memcpy(copy, folder, length), name) : ENOMEM;
    free(copy);
    return error;
}

static bool follows_glslc(const IncludeSearch *search)
{
    return search->command->personality == PERSONALITY_GLSLC;
}

static int try_listed_folder(IncludeSearch *search, size_t position, const char *name)
{
    const char *folder = search->command->include_folders.items[position];
    int error = follows_glslc(search) ? try_folder_as_glslc(search, folder, strlen(folder), name)
                                      : try_folder(search, folder, name);
    search->miss_count += error == ENOENT;
    return error;
}

static int try_indexed_folders(IncludeSearch *search, const char *name)
{
    char *path = join(NULL, name);
    if (!path)
        return ENOMEM;
    FolderSet set = folder_index_find(&search->index, search->command->include_folders, path);
    free(path);
    int error = ENOENT;
    for (size_t i = 0; i < set.count && error == ENOENT; i++)
        error = try_listed_folder(search, set.items[i], name);
    return error;
}

/* glslc looks no further up the chain. */
static int try_beside_includers(IncludeSearch *search, const glspv_include_request *request)
{
    if (follows_glslc(search)) {
        size_t length = (size_t)(platform_base_name(request->includer) - request->includer);
        return try_folder_as_glslc(search, request->includer, length, request->path);
    }
    int error = ENOENT;
    for (size_t i = search->chain_length; i > 0 && error == ENOENT; i--)
        error = try_folder(search, search->chain[i - 1], request->path);
    return error;
}

static int find(IncludeSearch *search, const glspv_include_request *request)
{
    if (!update_chain(search, request))
        return ENOMEM;
    if (platform_is_absolute(request->path))
        return try_folder(search, NULL, request->path);
    int error = request->is_system ? ENOENT : try_beside_includers(search, request);
    if (error == ENOENT && search->miss_count >= MISSES_BEFORE_INDEX)
        error = try_indexed_folders(search, request->path);
    for (size_t i = 0; i < search->command->include_folders.count && error == ENOENT; i++)
        error = try_listed_folder(search, i, request->path);
    return error;
}

/* NULL when out of memory. */
static const char *first_name_of(IncludeSearch *search, const FileIdentity *identity,
                                 const char *name)
{
    if (!identity_is_known(*identity))
        return name;
    const char **first =
        key_table_obtain(&search->first_names, (Key){identity, sizeof *identity}, sizeof *first);
    if (first && !*first)
        *first = name;
    return first ? *first : NULL;
}

/* NULL when out of memory. */
static const KnownFile *remember_found_file(IncludeSearch *search)
{
    for (size_t i = 0; i < search->source_count && !search->known_files; i++)
        first_name_of(search, &search->source_files[i].identity, search->sources[i].name);
    Key path = {search->found_path, strlen(search->found_path) + 1};
    KnownFile *file = key_table_obtain(&search->by_name, path, sizeof *file + path.length);
    if (!file || file->identity)
        return file;
    memcpy(file->name, path.bytes, path.length);
    file->identity = first_name_of(search, &search->found->identity, file->name);
    if (!file->identity)
        return NULL;
    *(search->known_files ? &search->last_known_file->next : &search->known_files) = file;
    search->last_known_file = file;
    ledger_note_read(search->command, file->name, search->found->identity);
    return file;
}

static const char *explain(IncludeSearch *search, const glspv_include_request *request, int error)
{
    if (error == ENOENT && !platform_is_absolute(request->path))
        return request->is_system ? "it is in none of the -I folders"
                                  : "it is neither beside this file nor in an -I folder";
    if (error == ENOENT || error == ENOMEM)
        return strerror(error);
    snprintf(search->error, sizeof search->error, "%s: %s", strerror(error), search->found_path);
    return search->error;
}

static bool answer_request(void *user, const glspv_include_request *request,
                           glspv_include_result *result)
{
    IncludeSearch *search = user;
    int error = find(search, request);
    const KnownFile *file = error ? NULL : remember_found_file(search);
    if (!file) {
        result->error = explain(search, request, error ? error : ENOMEM);
        return false;
    }
    result->name = file->name;
    result->identity = file->identity;
    result->text = search->found->bytes;
    result->length = search->found->length;
    return true;
}

glspv_options include_search_start(IncludeSearch *search, const Command *command)
{
    *search = (IncludeSearch){.command = command};
    glspv_options options = command->options;
    options.include = answer_request;
    options.include_user = search;
    return options;
}

void include_search_destroy(IncludeSearch *search)
{
    free(search->found_path);
    shorten_chain(search, 0);
    free(search->chain);
    folder_index_destroy(&search->index);
    key_table_destroy(&search->by_name, NULL);
    key_table_destroy(&search->first_names, NULL);
}
