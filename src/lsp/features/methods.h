/* Declares the handlers. */
#ifndef GLSPV_LSP_FEATURES_METHODS_H
#define GLSPV_LSP_FEATURES_METHODS_H

#include "lsp/features/call.h"

/* A handler may serve several methods. */
// NOLINTBEGIN(readability-redundant-declaration)
#define REQUEST(method, handler, ...) Handler handler;
#define NOTIFICATION REQUEST
#include "lsp/features/methods.def"
#undef NOTIFICATION
#undef REQUEST
// NOLINTEND(readability-redundant-declaration)

#endif
