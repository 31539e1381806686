/* Built-in functions of a matrix. */
#include "fold/internal.h"
#include "fold/real.h"

enum { MAX_MATRIX_COMPONENTS = 16 };

static double determinant(const Scalar *matrix, unsigned size);

static double cofactor(const Scalar *matrix, unsigned size, unsigned column, unsigned row)
{
    Scalar minor[MAX_MATRIX_COMPONENTS] = {{0}};
    unsigned count = 0;
    for (unsigned i = 0; i < size * size; i++) {
        if (i / size != column && i % size != row)
            minor[count++] = matrix[i];
    }
    double value = determinant(minor, size - 1);
    return (column + row) % 2 ? real_subtract(0, value) : value;
}

static double determinant(const Scalar *matrix, unsigned size)
{
    if (size == 1)
        return matrix->f;
    double sum = 0;
    for (unsigned row = 0; row < size; row++)
        sum = real_add(sum, real_multiply(matrix[row].f, cofactor(matrix, size, 0, row)));
    return sum;
}

static void invert(const Scalar *matrix, unsigned size, Scalar *result)
{
    double divisor = determinant(matrix, size);
    for (unsigned i = 0; i < size * size; i++)
        result[i].f = real_divide(cofactor(matrix, size, i % size, i / size), divisor);
}

static void transpose(const Operand *matrix, Scalar *result)
{
    unsigned rows = type_rows(matrix->type), columns = type_columns(matrix->type);
    for (unsigned i = 0; i < matrix->count; i++)
        result[i % rows * columns + i / rows] = matrix->values[i];
}

bool fold_required_matrix(const FoldedCall *call)
{
    const Operand *matrix = &call->arguments[0];
    switch (call->hook) {
    case FOLD_transpose: transpose(matrix, call->result); break;
    case FOLD_inverse: invert(matrix->values, type_rows(matrix->type), call->result); break;
    case FOLD_determinant:
        call->result->f = determinant(matrix->values, type_rows(matrix->type));
        break;
    default: return false;
    }
    return true;
}
