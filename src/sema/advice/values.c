/* Results that constant operands show to be undefined, or other than what was meant. */
#include "sema/advice/advice.h"

#include <math.h>

/* A constant condition often guards what would be undefined for other values of its constants. */
#define ADVISE(sema, expr, ...)                                                                    \
    ((sema)->is_ruled_out ? (void)0 : REPORT(sema, (expr)->location, __VA_ARGS__))

static uint32_t width_of(const Expr *expr)
{
    return type_is_numeric(expr->type) ? type_rows(expr->type) * type_columns(expr->type) : 0;
}

/* A scalar stands for every component. NaN, which fails every test, if it is not a constant. */
static double component(const Expr *expr, uint32_t index)
{
    if (!expr_is_folded(expr) || !type_is_numeric(expr->type))
        return NAN;
    Scalar value = expr->constant.values[index < width_of(expr) ? index : 0];
    switch (scalar_class(type_scalar(expr->type))) {
    case CLASS_FLOAT: return value.f;
    case CLASS_SIGNED: return (double)value.i;
    default: return (double)value.u;
    }
}

static const char *integer_text(Sema *sema, const Expr *constant, uint32_t index)
{
    Text text = {.arena = sema->arena};
    Scalar value = constant->constant.values[index];
    if (scalar_class(type_scalar(constant->type)) == CLASS_SIGNED)
        text_format(&text, "%lld", (long long)value.i);
    else
        text_format(&text, "%llu", (unsigned long long)value.u);
    return text_string(&text);
}

/* 1.0 / 0.0 is how infinity is written, and 0.0 / 0.0 a NaN. */
static bool spells_special_float(const Expr *division)
{
    return scalar_is_float(type_scalar(division->type)) && expr_is_folded(division->left);
}

void advise_on_constant_operand(Sema *sema, const Expr *operation)
{
    const Expr *right = operation->right;
    for (uint32_t i = 0; i < width_of(right); i++) {
        double value = component(right, i);
        if (operator_is_shift((Operator)operation->op)) {
            unsigned bits = scalar_bits(type_scalar(operation->type));
            if (value >= 0 && value < bits)
                continue;
            ADVISE(sema, operation, DIAG_shift_out_of_range, integer_text(sema, right, i), bits);
        } else if (value == 0 && !spells_special_float(operation)) {
            ADVISE(sema, operation, DIAG_division_by_zero);
        } else if (operation->op == OP_REMAINDER &&
                   (value < 0 || component(operation->left, i) < 0)) {
            ADVISE(sema, operation, DIAG_undefined_result, "%", "for a negative operand");
        } else {
            continue;
        }
        return;
    }
}

/* The place where the macro that gave the token is used, or none for a token of a file. */
static Location origin_of(const Sema *sema, Location location)
{
    MacroStep step;
    return source_macro_step(sema->compilation->sources, location, &step) ? step.use : NO_LOCATION;
}

static bool is_written_beside(const Sema *sema, const Expr *operand, const Expr *operation)
{
    if (operand->constant.original && operand->constant.original->op == OP_NEGATE)
        operand = operand->constant.original->operand;
    return (operand->flags & EXPR_IS_LITERAL) &&
           origin_of(sema, operand->location) == origin_of(sema, operation->location);
}

/* `SIZE / 2` is often meant to round down. `3 / 2` is not, and nor is a quotient of 0. */
static bool loses_fraction(const Sema *sema, const Expr *quotient)
{
    const Expr *division = quotient->constant.original;
    double dividend = component(division->left, 0), divisor = component(division->right, 0);
    if (divisor == 0 || component(quotient, 0) * divisor == dividend)
        return false;
    bool has_written_dividend = is_written_beside(sema, division->left, division);
    return has_written_dividend &&
           (component(quotient, 0) == 0 || is_written_beside(sema, division->right, division));
}

/* Follows the left operands in a loop, as that is where long chains nest. */
void advise_on_quotient(Sema *sema, const Expr *integer)
{
    while (type_is_integer_scalar(integer->type) && integer->constant.original) {
        const Expr *operation = integer->constant.original;
        if (operation->kind == EXPR_UNARY && operation->op == OP_NEGATE) {
            integer = operation->operand;
            continue;
        }
        if (operation->kind != EXPR_BINARY || operation->op > OP_DIVIDE)
            return;
        if (operation->op == OP_DIVIDE && loses_fraction(sema, integer)) {
            ADVISE(sema, operation, DIAG_integer_division, integer_text(sema, operation->left, 0),
                   integer_text(sema, operation->right, 0), integer_text(sema, integer, 0));
            return;
        }
        advise_on_quotient(sema, operation->right);
        integer = operation->left;
    }
}

