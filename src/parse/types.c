/* Qualifiers, type specifiers, and the member lists of structs and blocks. */
#include "parse/parser.h"
#include "source/skim.h"

bool at_type(Parser *parser)
{
    if (at_role(parser, ROLE_IDENTIFIER))
        return sema_named_type(parser->sema, parser->token.name) != TYPE_ERROR;
    return role_starts_type((Role)parser->word.role);
}

/* layout-ids: '(' layout-id (',' layout-id)* ')'
 * layout-id: word ('=' conditional)? */
static void parse_layout_ids(Parser *parser, WrittenQualifiers *qualifiers)
{
    Location opener = expect(parser, TOKEN_LEFT_PAREN);
    do {
        if (!at(parser, TOKEN_IDENTIFIER)) {
            syntax_error(parser, WANTS_LAYOUT_ID);
            return;
        }
        Identifier id = {parser->token.name, parser->token.location};
        advance(parser);
        Expr *value = accept(parser, TOKEN_ASSIGN) ? parse_conditional(parser) : NULL;
        sema_add_layout_id(parser->sema, qualifiers, id, value);
    } while (accept(parser, TOKEN_COMMA));
    if (at_role(parser, ROLE_STORAGE) && peek(parser)->kind != TOKEN_RIGHT_PAREN &&
        peek(parser)->kind != TOKEN_COMMA)
        missing_token(parser, TOKEN_RIGHT_PAREN, opener, true);
    else
        expect_list_end(parser, TOKEN_RIGHT_PAREN, opener);
}

/* subroutine-types: '(' name (',' name)* ')' */
static void skip_subroutine_types(Parser *parser)
{
    if (!accept(parser, TOKEN_LEFT_PAREN))
        return;
    do
        expect_identifier(parser);
    while (accept(parser, TOKEN_COMMA));
    expect(parser, TOKEN_RIGHT_PAREN);
}

/* qualifier: keyword | 'layout' layout-ids | spirv-keyword intrinsic-arguments */
static void parse_qualifier(Parser *parser, WrittenQualifiers *qualifiers)
{
    Keyword keyword = parser->word;
    Identifier word = take_keyword(parser);
    if (keyword.role >= ROLE_SPIRV_INSTRUCTION) {
        IntrinsicArguments arguments = parse_intrinsic_arguments(parser);
        sema_add_intrinsic_qualifier(parser->sema, qualifiers, word, keyword, arguments);
        return;
    }
    sema_add_qualifier(parser->sema, qualifiers, word, keyword);
    if (keyword.role == ROLE_LAYOUT)
        parse_layout_ids(parser, qualifiers);
    else if (keyword.role == ROLE_SUBROUTINE)
        skip_subroutine_types(parser);
}

/* As in `layout(local_size_x = 8) in`, where the next line can only be another declaration. */
bool lacks_semicolon_after_modes(Parser *parser, const WrittenQualifiers *qualifiers)
{
    Location location = parser->token.location;
    Storage storage = (Storage)qualifiers->own.storage;
    if (!at(parser, TOKEN_IDENTIFIER) || (storage != STORAGE_IN && storage != STORAGE_OUT) ||
        location >= FIRST_EXPANSION_LOCATION || !at_line_start(parser))
        return false;
    if (!at_role(parser, ROLE_LAYOUT))
        return at_role(parser, ROLE_VOID) || at_role(parser, ROLE_STRUCT) ||
               at_role(parser, ROLE_STORAGE);
    Skim skim = skim_from(source_file_at(parser->sources, location), location);
    skim_next(&skim);
    skim_past_parentheses(&skim);
    return skim_is(&skim, "in") || skim_is(&skim, "out") || skim_is(&skim, "uniform") ||
           skim_is(&skim, "buffer");
}

