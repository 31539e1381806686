/* textDocument/inlayHint. */
#include "lsp/features/methods.h"

#include "assist/hints.h"
#include "lsp/features/queries.h"

enum { KIND_TYPE = 1, KIND_PARAMETER = 2 };

static void add_hint(void *user, HintKind kind, uint32_t offset, const char *label)
{
    Answer *answer = user;
    json_t *range = call_range(answer->call, answer->subject,
                               (glspv_span){answer->subject->file, offset, offset});
    bool follows = kind == HINT_OFFSET;
    json_array_append_new(answer->items,
                          json_pack("{sOsssisb}", "position", json_object_get(range, "start"),
                                    "label", label, "kind", follows ? KIND_TYPE : KIND_PARAMETER,
                                    follows ? "paddingLeft" : "paddingRight", true));
    json_decref(range);
}

json_t *handle_inlay_hint(Call *call)
{
    uint32_t start, end;
    Subject *subject = query_subject_in(call, &start, &end);
    if (!subject)
        return NULL;
    Answer answer = {call, subject, json_array()};
    assist_hints(subject, start, end, add_hint, &answer);
    return answer.items;
}
