/* Finds included files where glslang does. "name" is looked for beside the file that includes it,
 * then beside each file further up the chain of includes, then in the -I folders from left to
 * right. <name> is looked for in the -I folders alone. A file is called by the path that reached
 * it, so a header that is linked into two folders finds its own includes in each. */
#ifndef GLSPV_CLI_IO_INCLUDES_H
#define GLSPV_CLI_IO_INCLUDES_H

#include "cli/command/command.h"
#include "cli/io/folder_index.h"
#include "platform/platform.h"

typedef struct KnownFile {
    struct KnownFile *next;
    const char *identity; /* the first name that the compile had for this file */
    char name[];
} KnownFile;

typedef struct IncludeSearch {
    const Command *command;
    const char *source_path; /* of the source being compiled, if its name is not its path */
    /* Optional: the sources being compiled and their files, which may be included too. */
    const glspv_source *sources;
    const FileContents *source_files;
    size_t source_count;
    char **chain; /* by depth, the folder of each file being read */
    size_t chain_length;
    size_t miss_count; /* of tries in the -I folders */
    FolderIndex index;
    KnownFile *known_files, *last_known_file; /* in the order of first inclusion */
    KeyTable by_name;                         /* holds the known files */
    KeyTable first_names;                     /* by identity */
    char *found_path;
    const FileContents *found;
    char error[256];
} IncludeSearch;

/* Returns the command's options, with their #include directives answered by the search. */
glspv_options include_search_start(IncludeSearch *search, const Command *command);
void include_search_destroy(IncludeSearch *search);

#endif
