#include "check.h"
#include "fold/fold.h"
#include "test_arena.h"

#include <math.h>

enum { MOST_COMPONENTS = 16 };

static Compilation compilation;

static Expr *constant(TypeId type, const Scalar *values)
{
    Expr *expr = expr_new(compilation.arena, EXPR_CONSTANT, type, NO_LOCATION);
    expr->constant.values = arena_copy(
        compilation.arena, values, type_component_count(compilation.types, type) * sizeof *values);
    return expr;
}

static Expr *reals(TypeId type, const double values[MOST_COMPONENTS])
{
    Scalar scalars[MOST_COMPONENTS];
    for (uint32_t i = 0; i < MOST_COMPONENTS; i++)
        scalars[i].f = values[i];
    return constant(type, scalars);
}

#define REALS(type, ...) reals(type, (const double[MOST_COMPONENTS]){__VA_ARGS__})
#define REAL(value) REALS(TYPE_FLOAT, value)
#define VEC(size) TYPE_VECTOR(SCALAR_FLOAT, size)
#define MAT(columns, rows) TYPE_MATRIX(SCALAR_FLOAT, columns, rows)
#define ARGUMENTS(...)                                                                             \
    (Expr *[])                                                                                     \
    {                                                                                              \
        __VA_ARGS__, NULL                                                                          \
    }

static Expr *integer(ScalarKind kind, int64_t value)
{
    return constant(TYPE_SCALAR(kind), &(Scalar){.i = value});
}

static const Scalar *binary(Operator op, TypeId type, Expr *left, Expr *right)
{
    Expr expr = {
        .kind = EXPR_BINARY, .op = (uint8_t)op, .type = type, .left = left, .right = right};
    return fold_expression(&compilation, &expr);
}

static int64_t on_integers(Operator op, ScalarKind kind, int64_t a, int64_t b)
{
    return binary(op, TYPE_SCALAR(kind), integer(kind, a), integer(kind, b))->i;
}

static Expr with_arguments(ExprKind kind, TypeId type, Expr **arguments)
{
    Expr expr = {.kind = (uint8_t)kind, .type = type, .arguments = arguments};
    while (arguments[expr.argument_count])
        expr.argument_count++;
    return expr;
}

static const Scalar *construct(TypeId type, Expr **arguments)
{
    Expr expr = with_arguments(EXPR_CONSTRUCT, type, arguments);
    return fold_expression(&compilation, &expr);
}

static const Scalar *call(FoldHook hook, TypeId type, Expr **arguments, bool is_required)
{
    BuiltinFunction function = {.fold = hook};
    BuiltinOverload overload = {.function = &function};
    Expr expr = with_arguments(EXPR_BUILTIN, type, arguments);
    expr.builtin = &overload;
    return is_required ? fold_required_builtin(&compilation, &expr)
                       : fold_expression(&compilation, &expr);
}

#define CALL(name, type, ...) call(FOLD_##name, type, ARGUMENTS(__VA_ARGS__), false)
#define REQUIRE(name, type, ...) call(FOLD_##name, type, ARGUMENTS(__VA_ARGS__), true)

static bool holds(const Scalar *actual, const double *expected, size_t count)
{
    bool same = actual != NULL;
    for (size_t i = 0; same && i < count; i++)
        same = actual[i].f == expected[i];
    return same;
}

#define CHECK_REALS(actual, ...)                                                                   \
    CHECK(holds(actual, (const double[]){__VA_ARGS__},                                             \
                sizeof((double[]){__VA_ARGS__}) / sizeof(double)))

static uint64_t encoded(double value, ScalarKind kind)
{
    return fold_encode((Scalar){.f = value}, kind);
}

static uint64_t truncated(double value, ScalarKind kind)
{
    return fold_convert_scalar((Scalar){.f = value}, SCALAR_FLOAT, kind).u;
}

