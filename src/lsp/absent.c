/* What stands in for the server in a build without Jansson. */
#include "lsp/lsp.h"

#include <stdio.h>

bool lsp_serve(void)
{
    fputs("glspv: error: this build has no language server; install Jansson (Debian: "
          "libjansson-dev), and configure and build glspv again\n",
          stderr);
    return false;
}
