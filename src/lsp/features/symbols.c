/* textDocument/documentSymbol and workspace/symbol. */
#include "lsp/features/methods.h"

#include "assist/outline.h"
#include "lsp/features/queries.h"

#include <stdlib.h>

enum { MAX_WORKSPACE_SYMBOLS = 2000 }; /* the client asks again as the query grows */

enum {
    KIND_CLASS = 5,
    KIND_FIELD = 8,
    KIND_INTERFACE = 11,
    KIND_FUNCTION = 12,
    KIND_VARIABLE = 13,
    KIND_CONSTANT = 14,
    KIND_STRUCT = 23 /* which older clients lack */
};

static bool knows_kind(const Call *call, const char *keys, int kind)
{
    json_t *kinds = value_at(call->capabilities, keys);
    for (size_t i = 0; i < json_array_size(kinds); i++) {
        if (json_integer_value(json_array_get(kinds, i)) == kind)
            return true;
    }
    return false;
}

/* `keys` lead to the kinds that the client knows. */
static int kind_of(const Call *call, const char *keys, const glspv_symbol *symbol)
{
    switch (symbol->kind) {
    case GLSPV_SYMBOL_CONSTANT:
    case GLSPV_SYMBOL_MACRO: return KIND_CONSTANT;
    case GLSPV_SYMBOL_MEMBER: return KIND_FIELD;
    case GLSPV_SYMBOL_STRUCT: return knows_kind(call, keys, KIND_STRUCT) ? KIND_STRUCT : KIND_CLASS;
    case GLSPV_SYMBOL_BLOCK: return KIND_INTERFACE;
    case GLSPV_SYMBOL_FUNCTION: return KIND_FUNCTION;
    default: return KIND_VARIABLE;
    }
}

static const char document_kinds[] = "textDocument.documentSymbol.symbolKind.valueSet";

static json_t *symbol_information(const glspv_symbol *symbol, int kind, json_t *location)
{
    const char *container = symbol->parent && *symbol->parent->name ? symbol->parent->name : NULL;
    return json_pack("{sssisoss*}", "name", symbol->name, "kind", kind, "location", location,
                     "containerName", container);
}

static json_t *flat_symbols(Call *call, const Subject *subject, Outline outline)
{
    json_t *list = json_array();
    for (size_t i = 0; i < outline.count; i++) {
        const Heading *heading = &outline.headings[i];
        json_array_append_new(list,
                              symbol_information(heading->symbol,
                                                 kind_of(call, document_kinds, heading->symbol),
                                                 call_location(call, subject, heading->extent)));
    }
    return list;
}

static json_t *document_symbol(Call *call, const Subject *subject, const Heading *heading)
{
    const char *detail = assist_detail(subject, heading->symbol);
    return json_pack("{ssso*sisoso}", "name", heading->symbol->name, "detail",
                     detail ? string_value(detail) : NULL, "kind",
                     kind_of(call, document_kinds, heading->symbol), "range",
                     call_range(call, subject, heading->extent), "selectionRange",
                     call_range(call, subject, heading->name));
}

static json_t *nested_symbols(Call *call, const Subject *subject, Outline outline)
{
    json_t *all = json_array(), *outermost = json_array();
    for (size_t i = 0; i < outline.count; i++)
        json_array_append_new(all, document_symbol(call, subject, &outline.headings[i]));
    for (size_t i = 0; i < outline.count; i++) {
        json_t *parent = json_array_get(all, outline.headings[i].parent);
        if (parent && !json_object_get(parent, "children"))
            json_object_set_new(parent, "children", json_array());
        json_array_append(parent ? json_object_get(parent, "children") : outermost,
                          json_array_get(all, i));
    }
    json_decref(all);
    return outermost;
}

json_t *handle_document_symbol(Call *call)
{
    Subject *subject = query_subject(call);
    if (!subject)
        return NULL;
    Outline outline;
    bool is_whole = assist_outline(subject, &outline);
    json_t *symbols =
        call_supports(call, "textDocument.documentSymbol.hierarchicalDocumentSymbolSupport")
            ? nested_symbols(call, subject, outline)
            : flat_symbols(call, subject, outline);
    free(outline.headings);
    return query_result(call, symbols, is_whole);
}

static bool add_symbol(void *user, const Subject *shader, const glspv_symbol *symbol)
{
    Answer *answer = user;
    int kind = kind_of(answer->call, "workspace.symbol.symbolKind.valueSet", symbol);
    json_array_append_new(
        answer->items,
        symbol_information(symbol, kind, call_location(answer->call, shader, symbol->place)));
    return json_array_size(answer->items) < MAX_WORKSPACE_SYMBOLS;
}

json_t *handle_workspace_symbol(Call *call)
{
    const char *query = string_at(call->params, "query");
    if (!query)
        return call_fail(call, CALL_INVALID_PARAMS, "query must be a string");
    Answer answer = {call, NULL, json_array()};
    Tourist tourist;
    bool is_whole = assist_find_symbols(query_shaders(call, &tourist), query, add_symbol, &answer);
    return query_result(call, answer.items, is_whole);
}
