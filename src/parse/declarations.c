/* Declarations, function definitions, and the unit. Each rule calls sema before it consumes its
 * last token, because consuming a token applies the directives after it. */
#include "parse/parser.h"

bool at_declaration(Parser *parser)
{
    Role role = (Role)parser->word.role;
    if (role == ROLE_FLAG && parser->word.value == QUALIFIER_NONUNIFORM)
        return peek(parser)->kind != TOKEN_LEFT_PAREN;
    /* Two names in a row are a declaration whose type is unknown, unless the first is a value. */
    if (role == ROLE_IDENTIFIER)
        return at_type(parser) || (peek(parser)->kind == TOKEN_IDENTIFIER &&
                                   !sema_is_variable(parser->sema, parser->token.name));
    return role >= ROLE_DEFAULT_PRECISION;
}

/* initializer: assignment | '{' (initializer (',' initializer)* ','?)? '}' */
void parse_initializer(Parser *parser, Initializer *initializer)
{
    *initializer = (Initializer){0};
    initializer->location = parser->token.location;
    if (!accept(parser, TOKEN_LEFT_BRACE)) {
        initializer->expr = parse_assignment(parser);
        return;
    }
    enter_nesting(parser);
    while (!at(parser, TOKEN_RIGHT_BRACE)) {
        parse_initializer(parser, VECTOR_NEXT(parser->arena, &initializer->items));
        initializer->items.count++;
        if (!accept(parser, TOKEN_COMMA))
            break;
    }
    parser->nesting--;
    expect_list_end(parser, TOKEN_RIGHT_BRACE, initializer->location);
}

/* variables: declarator ('=' initializer)? (',' declarator ('=' initializer)?)* ';' */
static Stmt *parse_variables(Parser *parser, const WrittenType *type)
{
    StmtList declarations = {0};
    Declarator declarator;
    do {
        declarator = parse_declarator(parser);
        if (!declarator.id.name)
            break;
        Location assign = parser->token.location;
        bool is_initialized = accept(parser, TOKEN_ASSIGN);
        Initializer initializer;
        if (is_initialized)
            parse_initializer(parser, &initializer);
        initializer.location = assign;
        if (declarations.first)
            declarations.first->anchor = is_initialized ? assign : declarator.id.location;
        stmt_list_append(&declarations,
                         sema_declare_variable(parser->sema, type, &declarator,
                                               is_initialized ? &initializer : NULL));
        note_name(parser, declarator.id, NAMING_DEFINES);
    } while (accept(parser, TOKEN_COMMA));
    expect(parser, TOKEN_SEMICOLON);
    if (parser->is_unwinding && !parser->salvages)
        sema_abandon(parser->sema, declarator.id);
    return declarations.first;
}

/* parameter: qualified-type declarator? */
static void parse_parameter(Parser *parser, Prototype *prototype)
{
    open_construct(parser, true);
    WrittenType type;
    parse_qualified_type(parser, &type);
    Declarator declarator = {.id.location = type.location};
    if (at(parser, TOKEN_IDENTIFIER))
        declarator = parse_declarator(parser);
    sema_add_parameter(parser->sema, prototype, &type, &declarator);
    close_construct(parser);
}

/* parameters: '(' ('void' | parameter (',' parameter)*)? ')' */
static void parse_parameters(Parser *parser, Prototype *prototype)
{
    Location opener = expect(parser, TOKEN_LEFT_PAREN);
    if (at_role(parser, ROLE_VOID) && peek(parser)->kind == TOKEN_RIGHT_PAREN)
        advance(parser);
    if (!at(parser, TOKEN_RIGHT_PAREN) && !at(parser, TOKEN_LEFT_BRACE)) {
        do
            parse_parameter(parser, prototype);
        while (accept(parser, TOKEN_COMMA));
    }
    if (at(parser, TOKEN_LEFT_BRACE))
        missing_token(parser, TOKEN_RIGHT_PAREN, opener, true);
    else
        expect_list_end(parser, TOKEN_RIGHT_PAREN, opener);
}

