/* Rules for the functions of cooperative matrices and vectors. */
#include "sema/builtin_calls/internal.h"
#include "sema/expr/expr.h"
#include "sema/nodes.h"
#include "spirv/grammar/enums.h"

const char *storage_fault(const Expr *array)
{
    if (expr_is_behind_reference(array))
        return NULL;
    const Variable *root = expr_root_variable(array);
    Storage storage = root ? (Storage)root->qualifiers.storage : STORAGE_LOCAL;
    return storage == STORAGE_BUFFER || storage == STORAGE_SHARED
               ? NULL
               : "its array must be in a buffer or in shared memory";
}

void check_stored_array(Sema *sema, const Expr *call, uint32_t index)
{
    switch (call->builtin->function->lowering.opcodes[0]) {
    case SpvOpCooperativeMatrixStoreKHR:
    case SpvOpCooperativeMatrixStoreNV:
    case SpvOpCooperativeMatrixStoreTensorNV:
    case SpvOpCooperativeVectorStoreNV:
    case SpvOpCooperativeVectorOuterProductAccumulateNV:
    case SpvOpCooperativeVectorReduceSumAccumulateNV:
        check_memory_writable(sema, call->location, call->arguments[index]);
        break;
    default: break;
    }
}

static void check_buffer(Sema *sema, const Expr *call, uint32_t index)
{
    const Expr *array = call->arguments[index];
    check_stored_array(sema, call, index);
    TypeId element = type_element(sema->types, array->type);
    if (!type_is_scalar_or_vector(element) || type_scalar(element) == SCALAR_BOOL)
        reject_argument(sema, call, index, "its array must hold numbers or vectors of them");
    else
        reject_argument(sema, call, index, storage_fault(array));
}

void check_matrix_transfer(Sema *sema, const Expr *call)
{
    TypeId element = type_element(sema->types, call->arguments[1]->type);
    if (type_is_vector(element) && type_rows(element) == 3)
        reject_argument(sema, call, 1, "its array cannot hold vectors of three components");
    else
        check_buffer(sema, call, 1);
}

static bool has_use(const ParameterizedType *matrix, SpvCooperativeMatrixUse use)
{
    return !size_differs(&matrix->parameters[MATRIX_USE], use);
}

/* An extent of one of a call's matrices. */
typedef struct Side {
    uint32_t argument;
    uint32_t parameter; /* MATRIX_ROWS or MATRIX_COLUMNS */
} Side;

static bool require_same_size(Sema *sema, const Expr *call, const char *action, Side a, Side b)
{
    static const char names[][12] = {[MATRIX_ROWS] = "the rows", [MATRIX_COLUMNS] = "the columns"};
    const ArraySize *first = &argument_info(sema, call, a.argument)->parameters[a.parameter];
    const ArraySize *second = &argument_info(sema, call, b.argument)->parameters[b.parameter];
    /* The NV extension leaves specialized sizes to the application. */
    bool is_trusted = argument_info(sema, call, 0)->family == FAMILY_COOPERATIVE_MATRIX_NV &&
                      (first->sizing == SIZE_SPECIALIZED || second->sizing == SIZE_SPECIALIZED);
    if (is_trusted || (first->sizing == second->sizing && first->length == second->length &&
                       first->specialization == second->specialization))
        return true;
    fail_on(sema, call->arguments[b.argument], call->location, DIAG_matrix_sizes_differ, action,
            names[a.parameter], spell(sema, call->arguments[a.argument]->type), names[b.parameter],
            spell(sema, call->arguments[b.argument]->type));
    return false;
}

static const char *factor_fault(const Sema *sema, const Expr *call, uint32_t index)
{
    const ParameterizedType *matrix = argument_info(sema, call, index);
    const ArraySize *scope = &argument_info(sema, call, 0)->parameters[MATRIX_SCOPE];
    /* The three uses count up as the arguments do. */
    if (matrix->family == FAMILY_COOPERATIVE_MATRIX &&
        !has_use(matrix, (SpvCooperativeMatrixUse)index))
        return "its matrices' uses must be gl_MatrixUseA, gl_MatrixUseB and "
               "gl_MatrixUseAccumulator, in that order";
    return scope->sizing == SIZE_LITERAL &&
                   size_differs(&matrix->parameters[MATRIX_SCOPE], scope->length)
               ? "its matrices must have the same scope"
               : NULL;
}

void check_matrix_product(Sema *sema, const Expr *call)
{
    for (uint32_t i = 0; i <= SpvCooperativeMatrixUseMatrixAccumulatorKHR; i++) {
        const char *fault = factor_fault(sema, call, i);
        if (fault) {
            reject_argument(sema, call, i, fault);
            return;
        }
    }
    const uint64_t known = 2 * SpvCooperativeMatrixOperandsSaturatingAccumulationKHRMask - 1;
    const Expr *operands = call->argument_count > 3 ? call->arguments[3] : NULL;
    if (operands && expr_is_folded(operands) && (operands->constant.values[0].u & ~known))
        reject_argument(sema, call, 3,
                        "its operands must be 0 or gl_MatrixOperandsSaturatingAccumulation");
    if (require_same_size(sema, call, "multiply", (Side){0, MATRIX_COLUMNS},
                          (Side){1, MATRIX_ROWS}) &&
        require_same_size(sema, call, "accumulate", (Side){0, MATRIX_ROWS}, (Side){2, MATRIX_ROWS}))
        require_same_size(sema, call, "accumulate", (Side){1, MATRIX_COLUMNS},
                          (Side){2, MATRIX_COLUMNS});
}