static void test_integer_operators(void)
{
    CHECK_INT(on_integers(OP_DIVIDE, SCALAR_INT, -1, 0), INT32_MAX);
    CHECK_INT(on_integers(OP_DIVIDE, SCALAR_UINT8, 1, 0), UINT8_MAX);
    CHECK_INT(on_integers(OP_DIVIDE, SCALAR_INT, INT32_MIN, -1), INT32_MIN);
    CHECK_INT(on_integers(OP_DIVIDE, SCALAR_INT64, INT64_MIN, -1), INT64_MIN);
    CHECK_INT(on_integers(OP_REMAINDER, SCALAR_INT64, INT64_MIN, -1), 0);
    CHECK_INT(on_integers(OP_REMAINDER, SCALAR_INT, 7, 0), 7);
    CHECK_INT(on_integers(OP_REMAINDER, SCALAR_INT, -7, 3), -1);
    CHECK_INT(on_integers(OP_ADD, SCALAR_UINT8, 200, 200), 144);
    CHECK_INT(on_integers(OP_SHIFT_LEFT, SCALAR_INT, 1, -1), INT32_MIN);
    CHECK_INT(on_integers(OP_SHIFT_LEFT, SCALAR_INT8, 1, 33), 2);
    CHECK_INT(on_integers(OP_SHIFT_LEFT, SCALAR_INT8, 1, 9), 0);
    CHECK_INT(on_integers(OP_SHIFT_RIGHT, SCALAR_INT, -8, 33), -4);
    CHECK_INT(on_integers(OP_LOGICAL_XOR, SCALAR_BOOL, 1, 1), 0);
}

static void test_conversions(void)
{
    CHECK_INT(truncated(3e10, SCALAR_INT), INT32_MIN);
    CHECK_INT(truncated(-2147483648.5, SCALAR_INT), INT32_MIN);
    CHECK_INT(truncated(NAN, SCALAR_INT), INT32_MIN);
    CHECK_INT(truncated(-1, SCALAR_UINT), UINT32_MAX);
    CHECK_INT(truncated(3e10, SCALAR_UINT), 0xFC23AC00);
    CHECK_INT(truncated(300, SCALAR_INT8), 44);
    CHECK_INT(truncated(30000000001, SCALAR_UINT16), 0);
    CHECK(truncated(1e19, SCALAR_UINT64) == 10000000000000000000U);
    CHECK_INT(truncated(1e20, SCALAR_UINT64), 0);
    CHECK_INT(truncated(-0.0, SCALAR_BOOL), 0);
    CHECK(fold_convert_scalar((Scalar){.i = -1}, SCALAR_UINT64, SCALAR_DOUBLE).f == 0x1p64);
}

