/* What the files of a folder say of how to compile the shaders in it and below it. */
#ifndef GLSPV_LSP_WORKSPACE_SETTINGS_H
#define GLSPV_LSP_WORKSPACE_SETTINGS_H

#include "lsp/workspace/invocation.h"

#define FLAGS_FILE_NAME "glspv.flags"
#define DATABASE_NAME "compile_commands.json"

/* The input of a line that is made of rules. */
#define STAND_IN_INPUT "shader.vert"

typedef struct Rule {
    char *pattern;
    StringArray flags;
    StringArray permutations; /* the values of its --permute flags */
    bool gives_stage;
} Rule;

typedef struct Mistake {
    File *file;
    uint32_t line; /* from 0 */
    glspv_severity severity;
    char *message;
} Mistake;

typedef struct Settings {
    char *folder; /* with a slash at its end */
    struct Settings *above;
    size_t holders;
    Reads reads;

    bool has_preamble; /* in any rule or command, which may then include a file */
    char *program;     /* whose flags the rules have; NULL for glspv */
    struct {
        Rule *items;
        size_t count;
    } rules;

    Recipes commands;
    KeyTable uses;      /* of those, by the real path of an input */
    StringArray inputs; /* those paths */

    struct {
        Mistake *items;
        size_t count;
    } mistakes;
} Settings;

/* Those that are in use. Start one with `Shelf shelf = {.files = files}`. */
typedef struct Shelf {
    Files *files;
    Settings **items;
    size_t count;
} Shelf;

/* Those of a folder, which lead to those above it. */
Settings *shelf_hold(Shelf *shelf, const char *folder);
void shelf_release(Shelf *shelf, Settings *settings);

/* Reads again those whose files have changed, and returns whether there were any. */
bool shelf_update(Shelf *shelf, Freshness freshness);

/* Whether the file holds settings, and so is no shader. */
bool shelf_has_file(const Shelf *shelf, const File *file);

/* Whether a rule gives the file at this path a stage. */
bool shelf_gives_stage(const Shelf *shelf, const char *path);

/* Adds at most `limit` from the nearest settings that know the file, and returns whether any do.
 * `name` is its real path. */
bool settings_find(const Settings *settings, const char *path, const char *name, size_t limit,
                   Recipes *recipes);

#endif