static double argument(const Expr *call, uint32_t which, uint32_t index)
{
    return which < call->argument_count ? component(call->arguments[which], index) : NAN;
}

static bool is_zero_vector(const Expr *expr)
{
    for (uint32_t i = 0; i < width_of(expr); i++) {
        if (component(expr, i) != 0)
            return false;
    }
    return true;
}

static const char *bit_field_fault(const Expr *call)
{
    double offset = argument(call, call->argument_count - 2, 0);
    double count = argument(call, call->argument_count - 1, 0);
    unsigned bits = scalar_bits(type_scalar(call->type));
    bool is_outside =
        offset < 0 || count < 0 || offset > bits || count > bits || offset + count > bits;
    return is_outside ? "for bits that lie outside the value" : NULL;
}

static const char *power_fault(double base, double exponent)
{
    if (base < 0)
        return "for a negative base";
    return base == 0 && exponent <= 0 ? "for a base of 0 and an exponent of 0 or less" : NULL;
}

static const char *clamp_fault(double value, double low, double high)
{
    if (low > high)
        return "if the lower bound is above the upper one";
    /* clamp(0.0, 1.0, x), after the order of smoothstep. */
    return value < low && isnan(high) ? "where the last argument is below the second; the value "
                                        "comes first, and then the bounds"
                                      : NULL;
}

/* Says when the result is undefined, if that holds for this component of the arguments. */
static const char *domain_fault(const Expr *call, uint32_t index)
{
    double x = argument(call, 0, index), y = argument(call, 1, index);
    switch (call->builtin->function->fold) {
    case FOLD_pow: return power_fault(x, y);
    case FOLD_sqrt: return x < 0 ? "for a negative number" : NULL;
    case FOLD_inversesqrt:
    case FOLD_log:
    case FOLD_log2: return x <= 0 ? "for 0 or less" : NULL;
    case FOLD_asin:
    case FOLD_acos: return fabs(x) > 1 ? "outside -1 to 1" : NULL;
    case FOLD_acosh: return x < 1 ? "below 1" : NULL;
    case FOLD_atanh: return fabs(x) >= 1 ? "but between -1 and 1" : NULL;
    case FOLD_atan: return x == 0 && y == 0 ? "if both arguments are 0" : NULL;
    case FOLD_mod: return y == 0 ? "for a divisor of 0" : NULL;
    case FOLD_normalize: return is_zero_vector(call->arguments[0]) ? "for a length of 0" : NULL;
    case FOLD_clamp: return clamp_fault(x, y, argument(call, 2, index));
    case FOLD_smoothstep: return x == y ? "if the edges are equal" : NULL;
    case FOLD_bitfieldExtract:
    case FOLD_bitfieldInsert: return bit_field_fault(call);
    default: return NULL;
    }
}

/* Whether the arguments that could show a fault are constants. */
static bool may_show_fault(const Expr *call)
{
    switch (call->builtin->function->fold) {
    case FOLD_mod:
    case FOLD_clamp: return expr_is_folded(call->arguments[1]);
    case FOLD_bitfieldExtract:
    case FOLD_bitfieldInsert: return true;
    default: return expr_is_folded(call->arguments[0]);
    }
}

void advise_on_domain(Sema *sema, const Expr *call)
{
    if (!may_show_fault(call))
        return;
    const BuiltinFunction *function = call->builtin->function;
    for (uint32_t i = 0; i < width_of(call); i++) {
        const char *fault = domain_fault(call, i);
        if (fault)
            ADVISE(sema, call, DIAG_undefined_result, function->name, fault);
        else if (function->fold == FOLD_smoothstep && argument(call, 0, i) > argument(call, 1, i))
            ADVISE(sema, call, DIAG_reversed_edges);
        else
            continue;
        return;
    }
}

bool sema_assume(Sema *sema, const Expr *condition, bool value)
{
    bool was_ruled_out = sema->is_ruled_out;
    if (expr_is_folded(condition) && condition->type == TYPE_BOOL &&
        (condition->constant.values[0].u != 0) != value)
        sema->is_ruled_out = true;
    return was_ruled_out;
}

void sema_end_assumption(Sema *sema, bool was_ruled_out)
{
    sema->is_ruled_out = was_ruled_out;
}
