/* The files of a web, with its words renamed. */
#ifndef GLSPV_ASSIST_RENAME_EDITS_H
#define GLSPV_ASSIST_RENAME_EDITS_H

#include "assist/rename/web.h"
#include "support/text_buffer.h"

typedef struct Edit {
    uint32_t start, end; /* in the old text */
    uint32_t new_start, new_end;
} Edit;

typedef struct EditedFile {
    const glspv_file *old;
    TextBuffer text;
    Edit *edits; /* in order */
    size_t count;
    struct EditedFile *next;
} EditedFile;

typedef struct Edits {
    const char *old_name, *new_name;
    KeyTable files;
    EditedFile *first;
} Edits;

/* They last as long as the web. False when out of memory; they must be destroyed even so. */
bool edits_create(Edits *edits, const Web *web);
void edits_destroy(Edits *edits);

/* NULL if there is no name, or the file has no edit. These take NULL as a file without edits. */
const EditedFile *edits_find(const Edits *edits, const char *file_name);

/* Where a byte of the old text is in the new. */
uint32_t edited_offset(const EditedFile *file, uint32_t offset);

/* Whether a renamed word starts at an offset of the new text. */
bool is_edited_at(const EditedFile *file, uint32_t offset);

#endif
