/* Lists the files and folders that the path so far leads to, from each folder that is searched. */
#include "lsp/features/include_paths.h"

#include "lsp/features/choices.h"
#include "lsp/protocol/allocation.h"
#include "lsp/workspace/clues.h"
#include "lsp/workspace/paths.h"
#include "platform/folders.h"
#include "platform/platform.h"
#include "support/key_table.h"

#include <stdlib.h>
#include <string.h>

typedef struct PathListing {
    Choices choices;
    char closer;
    KeyTable labels; /* each value is a copy of its key */
} PathListing;

/* GLSL has no escapes in a path, and the protocol no way to give bytes that are not UTF-8. */
static bool can_be_written(const char *name, char closer)
{
    for (uint32_t length = 0; *name; name += length) {
        length = character_length(name);
        if (length == 0 || *name == closer || *name == '\n' || *name == '\r')
            return false;
    }
    return true;
}

static bool is_module(const char *name)
{
    const char *suffix = strrchr(name, '.');
    return suffix && strcmp(suffix, ".spv") == 0;
}

static void add_entry(PathListing *listing, const FolderEntry *entry)
{
    bool is_folder = entry->kind == ENTRY_FOLDER || entry->kind == ENTRY_FOLDER_LINK;
    bool is_hidden =
        *entry->name == '.' && !(listing->choices.typed_length && *listing->choices.typed == '.');
    if (entry->kind == ENTRY_OTHER || is_hidden || is_module(entry->name) ||
        !can_be_written(entry->name, listing->closer))
        return;
    size_t length = strlen(entry->name);
    char *label =
        must_have(key_table_obtain(&listing->labels, (Key){entry->name, length}, length + 2));
    if (*label)
        return;
    memcpy(label, entry->name, length);
    label[length] = is_folder ? '/' : '\0';
    /* A whole shader is seldom included. */
    uint32_t distance = is_folder ? 1 : clue_of_suffix(label) ? 2 : 0;
    choices_add(&listing->choices, (Choice){.label = label,
                                            .kind = is_folder ? ITEM_FOLDER : ITEM_FILE,
                                            .distance = distance});
}

static void add_folder(PathListing *listing, const char *searched, const char *written)
{
    char *folder = path_join(searched, written);
    FolderListing found;
    platform_list_folder(folder, &found);
    for (size_t i = 0; i < found.count; i++)
        add_entry(listing, &found.entries[i]);
    platform_free_listing(&found);
    free(folder);
}

/* Editors differ in what they take as a word of a path, so each item says what it replaces. A
 * file's name ends the path. */
static void add_edits(Call *call, json_t *list, Lines *lines, glspv_span part, char closer)
{
    uint32_t end_of_folder = part.end + (lines->bytes[part.end] == '/');
    bool is_open = lines->bytes[part.end] != closer && end_of_folder == part.end;
    json_t *items = json_object_get(list, "items");
    for (size_t i = 0; i < json_array_size(items); i++) {
        json_t *item = json_array_get(items, i);
        bool is_folder = json_integer_value(json_object_get(item, "kind")) == ITEM_FOLDER;
        json_t *range =
            range_value(lines, part.start, is_folder ? end_of_folder : part.end, call->encoding);
        json_object_set_new(item, "textEdit",
                            json_pack("{soss+#}", "range", range, "newText",
                                      string_at(item, "label"), &closer, is_open && !is_folder));
    }
}

json_t *list_include_paths(Call *call, Lines *lines, const glspv_completion *path, uint32_t offset)
{
    const char *text = lines->bytes;
    glspv_span part = {.start = offset, .end = offset};
    while (part.start > path->start && !strchr(PLATFORM_SEPARATORS, text[part.start - 1]))
        part.start--;
    while (part.end < path->end && !strchr(PLATFORM_SEPARATORS, text[part.end]))
        part.end++;
    PathListing listing = {
        .choices = {.typed = text + part.start, .typed_length = offset - part.start},
        .closer = path->include_quote == '<' ? '>' : '"'};
    char *written = copy_of_part(text + path->start, part.start - path->start);
    StringArray folders = {0};
    call_include_folders(call, path->include_quote == '<', &folders);
    for (size_t i = 0; i < folders.count; i++)
        add_folder(&listing, folders.items[i], written);
    /* A '.' brings hidden files into the list. */
    listing.choices.is_incomplete = true;
    json_t *list = choices_finish(&listing.choices);
    add_edits(call, list, lines, part, listing.closer);
    key_table_destroy(&listing.labels, NULL);
    strings_destroy(&folders);
    free(written);
    return list;
}
