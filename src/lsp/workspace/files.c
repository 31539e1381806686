/* Paths lead to files by routes. Both are counted, and go when nothing holds them. */
#include "lsp/workspace/files.h"

#include "lsp/protocol/allocation.h"
#include "lsp/workspace/paths.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef struct Route {
    File *file;            /* NULL if nothing is there */
    int error;             /* why not */
    FileIdentity identity; /* of what the path led to when it was resolved */
    uint64_t round;
    size_t holders;
    char path[];
} Route;

typedef struct Read {
    Route *route;
    File *file; /* held too, since the route may come to lead elsewhere */
    uint64_t revision;
} Read;

static Key key_of(const char *text)
{
    return (Key){text, strlen(text) + 1};
}

void files_destroy(Files *files)
{
    key_table_destroy(&files->by_name, NULL);
    key_table_destroy(&files->routes, NULL);
    free(files->open.items);
}

File *files_find(const Files *files, const char *name)
{
    return key_table_find(&files->by_name, key_of(name));
}

static File *hold_file(Files *files, const char *name)
{
    Key key = key_of(name);
    File *file = must_have(key_table_obtain(&files->by_name, key, sizeof *file + key.length));
    if (file->holders++ == 0)
        memcpy(file->name, name, key.length);
    return file;
}

static void release_file(Files *files, File *file)
{
    if (!file || --file->holders > 0)
        return;
    lines_destroy(&file->lines);
    key_table_remove(&files->by_name, key_of(file->name));
}

/* Open files */

File *files_open(Files *files, const char *uri, const char *path, const char *text, size_t length)
{
    char *real = path ? path_real(path) : NULL;
    const File *known = real ? files_find(files, real) : NULL;
    /* Through a link, an editor can hold two texts of one file. */
    File *file = hold_file(files, !real || (known && known->uri) ? uri : real);
    free(real);
    lines_adopt(&file->lines, copy_of_part(text, length), length, false);
    file->uri = copy_of(uri);
    file->error = 0;
    file->revision = ++files->revision;
    PUSH(files->open, file);
    return file;
}

void files_edit(Files *files, File *file, uint32_t start, uint32_t end, const char *text,
                size_t length)
{
    lines_replace(&file->lines, start, end, text, length);
    file->revision = ++files->revision;
}

void files_close(Files *files, File *file)
{
    size_t index = 0;
    while (files->open.items[index] != file)
        index++;
    files->open.items[index] = files->open.items[--files->open.count];
    free(file->uri);
    file->uri = NULL;
    lines_destroy(&file->lines);
    file->error = ENOENT;
    file->stamp = (FileStamp){.is_fresh = true};
    file->revision = ++files->revision;
    release_file(files, file);
}

/* Files on disk */

/* Opening a pipe would wait for a writer, and so can reading a file of /proc, whose size is 0. */
static int read_disk(const char *path, const FileStamp *stamp, FileContents *contents)
{
    if (!stamp->is_regular)
        return stamp->is_folder ? EISDIR : ENOTSUP;
    if (stamp->size > MAX_TEXT_SIZE)
        return EFBIG;
    return stamp->size > 0 ? platform_read_file(path, contents) : 0;
}

static void load(Files *files, File *file, const char *path, const FileStamp *stamp)
{
    if (file->uri ||
        (file->revision && (file->round == files->round || stamp_holds(&file->stamp, stamp))))
        return;
    FileContents contents = {0};
    int error = read_disk(path, stamp, &contents);
    file->stamp = *stamp;
    file->round = files->round;
    if (file->lines.bytes && error == file->error && contents.length == file->lines.length &&
        (!contents.length || memcmp(contents.bytes, file->lines.bytes, contents.length) == 0)) {
        free(contents.bytes);
        return;
    }
    lines_adopt(&file->lines, contents.bytes, contents.length, true);
    file->error = error;
    file->revision = ++files->revision;
}

/* Most paths that an #include tries lead nowhere, and resolving one takes many calls. */
static File *hold_unsaved(Files *files, const char *path)
{
    for (size_t i = 0; i < files->open.count; i++) {
        if (strcmp(platform_base_name(files->open.items[i]->name), platform_base_name(path)) != 0)
            continue;
        char *real = path_real(path);
        const File *known = files_find(files, real);
        File *file = known && known->uri ? hold_file(files, real) : NULL;
        free(real);
        return file;
    }
    return NULL;
}

static void follow(Files *files, Route *route)
{
    if (route->round == files->round)
        return;
    route->round = files->round;
    FileStamp stamp;
    route->error = platform_stamp(route->path, &stamp);
    File *old = route->file;
    if (route->error) {
        route->file = hold_unsaved(files, route->path);
        release_file(files, old);
    } else if (!old || stamp.identity.device != route->identity.device ||
               stamp.identity.number != route->identity.number) {
        char *real = path_real(route->path);
        route->file = hold_file(files, real);
        free(real);
        release_file(files, old);
    }
    route->identity = stamp.identity;
    if (!route->error)
        load(files, route->file, route->path, &stamp);
}

static uint64_t revision_of(const Route *route)
{
    return route->file ? route->file->revision : 0;
}

int reads_add(Reads *reads, const char *path, File **file)
{
    Files *files = reads->files;
    Key key = key_of(path);
    Route *route = must_have(key_table_obtain(&files->routes, key, sizeof *route + key.length));
    if (route->holders == 0) {
        memcpy(route->path, path, key.length);
        route->round = files->round - 1;
    }
    follow(files, route);
    must_have(key_table_obtain(&reads->known, (Key){&route, sizeof route}, 0));
    if (reads->known.count > reads->list.count) {
        route->holders++;
        if (route->file)
            route->file->holders++;
        PUSH(reads->list, (Read){route, route->file, revision_of(route)});
    }
    *file = route->file;
    return route->file ? route->file->error : route->error;
}

bool reads_are_stale(Reads *reads, Freshness freshness)
{
    for (size_t i = 0; i < reads->list.count; i++) {
        const Read *read = &reads->list.items[i];
        if (freshness == AS_ON_DISK)
            follow(reads->files, read->route);
        if (read->revision != revision_of(read->route))
            return true;
    }
    return false;
}

bool reads_have(const Reads *reads, const File *file)
{
    for (size_t i = 0; i < reads->list.count; i++) {
        if (reads->list.items[i].file == file)
            return true;
    }
    return false;
}

void reads_clear(Reads *reads)
{
    for (size_t i = 0; i < reads->list.count; i++) {
        Route *route = reads->list.items[i].route;
        release_file(reads->files, reads->list.items[i].file);
        if (--route->holders > 0)
            continue;
        release_file(reads->files, route->file);
        key_table_remove(&reads->files->routes, key_of(route->path));
    }
    free(reads->list.items);
    key_table_destroy(&reads->known, NULL);
    *reads = (Reads){.files = reads->files};
}
