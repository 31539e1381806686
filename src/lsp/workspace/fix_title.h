/* Says in words what a diagnostic's edits do, as in "Insert ';'". */
#ifndef GLSPV_LSP_WORKSPACE_FIX_TITLE_H
#define GLSPV_LSP_WORKSPACE_FIX_TITLE_H

#include "glspv.h"
#include "support/text_buffer.h"

/* The title starts empty, and `text` is that of the edits' file. */
void fix_title_write(TextBuffer *title, const glspv_diagnostic *diagnostic, const char *text);

#endif