static void test_encodings(void)
{
    static const struct {
        double value;
        ScalarKind kind;
        uint32_t bits;
    } cases[] = {
        {1e300, SCALAR_FLOAT, 0x7F800000},
        {3.4028235677e38, SCALAR_FLOAT, 0x7F7FFFFF},
        {0.7, SCALAR_FLOAT16, 0x3999},
        {65520, SCALAR_FLOAT16, 0x7BFF},
        {-1e10, SCALAR_FLOAT16, 0xFC00},
        {1.1e-7, SCALAR_FLOAT16, 1},
        {6.1e-5, SCALAR_FLOAT16, 0x3FF},
        {-1e-10, SCALAR_FLOAT16, 0x8000},
        {0.99999999999, SCALAR_FLOAT16, 0x3C00},
        {1.99999, SCALAR_BFLOAT16, 0x3FFF},
        {65000, SCALAR_E5M2, 0x7B},
        {65536, SCALAR_E5M2, 0x7C},
        {4.5e-5, SCALAR_E5M2, 2},
        {300, SCALAR_E4M3, 0x79},
        {470, SCALAR_E4M3, 0x7E},
        {-1e10, SCALAR_E4M3, 0xFF},
        {0.0058, SCALAR_E4M3, 2},
        {5.9, SCALAR_E2M1, 6},
        {0.7, SCALAR_E2M1, 1},
        {-8, SCALAR_E2M1, 0xF},
        {0.49, SCALAR_E3M2, 7},
        {1e-40, SCALAR_E3M2, 0},
        {-0.3, SCALAR_E2M3, 0x22},
        {0.1, SCALAR_UE8M0, 0x7B},
        {-2, SCALAR_UE8M0, 0},
        {-0.3, SCALAR_MXINT8, 0xED},
        {-2, SCALAR_MXINT8, 0x81},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        CHECK_INT(encoded(cases[i].value, cases[i].kind), cases[i].bits);
    CHECK_INT(encoded(NAN, SCALAR_E4M3) & 0x7F, 0x7F);
    CHECK_INT(fold_encode((Scalar){.i = -3}, SCALAR_INT8), 0xFFFFFFFD);
}

static void test_not_a_number(void)
{
    CHECK_INT(encoded(binary(OP_DIVIDE, TYPE_FLOAT, REAL(0), REAL(0))->f, SCALAR_FLOAT),
              0x7FC00000);
    CHECK_INT(encoded(binary(OP_MULTIPLY, TYPE_FLOAT, REAL(HUGE_VAL), REAL(0))->f, SCALAR_FLOAT),
              0xFFC00000);
    CHECK_INT(encoded(CALL(sqrt, TYPE_FLOAT, REAL(-1))->f, SCALAR_FLOAT), 0xFFC00000);
    CHECK_INT(encoded(CALL(log, TYPE_FLOAT, REAL(-1))->f, SCALAR_FLOAT), 0x7FC00000);
    const Scalar *quieted = CALL(uintBitsToFloat, TYPE_FLOAT, integer(SCALAR_UINT, 0x7F800001));
    CHECK_INT(encoded(quieted->f, SCALAR_FLOAT), 0x7FC00001);
    CHECK_INT(binary(OP_LESS_EQUAL, TYPE_BOOL, REAL(NAN), REAL(1))->u, 1);
    CHECK_INT(binary(OP_EQUAL, TYPE_BOOL, REAL(NAN), REAL(NAN))->u, 0);
}

static void test_matrices(void)
{
    Expr *square = REALS(MAT(2, 2), 1, 2, 3, 4), *tall = REALS(MAT(2, 3), 1, 2, 3, 4, 5, 6);
    CHECK_REALS(binary(OP_MULTIPLY, MAT(2, 3), tall, square), 9, 12, 15, 19, 26, 33);
    CHECK_REALS(binary(OP_MULTIPLY, VEC(2), REALS(VEC(3), 1, 0, 2), tall), 7, 16);
    CHECK_REALS(binary(OP_MULTIPLY, VEC(3), tall, REALS(VEC(2), 1, 2)), 9, 12, 15);
    CHECK_REALS(binary(OP_SUBTRACT, MAT(2, 2), REAL(1), square), 0, -1, -2, -3);
    CHECK_REALS(construct(MAT(3, 3), ARGUMENTS(square)), 1, 2, 0, 3, 4, 0, 0, 0, 1);
    CHECK_REALS(construct(MAT(3, 2), ARGUMENTS(REAL(2))), 2, 0, 0, 2, 0, 0);
    CHECK_REALS(construct(VEC(3), ARGUMENTS(REAL(9), square)), 9, 1, 2);
    CHECK(!CALL(transpose, MAT(3, 2), tall));
    CHECK_REALS(REQUIRE(transpose, MAT(3, 2), tall), 1, 4, 2, 5, 3, 6);
    CHECK_REALS(REQUIRE(inverse, MAT(2, 2), square), -2, 1, 1.5, -0.5);
    CHECK_REALS(REQUIRE(determinant, TYPE_FLOAT, REALS(MAT(3, 3), 2, 0, 1, 1, 3, 2, 1, 1, 4)), 18);
}

static void test_structs(void)
{
    Member members[] = {{.type = TYPE_FLOAT}, {.type = TYPE_INT}};
    TypeId pair = type_new_struct(compilation.types, NULL, NO_LOCATION, false);
    type_complete_struct(compilation.types, pair, members, 2);
    TypeId pairs = type_array_of(compilation.types, pair, 2);
    Expr *a = constant(pairs, (Scalar[]){{.f = 1}, {.i = 2}, {.f = 0.0}, {.i = 4}});
    Expr *b = constant(pairs, (Scalar[]){{.f = 1}, {.i = 2}, {.f = -0.0}, {.i = 4}});
    Expr *c = constant(pairs, (Scalar[]){{.f = 1}, {.i = 2}, {.f = 0.0}, {.i = 5}});
    CHECK_INT(binary(OP_EQUAL, TYPE_BOOL, a, b)->u, 1);
    CHECK_INT(binary(OP_NOT_EQUAL, TYPE_BOOL, a, c)->u, 1);

    Expr index = {.kind = EXPR_INDEX, .type = pair, .left = c, .right = integer(SCALAR_INT, 1)};
    Expr member = {.kind = EXPR_MEMBER, .type = TYPE_INT};
    member.operand = constant(pair, fold_expression(&compilation, &index));
    member.member = 1;
    CHECK_INT(fold_expression(&compilation, &member)->i, 5);
}

static void test_functions(void)
{
    CHECK_REALS(CALL(round, VEC(2), REALS(VEC(2), 2.5, -2.5)), 3, -2);
    CHECK_REALS(CALL(roundEven, VEC(3), REALS(VEC(3), 2.5, 3.5, 0x1p52 + 1)), 2, 4, 0x1p52 + 1);
    CHECK_REALS(CALL(smoothstep, VEC(2), REAL(0), REAL(1), REALS(VEC(2), 0.5, 0.25)), 0.5, 0.15625);
    CHECK_REALS(CALL(clamp, TYPE_FLOAT, REAL(0), REAL(3), REAL(1)), 1);
    CHECK_REALS(CALL(mod, VEC(2), REALS(VEC(2), 5, -6), REAL(4)), 1, 2);
    CHECK_REALS(CALL(length, TYPE_FLOAT, REALS(VEC(2), 3, 4)), 5);
    CHECK_REALS(CALL(cross, VEC(3), REALS(VEC(3), 1, 2, 3), REALS(VEC(3), 4, 5, 7)), -1, 5, -3);
    CHECK_REALS(CALL(reflect, VEC(2), REALS(VEC(2), 1, -2), REALS(VEC(2), 0, 1)), 1, 2);
    CHECK_REALS(CALL(refract, VEC(2), REALS(VEC(2), 1, 0), REALS(VEC(2), 0, 1), REAL(2)), 0, 0);
    CHECK_REALS(CALL(outerProduct, MAT(2, 3), REALS(VEC(3), 1, 2, 3), REALS(VEC(2), 5, 7)), 5, 10,
                15, 7, 14, 21);
    CHECK_INT(CALL(abs, TYPE_SCALAR(SCALAR_INT64), integer(SCALAR_INT64, -5))->i, 5);
    CHECK_INT(CALL(all, TYPE_BOOL, constant(TYPE_VECTOR(SCALAR_BOOL, 2), (Scalar[]){{1}, {0}}))->u,
              0);
}

static void test_required_functions(void)
{
    Expr *one = integer(SCALAR_INT, 1), *three = integer(SCALAR_INT, 3);
    Expr *negative = integer(SCALAR_INT, -4), *yes = integer(SCALAR_BOOL, 1);
    CHECK(!CALL(mix, TYPE_INT, one, three, yes));
    CHECK_INT(REQUIRE(mix, TYPE_INT, one, three, yes)->i, 3);
    CHECK_REALS(REQUIRE(ldexp, TYPE_FLOAT, REAL(3), negative), 0.1875);
    CHECK_INT(REQUIRE(bitCount, TYPE_INT, negative)->i, 30);
    CHECK_INT(REQUIRE(findMSB, TYPE_INT, negative)->i, 1);
    CHECK_INT(REQUIRE(findLSB, TYPE_INT, integer(SCALAR_INT, 0))->i, -1);
    CHECK_INT(REQUIRE(bitfieldReverse, TYPE_INT, one)->i, INT32_MIN);
    CHECK_INT(REQUIRE(bitfieldExtract, TYPE_INT, negative, one, three)->i, -2);
    CHECK_INT(REQUIRE(bitfieldInsert, TYPE_INT, one, negative, one, three)->i, 9);
    CHECK_INT(REQUIRE(packSnorm2x16, TYPE_UINT, REALS(VEC(2), -2, 0.5))->u, 0x40008001);
    CHECK_INT(REQUIRE(packHalf2x16, TYPE_UINT, REALS(VEC(2), 1, -2))->u, 0xC0003C00);
    CHECK_REALS(REQUIRE(unpackHalf2x16, VEC(2), integer(SCALAR_UINT, 0xC0000001)), 0x1p-24, -2);
    CHECK_REALS(REQUIRE(unpackSnorm4x8, VEC(4), integer(SCALAR_UINT, 0x7F8081)), -1, -1, 1, 0);
}

int main(void)
{
    TestArena memory;
    test_arena_open(&memory);
    TypeTable types = {.arena = &memory.arena};
    compilation = (Compilation){.arena = &memory.arena, .types = &types};
    test_integer_operators();
    test_conversions();
    test_encodings();
    test_not_a_number();
    test_matrices();
    test_structs();
    test_functions();
    test_required_functions();
    test_arena_close(&memory);
    return check_summary();
}
