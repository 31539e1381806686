/* The settings that debug information lists. glslang adds one at each call that sets something, so
 * their order and number follow the program's calls. They are kept as terminated texts, end to end.
 */
#ifndef GLSPV_COMPAT_GLSLANG_RECORDS_H
#define GLSPV_COMPAT_GLSLANG_RECORDS_H

#include "compat/glslang/reading.h"
#include "support/text_buffer.h"

void records_add(TextBuffer *records, const char *format, ...) FORMATS_LIKE_PRINTF;

void records_add_target(TextBuffer *records, const Reading *reading);

/* What each pass over a source adds. The source's entry point is NULL unless it was set. */
void records_add_pass(TextBuffer *records, const Reading *reading, const char *source_entry_point);

/* Appends to `list` a pointer to each. */
void records_list(const TextBuffer *records, TextBuffer *list);

#endif
