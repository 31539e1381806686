/* Says where two outputs first differ. */
#ifndef GLSPV_COMPARE_DIFFERENCE_H
#define GLSPV_COMPARE_DIFFERENCE_H

#include "platform/platform.h"
#include "support/text_buffer.h"

/* Appends the byte's offset and, for modules, a line of each one's listing. */
void difference_describe(TextBuffer *text, const FileContents *theirs, const FileContents *ours);

#endif
