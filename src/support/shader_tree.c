/* Walks the folders, depth first. */
#include "support/shader_tree.h"

#include "glspv.h"
#include "platform/folders.h"

#include <errno.h>

/* Recurses no deeper than the system lets a path grow. */
static int read_folder(ShaderTree *tree)
{
    if (tree->place.is_out_of_memory)
        return ENOMEM;
    size_t folder_length = tree->place.length;
    FolderListing listing;
    int error = platform_list_folder(buffer_text(&tree->place), &listing);
    for (size_t i = 0; i < listing.count && !error; i++) {
        const FolderEntry *entry = &listing.entries[i];
        if (entry->name[0] == '.' || entry->kind == ENTRY_FOLDER_LINK)
            continue;
        buffer_truncate(&tree->place, folder_length);
        buffer_append_path(&tree->place, entry->name);
        /* A broken link counts, so that whoever reads it reports it. */
        if (entry->kind == ENTRY_FOLDER)
            error = read_folder(tree);
        else if (glspv_stage_of_file(entry->name) != GLSPV_STAGE_UNKNOWN)
            strings_add(&tree->paths, buffer_text(&tree->place));
    }
    platform_free_listing(&listing);
    return error;
}

int shader_tree_read(ShaderTree *tree, const char *folder)
{
    *tree = (ShaderTree){0};
    buffer_append_text(&tree->place, folder);
    size_t folder_length = tree->place.length;
    buffer_append_path(&tree->place, "");
    tree->root_length = tree->place.length;
    buffer_truncate(&tree->place, folder_length);
    int error = read_folder(tree);
    return tree->place.is_out_of_memory || tree->paths.is_out_of_memory ? ENOMEM : error;
}

void shader_tree_destroy(ShaderTree *tree)
{
    strings_destroy(&tree->paths);
    buffer_destroy(&tree->place);
}
