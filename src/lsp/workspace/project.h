/* All that the server knows: the client's folders, its open documents, and their checks. */
#ifndef GLSPV_LSP_WORKSPACE_PROJECT_H
#define GLSPV_LSP_WORKSPACE_PROJECT_H

#include "assist/subject.h"
#include "lsp/workspace/settings.h"
#include "lsp/workspace/shader.h"

#include <jansson.h>

/* A folder as the client spells it. All three end in a slash. */
typedef struct Folder {
    char *uri, *path, *real_path;
    Settings *settings;
} Folder;

/* What a check has found. */
typedef struct Report {
    json_t *diagnostics; /* an array for each URI */
    json_t *fixes;       /* of objects with a "uri", a "diagnostic", a "title" and "changes" */
} Report;

typedef struct Document {
    File *file;
    char *path; /* where it is, or for one that is no file, where it is taken to be */
    bool is_on_disk;
    Folder folder; /* that holds it; perhaps without a URI */
    Reads reads;   /* hold the file of one that is closed */

    Shader *own;            /* the document as a shader; NULL until it is checked */
    Shader *host;           /* a shader that includes it, if it is a header */
    struct Document *cover; /* or a document that does, whose report then speaks for it */
    bool has_sought_host, is_checked;
    Report report;
    bool is_unpublished;
} Document;

typedef struct Project {
    Files files;
    Shelf shelf;
    struct {
        Folder *items;
        size_t count;
    } roots;
    struct {
        Document **items;
        size_t count;
    } documents;
    Document *visitor; /* a closed file that the client has last asked about; or NULL */
    KeyTable glances;  /* see survey.c */

    Encoding encoding;
    bool shows_related; /* the client shows the related information of a diagnostic */

    CompilerPair checkers;
    uint64_t check_count;
    bool has_unseen_change; /* a document means something else, though its text is the same */

    Compiler analyzer;
    Subject subject;
    const Document *subject_document; /* NULL if there is no subject */
    uint64_t subject_check_count;
} Project;

/* It may not move. */
void project_start(Project *project);
void project_destroy(Project *project);

/* These ignore a URI that is no file's. */
void project_add_root(Project *project, const char *uri);
void project_remove_root(Project *project, const char *uri);

/* The outermost root that holds the path, or NULL. */
const Folder *project_root_of(const Project *project, const char *path);

/* An open document, by any spelling of its URI; or NULL. */
Document *project_find(Project *project, const char *uri);

/* Replaces any that is open. */
Document *project_open(Project *project, const char *uri, const char *text, size_t length);
void project_close(Project *project, Document *document);

/* The document of a URI, open or not, checked. NULL if it cannot be read. */
Document *project_consult(Project *project, const char *uri);

/* The URI of a file's name, as the client is likely to spell it. */
json_t *project_uri(const Project *project, const char *name);

/* At most `limit` ways to compile a file, and perhaps none. `settings` are those of its folder. */
Recipes project_recipes(const Project *project, const Settings *settings, const char *path,
                        const char *name, size_t limit);

Shader *project_make_shader(Project *project, const char *path, File *document,
                            const Recipe *recipe);

/* checks.c */

/* Reads again the settings that have changed. All documents are then unchecked. */
void project_update_settings(Project *project, Freshness freshness);

/* Checks again each document that has changed, or depends on what has. */
void project_check(Project *project, Freshness freshness);

/* Likewise as far as this one needs, with its files as they are on disk. */
void project_check_document(Project *project, Document *document);

/* Drops the shaders of a document, which is then checked anew. */
void project_uncheck(Project *project, Document *document);

/* Lets the headers that no shader was found to include look again. */
void project_expect_hosts(Project *project);

/* The shader that gives a checked document its meaning; NULL for a file of settings. */
Shader *document_shader(const Document *document);

#endif
