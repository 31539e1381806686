/* Tells the index of an analysis what names mean. */
#include "sema/names/internal.h"

static void note(Sema *sema, Identifier id, Meaning meaning)
{
    index_note(sema->index, index_position(sema->index), id.location, meaning);
}

/* For a type that a reference points to, it is the block that is named. */
static TypeId block_or_struct(TypeId type)
{
    return type_kind(type) == KIND_REFERENCE ? type_referent(type) : type;
}

void sema_note_name(Sema *sema, Identifier id, Naming naming)
{
    const Word *word = id.name ? word_of(sema, id.name) : NULL;
    const Symbol *symbol = word ? word->symbol : NULL;
    /* GLSL 1.10 lets a function and a variable share a name. */
    while (symbol && symbol->kind == SYMBOL_FUNCTION && symbol->shadowed &&
           sema->dialect->version == 110)
        symbol = symbol->shadowed;
    if (!symbol || symbol->kind == SYMBOL_BLOCK_NAME ||
        (is_poisoned(symbol) && !symbol->variable->is_declared))
        return;
    Meaning meaning = {.kind = MEANS_VARIABLE, .variable = symbol->variable};
    if (symbol->kind == SYMBOL_MEMBER)
        meaning = (Meaning){.kind = MEANS_MEMBER, .type = symbol->variable->type};
    else if (symbol->kind == SYMBOL_TYPE)
        meaning = (Meaning){.kind = MEANS_TYPE, .type = block_or_struct(symbol->type)};
    else if (symbol->kind == SYMBOL_FUNCTION)
        meaning = (Meaning){.kind = MEANS_FUNCTION, .function = word->functions->first_overload};
    meaning.naming = (uint8_t)naming;
    note(sema, id, meaning);
}

void note_field(Sema *sema, Identifier field, TypeId owner)
{
    note(sema, field, (Meaning){.kind = MEANS_MEMBER, .type = block_or_struct(owner)});
}

/* The call is wrong, but most likely meant one that takes so many arguments. */
static const Function *likeliest_overload(const Function *newest, uint32_t argument_count)
{
    enum { MOST_OVERLOADS_TRIED = 256 };
    const Function *function = newest;
    for (unsigned i = 0; function && i < MOST_OVERLOADS_TRIED; i++) {
        if (function->signature.parameter_count == argument_count)
            return function;
        function = function->next_overload;
    }
    return NULL;
}

void note_call(Sema *sema, Identifier callee, const Signature *signature, bool is_builtin,
               uint32_t argument_count)
{
    const Function *function = is_builtin ? NULL : (const Function *)signature;
    if (!signature) {
        const Word *word = word_of(sema, callee.name);
        is_builtin = builtins_named(sema, callee.name) != NULL;
        if (word->symbol && word->symbol->kind != SYMBOL_FUNCTION && !is_poisoned(word->symbol)) {
            sema_note_name(sema, callee, NAMING_USES);
            return;
        }
        function = likeliest_overload(word->functions, argument_count);
        function = function || is_builtin ? function : word->functions;
    }
    if (function)
        note(sema, callee, (Meaning){.kind = MEANS_FUNCTION, .function = function});
    else if (is_builtin)
        note(sema, callee, (Meaning){.kind = MEANS_BUILTIN_FUNCTION});
}

void note_members(Sema *sema, Identifier id, TypeId type, Members members)
{
    uint32_t from = index_position(sema->index);
    Meaning meaning = {.kind = MEANS_MEMBER, .naming = NAMING_DEFINES, .type = type};
    for (uint32_t i = members.count; i-- > 0;) {
        /* A built-in block does not gain the members that it is redeclared with. */
        if (type_find_member(sema->types, type, members.items[i].name) >= 0)
            from = index_note(sema->index, from, members.items[i].location, meaning);
    }
    meaning.kind = MEANS_TYPE;
    if (id.name)
        index_note(sema->index, from, id.location, meaning);
}

void note_function(Sema *sema, const Prototype *prototype, const Function *function, Naming naming)
{
    uint32_t from = index_position(sema->index);
    Meaning meaning = {.kind = MEANS_VARIABLE, .naming = NAMING_DEFINES};
    for (uint32_t i = prototype->variables.count; i-- > 0;) {
        meaning.variable = prototype->variables.items[i];
        if (meaning.variable->name)
            from = index_note(sema->index, from, meaning.variable->location, meaning);
    }
    meaning = (Meaning){.kind = MEANS_FUNCTION, .naming = (uint8_t)naming, .function = function};
    index_note(sema->index, from, prototype->id.location, meaning);
}