/* qualifiers: qualifier* */
void parse_qualifiers(Parser *parser, WrittenQualifiers *qualifiers)
{
    memset(qualifiers, 0, sizeof *qualifiers);
    qualifiers->location = parser->token.location;
    while (role_is_qualifier((Role)parser->word.role)) {
        parse_qualifier(parser, qualifiers);
        if (qualifiers->modes.present && lacks_semicolon_after_modes(parser, qualifiers))
            return;
    }
}

/* array-sizes: ('[' conditional? ']')* */
void parse_array_sizes(Parser *parser, ArraySizes *sizes)
{
    while (accept(parser, TOKEN_LEFT_BRACKET)) {
        Location opener = parser->previous;
        Expr *length = at(parser, TOKEN_RIGHT_BRACKET) ? NULL : parse_conditional(parser);
        ArraySize size = sema_array_size(parser->sema, length);
        VECTOR_PUSH(parser->arena, sizes, size);
        if (!accept(parser, TOKEN_RIGHT_BRACKET))
            missing_token(parser, TOKEN_RIGHT_BRACKET, opener,
                          length && length->range.first == parser->previous &&
                              (at(parser, TOKEN_SEMICOLON) || at(parser, TOKEN_ASSIGN)));
    }
}

/* declarator: name array-sizes */
Declarator parse_declarator(Parser *parser)
{
    Declarator declarator = {.id = expect_identifier(parser)};
    parse_array_sizes(parser, &declarator.sizes);
    return declarator;
}

/* member-type: qualifiers (type-specifier | members) */
static void parse_member_type(Parser *parser, WrittenType *type)
{
    parse_qualifiers(parser, &type->qualifiers);
    type->location = parser->token.location;
    type->defines_struct = false;
    if (!at(parser, TOKEN_LEFT_BRACE) ||
        !qualifiers_have(&type->qualifiers.own, QUALIFIER_BUFFER_REFERENCE)) {
        type->type = parse_type_specifier(parser, &type->defines_struct);
        return;
    }
    sema_begin_inline_reference(parser->sema);
    Members members = parse_members(parser, true);
    sema_end_inline_reference(parser->sema, type, members);
}

/* member-declaration: member-type declarator (',' declarator)* ';' */
static void parse_member_declaration(Parser *parser, Members *members)
{
    parser->statement = parser->token.location;
    WrittenType type;
    parse_member_type(parser, &type);
    do {
        Declarator declarator = parse_declarator(parser);
        if (declarator.id.name)
            sema_add_member(parser->sema, members, &type, &declarator);
    } while (accept(parser, TOKEN_COMMA));
    expect(parser, TOKEN_SEMICOLON);
}

/* members: '{' member-declaration+ '}' */
Members parse_members(Parser *parser, bool of_block)
{
    Members members = {0};
    sema_begin_members(parser->sema, parser->token.location, of_block);
    Location statement = parser->statement, opener = expect(parser, TOKEN_LEFT_BRACE);
    if (parser->is_unwinding)
        return members;
    uint32_t brace_depth = parser->brace_depth;
    enter_nesting(parser);
    do {
        open_construct(parser, false);
        parse_member_declaration(parser, &members);
        close_construct(parser);
        parser_resume(parser, brace_depth);
    } while (!at(parser, TOKEN_RIGHT_BRACE) && !at(parser, TOKEN_END));
    parser->nesting--;
    parser->statement = statement;
    expect_closer(parser, TOKEN_RIGHT_BRACE, opener);
    return members;
}

/* struct-specifier: 'struct' name? members */
static TypeId parse_struct(Parser *parser)
{
    Identifier id = {NULL, take_keyword(parser).location};
    if (!at(parser, TOKEN_LEFT_BRACE))
        id = expect_identifier(parser);
    uint32_t unwinding_count = parser->unwinding_count;
    Members members = parse_members(parser, false);
    TypeId type = sema_end_struct(parser->sema, id, members);
    if (keeps_members(parser, unwinding_count, members))
        return type;
    sema_abandon(parser->sema, id);
    return TYPE_ERROR;
}

