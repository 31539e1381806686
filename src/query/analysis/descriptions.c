/* What there is to say of a symbol. */
#include "lang/keywords.h"
#include "query/analysis/state.h"
#include "query/signatures/signatures.h"
#include "types/spelling.h"

typedef struct Describer {
    const Analysis *analysis;
    const Entity *entity;
    Arena *arena;
    TypeTable types; /* the analysis's, but spellings go to `arena` */
    glspv_description *description;
} Describer;

static const char *unless_empty(Text *text)
{
    return text->length ? text_string(text) : NULL;
}

static void give_signature(Describer *describer, const glspv_signature *signature)
{
    describer->description->signatures =
        arena_copy(describer->arena, (const void *)&signature, sizeof signature);
    describer->description->signature_count = 1;
}

static Language language_of(const Describer *describer)
{
    const Analysis *analysis = describer->analysis;
    return (Language){describer->arena, analysis->compilation->types, &analysis->unit->dialect,
                      &analysis->unit->extensions};
}

static void describe_type(Describer *describer, TypeId type)
{
    const Entity *named = entity_of_type(describer->analysis, type);
    if (type_without_arrays(&describer->types, type) != TYPE_ERROR)
        describer->description->type = type_spelling(&describer->types, type);
    describer->description->type_symbol = named ? &named->symbol : NULL;
}

static const char *written_declaration(const Describer *describer)
{
    Text text = {.arena = describer->arena};
    write_declaration(describer->analysis, describer->entity, &text);
    return text_string(&text);
}

static const char *builtin_declaration(const Describer *describer, const Qualifiers *qualifiers)
{
    Text text = {.arena = describer->arena};
    const char *type = describer->description->type ? describer->description->type : "";
    int element_length = (int)strcspn(type, "[");
    if (qualifiers_have(qualifiers, QUALIFIER_PATCH))
        text_append(&text, "patch ");
    if (qualifiers->storage >= STORAGE_CONST)
        text_format(&text, "%s ", keyword_spelling(ROLE_STORAGE, qualifiers->storage));
    if (qualifiers->precision && dialect_is_es(&describer->analysis->unit->dialect))
        text_format(&text, "%s ", keyword_spelling(ROLE_PRECISION, qualifiers->precision));
    text_format(&text, "%.*s %s%s", element_length, type, describer->entity->name->text,
                type + element_length);
    return text_string(&text);
}

static void describe_data(Describer *describer, TypeId type, const Qualifiers *qualifiers)
{
    describe_type(describer, type);
    Language language = language_of(describer);
    if (qualifiers->builtin)
        describer->description->needs = builtin_variable_needs(&language, describer->entity->name);
    describer->description->declaration = describer->entity->position == NO_POSITION
                                              ? builtin_declaration(describer, qualifiers)
                                              : written_declaration(describer);
}

/* A constant that depends on specialization has no one value, and shows how it is made. */
static void describe_variable(Describer *describer, const Variable *variable)
{
    describe_data(describer, variable->type, &variable->qualifiers);
    Text value = {.arena = describer->arena};
    if (variable->qualifiers.storage == STORAGE_CONST &&
        !write_value(&describer->types, variable->type, variable->value, &value) &&
        describer->entity->position != NO_POSITION)
        write_initializer(describer->analysis, describer->entity, &value);
    describer->description->value = unless_empty(&value);
}

static void describe_struct(Describer *describer, TypeId type)
{
    bool is_block = type_struct_info(&describer->types, type)->is_block;
    Text text = {.arena = describer->arena};
    if (is_block && describer->entity->position != NO_POSITION)
        write_declaration(describer->analysis, describer->entity, &text);
    else
        text_format(&text, "struct %s", describer->entity->name->text);
    describer->description->declaration = text_string(&text);
    if (!is_block)
        give_signature(describer, signature_of_struct(describer->arena, &describer->types, type));
}

static void describe_function(Describer *describer, const Function *function)
{
    describe_type(describer, function->signature.result);
    give_signature(describer, signature_of_function(describer->arena, &describer->types, function));
    describer->description->declaration = describer->description->signatures[0]->text;
}

static void describe_builtin_function(Describer *describer)
{
    Language language = language_of(describer);
    SignatureList overloads = signatures_of_builtin(&language, describer->entity->name->text);
    describer->description->signatures = overloads.items;
    describer->description->signature_count = overloads.count;
}

static void describe_macro(Describer *describer)
{
    const Entity *entity = describer->entity;
    const Macro *macro = entity->macro;
    Text head = {.arena = describer->arena}, body = head;
    const char *name = entity->name->text;
    if (entity->definition && entity->definition->takes_arguments) {
        give_signature(describer, signature_of_macro(describer->arena, entity->name,
                                                     macro->parameters, macro->parameter_count));
        name = describer->description->signatures[0]->text;
    }
    text_format(&head, "#define %s", name);
    write_macro_body(entity, &body);
    describer->description->declaration = text_string(&head);
    describer->description->value = unless_empty(&body);
}

static void describe_entity(Describer *describer)
{
    const Entity *entity = describer->entity;
    const Member *member = member_of(describer->analysis, entity);
    if (entity->macro)
        describe_macro(describer);
    else if (member)
        describe_data(describer, member->type, &member->qualifiers);
    else if (entity->meaning.kind == MEANS_VARIABLE)
        describe_variable(describer, entity->meaning.variable);
    else if (entity->meaning.kind == MEANS_TYPE)
        describe_struct(describer, entity->meaning.type);
    else if (entity->meaning.kind == MEANS_FUNCTION)
        describe_function(describer, entity->meaning.function);
    else if (entity->meaning.kind == MEANS_BUILTIN_FUNCTION)
        describe_builtin_function(describer);
}

const glspv_description *analysis_describe(Analysis *analysis, const glspv_symbol *symbol,
                                           Arena *arena)
{
    if (symbol->index >= analysis->symbols.count ||
        analysis->symbols.items[symbol->index] != symbol)
        return NULL;
    Describer describer = {analysis, (const Entity *)symbol, arena, *analysis->types,
                           ARENA_NEW(arena, glspv_description)};
    describer.types.arena = arena;
    describe_entity(&describer);
    describe_placement(analysis, describer.entity, describer.description);
    Text comment = {.arena = arena};
    write_comment(analysis, describer.entity, &comment);
    describer.description->comment = unless_empty(&comment);
    return describer.description;
}
