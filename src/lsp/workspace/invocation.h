/* A command line of a project, read by the command's own parser. It is never carried out, so what
 * it says of outputs and programs has no effect. */
#ifndef GLSPV_LSP_WORKSPACE_INVOCATION_H
#define GLSPV_LSP_WORKSPACE_INVOCATION_H

#include "cli/dispatch/command_line.h"
#include "lsp/workspace/files.h"

typedef struct Invocation {
    Command command;
    StringArray line;  /* with the arguments of any @file in its place */
    char *folder;      /* where relative paths start */
    Reads *reads;      /* gets each file that the command's code asks for */
    File *last_read;   /* NULL if that path led nowhere */
    Findings findings; /* the parser's complaints */

    Workspace workspace;
    FileCache cache;
    Ledger ledger;
    FileContents contents;
    TextBuffer printed;
} Invocation;

/* `line` starts with a program and ends with NULL. False if the line is wrong. Either way, destroy
 * the invocation, which may not move. */
bool invocation_parse(Invocation *invocation, char *const *line, const char *folder, Reads *reads);

/* Makes one that only reads files and complains, as `text_file_read` needs. */
void invocation_start(Invocation *invocation, const char *folder, Reads *reads);

void invocation_destroy(Invocation *invocation);

/* One way in which a project compiles a shader. */
typedef struct Recipe {
    StringArray line;
    char *folder;
    bool is_command; /* of a build; otherwise its one input only stands for the shader */
    size_t input;    /* which of the line's is the shader, or its folder */
} Recipe;

typedef struct Recipes {
    Recipe *items;
    size_t count;
} Recipes;

enum { MAX_PERMUTATIONS = 1024 };

/* Adds a copy of the recipe for each combination, until the list has `limit`. False if there are
 * more than MAX_PERMUTATIONS, of which it takes the first. */
bool recipes_add_permutations(Recipes *recipes, Recipe recipe, StringList permutations,
                              size_t limit);

void recipes_destroy(Recipes *recipes);

/* What -S or -fshader-stage says of the recipe's shader. */
glspv_stage invocation_stage(const Invocation *invocation, bool is_command, size_t input);

#endif