static TypeId parse_named_type(Parser *parser)
{
    Identifier id = {parser->token.name, parser->token.location};
    TypeId type = sema_named_type(parser->sema, id.name);
    note_name(parser, id, NAMING_USES);
    if (type == TYPE_ERROR)
        sema_unknown_type(parser->sema, id);
    advance(parser);
    /* With no name after it, it may be the name, and the type what is missing. */
    if (type == TYPE_ERROR && !at(parser, TOKEN_IDENTIFIER))
        sema_doubt(parser->sema, id.name);
    return type;
}

static TypeId parse_intrinsic_type(Parser *parser)
{
    Identifier word = take_keyword(parser);
    IntrinsicArguments arguments = parse_intrinsic_arguments(parser);
    return sema_intrinsic_type(parser->sema, word, arguments);
}

/* type-argument: type-specifier | unary */
static void parse_type_argument(Parser *parser, TypeArguments *arguments)
{
    if (arguments->values.count == 0 && !arguments->has_component && at_type(parser)) {
        Location location = parser->token.location;
        bool defines_struct = false;
        TypeId type = parse_type_specifier(parser, &defines_struct);
        if (!at(parser, TOKEN_LEFT_PAREN)) {
            arguments->component = type;
            arguments->has_component = true;
            return;
        }
        parse_pending_constructor(parser, location, type);
    }
    Expr *value = parse_unary(parser);
    VECTOR_PUSH(parser->arena, &arguments->values, value);
}

/* parameterized-type: template-keyword '<' type-argument (',' type-argument)* '>' */
static TypeId parse_parameterized_type(Parser *parser)
{
    TypeTemplate which = (TypeTemplate)parser->word.value;
    Location location = take_keyword(parser).location;
    TypeArguments arguments = {0};
    if (accept(parser, TOKEN_LESS)) {
        Location opener = parser->previous;
        enter_nesting(parser);
        do
            parse_type_argument(parser, &arguments);
        while (accept(parser, TOKEN_COMMA));
        parser->nesting--;
        expect_closer(parser, TOKEN_GREATER, opener);
    }
    return sema_parameterized_type(parser->sema, location, which, &arguments);
}

/* element-type: type-keyword | name | struct-specifier | parameterized-type
 *             | 'spirv_type' intrinsic-arguments */
static TypeId parse_element_type(Parser *parser)
{
    Keyword word = parser->word;
    switch (word.role) {
    case ROLE_TYPE: take_keyword(parser); return word.value;
    case ROLE_VOID: take_keyword(parser); return TYPE_VOID;
    case ROLE_HANDLE: take_keyword(parser); return TYPE_HANDLE(word.value);
    case ROLE_IDENTIFIER: return parse_named_type(parser);
    case ROLE_PARAMETERIZED: return parse_parameterized_type(parser);
    case ROLE_STRUCT: return parse_struct(parser);
    case ROLE_SPIRV_TYPE: return parse_intrinsic_type(parser);
    default:
        syntax_error(parser, at(parser, TOKEN_LEFT_BRACE) ? WANTS_TYPE_OR_BLOCK_NAME : WANTS_TYPE);
        return TYPE_ERROR;
    }
}

/* type-specifier: element-type array-sizes */
TypeId parse_type_specifier(Parser *parser, bool *defines_struct)
{
    Location location = parser->token.location;
    *defines_struct = at_role(parser, ROLE_STRUCT);
    TypeId element = parse_element_type(parser);
    if (!at(parser, TOKEN_LEFT_BRACKET))
        return element;
    ArraySizes sizes = {0};
    parse_array_sizes(parser, &sizes);
    return sema_array_type(parser->sema, location, element, &sizes);
}

/* qualified-type: qualifiers type-specifier */
void parse_qualified_type(Parser *parser, WrittenType *type)
{
    parse_qualifiers(parser, &type->qualifiers);
    type->location = parser->token.location;
    type->type = parse_type_specifier(parser, &type->defines_struct);
}
