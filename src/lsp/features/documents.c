/* Follows the client's documents and folders. */
#include "lsp/features/methods.h"

#include "lsp/protocol/uri.h"
#include "lsp/workspace/project.h"

static void take_version(Call *call, Document *document)
{
    document->file->version = json_integer_value(value_at(call->params, "textDocument.version"));
    document->is_unpublished = true;
}

json_t *handle_did_open(Call *call)
{
    const char *uri = string_at(call->params, "textDocument.uri");
    json_t *text = value_at(call->params, "textDocument.text");
    if (!uri || !is_uri(uri) || !json_is_string(text))
        return call_fail(call, CALL_INVALID_PARAMS, "textDocument must have a uri and a text");
    take_version(
        call, project_open(call->project, uri, json_string_value(text), json_string_length(text)));
    call->expects_disk_change = true;
    return NULL;
}

static Document *find_open(Call *call)
{
    const char *uri = string_at(call->params, "textDocument.uri");
    Document *document = uri ? project_find(call->project, uri) : NULL;
    if (!document)
        call_fail(call, CALL_INVALID_PARAMS, "'%s' is not open", uri ? uri : "");
    return document;
}

/* Returns what is wrong with the change, or NULL. */
static const char *apply_change(Call *call, File *file, json_t *change)
{
    json_t *text = json_object_get(change, "text"), *range = json_object_get(change, "range");
    uint32_t start = 0, end = file->lines.length;
    if (range && !json_is_null(range)) {
        Position from, to;
        if (!position_read(json_object_get(range, "start"), &from) ||
            !position_read(json_object_get(range, "end"), &to))
            return "a change has a malformed range";
        start = lines_offset(&file->lines, from, call->encoding);
        end = lines_offset(&file->lines, to, call->encoding);
    }
    if (end < start)
        return "a change ends before it starts";
    if (!json_is_string(text))
        return "a change has no text";
    if (file->lines.length - (end - start) + json_string_length(text) > MAX_TEXT_SIZE)
        return "it has outgrown the limit of 64 MiB";
    files_edit(&call->project->files, file, start, end, json_string_value(text),
               json_string_length(text));
    return NULL;
}

json_t *handle_did_change(Call *call)
{
    Document *document = find_open(call);
    if (!document)
        return NULL;
    json_t *changes = json_object_get(call->params, "contentChanges");
    if (!json_is_array(changes))
        return call_fail(call, CALL_INVALID_PARAMS, "contentChanges must be an array");
    take_version(call, document);
    for (size_t i = 0; i < json_array_size(changes); i++) {
        const char *fault = apply_change(call, document->file, json_array_get(changes, i));
        if (fault)
            return call_fail(call, CALL_INVALID_PARAMS,
                             "'%s' may differ from the editor's text until it is opened again: %s",
                             document->file->uri, fault);
    }
    return NULL;
}

json_t *handle_did_close(Call *call)
{
    Document *document = find_open(call);
    if (document)
        project_close(call->project, document);
    call->expects_disk_change = true;
    return NULL;
}

json_t *handle_disk_change(Call *call)
{
    project_expect_hosts(call->project);
    call->expects_disk_change = true;
    return NULL;
}

static void change_roots(Call *call, const char *keys, void (*change)(Project *, const char *))
{
    json_t *folders = value_at(call->params, keys);
    for (size_t i = 0; i < json_array_size(folders); i++) {
        const char *uri = string_at(json_array_get(folders, i), "uri");
        if (uri)
            change(call->project, uri);
    }
}

json_t *handle_folder_change(Call *call)
{
    change_roots(call, "event.removed", project_remove_root);
    change_roots(call, "event.added", project_add_root);
    return NULL;
}