TypeId result_accumulator(Sema *sema, const Expr *call)
{
    (void)sema;
    return call->arguments[2]->type;
}

/* Whether the result's parameter is known to differ from the source's, divided by `divisor`. */
static bool result_differs(const Sema *sema, const Expr *call, uint32_t of_result,
                           uint32_t of_source, uint32_t divisor)
{
    const ArraySize *result = &argument_info(sema, call, 0)->parameters[of_result];
    return result->sizing == SIZE_LITERAL &&
           size_differs(&argument_info(sema, call, 1)->parameters[of_source],
                        (uint64_t)result->length * divisor);
}

static const char *transpose_fault(const Sema *sema, const Expr *call)
{
    const ParameterizedType *result = argument_info(sema, call, 0);
    bool may_be_a = has_extension(sema, GL_EXT_cooperative_matrix_maintenance1);
    if (!has_use(argument_info(sema, call, 1), SpvCooperativeMatrixUseMatrixAccumulatorKHR))
        return "its source's use must be gl_MatrixUseAccumulator";
    if (!has_use(result, SpvCooperativeMatrixUseMatrixBKHR) &&
        !(may_be_a && has_use(result, SpvCooperativeMatrixUseMatrixAKHR)))
        return may_be_a ? "its result's use must be gl_MatrixUseA or gl_MatrixUseB"
                        : "its result's use must be gl_MatrixUseB";
    if (result_differs(sema, call, MATRIX_SCOPE, MATRIX_SCOPE, 1))
        return "its matrices must have the same scope";
    if (result_differs(sema, call, MATRIX_ROWS, MATRIX_COLUMNS, 1) ||
        result_differs(sema, call, MATRIX_COLUMNS, MATRIX_ROWS, 1))
        return "its result must have as many rows as the source has columns, and the reverse";
    return NULL;
}

void check_matrix_transpose(Sema *sema, const Expr *call)
{
    reject_argument(sema, call, 0, transpose_fault(sema, call));
}

static const char *reduced_shape_fault(const Sema *sema, const Expr *call, uint64_t mask)
{
    switch (mask) {
    case SpvCooperativeMatrixReduceRowMask:
        return result_differs(sema, call, MATRIX_ROWS, MATRIX_ROWS, 1)
                   ? "reducing rows must keep their number"
                   : NULL;
    case SpvCooperativeMatrixReduceColumnMask:
        return result_differs(sema, call, MATRIX_COLUMNS, MATRIX_COLUMNS, 1)
                   ? "reducing columns must keep their number"
                   : NULL;
    case SpvCooperativeMatrixReduceRowMask | SpvCooperativeMatrixReduceColumnMask: return NULL;
    case SpvCooperativeMatrixReduce2x2Mask:
        return result_differs(sema, call, MATRIX_ROWS, MATRIX_ROWS, 2) ||
                       result_differs(sema, call, MATRIX_COLUMNS, MATRIX_COLUMNS, 2)
                   ? "reducing squares of 2x2 must halve the rows and the columns"
                   : NULL;
    default: return "it reduces rows, columns, both, or else squares of 2x2";
    }
}

static const char *reduction_fault(const Sema *sema, const Expr *call)
{
    const ParameterizedType *result = argument_info(sema, call, 0);
    const ParameterizedType *source = argument_info(sema, call, 1);
    if (!has_use(result, SpvCooperativeMatrixUseMatrixAccumulatorKHR) ||
        !has_use(source, SpvCooperativeMatrixUseMatrixAccumulatorKHR))
        return "its matrices' use must be gl_MatrixUseAccumulator";
    if (result->scalar != source->scalar ||
        result_differs(sema, call, MATRIX_SCOPE, MATRIX_SCOPE, 1))
        return "its matrices must have the same component type and scope";
    const Expr *mask = call->arguments[2];
    return expr_is_folded(mask) ? reduced_shape_fault(sema, call, mask->constant.values[0].u)
                                : NULL;
}

void check_matrix_reduce(Sema *sema, const Expr *call)
{
    reject_argument(sema, call, 0, reduction_fault(sema, call));
    check_combining_function(sema, call);
}

void check_vector_memory(Sema *sema, const Expr *call)
{
    const Signature *signature = &call->builtin->signature;
    for (uint32_t i = 0; i < signature->parameter_count; i++) {
        if (signature->parameters[i].flags & PARAMETER_BY_POINTER)
            check_buffer(sema, call, i);
    }
}

