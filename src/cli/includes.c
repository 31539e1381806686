#include "cli/includes.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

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
    int error = file_cache_read(search->files, search->found_path, &search->found);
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

static int find_as_glslc(IncludeSearch *search, const glspv_include_request *request)
{
    size_t length = (size_t)(platform_base_name(request->includer) - request->includer);
    int error = request->is_system
                    ? ENOENT
                    : try_folder_as_glslc(search, request->includer, length, request->path);
    for (size_t i = 0; i < search->folders.count && error == ENOENT; i++) {
        const char *folder = search->folders.items[i];
        error = try_folder_as_glslc(search, folder, strlen(folder), request->path);
    }
    return error;
}

static int find(IncludeSearch *search, const glspv_include_request *request)
{
    if (!update_chain(search, request))
        return ENOMEM;
    if (platform_is_absolute(request->path))
        return try_folder(search, NULL, request->path);
    if (search->follows_glslc)
        return find_as_glslc(search, request);
    int error = ENOENT;
    for (size_t i = request->is_system ? 0 : search->chain_length; i > 0 && error == ENOENT; i--)
        error = try_folder(search, search->chain[i - 1], request->path);
    for (size_t i = 0; i < search->folders.count && error == ENOENT; i++)
        error = try_folder(search, search->folders.items[i], request->path);
    return error;
}

/* A file keeps the first path that led to it, or #pragma once would take it for another. NULL when
 * out of memory. */
static const char *name_of_found_file(IncludeSearch *search)
{
    FileIdentity identity = search->found->identity;
    KnownFile **end = &search->known_files;
    for (; *end; end = &(*end)->next) {
        const KnownFile *file = *end;
        if (file->identity.device == identity.device && file->identity.number == identity.number)
            return file->name;
    }
    size_t size = strlen(search->found_path) + 1;
    KnownFile *file = malloc(sizeof *file + size);
    if (!file)
        return NULL;
    file->next = NULL;
    file->identity = identity;
    *end = file;
    return memcpy(file->name, search->found_path, size);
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
    result->name = error ? NULL : name_of_found_file(search);
    if (!result->name) {
        result->error = explain(search, request, error ? error : ENOMEM);
        return false;
    }
    result->text = search->found->bytes;
    result->length = search->found->length;
    return true;
}

glspv_options include_search_start(IncludeSearch *search, const Command *command)
{
    *search = (IncludeSearch){
        .folders = command->include_folders,
        .files = command->workspace->included_files,
        .follows_glslc = command->personality == PERSONALITY_GLSLC,
    };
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
    while (search->known_files) {
        KnownFile *file = search->known_files;
        search->known_files = file->next;
        free(file);
    }
}
