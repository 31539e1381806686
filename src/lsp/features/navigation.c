/* Definitions, declarations, types, references and highlights. */
#include "lsp/features/methods.h"

#include "assist/navigation.h"
#include "lsp/features/queries.h"

enum { HIGHLIGHT_TEXT = 1, HIGHLIGHT_READ = 2, HIGHLIGHT_WRITE = 3 };

static void add_place(void *user, glspv_span place)
{
    Answer *answer = user;
    json_array_append_new(answer->items, call_location(answer->call, answer->subject, place));
}

static json_t *navigate(Call *call, Destination destination)
{
    uint32_t offset;
    Subject *subject = query_subject_at(call, &offset);
    if (!subject)
        return NULL;
    Answer answer = {call, subject, json_array()};
    assist_navigate(subject, offset, destination, add_place, &answer);
    return answer.items;
}

json_t *handle_definition(Call *call)
{
    return navigate(call, TO_DEFINITION);
}

json_t *handle_declaration(Call *call)
{
    return navigate(call, TO_DECLARATION);
}

json_t *handle_type_definition(Call *call)
{
    return navigate(call, TO_TYPE);
}

static void add_reference(void *user, const Subject *shader, glspv_use use)
{
    Answer *answer = user;
    if (!(use.flags & GLSPV_USE_DECLARES) ||
        json_is_true(value_at(answer->call->params, "context.includeDeclaration")))
        json_array_append_new(answer->items, call_location(answer->call, shader, use.span));
}

json_t *handle_references(Call *call)
{
    uint32_t offset;
    Subject *subject = query_subject_at(call, &offset);
    if (!subject)
        return NULL;
    Answer answer = {call, subject, json_array()};
    Tourist tourist;
    bool is_whole =
        assist_references(subject, query_shaders(call, &tourist), offset, add_reference, &answer);
    if (tourist.has_missed_some && !call->error)
        call_show(call, MESSAGE_WARNING, "The project has too many files to search them all.");
    return query_result(call, answer.items, is_whole);
}

static void add_highlight(void *user, const Subject *shader, glspv_use use)
{
    Answer *answer = user;
    int kind = use.flags & GLSPV_USE_WRITES     ? HIGHLIGHT_WRITE
               : use.flags & GLSPV_USE_DECLARES ? HIGHLIGHT_TEXT
                                                : HIGHLIGHT_READ;
    json_array_append_new(
        answer->items,
        json_pack("{sosi}", "range", call_range(answer->call, shader, use.span), "kind", kind));
}

json_t *handle_document_highlight(Call *call)
{
    uint32_t offset;
    Subject *subject = query_subject_at(call, &offset);
    if (!subject)
        return NULL;
    Answer answer = {call, subject, json_array()};
    bool is_whole = assist_highlights(subject, offset, add_highlight, &answer);
    return query_result(call, answer.items, is_whole);
}
