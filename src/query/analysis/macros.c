/* Makes symbols and uses of macros and their parameters. */
#include "query/analysis/state.h"

static glspv_span extent_of(const Analysis *analysis, const MacroDefinition *definition)
{
    const Macro *macro = definition->macro;
    Location end = end_of_token(analysis, macro->location);
    if (macro->origin.token_count) {
        end = end_of_token(analysis, macro->origin.spellings[macro->origin.token_count - 1]);
    } else if (definition->takes_arguments) {
        uint32_t count = macro->parameter_count;
        end = count ? definition->parameters[count - 1] : end;
        end += (Location)strcspn(text_at(analysis, end), ")") + 1;
    }
    return span_between(analysis, definition->hash, end);
}

static Entity *declare(Analysis *analysis, const void *object, Entity model, Location location)
{
    Entity *entity = entity_add(analysis, object, &model, location);
    glspv_symbol *symbol = &entity->symbol;
    symbol->place = symbol->extent = use_at(analysis, location).span;
    if (symbol->place.file == GLSPV_ABSENT)
        symbol->flags |= GLSPV_SYMBOL_FROM_OPTIONS;
    add_use(analysis, entity, location, GLSPV_USE_DECLARES);
    return entity;
}

static void add_definition(Analysis *analysis, const MacroDefinition *definition)
{
    const Macro *macro = definition->macro;
    Entity model = {.symbol.kind = GLSPV_SYMBOL_MACRO,
                    .name = macro->origin.name,
                    .macro = macro,
                    .definition = definition};
    Entity *entity = declare(analysis, macro, model, macro->location);
    entity->symbol.extent = entity->first_extent = extent_of(analysis, definition);
    for (uint32_t i = 0; i < macro->parameter_count; i++) {
        model =
            (Entity){.symbol = {.kind = GLSPV_SYMBOL_MACRO_PARAMETER, .parent = &entity->symbol},
                     .name = macro->parameters[i]};
        declare(analysis, &macro->parameters[i], model, definition->parameters[i])->symbol.scope =
            entity->symbol.extent;
    }
    for (uint32_t i = 0; i < macro->origin.token_count; i++) {
        const Lexeme *lexeme = &macro->body[i];
        if (lexeme->kind != LEXEME_PARAMETER)
            continue;
        const Name *const *parameter = &macro->parameters[lexeme->parameter];
        add_use(analysis, entity_find(analysis, parameter, *parameter), lexeme->location, 0);
    }
}

static void add_mention(Analysis *analysis, const Macro *macro, Location location)
{
    const Entity *entity = entity_find(analysis, macro, macro->origin.name);
    if (!entity) {
        Entity model = {.symbol = {.kind = GLSPV_SYMBOL_MACRO, .flags = GLSPV_SYMBOL_BUILT_IN},
                        .name = macro->origin.name,
                        .macro = macro};
        entity = entity_add(analysis, macro, &model, NO_LOCATION);
    }
    add_use(analysis, entity, location, 0);
}

/* The test of a name that is no macro, as in an include guard, is about its next definition; or if
 * none follows, about its last. */
void gather_macros(Analysis *analysis)
{
    const Transcript *transcript = analysis->transcript;
    MacroDefinition *definitions = transcript->definitions.items;
    NameMap nearest = {0};
    uint32_t next = transcript->definitions.count;
    for (uint32_t i = 0; i < next; i++) {
        add_definition(analysis, &definitions[i]);
        name_map_set(analysis->arena, &nearest, definitions[i].macro->origin.name, &definitions[i]);
    }
    for (uint32_t i = transcript->mentions.count; i-- > 0;) {
        const MacroMention *mention = &transcript->mentions.items[i];
        for (; next > mention->definition_count; next--)
            name_map_set(analysis->arena, &nearest, definitions[next - 1].macro->origin.name,
                         &definitions[next - 1]);
        const MacroDefinition *likely = name_map_get(&nearest, mention->name);
        if (mention->macro || likely)
            add_mention(analysis, mention->macro ? mention->macro : likely->macro,
                        mention->location);
    }
}
