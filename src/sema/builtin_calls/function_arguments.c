/* Rules for the functions that combine, map and decode a cooperative matrix's elements. */
#include "sema/builtin_calls/internal.h"
#include "sema/nodes.h"

static const char *parameters_fault(const Function *function)
{
    for (uint32_t i = 0; i < function->signature.parameter_count; i++) {
        if (function->parameters[i]->qualifiers.storage != STORAGE_READ_ONLY)
            return "all its parameters must be 'const in'";
    }
    return NULL;
}

static void reject_function(Sema *sema, const Expr *call, uint32_t index, const char *fault)
{
    const Expr *argument = call->arguments[index];
    fault = fault ? fault : parameters_fault(argument->function);
    if (fault)
        fail_on(sema, argument, call->location, DIAG_unfit_function_argument,
                argument->function->name->text, call->builtin->function->name, fault);
}

static const Signature *signature_of(const Expr *call, uint32_t index)
{
    return &call->arguments[index]->function->signature;
}

static TypeId component_of(const Sema *sema, const Expr *call, uint32_t index)
{
    return type_element(sema->types, call->arguments[index]->type);
}

static const char *result_fault(const Signature *signature, TypeId component)
{
    return signature->result == component ? NULL : "it must return the matrix's component type";
}

void check_combining_function(Sema *sema, const Expr *call)
{
    enum { COMBINE = 3 };
    const Signature *signature = signature_of(call, COMBINE);
    TypeId component = component_of(sema, call, 1);
    bool takes_pair =
        signature_takes_exactly(sema->types, signature, (TypeId[]){component, component}, 2);
    reject_function(sema, call, COMBINE,
                    takes_pair ? result_fault(signature, component)
                               : "it must take two values of the matrix's component type");
}

/* The call's further arguments stand at the same places as the parameters that take them. */
static const char *operation_fault(const Sema *sema, const Expr *call, const Signature *operation)
{
    enum { ROW, COLUMN, ELEMENT, FIRST_EXTRA };
    const Parameter *parameters = operation->parameters;
    TypeId matrix = call->arguments[1]->type;
    TypeId component = component_of(sema, call, 1);
    if (operation->parameter_count != call->argument_count)
        return "it must take a row, a column, an element, and then the call's further arguments";
    if (parameters[ROW].type != TYPE_UINT || parameters[COLUMN].type != TYPE_UINT)
        return "its first two parameters must be uints";
    if (parameters[ELEMENT].type != component)
        return "its third parameter must have the matrix's component type";
    for (uint32_t i = FIRST_EXTRA; i < call->argument_count; i++) {
        TypeId given = call->arguments[i]->type;
        bool is_matrix = type_is_cooperative_matrix(sema->types, given);
        if (is_matrix && given != matrix)
            return "a further matrix must have the type of the first";
        if (!types_equal(sema->types, parameters[i].type, is_matrix ? component : given))
            return "its further parameters must have just the types of the further arguments";
    }
    return result_fault(operation, component);
}

void check_per_element(Sema *sema, const Expr *call)
{
    enum { OPERATION = 2 };
    if (call->arguments[0]->type != call->arguments[1]->type)
        reject_argument(sema, call, 0, "its result must have the type of its source");
    else
        reject_function(sema, call, OPERATION,
                        operation_fault(sema, call, signature_of(call, OPERATION)));
}

static const char *decoder_fault(const Sema *sema, const Signature *decoder,
                                 const ArraySize *dimensions)
{
    if (decoder->parameter_count != 3 || type_kind(decoder->parameters[0].type) != KIND_REFERENCE)
        return "it must take a buffer reference and two arrays of coordinates";
    for (uint32_t i = 1; i < decoder->parameter_count; i++) {
        TypeId type = decoder->parameters[i].type;
        if (!type_is_array(type) || type_element(sema->types, type) != TYPE_UINT)
            return "its coordinates must be arrays of uint";
        const ArraySize *count = &type_array_info(sema->types, type)->size;
        if (count->sizing == SIZE_LITERAL && size_differs(dimensions, count->length))
            return "it must take a coordinate for each of the layout's dimensions";
    }
    return NULL;
}

static const char *decoded_vector_fault(const Sema *sema, TypeId result, TypeId component)
{
    bool is_vector =
        type_is_vector(result) || type_is_family(sema->types, result, FAMILY_LONG_VECTOR);
    uint32_t length = is_vector ? type_length(sema->types, result) : 0;
    if ((length == 2 || length == 4 || length == 8) &&
        type_element(sema->types, result) == component)
        return NULL;
    return "it must return a vector of 2, 4 or 8 of the matrix's components";
}

void check_tensor_transfer(Sema *sema, const Expr *call)
{
    enum { LAYOUT = 3 };
    reject_argument(sema, call, 1, storage_fault(call->arguments[1]));
    check_stored_array(sema, call, 1);
    TypeId component = component_of(sema, call, 0);
    for (uint32_t i = 1; i < call->argument_count; i++) {
        if (call->arguments[i]->type != TYPE_FUNCTION)
            continue;
        const Signature *decoder = signature_of(call, i);
        const char *fault =
            decoder_fault(sema, decoder, argument_info(sema, call, LAYOUT)->parameters);
        bool decodes_vector = call->arguments[i - 1]->type == TYPE_FUNCTION;
        if (decodes_vector)
            sema_require(sema, call->location, FEATURE_decode_vector);
        if (!fault)
            fault = decodes_vector ? decoded_vector_fault(sema, decoder->result, component)
                                   : result_fault(decoder, component);
        reject_function(sema, call, i, fault);
    }
}
