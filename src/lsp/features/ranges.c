/* Folding ranges, selection ranges, and links on includes. */
#include "lsp/features/methods.h"

#include "assist/structure.h"
#include "lsp/features/queries.h"

static void add_fold(void *user, FoldKind kind, glspv_span span)
{
    static const char *const kind_names[] = {[FOLD_CODE] = NULL,
                                             [FOLD_COMMENT] = "comment",
                                             [FOLD_INCLUDES] = "imports",
                                             [FOLD_GROUP] = "region"};
    Answer *answer = user;
    json_t *range = call_range(answer->call, answer->subject, span);
    json_array_append_new(
        answer->items, json_pack("{sOsOss*}", "startLine", value_at(range, "start.line"), "endLine",
                                 value_at(range, "end.line"), "kind", kind_names[kind]));
    json_decref(range);
}

json_t *handle_folding_range(Call *call)
{
    Subject *subject = query_subject(call);
    if (!subject)
        return NULL;
    Answer answer = {call, subject, json_array()};
    assist_folds(subject, add_fold, &answer);
    return answer.items;
}

/* Here `items` is the innermost range so far. */
static void add_selection(void *user, glspv_span span)
{
    Answer *answer = user;
    answer->items = json_pack("{soso*}", "range", call_range(answer->call, answer->subject, span),
                              "parent", answer->items);
}

json_t *handle_selection_range(Call *call)
{
    json_t *positions = json_object_get(call->params, "positions");
    if (!json_is_array(positions))
        return call_fail(call, CALL_INVALID_PARAMS, "positions must be an array");
    Subject *subject = query_subject(call);
    if (!subject)
        return NULL;
    json_t *selections = json_array();
    uint32_t offset;
    for (size_t i = 0;
         i < json_array_size(positions) && call_offset(call, json_array_get(positions, i), &offset);
         i++) {
        Answer answer = {call, subject, NULL};
        assist_selections(subject, offset, add_selection, &answer);
        json_array_append_new(selections, answer.items);
    }
    return selections;
}

json_t *handle_document_link(Call *call)
{
    Subject *subject = query_subject(call);
    if (!subject)
        return NULL;
    json_t *links = json_array();
    Regions regions = subject_regions(subject);
    for (size_t i = 0; i < regions.count; i++) {
        const glspv_region *region = &regions.items[i];
        if (region->kind == GLSPV_REGION_INCLUDE && region->target != GLSPV_ABSENT)
            json_array_append_new(
                links,
                json_pack("{soso}", "range", call_range(call, subject, region->span), "target",
                          call_uri(call, subject->analysis->files[region->target]->name)));
    }
    return links;
}