/* function: name parameters attributes? (';' | braces) */
static void parse_function(Parser *parser, const WrittenType *result, const Attributes *attributes,
                           bool is_global)
{
    Prototype prototype = {.id = expect_identifier(parser), .result = result};
    if (!prototype.id.name)
        return;
    if (attributes)
        prototype.attributes = *attributes;
    parse_parameters(parser, &prototype);
    Location parameters_end = parser->previous;
    parse_attributes(parser, &prototype.attributes);
    sema_check_attributes(parser->sema, prototype.id.location, &prototype.attributes, ON_FUNCTION);
    if (is_global && at(parser, TOKEN_LEFT_BRACE)) {
        Location opener = parser->token.location;
        Function *function = sema_enter_function(parser->sema, &prototype);
        Stmt *body = parse_open_braces(parser);
        function->parameters_end = parameters_end;
        function->body_end = parser->token.location;
        sema_leave_function(parser->sema, body);
        expect_closer(parser, TOKEN_RIGHT_BRACE, opener);
    } else {
        sema_declare_function(parser->sema, &prototype);
        expect(parser, TOKEN_SEMICOLON);
        if (parser->is_unwinding && !parser->salvages)
            sema_abandon(parser->sema, prototype.id);
    }
}

/* After a '}', whether a word is a name, and not the start of the next declaration. */
static bool at_declarator_after_members(Parser *parser)
{
    if (!at(parser, TOKEN_IDENTIFIER))
        return false;
    const Token *next = peek(parser);
    if (!at_role(parser, ROLE_IDENTIFIER))
        return next->kind != TOKEN_IDENTIFIER && !at_line_start(parser);
    return next->kind != TOKEN_IDENTIFIER ||
           (!at_type(parser) && !(at_line_start(parser) &&
                                  are_on_one_line(parser, parser->token.location, next->location)));
}

/* block: members declarator? */
void parse_block(Parser *parser, const WrittenQualifiers *qualifiers, Identifier id)
{
    sema_begin_block(parser->sema, qualifiers, id);
    uint32_t unwinding_count = parser->unwinding_count;
    Members members = parse_members(parser, true);
    Declarator instance = {.id.location = id.location};
    if (at_declarator_after_members(parser))
        instance = parse_declarator(parser);
    sema_end_block(parser->sema, qualifiers, id, members, &instance);
    note_name(parser, instance.id, NAMING_DEFINES);
    if (keeps_members(parser, unwinding_count, members))
        return;
    sema_abandon(parser->sema, instance.id);
    for (uint32_t i = 0; i < members.count && !instance.id.name; i++)
        sema_abandon(parser->sema, (Identifier){members.items[i].name, id.location});
}

/* existing-names: name (',' name)* */
static void parse_existing_names(Parser *parser, const WrittenQualifiers *qualifiers)
{
    do {
        Identifier id = expect_identifier(parser);
        if (id.name)
            sema_qualify_existing(parser->sema, qualifiers, id);
        bool is_forward = qualifiers_have(&qualifiers->own, QUALIFIER_BUFFER_REFERENCE);
        note_name(parser, id, is_forward ? NAMING_DECLARES : NAMING_USES);
    } while (accept(parser, TOKEN_COMMA));
}

/* typeless-declaration: qualifiers (name block | existing-names)? ';'
 * Reads nothing and returns false if a type follows the qualifiers. */
static bool parse_typeless_declaration(Parser *parser, const WrittenQualifiers *qualifiers)
{
    TokenKind next = at_role(parser, ROLE_IDENTIFIER) ? (TokenKind)peek(parser)->kind : TOKEN_END;
    if (at(parser, TOKEN_SEMICOLON) ||
        (qualifiers->modes.present && lacks_semicolon_after_modes(parser, qualifiers)))
        sema_declare_defaults(parser->sema, qualifiers);
    else if (next == TOKEN_LEFT_BRACE)
        parse_block(parser, qualifiers, expect_identifier(parser));
    else if ((next == TOKEN_SEMICOLON || next == TOKEN_COMMA) && !at_type(parser))
        parse_existing_names(parser, qualifiers);
    else
        return false;
    expect(parser, TOKEN_SEMICOLON);
    return true;
}

/* default-precision: 'precision' precision-qualifier type-specifier ';' */
static void parse_default_precision(Parser *parser)
{
    Location location = take_keyword(parser).location;
    Precision precision = (Precision)parser->word.value;
    if (!at_role(parser, ROLE_PRECISION)) {
        syntax_error(parser, WANTS_PRECISION);
        return;
    }
    take_keyword(parser);
    bool defines_struct = false;
    TypeId type = parse_type_specifier(parser, &defines_struct);
    sema_default_precision(parser->sema, location, precision, type);
    expect(parser, TOKEN_SEMICOLON);
}

