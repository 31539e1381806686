/* The argument lists of GL_EXT_spirv_intrinsics. */
#include "parse/parser.h"

static void parse_value(Parser *parser, IntrinsicArgument *argument)
{
    Expr *value = parse_conditional(parser);
    VECTOR_PUSH(parser->arena, &argument->values, value);
}

/* keyed-argument: name '=' (conditional | '[' conditional (',' conditional)* ']') */
static void parse_keyed_argument(Parser *parser, IntrinsicArgument *argument)
{
    argument->key = expect_identifier(parser);
    expect(parser, TOKEN_ASSIGN);
    argument->is_list = accept(parser, TOKEN_LEFT_BRACKET);
    do
        parse_value(parser, argument);
    while (argument->is_list && accept(parser, TOKEN_COMMA));
    if (argument->is_list)
        expect(parser, TOKEN_RIGHT_BRACKET);
}

static void parse_type_or_constructor(Parser *parser, IntrinsicArgument *argument)
{
    bool defines_struct = false;
    TypeId type = parse_type_specifier(parser, &defines_struct);
    if (at(parser, TOKEN_LEFT_PAREN)) {
        parse_pending_constructor(parser, argument->key.location, type);
        parse_value(parser, argument);
    } else {
        argument->type = type;
    }
}

/* intrinsic-argument: keyed-argument | type-specifier | 'spirv_id'? conditional */
static IntrinsicArgument parse_intrinsic_argument(Parser *parser)
{
    IntrinsicArgument argument = {.key.location = parser->token.location};
    if (at_role(parser, ROLE_IDENTIFIER) && peek(parser)->kind == TOKEN_ASSIGN) {
        parse_keyed_argument(parser, &argument);
    } else if (at_type(parser)) {
        parse_type_or_constructor(parser, &argument);
    } else {
        argument.is_id =
            at_role(parser, ROLE_IDENTIFIER) && name_is(parser->token.name, "spirv_id");
        if (argument.is_id)
            advance(parser);
        parse_value(parser, &argument);
    }
    return argument;
}

/* intrinsic-arguments: '(' intrinsic-argument (',' intrinsic-argument)* ')' */
IntrinsicArguments parse_intrinsic_arguments(Parser *parser)
{
    IntrinsicArguments arguments = {0};
    expect(parser, TOKEN_LEFT_PAREN);
    enter_nesting(parser);
    do {
        IntrinsicArgument argument = parse_intrinsic_argument(parser);
        VECTOR_PUSH(parser->arena, &arguments, argument);
    } while (accept(parser, TOKEN_COMMA));
    parser->nesting--;
    expect(parser, TOKEN_RIGHT_PAREN);
    return arguments;
}
