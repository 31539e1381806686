#ifndef GLSPV_BASE_JSON_H
#define GLSPV_BASE_JSON_H

#include "base/text.h"

/* Quoted and escaped. JSON must be UTF-8, so any byte that is not becomes U+FFFD. */
void json_append_string(Text *out, const char *text);

#endif
