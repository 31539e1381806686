/* The patterns of glspv.flags, which docs/language-server.md describes. */
#ifndef GLSPV_LSP_WORKSPACE_GLOB_H
#define GLSPV_LSP_WORKSPACE_GLOB_H

#include <stdbool.h>

/* What is wrong with a pattern, or NULL. */
const char *glob_fault(const char *pattern);

/* The pattern has no fault, and the path starts in the pattern's folder. */
bool glob_matches(const char *pattern, const char *path);

#endif
