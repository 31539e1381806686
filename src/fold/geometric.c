/* Built-in functions that combine the components of vectors. */
#include "fold/internal.h"
#include "fold/real.h"

/* In this file the order of operands decides which of two NaNs comes out, and is glslang's.
 */
static double dot(const Operand *a, const Operand *b)
{
    double sum = 0;
    for (uint32_t i = 0; i < a->count; i++)
        sum = real_add(sum, real_multiply(b->values[i].f, a->values[i].f));
    return sum;
}

static double distance(const Operand *a, const Operand *b)
{
    double sum = 0;
    for (uint32_t i = 0; i < a->count; i++) {
        double difference = real_subtract(b->values[i].f, a->values[i].f);
        sum = real_add(sum, real_multiply(difference, difference));
    }
    return real_sqrt(sum);
}

static void normalize(const Operand *a, Scalar *result)
{
    double length = real_sqrt(dot(a, a));
    for (uint32_t i = 0; i < a->count; i++)
        result[i].f = real_divide(a->values[i].f, length);
}

static void cross(const Scalar *a, const Scalar *b, Scalar *result)
{
    for (unsigned i = 0; i < 3; i++) {
        unsigned j = (i + 1) % 3, k = (i + 2) % 3;
        result[i].f = real_subtract(real_multiply(a[j].f, b[k].f), real_multiply(a[k].f, b[j].f));
    }
}

static void face_forward(const Operand *normal, bool is_facing, Scalar *result)
{
    for (uint32_t i = 0; i < normal->count; i++)
        result[i].f = is_facing ? normal->values[i].f : real_negate(normal->values[i].f);
}

/* incident * incident_scale - normal_scale * normal */
static void deflect(const Operand *incident, double incident_scale, const Operand *normal,
                    double normal_scale, Scalar *result)
{
    for (uint32_t i = 0; i < incident->count; i++) {
        result[i].f = real_subtract(real_multiply(incident->values[i].f, incident_scale),
                                    real_multiply(normal->values[i].f, normal_scale));
    }
}

/* Total internal reflection leaves the result zero. */
static void refract(const Operand *incident, const Operand *normal, double eta, Scalar *result)
{
    double cosine = dot(incident, normal);
    double sine_squared = real_subtract(1, real_multiply(cosine, cosine));
    double k = real_subtract(1, real_multiply(real_multiply(eta, eta), sine_squared));
    if (!(k < 0))
        deflect(incident, eta, normal, real_add(real_multiply(eta, cosine), real_sqrt(k)), result);
}

static void outer_product(const Operand *column, const Operand *row, Scalar *result)
{
    for (uint32_t i = 0; i < row->count; i++) {
        for (uint32_t j = 0; j < column->count; j++)
            result[i * column->count + j].f = real_multiply(column->values[j].f, row->values[i].f);
    }
}

static bool real_vectors(const FoldedCall *call)
{
    const Operand *a = &call->arguments[0], *b = &call->arguments[1], *c = &call->arguments[2];
    Scalar *result = call->result;
    switch (call->hook) {
    case FOLD_dot: result->f = dot(a, b); break;
    case FOLD_length: result->f = real_sqrt(dot(a, a)); break;
    case FOLD_distance: result->f = distance(a, b); break;
    case FOLD_normalize: normalize(a, result); break;
    case FOLD_cross: cross(a->values, b->values, result); break;
    case FOLD_faceforward: face_forward(a, dot(b, c) < 0, result); break;
    case FOLD_reflect: deflect(a, 1, b, real_multiply(2, dot(a, b)), result); break;
    case FOLD_refract: refract(a, b, c->values[0].f, result); break;
    case FOLD_outerProduct: outer_product(a, b, result); break;
    default: return false;
    }
    return true;
}

bool fold_geometric(const FoldedCall *call)
{
    const Operand *first = &call->arguments[0];
    if (call->hook != FOLD_any && call->hook != FOLD_all)
        return scalar_is_float(first->kind) && real_vectors(call);
    uint64_t true_count = 0;
    for (uint32_t i = 0; i < first->count; i++)
        true_count += first->values[i].u;
    call->result->u = call->hook == FOLD_any ? true_count > 0 : true_count == first->count;
    return true;
}
