/* Absolute paths with '/' between their names. Results are from malloc. */
#ifndef GLSPV_LSP_WORKSPACE_PATHS_H
#define GLSPV_LSP_WORKSPACE_PATHS_H

/* An absolute `name` needs no folder. */
char *path_join(const char *folder, const char *name);

/* The folder that holds it, with a slash at its end; NULL for the top. */
char *path_folder(const char *path);

/* The one name of a file, whichever links lead to it. Neither it nor its folder need exist. */
char *path_real(const char *path);

/* The rest of `path` after a folder that ends in a slash; NULL if it lies elsewhere. */
const char *path_below(const char *folder, const char *path);

#endif
