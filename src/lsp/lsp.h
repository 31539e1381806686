/* The language server. docs/language-server.md says what it does.
 *
 *     protocol    messages, positions and URIs: all that is JSON-RPC or LSP, and nothing of GLSL
 *     workspace   open documents, files on disk, a project's flags, and who includes whom
 *     features    a handler for each method, between the protocol and src/assist
 *
 * It has one thread. It reads a message, answers it, and checks the documents that have changed
 * once no more input waits. */
#ifndef GLSPV_LSP_LSP_H
#define GLSPV_LSP_LSP_H

#include <stdbool.h>

/* Serves standard input and output until the client leaves. False unless it has shut down first. */
bool lsp_serve(void);

#endif
