/* Edits that mend what a diagnostic reports. They are given only where the mend is certain. */
#ifndef GLSPV_DIAG_FIX_H
#define GLSPV_DIAG_FIX_H

#include "base/suggestion.h"
#include "diag/diagnostics.h"
#include "source/source_map.h"

/* Adds an edit to the latest error or warning: `text` replaces what is from `from` up to `to`. A
 * diagnostic's edits go together, and come in the order of their file. `text` must last. */
void diag_fix(Diagnostics *diagnostics, Location from, Location to, const char *text);

/* Replaces `word`, which is at `location`. */
void diag_fix_word(Diagnostics *diagnostics, Location location, const char *word, const char *text);

/* Drops the edits of the latest diagnostic, if that is at `location`. */
void diag_withhold_fix(Diagnostics *diagnostics, Location location);

/* Notes the name that was probably meant, and gives it as the fix if no other is as near. */
void diag_respell(Diagnostics *diagnostics, Location location, Suggestion suggestion);

/* Requires the extension after the #version of the source that `use` is in or is included by,
 * unless that mentions it already. */
void diag_fix_extension(Diagnostics *diagnostics, const SourceMap *sources, Location use,
                        const char *name);

/* How many edits it has; 0 if any touches a macro's call or expansion, or an option's text. */
uint32_t diag_edit_count(const SourceMap *sources, const Diagnostic *diagnostic);

#endif
