/* Rules for the functions of NV tensor layouts and views, and of ARM tensors. */
#include "sema/builtin_calls/internal.h"
#include "spirv/grammar/enums.h"

static TypeId type_from_arguments(Sema *sema, const Expr *call, TypeTemplate which)
{
    for (uint32_t i = 0; i < call->argument_count; i++) {
        if (!expr_is_constant(call->arguments[i]))
            return TYPE_ERROR;
    }
    TypeArguments arguments = {.values = {.items = call->arguments, .count = call->argument_count}};
    return sema_parameterized_type(sema, call->location, which, &arguments);
}

TypeId result_tensor_layout(Sema *sema, const Expr *call)
{
    return type_from_arguments(sema, call, TEMPLATE_TENSOR_LAYOUT);
}

TypeId result_tensor_view(Sema *sema, const Expr *call)
{
    return type_from_arguments(sema, call, TEMPLATE_TENSOR_VIEW);
}

/* The first parameter of a layout, view or tensor is how many dimensions it has. */
static void require_one_per_dimension(Sema *sema, const Expr *call, const char *what,
                                      uint32_t count)
{
    const ArraySize *dimensions = &argument_info(sema, call, 0)->parameters[0];
    if (size_differs(dimensions, count))
        REPORT(sema, call->location, DIAG_wrong_dimension_count, call->builtin->function->name,
               dimensions->length, what, spell(sema, call->arguments[0]->type), count);
}

void check_per_dimension(Sema *sema, const Expr *call)
{
    uint32_t count = call->argument_count - 1;
    if (call->builtin->function->lowering.opcodes[0] == SpvOpTensorLayoutSliceNV)
        require_one_per_dimension(sema, call, "pairs of offset and span", count / 2);
    else
        require_one_per_dimension(sema, call, "values", count);
}

void check_tensor_size(Sema *sema, const Expr *call)
{
    const ArraySize *rank = &argument_info(sema, call, 0)->parameters[0];
    const Expr *dimension = call->arguments[1];
    if (rank->sizing == SIZE_LITERAL && expr_is_folded(dimension) &&
        dimension->constant.values[0].u >= rank->length)
        reject_argument(sema, call, 1, "its dimension must be less than the tensor's rank");
}

enum { COORDINATES = 1, DATA, OPERANDS, OUT_OF_BOUNDS_VALUE };

static const char *out_of_bounds_fault(const Expr *call, TypeId element)
{
    if (!(call->builtin->signature.parameters[DATA].direction & DIRECTION_OUT))
        return "only a read can have gl_TensorOperandsOutOfBoundsValueARM";
    if (call->argument_count <= OUT_OF_BOUNDS_VALUE)
        return "gl_TensorOperandsOutOfBoundsValueARM must be followed by the value";
    const Expr *value = call->arguments[OUT_OF_BOUNDS_VALUE];
    return expr_is_constant(value) && value->type == element
               ? NULL
               : "its out-of-bounds value must be a constant of the tensor's element type";
}

void check_tensor_access(Sema *sema, const Expr *call)
{
    const ArraySize *count =
        &type_array_info(sema->types, call->arguments[COORDINATES]->type)->size;
    if (count->sizing != SIZE_SPECIALIZED)
        require_one_per_dimension(sema, call, "coordinates", count->length);
    TypeId element = TYPE_SCALAR(argument_info(sema, call, 0)->scalar);
    TypeId data = call->arguments[DATA]->type;
    if (type_is_array(data) && !type_is_unsized_array(sema->types, data))
        data = type_element(sema->types, data);
    if (data != element)
        reject_argument(sema, call, DATA,
                        "its data must have the tensor's element type, or be a sized array of it");
    const Expr *operands = call->argument_count > OPERANDS ? call->arguments[OPERANDS] : NULL;
    uint64_t mask = operands && expr_is_folded(operands) ? operands->constant.values[0].u : 0;
    if (mask &
        ~(uint64_t)(SpvTensorOperandsNontemporalARMMask | SpvTensorOperandsOutOfBoundsValueARMMask))
        reject_argument(sema, call, OPERANDS,
                        "its operands must be made of the constants gl_TensorOperands*");
    else if (mask & SpvTensorOperandsOutOfBoundsValueARMMask)
        reject_argument(sema, call, OPERANDS, out_of_bounds_fault(call, element));
}