/* execution-mode: ('spirv_execution_mode' | 'spirv_execution_mode_id') intrinsic-arguments ';' */
static void parse_execution_mode(Parser *parser)
{
    SpirvOperandForm form = (SpirvOperandForm)parser->word.value;
    Identifier word = take_keyword(parser);
    IntrinsicArguments arguments = parse_intrinsic_arguments(parser);
    sema_intrinsic_execution_mode(parser->sema, word, form, arguments);
    expect(parser, TOKEN_SEMICOLON);
}

/* typed-declaration: qualified-type (function | variables | ';') */
static Stmt *parse_typed_declaration(Parser *parser, WrittenType *type, bool is_global)
{
    type->location = parser->token.location;
    bool is_bare = type->location == type->qualifiers.location;
    type->type = parse_type_specifier(parser, &type->defines_struct);
    if (is_bare && !is_global && at(parser, TOKEN_LEFT_PAREN)) {
        parse_pending_constructor(parser, type->location, type->type);
        return parse_expression_statement(parser);
    }
    if (at(parser, TOKEN_SEMICOLON) || (type->defines_struct && at(parser, TOKEN_IDENTIFIER) &&
                                        !at_declarator_after_members(parser))) {
        sema_declare_nothing(parser->sema, type);
        expect(parser, TOKEN_SEMICOLON);
        return NULL;
    }
    if (at(parser, TOKEN_IDENTIFIER) && peek(parser)->kind == TOKEN_LEFT_PAREN) {
        parse_function(parser, type, NULL, is_global);
        return NULL;
    }
    /* The grammar lets a list start with a declarator that has no name. */
    accept(parser, TOKEN_COMMA);
    return parse_variables(parser, type);
}

/* declaration: default-precision | execution-mode | typeless-declaration | typed-declaration */
Stmt *parse_declaration(Parser *parser, bool is_global)
{
    if (at_role(parser, ROLE_DEFAULT_PRECISION)) {
        parse_default_precision(parser);
        return NULL;
    }
    if (at_role(parser, ROLE_SPIRV_EXECUTION_MODE)) {
        parse_execution_mode(parser);
        return NULL;
    }
    WrittenType type;
    bool is_qualified = role_is_qualifier((Role)parser->word.role);
    parse_qualifiers(parser, &type.qualifiers);
    if (is_qualified && parse_typeless_declaration(parser, &type.qualifiers))
        return NULL;
    return parse_typed_declaration(parser, &type, is_global);
}

/* attributed-function: attributes qualified-type function */
static void parse_attributed_function(Parser *parser)
{
    Attributes attributes = {0};
    parse_attributes(parser, &attributes);
    WrittenType result;
    parse_qualified_type(parser, &result);
    parse_function(parser, &result, &attributes, true);
}

/* external-declaration: declaration | attributed-function | ';' */
static void parse_external_declaration(Parser *parser)
{
    if (at_role(parser, ROLE_RESERVED))
        skip_idle_words(parser);
    parser->statement = parser->declaration = parser->token.location;
    if (at(parser, TOKEN_SEMICOLON))
        sema_require(parser->sema, expect(parser, TOKEN_SEMICOLON), FEATURE_empty_declaration);
    else if (at_attributes(parser))
        parse_attributed_function(parser);
    else if (at_declaration(parser))
        parse_declaration(parser, true);
    else
        syntax_error(parser, WANTS_DECLARATION);
}

/* unit: external-declaration* */
Unit *parse_unit(Compilation *compilation, Preprocessor *preprocessor, const ParseOptions *options)
{
    SemaOptions sema_options = {.auto_map_locations = options->auto_map_locations,
                                .auto_map_bindings = options->auto_map_bindings,
                                .extensions = preprocessor_extensions(preprocessor)};
    Parser parser = {
        .preprocessor = preprocessor,
        .sema = sema_create(compilation, preprocessor_dialect(preprocessor), &sema_options),
        .diagnostics = compilation->diagnostics,
        .arena = compilation->arena,
        .sources = compilation->sources,
        .names = compilation->names,
        .index = compilation->index,
        .salvages = options->salvages,
        .listener = options->listener,
    };
    parser.diagnostics->cursor = &parser.token.location;
    advance(&parser);
    while (!at(&parser, TOKEN_END)) {
        open_construct(&parser, false);
        parse_external_declaration(&parser);
        close_construct(&parser);
        parser_resume(&parser, 0);
    }
    parser.diagnostics->cursor = NULL;
    return sema_finish(parser.sema, parser.token.location);
}
