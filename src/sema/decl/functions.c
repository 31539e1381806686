/* Prototypes and definitions. */
#include "sema/calls/calls.h"
#include "sema/decl/internal.h"
#include "sema/extensions/extensions.h"
#include "sema/quirks/quirks.h"
#include "sema/types/types.h"

enum { MAX_PARAMETERS = 255 };

static Direction direction_of(Sema *sema, const WrittenQualifiers *written)
{
    switch (written->own.storage) {
    case STORAGE_LOCAL:
    case STORAGE_CONST:
    case STORAGE_IN: break;
    case STORAGE_OUT: return DIRECTION_OUT;
    case STORAGE_INOUT: return DIRECTION_INOUT;
    case STORAGE_TILE_IMAGE: break;
    default:
        REPORT(sema, written->location, DIAG_qualifier_not_allowed,
               storage_spelling((Storage)written->own.storage), "a parameter");
    }
    return DIRECTION_IN;
}

static uint8_t parameter_flags(const Qualifiers *qualifiers)
{
    if (qualifiers_have(qualifiers, QUALIFIER_SPIRV_LITERAL))
        return PARAMETER_LITERAL;
    return qualifiers_have(qualifiers, QUALIFIER_SPIRV_BY_REFERENCE) ? PARAMETER_BY_POINTER : 0;
}

void sema_add_parameter(Sema *sema, Prototype *prototype, const WrittenType *type,
                        const Declarator *declarator)
{
    const WrittenQualifiers *written = &type->qualifiers;
    Identifier id = declarator->id;
    TypeId declared = declarator_type(sema, type, declarator);
    bool is_placeholder = quirk_skips_parameter(prototype, declared, id.name);
    prototype->has_parameter_text = true;
    if (!is_placeholder && type_without_arrays(sema->types, declared) == TYPE_VOID) {
        REPORT(sema, id.location, DIAG_void_declaration, id.name ? id.name->text : "a parameter");
        declared = TYPE_ERROR;
    }
    if (prototype->parameters.count == MAX_PARAMETERS)
        REPORT(sema, id.location, DIAG_parameter_limit, MAX_PARAMETERS);
    Direction direction = direction_of(sema, written);
    Variable *variable = variable_new(sema->compilation, id.name, declared, id.location);
    Qualifiers *qualifiers = &variable->qualifiers;
    *qualifiers = written->own;
    qualifiers->storage = written->is_const ? STORAGE_READ_ONLY : STORAGE_PARAMETER;
    qualifiers->precision = (uint8_t)declared_precision(sema, type->location, declared,
                                                        (Precision)qualifiers->precision);
    if (direction == DIRECTION_IN)
        qualifiers->flags &= ~QUALIFIER_PRECISE;
    variable->is_declared = true;
    check_parameter(sema, written, variable, direction);
    if (is_placeholder)
        return;
    Parameter parameter = {declared, (uint8_t)direction, qualifiers->precision,
                           parameter_flags(qualifiers), qualifiers->flags & QUALIFIERS_MEMORY};
    VECTOR_PUSH(sema->arena, &prototype->parameters, parameter);
    VECTOR_PUSH(sema->arena, &prototype->variables, variable);
}

static Signature make_signature(Sema *sema, const Prototype *prototype)
{
    const WrittenType *result = prototype->result;
    const WrittenQualifiers *written = &result->qualifiers;
    check_result(sema, result);
    Precision precision =
        declared_precision(sema, result->location, result->type, (Precision)written->own.precision);
    return (Signature){.result = result->type,
                       .result_precision = (uint8_t)precision,
                       .parameter_count = prototype->parameters.count,
                       .parameters = prototype->parameters.items};
}

static const char *mismatch(const Sema *sema, const Function *earlier, const Signature *later,
                            const Prototype *prototype)
{
    if (!types_equal(sema->types, earlier->signature.result, later->result) &&
        later->result != TYPE_ERROR)
        return "it returns another type";
    for (uint32_t i = 0; i < later->parameter_count; i++) {
        const Parameter *before = &earlier->signature.parameters[i];
        if (before->direction != later->parameters[i].direction ||
            earlier->parameters[i]->qualifiers.storage !=
                prototype->variables.items[i]->qualifiers.storage)
            return "a parameter has other qualifiers";
        if (before->precision != later->parameters[i].precision)
            return "a parameter has another precision";
    }
    return NULL;
}

static void check_against_builtins(Sema *sema, Identifier id, const TypeId *types, uint32_t count)
{
    const BuiltinFamily *family = is_es(sema) ? builtins_named(sema, id.name) : NULL;
    if (!family)
        return;
    const BuiltinOverload *same =
        builtin_match_exactly(sema->compilation, sema->dialect, family, types, count);
    Signatures overloads = {0};
    if (!same && sema->dialect->version >= 300)
        builtin_list_candidates(sema->compilation, sema->dialect, family, types, count, &overloads);
    same = overloads.count ? (const BuiltinOverload *)overloads.items[0] : same;
    /* What an extension that is not enabled declares is free for the shader's own use. */
    if (same && !same->function->permission.extensions)
        REPORT(sema, id.location, DIAG_builtin_function_redeclared, id.name->text);
}

