/* Tries a renaming out, without trusting how its words were chosen. */
#ifndef GLSPV_ASSIST_RENAME_TRIAL_H
#define GLSPV_ASSIST_RENAME_TRIAL_H

#include "assist/rename/edits.h"

/* Whether each shader that has an edit still means the same. If not, `refusal` says why. */
bool trial_passes(const Edits *edits, const Shaders *shaders, TextBuffer *refusal);

#endif
