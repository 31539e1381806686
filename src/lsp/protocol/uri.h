/* URIs and paths. Here a path is absolute and has '/' between its names, on Windows too. */
#ifndef GLSPV_LSP_PROTOCOL_URI_H
#define GLSPV_LSP_PROTOCOL_URI_H

#include "support/text_buffer.h"

/* Whether it starts with a scheme, which no path does. */
bool is_uri(const char *text);

/* From malloc; NULL unless the URI is that of a file on this system. */
char *uri_to_path(const char *uri);

/* The last name of any URI, as "sky.frag" of "git:/a/sky.frag?HEAD". From malloc. */
char *uri_base_name(const char *uri);

void uri_append_file(TextBuffer *uri, const char *path);

/* Appends part of a path, with all escaped but letters, digits and "-._~/". */
void uri_append_escaped(TextBuffer *uri, const char *text);

/* Whether the text starts with the word, which is in lower case, in any case. */
bool starts_in_any_case(const char *text, const char *word);

#endif
