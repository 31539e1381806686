/* Makes symbols and uses of the names that the parser read. */
#include "query/analysis/state.h"

static const void *object_of(const Analysis *analysis, Meaning meaning)
{
    switch (meaning.kind) {
    case MEANS_VARIABLE: return meaning.variable;
    case MEANS_FUNCTION: return meaning.function;
    case MEANS_TYPE: return type_struct_info(analysis->types, meaning.type);
    /* A member may have the name of its struct. */
    case MEANS_MEMBER: return &type_struct_info(analysis->types, meaning.type)->members;
    default: return NULL;
    }
}

Entity *entity_of_meaning(const Analysis *analysis, Meaning meaning, const Name *name)
{
    return entity_find(analysis, object_of(analysis, meaning), name);
}

Entity *entity_of_type(const Analysis *analysis, TypeId type)
{
    type = type_without_arrays(analysis->types, type);
    if (!type_is_struct(type) && type_kind(type) != KIND_REFERENCE)
        return NULL;
    const StructType *info = type_struct_info(analysis->types, type);
    return entity_find(analysis, info, info->name);
}

const Member *member_of(const Analysis *analysis, const Entity *entity)
{
    if (entity->meaning.kind != MEANS_MEMBER)
        return NULL;
    int32_t index = type_find_member(analysis->types, entity->meaning.type, entity->name);
    return &type_struct_info(analysis->types, entity->meaning.type)->members[index];
}

/* Kinds and flags */

static const Construct *construct_at(const Analysis *analysis, uint32_t position)
{
    uint32_t construct = analysis->facts[position].construct;
    return construct == NO_CONSTRUCT ? NULL : &analysis->index->constructs.items[construct];
}

/* A parameter belongs to the declaration just around it, which may be a prototype in a body. */
static const glspv_symbol *function_around(const Analysis *analysis, const Construct *construct,
                                           bool is_parameter)
{
    const Construct *constructs = analysis->index->constructs.items;
    if (!construct || construct->parent == NO_CONSTRUCT)
        return NULL;
    uint32_t holder = construct->parent;
    while (!is_parameter && constructs[holder].parent != NO_CONSTRUCT)
        holder = constructs[holder].parent;
    const Entity *function = analysis->constructs[holder].function;
    return function ? &function->symbol : NULL;
}

static uint32_t flags_of(const Qualifiers *qualifiers)
{
    Storage storage = (Storage)qualifiers->storage;
    bool is_read_only = storage == STORAGE_CONST || storage == STORAGE_READ_ONLY ||
                        storage == STORAGE_IN || storage == STORAGE_UNIFORM ||
                        qualifiers_have(qualifiers, QUALIFIER_READONLY | QUALIFIER_SHADER_RECORD);
    return (is_read_only ? GLSPV_SYMBOL_READ_ONLY : 0U) |
           (qualifiers->builtin ? GLSPV_SYMBOL_BUILT_IN : 0U);
}

static void classify_variable(const Analysis *analysis, Entity *entity, const Construct *construct)
{
    const Qualifiers *qualifiers = &entity->meaning.variable->qualifiers;
    glspv_symbol *symbol = &entity->symbol;
    bool is_parameter =
        construct && construct->is_clause && function_around(analysis, construct, true);
    symbol->flags = flags_of(qualifiers);
    if (!qualifiers->builtin)
        symbol->parent = function_around(analysis, construct, is_parameter);
    if (qualifiers->storage == STORAGE_CONST)
        symbol->kind = GLSPV_SYMBOL_CONSTANT;
    else if (!qualifiers->builtin && construct && construct->parent != NO_CONSTRUCT)
        symbol->kind = is_parameter ? GLSPV_SYMBOL_PARAMETER : GLSPV_SYMBOL_LOCAL;
    else
        symbol->kind = GLSPV_SYMBOL_GLOBAL;
}

static void classify(const Analysis *analysis, Entity *entity, const Construct *construct)
{
    glspv_symbol *symbol = &entity->symbol;
    Meaning meaning = entity->meaning;
    if (meaning.kind == MEANS_VARIABLE) {
        classify_variable(analysis, entity, construct);
    } else if (meaning.kind == MEANS_TYPE || meaning.kind == MEANS_MEMBER) {
        const StructType *info = type_struct_info(analysis->types, meaning.type);
        const Member *member = member_of(analysis, entity);
        symbol->flags = info->location == NO_LOCATION ? GLSPV_SYMBOL_BUILT_IN : 0;
        symbol->kind = info->is_block ? GLSPV_SYMBOL_BLOCK : GLSPV_SYMBOL_STRUCT;
        if (member) {
            const Entity *owner = entity_of_type(analysis, meaning.type);
            symbol->kind = GLSPV_SYMBOL_MEMBER;
            symbol->flags |= flags_of(&member->qualifiers);
            symbol->parent = owner ? &owner->symbol : NULL;
        } else if (!symbol->flags) {
            symbol->parent = function_around(analysis, construct, false);
        }
    } else {
        symbol->kind = GLSPV_SYMBOL_FUNCTION;
        symbol->flags = meaning.kind == MEANS_BUILTIN_FUNCTION ? GLSPV_SYMBOL_BUILT_IN : 0;
    }
}

/* Declarations */

