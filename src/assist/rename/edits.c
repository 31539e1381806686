/* Writes the new texts, and maps their offsets. */
#include "assist/rename/edits.h"

#include <stdlib.h>
#include <string.h>

static size_t count_held(const Web *web, Sketch *sketch, const Word *word)
{
    size_t count = 0;
    for (uint32_t at = word->first; at; at = sketch->tokens[at].next_same)
        count += web_holds_word(web, (Mention){sketch, at});
    return count;
}

static void edit_file(EditedFile *file, const Web *web, Sketch *sketch, const Word *word)
{
    uint32_t copied = 0;
    for (uint32_t at = word->first; at; at = sketch->tokens[at].next_same) {
        const Token *token = &sketch->tokens[at];
        if (!web_holds_word(web, (Mention){sketch, at}))
            continue;
        buffer_append(&file->text, file->old->text + copied, token->start - copied);
        uint32_t new_start = (uint32_t)file->text.length;
        buffer_append_text(&file->text, web->new_name);
        file->edits[file->count++] =
            (Edit){token->start, token->end, new_start, (uint32_t)file->text.length};
        copied = token->end;
    }
    buffer_append(&file->text, file->old->text + copied, file->old->length - copied);
}

bool edits_create(Edits *edits, const Web *web)
{
    *edits = (Edits){web->old_name, web->new_name, .first = NULL};
    EditedFile **end = &edits->first;
    for (Sketch *sketch = web->book.first; sketch; sketch = sketch->next) {
        const char *name = sketch->file.name;
        const Word *word = sketch_word(sketch, web->old_name);
        size_t count = name && word ? count_held(web, sketch, word) : 0;
        if (count == 0)
            continue;
        EditedFile *file = key_table_obtain(&edits->files, (Key){name, strlen(name)}, sizeof *file);
        if (!file)
            return false;
        *file = (EditedFile){&sketch->file, .edits = calloc(count, sizeof *file->edits)};
        if (!file->edits)
            return false;
        edit_file(file, web, sketch, word);
        if (file->text.is_out_of_memory)
            return false;
        *end = file;
        end = &file->next;
    }
    return true;
}

static void release_file(void *value)
{
    EditedFile *file = value;
    buffer_destroy(&file->text);
    free(file->edits);
}

void edits_destroy(Edits *edits)
{
    key_table_destroy(&edits->files, release_file);
}

const EditedFile *edits_find(const Edits *edits, const char *file_name)
{
    return file_name ? key_table_find(&edits->files, (Key){file_name, strlen(file_name)}) : NULL;
}

/* How many edits start before an offset of the old text or the new. */
static size_t count_before(const EditedFile *file, uint32_t offset, bool is_new)
{
    size_t low = 0, high = file ? file->count : 0;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if ((is_new ? file->edits[middle].new_start : file->edits[middle].start) < offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

uint32_t edited_offset(const EditedFile *file, uint32_t offset)
{
    size_t count = count_before(file, offset, false);
    return count ? offset - file->edits[count - 1].end + file->edits[count - 1].new_end : offset;
}

bool is_edited_at(const EditedFile *file, uint32_t offset)
{
    size_t count = count_before(file, offset, true);
    return file && count < file->count && file->edits[count].new_start == offset;
}
