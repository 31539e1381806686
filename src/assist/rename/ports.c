/* Tells from a symbol's declaration how linking would match it. */
#include "assist/rename/ports.h"

#include "assist/characters.h"

#include <string.h>

static bool has_word(const char *text, const char *word)
{
    for (const char *at = strstr(text, word); at; at = strstr(at + 1, word)) {
        if ((at == text || !is_name_character(at[-1])) && !is_name_character(at[strlen(word)]))
            return true;
    }
    return false;
}

static PortKind kind_of_interface(const Subject *shader, const glspv_symbol *symbol,
                                  glspv_stage stage)
{
    while (symbol->kind == GLSPV_SYMBOL_MEMBER && symbol->parent)
        symbol = symbol->parent;
    const glspv_description *description;
    glspv_describe(shader->context, symbol, &description);
    const char *text = description && description->declaration ? description->declaration : "";
    bool is_input = has_word(text, "in") || has_word(text, "attribute");
    bool is_output = has_word(text, "out");
    if (stage == GLSPV_STAGE_COMPUTE || (stage == GLSPV_STAGE_VERTEX && is_input) ||
        (stage == GLSPV_STAGE_FRAGMENT && is_output))
        return PORT_HOST;
    return is_input || is_output || has_word(text, "varying") ? PORT_VARYING : PORT_UNIFORM;
}

static bool has_main(const glspv_analysis *analysis)
{
    for (size_t i = 0; i < analysis->symbol_count; i++) {
        if (analysis->symbols[i]->kind == GLSPV_SYMBOL_FUNCTION &&
            strcmp(analysis->symbols[i]->name, "main") == 0)
            return true;
    }
    return false;
}

static PortKind kind_of_function(const glspv_analysis *analysis, const glspv_symbol *function)
{
    glspv_span extent = function->extent;
    if (extent.file == GLSPV_ABSENT || extent.end == 0 || !span_holds(extent, function->place))
        return PORT_NONE;
    if (analysis->files[extent.file]->text[extent.end - 1] == ';')
        return PORT_IMPORT;
    return has_main(analysis) ? PORT_NONE : PORT_EXPORT;
}

Port port_of(const Subject *shader, const glspv_symbol *symbol)
{
    glspv_stage stage = shader->shader.stage;
    Port port = {.stage = stage ? stage : glspv_stage_of_file(shader->shader.name),
                 .symbol_kind = symbol->kind};
    if (symbol->flags & GLSPV_SYMBOL_BUILT_IN)
        return port;
    if (symbol->kind == GLSPV_SYMBOL_FUNCTION)
        port.kind = kind_of_function(shader->analysis, symbol);
    else if (symbol->flags & GLSPV_SYMBOL_INTERFACE)
        port.kind = kind_of_interface(shader, symbol, port.stage);
    if (symbol->kind == GLSPV_SYMBOL_MEMBER && symbol->parent) {
        for (const char *c = symbol->parent->name; *c; c++)
            port.holder = port.holder * 131 + (unsigned char)*c;
    }
    return port;
}

bool ports_match(const Port *a, const Port *b)
{
    if (a->symbol_kind != b->symbol_kind || a->holder != b->holder)
        return false;
    if (a->kind == PORT_VARYING || a->kind == PORT_UNIFORM)
        return a->kind == b->kind && a->stage != b->stage;
    return (a->kind == PORT_IMPORT && b->kind == PORT_EXPORT) ||
           (a->kind == PORT_EXPORT && b->kind == PORT_IMPORT);
}