static bool is_word_or_half(TypeId type)
{
    return type == TYPE_FLOAT || type == TYPE_INT || type == TYPE_UINT ||
           type == TYPE_SCALAR(SCALAR_FLOAT16);
}

static bool length_differs(const Sema *sema, const Expr *call, uint32_t vector, uint32_t size)
{
    const Expr *given = call->arguments[size];
    return expr_is_folded(given) &&
           size_differs(argument_info(sema, call, vector)->parameters, given->constant.values[0].u);
}

void check_vector_product(Sema *sema, const Expr *call)
{
    enum { RESULT, INPUT, INPUT_TYPE, ARGUMENTS_FROM_M = 5 };
    uint32_t m = call->argument_count - ARGUMENTS_FROM_M;
    const Expr *input_type = call->arguments[INPUT_TYPE];
    bool may_be_packed = !expr_is_folded(input_type) ||
                         input_type->constant.values[0].u == SpvComponentTypeSignedInt8PackedNV ||
                         input_type->constant.values[0].u == SpvComponentTypeUnsignedInt8PackedNV;
    if (!is_word_or_half(TYPE_SCALAR(argument_info(sema, call, RESULT)->scalar)))
        reject_argument(sema, call, RESULT, "its result must hold int, uint, float or float16_t");
    else if (length_differs(sema, call, RESULT, m))
        reject_argument(sema, call, m, "its M must be the length of the result");
    else if (!may_be_packed && length_differs(sema, call, INPUT, m + 1))
        reject_argument(sema, call, m + 1, "its K must be the length of the input");
    check_vector_memory(sema, call);
}

void check_outer_product(Sema *sema, const Expr *call)
{
    if (argument_info(sema, call, 0)->scalar != argument_info(sema, call, 1)->scalar)
        reject_argument(sema, call, 1, "its vectors must have the same component type");
    check_vector_memory(sema, call);
}

static const ArrayType *array_argument(const Sema *sema, const Expr *call, uint32_t index)
{
    return type_array_info(sema->types, call->arguments[index]->type);
}

static uint64_t array_bits(const ArrayType *array)
{
    return (uint64_t)array->size.length * scalar_bits(type_scalar(array->element));
}

void check_array_bitcast(Sema *sema, const Expr *call)
{
    const ArrayType *source = array_argument(sema, call, 0);
    const ArrayType *target = array_argument(sema, call, 1);
    if (!is_word_or_half(source->element) || !is_word_or_half(target->element))
        reject_argument(sema, call, is_word_or_half(source->element),
                        "its arrays must hold int, uint, float or float16_t");
    else if (source->size.sizing == SIZE_LITERAL && target->size.sizing == SIZE_LITERAL &&
             array_bits(source) != array_bits(target))
        reject_argument(sema, call, 1, "its arrays must have the same size in bytes");
}

static const char *sliced_matrix_fault(const ParameterizedType *matrix, const ArraySize *extent)
{
    enum { FACTOR_BITS = 256 };
    const ArraySize *use = &matrix->parameters[MATRIX_USE];
    ScalarKind scalar = matrix->scalar;
    if (use->sizing != SIZE_LITERAL)
        return NULL;
    if (use->length == SpvCooperativeMatrixUseMatrixAccumulatorKHR)
        return is_word_or_half(TYPE_SCALAR(scalar))
                   ? NULL
                   : "an accumulator must hold int, uint, float or float16_t";
    if (scalar != SCALAR_INT8 && scalar != SCALAR_UINT8 && scalar != SCALAR_FLOAT16 &&
        scalar != SCALAR_FLOAT)
        return "a factor must hold int8_t, uint8_t, float16_t or float";
    return size_differs(extent, FACTOR_BITS / scalar_bits(scalar))
               ? "a row of A or a column of B must have 32 bytes"
               : NULL;
}

/* The array is one row of the matrix, or one column of a B matrix, perhaps packed into uints. */
void check_matrix_slice(Sema *sema, const Expr *call)
{
    uint32_t index = type_is_array(call->arguments[1]->type);
    const ArrayType *array = array_argument(sema, call, index);
    const ParameterizedType *matrix = argument_info(sema, call, 1 - index);
    bool is_column = matrix->parameters[MATRIX_USE].length == SpvCooperativeMatrixUseMatrixBKHR;
    const ArraySize *extent = &matrix->parameters[is_column ? MATRIX_ROWS : MATRIX_COLUMNS];
    if (array->element != TYPE_UINT && array->element != TYPE_SCALAR(matrix->scalar))
        reject_argument(sema, call, index, "its array must hold uints or the matrix's components");
    else if (array->size.sizing == SIZE_LITERAL &&
             size_differs(extent, array_bits(array) / scalar_bits(matrix->scalar)))
        reject_argument(sema, call, index,
                        is_column ? "its array must be the size of one column of the matrix"
                                  : "its array must be the size of one row of the matrix");
    else
        reject_argument(sema, call, 1 - index, sliced_matrix_fault(matrix, extent));
}
