/* Merges the reports, since a header can be in several, and offers their fixes. */
#include "lsp/features/diagnostics.h"

#include "lsp/features/methods.h"
#include "lsp/workspace/report.h"

#include <string.h>

static bool is_among_first(json_t *array, size_t count, json_t *value)
{
    for (size_t i = 0; i < count; i++) {
        if (json_equal(json_array_get(array, i), value))
            return true;
    }
    return false;
}

static void merge_list(json_t *merged, const char *uri, json_t *list)
{
    json_t *known = json_object_get(merged, uri);
    if (!known) {
        known = json_array();
        json_object_set_new(merged, uri, known);
    }
    size_t earlier_count = json_array_size(known);
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (!is_among_first(known, earlier_count, json_array_get(list, i)))
            json_array_append(known, json_array_get(list, i));
    }
}

static json_t *merge_reports(const Project *project)
{
    json_t *merged = json_object(), *list;
    const char *uri;
    for (size_t i = 0; i < project->documents.count; i++) {
        json_object_foreach (project->documents.items[i]->report.diagnostics, uri, list)
            merge_list(merged, uri, list);
    }
    for (size_t i = 0; i < project->shelf.count; i++) {
        const Settings *settings = project->shelf.items[i];
        for (size_t k = 0; k < settings->mistakes.count; k++) {
            const Mistake *mistake = &settings->mistakes.items[k];
            json_t *name = project_uri(project, mistake->file->name);
            list = json_pack("[o]", report_mistake(project, mistake));
            merge_list(merged, json_string_value(name), list);
            json_decref(list);
            json_decref(name);
        }
    }
    return merged;
}

/* A NULL list is empty. */
static void send_list(Channel *channel, const char *uri, const Document *document, json_t *list)
{
    channel_notify(channel, "textDocument/publishDiagnostics",
                   json_pack("{ssso*so}", "uri", uri, "version",
                             document ? json_integer(document->file->version) : NULL, "diagnostics",
                             list ? json_incref(list) : json_array()));
}

static const Document *find_by_spelling(Project *project, const char *uri)
{
    const Document *document = project_find(project, uri);
    return document && strcmp(document->file->uri, uri) == 0 ? document : NULL;
}

static void send_if_not_edited(Project *project, Channel *channel, const char *uri, json_t *list)
{
    const Document *document = find_by_spelling(project, uri);
    if (!document || !document->is_unpublished)
        send_list(channel, uri, document, list);
}

/* Clearing comes first, since an old spelling of a URI may be the same file to the client. Edited
 * documents come last, so that whoever waits for those has all. */
void diagnostics_publish(Project *project, Channel *channel, json_t **published)
{
    json_t *merged = merge_reports(project), *list;
    const char *uri;
    json_object_foreach (*published, uri, list) {
        if (!json_object_get(merged, uri))
            send_if_not_edited(project, channel, uri, NULL);
    }
    json_object_foreach (merged, uri, list) {
        if (!json_equal(list, json_object_get(*published, uri)))
            send_if_not_edited(project, channel, uri, list);
    }
    for (size_t i = 0; i < project->documents.count; i++) {
        Document *document = project->documents.items[i];
        uri = document->file->uri;
        if (document->is_unpublished)
            send_list(channel, uri, document, json_object_get(merged, uri));
        document->is_unpublished = false;
    }
    json_decref(*published);
    *published = merged;
}

/* Quick fixes */

static bool wants_quick_fixes(const Call *call)
{
    json_t *kinds = value_at(call->params, "context.only");
    for (size_t i = 0; i < json_array_size(kinds); i++) {
        const char *kind = json_string_value(json_array_get(kinds, i));
        if (kind && (!*kind || strcmp(kind, "quickfix") == 0))
            return true;
    }
    return json_array_size(kinds) == 0;
}

/* Anywhere on its lines will do, since a missing ';' has hardly any range to point at. */
static bool shares_line(json_t *range, json_t *other)
{
    return json_integer_value(value_at(range, "start.line")) <=
               json_integer_value(value_at(other, "end.line")) &&
           json_integer_value(value_at(other, "start.line")) <=
               json_integer_value(value_at(range, "end.line"));
}

static void add_actions(json_t *actions, json_t *fixes, json_t *uri, json_t *range)
{
    for (size_t i = 0; i < json_array_size(fixes); i++) {
        json_t *fix = json_array_get(fixes, i);
        if (!json_equal(json_object_get(fix, "uri"), uri) ||
            !shares_line(value_at(fix, "diagnostic.range"), range))
            continue;
        json_t *action =
            json_pack("{sOsss[O]sbs{sO}}", "title", json_object_get(fix, "title"), "kind",
                      "quickfix", "diagnostics", json_object_get(fix, "diagnostic"), "isPreferred",
                      true, "edit", "changes", json_object_get(fix, "changes"));
        if (!is_among_first(actions, json_array_size(actions), action))
            json_array_append(actions, action);
        json_decref(action);
    }
}

json_t *handle_code_action(Call *call)
{
    Project *project = call->project;
    json_t *range = json_object_get(call->params, "range");
    uint32_t offset;
    if (!call_offset(call, json_object_get(range, "start"), &offset) ||
        !call_offset(call, json_object_get(range, "end"), &offset))
        return NULL;
    json_t *actions = json_array();
    if (!wants_quick_fixes(call))
        return actions;
    project_check(project, AS_LAST_SEEN);
    json_t *uri = call_uri(call, call->document->file->name);
    add_actions(actions, call->document->report.fixes, uri, range);
    for (size_t i = 0; i < project->documents.count; i++)
        add_actions(actions, project->documents.items[i]->report.fixes, uri, range);
    json_decref(uri);
    return actions;
}
