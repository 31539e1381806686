/* The texts of files: the editor's where they are open, and otherwise the disk's. A file stays in
 * memory as long as it is open or something depends on it. */
#ifndef GLSPV_LSP_WORKSPACE_FILES_H
#define GLSPV_LSP_WORKSPACE_FILES_H

#include "lsp/protocol/lines.h"
#include "platform/watching.h"
#include "support/key_table.h"

enum { MAX_TEXT_SIZE = 64 << 20 };

typedef struct File {
    Lines lines;
    uint64_t revision; /* no other text of any file has had it */
    size_t holders;

    /* While it is open */
    char *uri; /* as the client spells it; NULL when closed */
    int64_t version;

    /* While it is closed */
    int error; /* why it has no text; ENOTSUP for a pipe or a device */
    FileStamp stamp;
    uint64_t round;

    char name[]; /* its real path, or the URI of a document that has none to itself */
} File;

/* Zeroed, it is empty. */
typedef struct Files {
    KeyTable by_name, routes;
    struct {
        File **items;
        size_t count;
    } open;
    uint64_t revision, round;
} Files;

/* Within a round, the disk is asked about each path only once, so no text changes by itself. */
static inline void files_start_round(Files *files)
{
    files->round++;
}

/* Once all are closed, and all reads are cleared. */
void files_destroy(Files *files);

/* NULL unless it is in memory. */
File *files_find(const Files *files, const char *name);

/* `path` is NULL unless the URI is a file's. */
File *files_open(Files *files, const char *uri, const char *path, const char *text, size_t length);
void files_edit(Files *files, File *file, uint32_t start, uint32_t end, const char *text,
                size_t length);
void files_close(Files *files, File *file);

/* The paths that something was made from, and those that it tried in vain. Start one with
 * `Reads reads = {.files = files}`. */
typedef struct Reads {
    Files *files;
    struct {
        struct Read *items;
        size_t count;
    } list;
    KeyTable known;
} Reads;

/* Returns 0 or an `errno` value. The file lasts until the reads are cleared. */
int reads_add(Reads *reads, const char *path, File **file);

typedef enum Freshness { AS_LAST_SEEN, AS_ON_DISK } Freshness;

/* Whether any of the paths would now give something else. */
bool reads_are_stale(Reads *reads, Freshness freshness);

bool reads_have(const Reads *reads, const File *file);
void reads_clear(Reads *reads);

#endif
