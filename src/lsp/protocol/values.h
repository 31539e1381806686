/* The protocol's common values, from and to JSON. */
#ifndef GLSPV_LSP_PROTOCOL_VALUES_H
#define GLSPV_LSP_PROTOCOL_VALUES_H

#include "lsp/protocol/lines.h"

#include <jansson.h>

/* Follows keys that are parted by dots, as in "textDocument.uri". NULL if one is missing. */
json_t *value_at(json_t *object, const char *keys);

/* Likewise; NULL too unless it is a string, and free of NULs. */
const char *string_at(json_t *object, const char *keys);

/* Use it for any text of a file or a path, which `json_string` refuses unless it is UTF-8. A byte
 * that is not becomes U+FFFD. */
json_t *string_value(const char *text);

bool position_read(json_t *value, Position *position);

json_t *position_value(Position position);
json_t *range_value(Lines *lines, uint32_t start, uint32_t end, Encoding encoding);

#endif
