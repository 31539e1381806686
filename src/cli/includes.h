/* Finds included files where the reference does. "name" is looked for beside the file that includes
 * it, then beside each file further up the chain of includes, then in the -I folders from left to
 * right. <name> is looked for in the -I folders alone. */
#ifndef GLSPV_CLI_INCLUDES_H
#define GLSPV_CLI_INCLUDES_H

#include "cli/command.h"
#include "platform/platform.h"

typedef struct KnownFile {
    struct KnownFile *next;
    FileIdentity identity;
    char name[];
} KnownFile;

typedef struct IncludeSearch {
    StringList folders;
    FileCache *files;
    const char *source_path; /* of the source being compiled, if its name is not its path */
    bool follows_glslc;      /* which looks no further up the chain, and spells paths its own way */
    char **chain;            /* by depth, the folder of each file being read */
    size_t chain_length;
    KnownFile *known_files; /* in the order of first inclusion */
    char *found_path;
    const FileContents *found;
    char error[256];
} IncludeSearch;

/* Returns the command's options, with their #include directives answered by the search. */
glspv_options include_search_start(IncludeSearch *search, const Command *command);
void include_search_destroy(IncludeSearch *search);

#endif
