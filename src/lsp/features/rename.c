/* textDocument/prepareRename and textDocument/rename. */
#include "lsp/features/methods.h"

#include "assist/rename/rename.h"
#include "lsp/features/queries.h"

json_t *handle_prepare_rename(Call *call)
{
    uint32_t offset;
    Subject *subject = query_subject_at(call, &offset);
    TextBuffer refusal = {0};
    glspv_span name;
    if (subject && assist_prepare_rename(subject, offset, &name, &refusal))
        return call_range(call, subject, name);
    if (refusal.length > 0)
        call_fail(call, CALL_FAILED, "%s", buffer_text(&refusal));
    buffer_destroy(&refusal);
    return NULL;
}

typedef struct Changes {
    Call *call;
    const char *new_name;
    json_t *documents; /* of TextDocumentEdit */
    const glspv_file *file;
    Lines *lines;
    json_t *edits; /* of that file */
} Changes;

static void add_edit(void *user, const glspv_file *file, uint32_t start, uint32_t end)
{
    Changes *changes = user;
    Call *call = changes->call;
    if (file != changes->file) {
        changes->file = file;
        changes->lines = call_lines(call, file->name);
        changes->edits = json_array();
        json_array_append_new(changes->documents,
                              json_pack("{s{soso}so}", "textDocument", "uri",
                                        call_uri(call, file->name), "version",
                                        call_version(call, file->name), "edits", changes->edits));
    }
    if (!changes->lines || changes->lines->length != file->length)
        call_fail(call, CALL_FAILED, "Cannot rename: %s has just changed.", file->name);
    else
        json_array_append_new(changes->edits,
                              json_pack("{soss}", "range",
                                        range_value(changes->lines, start, end, call->encoding),
                                        "newText", changes->new_name));
}

/* With versions, where the client takes them, so that it edits no text that has changed since. */
static json_t *workspace_edit(const Call *call, json_t *documents)
{
    if (call_supports(call, "workspace.workspaceEdit.documentChanges"))
        return json_pack("{sO}", "documentChanges", documents);
    json_t *changes = json_object();
    for (size_t i = 0; i < json_array_size(documents); i++) {
        json_t *document = json_array_get(documents, i);
        json_object_set(changes, string_at(document, "textDocument.uri"),
                        json_object_get(document, "edits"));
    }
    return json_pack("{so}", "changes", changes);
}

json_t *handle_rename(Call *call)
{
    Changes changes = {call, .new_name = string_at(call->params, "newName")};
    if (!changes.new_name)
        return call_fail(call, CALL_INVALID_PARAMS, "newName must be a string");
    Tourist tourist;
    Renaming renaming = {query_shaders(call, &tourist), 0, changes.new_name, add_edit, &changes};
    Subject *subject = query_subject_at(call, &renaming.offset);
    if (!subject)
        return call_fail(call, CALL_FAILED, "There is no name here to rename.");

    changes.documents = json_array();
    TextBuffer message = {0};
    if (!assist_rename(subject, &renaming, &message))
        call_fail(call, CALL_FAILED, "%s", buffer_text(&message));
    else if (tourist.has_missed_some)
        call_fail(call, CALL_FAILED,
                  "Cannot rename: the project has too many files to check them all.");
    else if (message.length > 0)
        call_show(call, MESSAGE_WARNING, buffer_text(&message));
    json_t *edit = call->error ? NULL : workspace_edit(call, changes.documents);
    buffer_destroy(&message);
    json_decref(changes.documents);
    return edit;
}
