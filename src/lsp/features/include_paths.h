/* Completion in the path of an #include. */
#ifndef GLSPV_LSP_FEATURES_INCLUDE_PATHS_H
#define GLSPV_LSP_FEATURES_INCLUDE_PATHS_H

#include "lsp/features/call.h"

/* The CompletionList for the part of the path that holds `offset`, in the call's document. */
json_t *list_include_paths(Call *call, Lines *lines, const glspv_completion *path, uint32_t offset);

#endif
