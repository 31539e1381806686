/* Explains expressions that are right in C or HLSL, and wrong here. */
#include "diag/extent.h"
#include "diag/fix.h"
#include "sema/expr/internal.h"
#include "sema/nodes.h"
#include "source/skim.h"

static bool is_real(TypeId type)
{
    return type_is_numeric(type) && scalar_is_float(type_scalar(type));
}

static const char *comparing_function(Operator op)
{
    switch (op) {
    case OP_LESS: return "lessThan";
    case OP_GREATER: return "greaterThan";
    case OP_LESS_EQUAL: return "lessThanEqual";
    case OP_GREATER_EQUAL: return "greaterThanEqual";
    default: return NULL;
    }
}

static void explain_truth(Sema *sema, TypeId type)
{
    if (type_is_vector(type) && type_scalar(type) == SCALAR_BOOL)
        REPORT(sema, NO_LOCATION, DIAG_habit, "any() or all() makes one bool of a vector");
    else if (type_is_scalar(type))
        REPORT(sema, NO_LOCATION, DIAG_habit, "a number is no bool; compare it, as in 'x != 0'");
}

void explain_operands(Sema *sema, Operator op, TypeId left, TypeId right)
{
    bool is_logical = op == OP_LOGICAL_AND || op == OP_LOGICAL_OR;
    if (op == OP_REMAINDER && (is_real(left) || is_real(right)))
        REPORT(sema, NO_LOCATION, DIAG_habit, "'%' is for integers; for floats, use mod(x, y)");
    else if (comparing_function(op) && (type_is_vector(left) || type_is_vector(right)))
        REPORT(sema, NO_LOCATION, DIAG_compare_vectors, comparing_function(op));
    else if (op == OP_BIT_XOR && (is_real(left) || is_real(right)))
        REPORT(sema, NO_LOCATION, DIAG_habit,
               "'^' is for integers' bits; for a power, use pow(x, y)");
    else if (comparing_function(op) && left == TYPE_BOOL && right != TYPE_BOOL)
        REPORT(sema, NO_LOCATION, DIAG_habit, "comparisons do not chain; write 'a < x && x < b'");
    else if (is_logical)
        explain_truth(sema, left == TYPE_BOOL ? right : left);
}

void explain_condition(Sema *sema, const Expr *condition)
{
    if (condition->kind == EXPR_ASSIGN && condition->op == OP_NONE)
        REPORT(sema, NO_LOCATION, DIAG_habit, "'=' assigns; to compare, write '=='");
    else
        explain_truth(sema, condition->type);
}

static void explain_conversion(Sema *sema, TypeId from, TypeId to)
{
    static const char swizzles[][4] = {"x", "xy", "xyz"};
    bool are_vectors = !type_is_matrix(from) && !type_is_matrix(to);
    if (are_vectors && type_rows(from) > type_rows(to) && type_scalar(from) == type_scalar(to))
        REPORT(sema, NO_LOCATION, DIAG_convert_by_swizzle, swizzles[type_rows(to) - 1]);
    else if (type_is_vector(from) && (type_is_matrix(to) || type_rows(from) < type_rows(to)))
        REPORT(sema, NO_LOCATION, DIAG_convert_by_filling, spell(sema, to));
    else if (!type_is_matrix(from) || type_is_matrix(to))
        REPORT(sema, NO_LOCATION, DIAG_convert_by_constructor, spell(sema, to));
}

Expr *fail_to_convert(Sema *sema, const Expr *value, Location location, TypeId type)
{
    Expr *error = fail_on(sema, value, location, DIAG_cannot_convert, spell(sema, value->type),
                          spell(sema, type));
    if (type_is_numeric(value->type) && type_is_numeric(type))
        explain_conversion(sema, value->type, type);
    return error;
}

/* `(type)operand` becomes `type(operand)`. */
static void fix_cast(Sema *sema, Range parentheses, const Expr *operand)
{
    SourceMap *sources = sema->compilation->sources;
    Location end = extent_end(sources, operand->range.last);
    Location first = source_file_location(sources, operand->range.first);
    if (!end || first <= parentheses.last)
        return;
    Skim skim = skim_from(source_file_at(sources, first), first);
    bool is_enclosed = *skim.text == '(';
    if (is_enclosed)
        skim_past_parentheses(&skim);
    is_enclosed &= skim.previous_end == end;
    diag_fix(sema->diagnostics, parentheses.first, parentheses.first + 1, "");
    /* Only blanks go with the ')', so that a comment stays. */
    const SourceFile *file = skim.file;
    Location rest = parentheses.last + 1;
    if (rest >= file->start)
        rest += (Location)strspn(file->text + (rest - file->start), " \t");
    diag_fix(sema->diagnostics, parentheses.last, rest, is_enclosed ? "" : "(");
    if (!is_enclosed)
        diag_fix(sema->diagnostics, end, end, ")");
}

void report_cast(Sema *sema, Location location, Range parentheses, TypeId type, const Expr *operand)
{
    REPORT(sema, location, DIAG_cast, spell(sema, type));
    diag_underline(sema->diagnostics, parentheses);
    if (!expr_is_error(operand) && !type_is_array(type) && !type_is_struct(type))
        fix_cast(sema, parentheses, operand);
}