static Function *add_function(Sema *sema, const Prototype *prototype, const Signature *signature,
                              const TypeId *types)
{
    Function *function = ARENA_NEW(sema->arena, Function);
    function->signature = *signature;
    function->name = prototype->id.name;
    function->location = prototype->id.location;
    function->index = sema->compilation->function_count++;
    function->parameters = prototype->variables.items;
    function->instruction = prototype->result->qualifiers.instruction;
    add_overload(sema, function, types);
    return function;
}

static Function *find_or_add(Sema *sema, const Prototype *prototype, Signature signature)
{
    Identifier id = prototype->id;
    TypeId *types = ARENA_ARRAY(sema->arena, TypeId, signature.parameter_count);
    for (uint32_t i = 0; i < signature.parameter_count; i++)
        types[i] = signature.parameters[i].type;
    Function *function = find_overload(sema, id.name, types, signature.parameter_count);
    const char *fault = function ? mismatch(sema, function, &signature, prototype) : NULL;
    if (fault) {
        REPORT(sema, id.location, DIAG_invalid_redeclaration, id.name->text, fault);
        REPORT(sema, function->location, DIAG_earlier_declaration, id.name->text);
    }
    if (!function)
        check_against_builtins(sema, id, types, signature.parameter_count);
    return function && !fault ? function : add_function(sema, prototype, &signature, types);
}

static bool inlining_differs(const Attributes *one, const Attributes *other)
{
    return attributes_have(one, ATTRIBUTE_INLINE) && attributes_have(other, ATTRIBUTE_DONT_INLINE);
}

static Function *declare(Sema *sema, const Prototype *prototype, Naming naming)
{
    check_name_is_unreserved(sema, prototype->id);
    Signature signature = make_signature(sema, prototype);
    Function *function = find_or_add(sema, prototype, signature);
    if (!function->is_defined)
        function->returned_precision = signature.result_precision;
    check_literal_parameters(sema, function);
    function->result_flags |=
        prototype->result->qualifiers.own.flags & (QUALIFIER_PRECISE | QUALIFIER_NONUNIFORM);
    if (inlining_differs(function->attributes, &prototype->attributes) ||
        inlining_differs(&prototype->attributes, function->attributes))
        REPORT(sema, prototype->id.location, DIAG_conflicting_qualifiers, "noinline", "inline");
    function->names_result_precision |= prototype->result->qualifiers.own.precision != 0;
    if (prototype->attributes.present)
        function->attributes = arena_copy(sema->arena, &prototype->attributes, sizeof(Attributes));
    declare_symbol(sema, prototype->id, SYMBOL_FUNCTION);
    if (sema->index)
        note_function(sema, prototype, function, naming);
    return function;
}

void sema_declare_function(Sema *sema, const Prototype *prototype)
{
    if (is_es(sema) && !at_global_scope(sema))
        REPORT(sema, prototype->id.location, DIAG_only_at_global_scope, "in ESSL, a function");
    Function *function = declare(sema, prototype, NAMING_DECLARES);
    if (function->has_prototype && is_es(sema) && sema->dialect->version == 100)
        REPORT(sema, prototype->id.location, DIAG_invalid_redeclaration, function->name->text,
               "ESSL 1.00 allows only one prototype");
    function->has_prototype = true;
}

static void check_entry_point(Sema *sema, Function *function)
{
    if (!name_is(function->name, "main"))
        return;
    if (function->signature.parameter_count || function->signature.result != TYPE_VOID)
        REPORT(sema, function->location, DIAG_invalid_entry_point);
    else
        sema->unit->entry_point = function;
}

/* ESSL 1.00 gives the body a scope inside that of the parameters. */
static bool body_has_own_scope(const Sema *sema)
{
    return is_es(sema) && sema->dialect->version == 100;
}

Function *sema_enter_function(Sema *sema, const Prototype *prototype)
{
    Function *function = declare(sema, prototype, NAMING_DEFINES);
    Identifier id = prototype->id;
    if (function->is_defined || function->instruction) {
        REPORT(sema, id.location, DIAG_redefinition, id.name->text);
        REPORT(sema, function->location, DIAG_earlier_declaration, id.name->text);
    }
    function->is_defined = true;
    function->location = id.location;
    function->parameters = prototype->variables.items;
    function->signature.parameters = prototype->parameters.items;
    check_entry_point(sema, function);
    VECTOR_PUSH(sema->arena, &sema->unit->functions, function);
    sema->function = function;
    sema->has_returned = false;
    sema_enter_scope(sema);
    for (uint32_t i = 0; i < prototype->variables.count; i++) {
        Variable *parameter = prototype->variables.items[i];
        if (!parameter->name) {
            sema->nameless_parameter = parameter->location;
            continue;
        }
        Identifier parameter_id = {parameter->name, parameter->location};
        check_name_is_unreserved(sema, parameter_id);
        declare_symbol(sema, parameter_id, SYMBOL_VARIABLE)->variable = parameter;
    }
    if (body_has_own_scope(sema))
        sema_enter_scope(sema);
    return function;
}

void sema_leave_function(Sema *sema, Stmt *body)
{
    Function *function = sema->function;
    TypeId result = function->signature.result;
    if (result != TYPE_VOID && result != TYPE_ERROR && !sema->has_returned)
        REPORT(sema, function->location, DIAG_missing_return_value, function->name->text,
               spell(sema, result));
    function->body = body;
    if (body_has_own_scope(sema))
        sema_leave_scope(sema);
    sema_leave_scope(sema);
    sema->function = NULL;
    sema->nameless_parameter = NO_LOCATION;
}
