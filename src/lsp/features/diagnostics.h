/* Tells the client what the checks have found. */
#ifndef GLSPV_LSP_FEATURES_DIAGNOSTICS_H
#define GLSPV_LSP_FEATURES_DIAGNOSTICS_H

#include "lsp/protocol/channel.h"
#include "lsp/workspace/project.h"

/* Sends those of each file that differ from `*published`, which has an array for each URI and is
 * replaced; and those of each document that was opened or edited, even if they are the same. */
void diagnostics_publish(Project *project, Channel *channel, json_t **published);

#endif