/* It holds the name: so for one in a macro's body, it is what that body has of the declaration. */
static glspv_span extent_of(const Analysis *analysis, const Construct *construct, glspv_span place)
{
    if (!construct)
        return place;
    glspv_span extent = span_of_tokens(analysis, construct->first, construct->end);
    if (span_holds(extent, place))
        return extent;
    Location first = analysis->tokens[construct->first].location;
    Location last = analysis->tokens[construct->end - 1].location;
    MacroStep head, tail;
    if (!source_macro_step(analysis->sources, first, &head) ||
        !source_macro_step(analysis->sources, last, &tail) || head.use != tail.use)
        return place;
    extent = span_between(analysis, head.spelling, end_of_token(analysis, tail.spelling));
    return span_holds(extent, place) ? extent : place;
}

/* From the name to the end of the statement or function that holds its declaration, or of the
 * braces within that. A scope that goes on in another file ends with its own. */
static glspv_span scope_of(const Analysis *analysis, const Construct *construct, uint32_t position)
{
    uint32_t end = analysis->index->constructs.items[construct->parent].end;
    uint32_t brace = analysis->facts[position].brace;
    if (brace != NO_POSITION && analysis->facts[brace].partner < end)
        end = analysis->facts[brace].partner + 1;
    glspv_span scope = span_of_tokens(analysis, position, end);
    if (scope.file != GLSPV_ABSENT)
        return scope;
    Location start = analysis->facts[position].outer;
    const SourceFile *source = reading_at(analysis, start)->source;
    return span_between(analysis, start, source->start + source->length);
}

static void place_entity(Analysis *analysis, Entity *entity, uint32_t position)
{
    glspv_symbol *symbol = &entity->symbol;
    const Construct *construct = construct_at(analysis, position);
    bool is_first = entity->position == NO_POSITION;
    entity->meaning = meaning_at(analysis, position);
    entity->position = position;
    symbol->place = use_at(analysis, analysis->tokens[position].location).span;
    symbol->extent = extent_of(analysis, construct, symbol->place);
    if (is_first)
        entity->first_extent = symbol->extent;
    symbol->flags &= ~(uint32_t)GLSPV_SYMBOL_FROM_OPTIONS;
    if (symbol->place.file == GLSPV_ABSENT)
        symbol->flags |= GLSPV_SYMBOL_FROM_OPTIONS;
    if (construct && construct->parent != NO_CONSTRUCT && symbol->kind != GLSPV_SYMBOL_MEMBER &&
        symbol->kind != GLSPV_SYMBOL_FUNCTION &&
        (symbol->parent || entity->meaning.kind == MEANS_VARIABLE))
        symbol->scope = scope_of(analysis, construct, position);
}

static void add_declaration(Analysis *analysis, Entity *entity, uint32_t position)
{
    Meaning meaning = meaning_at(analysis, position);
    if (entity->position == NO_POSITION || meaning.naming > entity->meaning.naming)
        place_entity(analysis, entity, position);
    uint32_t construct = analysis->facts[position].construct;
    if (construct == NO_CONSTRUCT || meaning.kind == MEANS_TYPE)
        return;
    ConstructFacts *facts = &analysis->constructs[construct];
    if (facts->first_name == NO_POSITION)
        facts->first_name = position;
    if (meaning.kind == MEANS_FUNCTION)
        facts->function = entity;
}

static void add_name(Analysis *analysis, uint32_t position, Meaning meaning)
{
    const Lexeme *token = &analysis->tokens[position];
    bool declares = meaning.naming != NAMING_USES;
    Entity *entity = entity_of_meaning(analysis, meaning, token->name);
    if (!entity) {
        Entity model = {.name = token->name, .meaning = meaning};
        classify(analysis, &model, declares ? construct_at(analysis, position) : NULL);
        entity = entity_add(analysis, object_of(analysis, meaning), &model,
                            declares ? token->location : NO_LOCATION);
    }
    if (declares)
        add_declaration(analysis, entity, position);
    add_use(analysis, entity, token->location,
            (declares ? GLSPV_USE_DECLARES : 0U) | (meaning.is_written ? GLSPV_USE_WRITES : 0U));
}

/* The same place of a macro may be a member in one expansion, and a swizzle in another. */
static void add_selector_in_macro(Analysis *analysis, uint32_t position)
{
    const Lexeme *token = &analysis->tokens[position];
    const Name *name = token->name;
    bool is_swizzle = name->length <= 4 && strspn(name->text, "xyzwrgbastpq") == name->length;
    if (!is_swizzle && !name_is(name, "length") && !name_is(name, "length64"))
        return;
    Entity *entity = entity_find(analysis, analysis, name);
    Entity model = {.name = name,
                    .symbol = {.kind = GLSPV_SYMBOL_MEMBER, .flags = GLSPV_SYMBOL_BUILT_IN}};
    add_use(analysis, entity ? entity : entity_add(analysis, analysis, &model, NO_LOCATION),
            token->location, 0);
}

void gather_symbols(Analysis *analysis)
{
    uint32_t construct_count = analysis->index->constructs.count;
    analysis->constructs = ARENA_ARRAY(analysis->arena, ConstructFacts, construct_count);
    for (uint32_t i = 0; i < construct_count; i++)
        analysis->constructs[i].first_name = NO_POSITION;
    for (uint32_t i = 0; i < analysis->token_count; i++) {
        if (analysis->tokens[i].kind != TOKEN_IDENTIFIER)
            continue;
        Meaning meaning = meaning_at(analysis, i);
        if (meaning.kind != MEANS_NOTHING)
            add_name(analysis, i, meaning);
        else if (analysis->facts[i].call && token_is(analysis, i - 1, TOKEN_DOT))
            add_selector_in_macro(analysis, i);
    }
}
