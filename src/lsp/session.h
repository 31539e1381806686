/* One client, from `initialize` to `exit`. */
#ifndef GLSPV_LSP_SESSION_H
#define GLSPV_LSP_SESSION_H

#include "lsp/protocol/channel.h"

/* As `lsp_serve`, on any wire. */
bool session_run(Wire wire);

#endif
