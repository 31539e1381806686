/* Renaming that keeps the meaning of the code, or else refuses.
 *
 *     ties     which words of one shader must be spelled alike, by its analysis and its sketches
 *     ports    the same between shaders, for names that stages match
 *     web      all words that are tied to the first, over the project, and what stands in the way
 *     trial    the edits made in memory, and each shader analyzed and compiled again */
#ifndef GLSPV_ASSIST_RENAME_RENAME_H
#define GLSPV_ASSIST_RENAME_RENAME_H

#include "assist/subject.h"
#include "support/text_buffer.h"

/* Sets `*name` to the word at the offset. If the subject's own shader shows that it cannot be
 * renamed, returns false and says why in `refusal`, which stays empty where there is no word. */
bool assist_prepare_rename(Subject *subject, uint32_t offset, glspv_span *name,
                           TextBuffer *refusal);

/* Edits come file by file, in order. A file may be one that only a skipped group includes. */
typedef void EditSink(void *user, const glspv_file *file, uint32_t start, uint32_t end);

typedef struct Renaming {
    const Shaders *shaders;
    uint32_t offset;
    const char *new_name;
    EditSink *add;
    void *user;
} Renaming;

/* Either gives all edits, or gives none, returns false and says why in `message`. With true, that
 * may hold a caution: that something outside the shaders may know the old name. */
bool assist_rename(Subject *subject, const Renaming *renaming, TextBuffer *message);

#endif
