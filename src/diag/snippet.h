/* Shows a source line with a caret and an underline beneath it. */
#ifndef GLSPV_DIAG_SNIPPET_H
#define GLSPV_DIAG_SNIPPET_H

#include "base/text.h"
#include "diag/diagnostics.h"
#include "source/source_map.h"

/* `location` and the ends of `range` are places in files. As much of the range is underlined as is
 * on the location's line; an empty one stands for the token at the location. */
void snippet_render(Text *out, SourceMap *sources, Location location, Range range, bool color);

/* Shows the line as the edits leave it, or the line that they add. Edits that span lines, or are in
 * a very long one, are not shown. */
void snippet_render_edits(Text *out, SourceMap *sources, const Edit *edits, uint32_t count,
                          bool color);

/* Appends text from a shader, with a '?' for whatever would upset a terminal or end the line. */
void snippet_append_printable(Text *out, const char *text);

#endif
