/* Linking on hand-built units: what listings show poorly, and inputs too large for a shader test.
 */
#include "check.h"
#include "check/check.h"
#include "interface/spans.h"
#include "link/link.h"
#include "lower/lower.h"
#include "map/map.h"
#include "test_arena.h"

enum { LONG_CHAIN = 100000 };

#define SAMPLER TYPE_IMAGE(IMAGE_COMBINED, SCALAR_FLOAT, DIM_2D, 0)

static Compilation compilation;
static const Mapping MAP_ALL = {.assigns_locations = true, .assigns_bindings = true};

static const Name *name(const char *text)
{
    return text ? name_intern_string(compilation.names, text) : NULL;
}

static Function *prototype(const char *text)
{
    Function *function = ARENA_NEW(compilation.arena, Function);
    function->name = name(text);
    function->index = compilation.function_count++;
    function->signature.result = TYPE_VOID;
    return function;
}

static Function *define(Unit *unit, const char *text)
{
    Function *function = prototype(text);
    function->is_defined = true;
    VECTOR_PUSH(compilation.arena, &unit->functions, function);
    return function;
}

static Unit *new_unit(Stage stage, bool has_main)
{
    Unit *unit = ARENA_NEW(compilation.arena, Unit);
    unit->dialect = (Dialect){stage, PROFILE_CORE, 450, {.client = CLIENT_VULKAN}};
    unit->entry_point = has_main ? define(unit, "main") : NULL;
    return unit;
}

static Variable *global(Unit *unit, Storage storage, TypeId type, const char *text)
{
    Variable *variable = variable_new(&compilation, name(text), type, NO_LOCATION);
    variable->qualifiers.storage = (uint8_t)storage;
    VECTOR_PUSH(compilation.arena, &unit->globals, variable);
    return variable;
}

static Variable *with(Variable *variable, LayoutValue which, uint32_t value)
{
    layout_set(&variable->qualifiers.layout, which, value);
    return variable;
}

static int64_t value_of(const Variable *variable, LayoutValue which)
{
    const Layout *layout = &variable->qualifiers.layout;
    return layout_has(layout, which) ? (int64_t)layout->values[which] : -1;
}

/* With members `a` and `b`. */
static TypeId pair_type(bool is_block, TypeId a, TypeId b)
{
    Member members[] = {{.name = name("a"), .type = a}, {.name = name("b"), .type = b}};
    TypeId type = type_new_struct(compilation.types, name("Pair"), NO_LOCATION, is_block);
    type_complete_struct(compilation.types, type,
                         arena_copy(compilation.arena, members, sizeof members), 2);
    return type;
}

static TypeId implicit_array(TypeId element, uint32_t length)
{
    return type_array(compilation.types, element,
                      (ArraySize){.sizing = SIZE_IMPLICIT, .length = length});
}

static Expr *use(Variable *variable)
{
    Expr *expr = expr_new(compilation.arena, EXPR_VARIABLE, variable->type, NO_LOCATION);
    expr->variable = variable;
    return expr;
}

static Expr *member(Expr *operand, uint32_t index)
{
    Expr *expr = expr_new(compilation.arena, EXPR_MEMBER, TYPE_FLOAT, NO_LOCATION);
    expr->operand = operand;
    expr->member = index;
    return expr;
}

static Expr *operation(ExprKind kind, Operator op, Expr *left, Expr *right)
{
    Expr *expr = expr_new(compilation.arena, kind, left->type, NO_LOCATION);
    expr->op = (uint8_t)op;
    expr->left = left;
    expr->right = right;
    return expr;
}

static Stmt *add_statement(Function *function, StmtKind kind, Expr *expr)
{
    Stmt *stmt = stmt_new(compilation.arena, kind, NO_LOCATION);
    stmt->expr = expr;
    stmt->next = function->body;
    return function->body = stmt;
}

static Expr *assign(Function *function, Expr *left, Expr *right)
{
    add_statement(function, STMT_EXPRESSION, operation(EXPR_ASSIGN, OP_NONE, left, right));
    return right;
}

static void call(Function *caller, Function *callee)
{
    Expr *expr = expr_new(compilation.arena, EXPR_CALL, TYPE_VOID, NO_LOCATION);
    expr->function = callee;
    add_statement(caller, STMT_EXPRESSION, expr);
    VECTOR_PUSH(compilation.arena, &caller->calls, (CallSite){callee, NO_LOCATION});
}

static Unit *link_alone(Unit *const *units, uint32_t count)
{
    Unit *stage = link_units(&compilation, units, count);
    link_calls(&compilation, stage, false);
    link_stages(&compilation, &stage, 1);
    map_program(&compilation, &stage, 1, &MAP_ALL);
    return stage;
}

/* The first diagnostic since the last call, or -1. */
static int take_diagnostic(void)
{
    Diagnostics *diagnostics = compilation.diagnostics;
    int first = diagnostics->list.count ? (int)diagnostics->list.items[0].id : -1;
    *diagnostics = (Diagnostics){.arena = compilation.arena};
    return first;
}

/* In an order that is neither rising nor falling, so that gaps close from both sides. */
static void test_many_spans(void)
{
    enum { SLOTS = 1009, STEP = 389 };
    bool is_taken[SLOTS + 1] = {false};
    Spans spans = {0};
    for (uint64_t i = 0; i < SLOTS; i++) {
        uint64_t slot = i * STEP % SLOTS, gap = i;
        spans_cover(compilation.arena, &spans, (Span){.first = slot, .end = slot + 1});
        is_taken[slot] = true;
        while (is_taken[gap])
            gap++;
        CHECK_INT(spans_first_gap(&spans, 0, i, 1), gap);
    }
}

static void test_spans(void)
{
    Spans spans = {0};
    spans_cover(compilation.arena, &spans, (Span){.space = 1, .first = 5, .end = 7});
    spans_cover(compilation.arena, &spans, (Span){.space = 1, .first = 1, .end = 2});
    spans_cover(compilation.arena, &spans, (Span){.space = 0, .first = 0, .end = 9});
    CHECK_INT(spans_first_gap(&spans, 1, 0, 1), 0);
    CHECK_INT(spans_first_gap(&spans, 1, 0, 3), 2);
    CHECK_INT(spans_first_gap(&spans, 1, 0, 4), 7);
    spans_cover(compilation.arena, &spans, (Span){.space = 1, .first = 2, .end = 6});
    CHECK_INT(spans_first_gap(&spans, 1, 1, 1), 7);
    CHECK(spans_find(&spans, (Span){.space = 1, .first = 6, .end = 8}) != NULL);
    CHECK(spans_find(&spans, (Span){.space = 1, .first = 7, .end = 8}) == NULL);
}

static void test_long_call_chain(void)
{
    Unit *unit = new_unit(STAGE_VERTEX, true);
    Function *last = unit->entry_point;
    for (int i = 0; i < LONG_CHAIN; i++) {
        Function *next = define(unit, "link");
        call(last, next);
        last = next;
    }
    define(unit, "uncalled");
    CHECK_INT(link_alone(&unit, 1)->functions.count, LONG_CHAIN + 1);
    CHECK_INT(take_diagnostic(), -1);
    call(last, unit->entry_point);
    link_alone(&unit, 1);
    CHECK_INT(take_diagnostic(), DIAG_recursive_call);
}

static void test_precise(void)
{
    Unit *unit = new_unit(STAGE_FRAGMENT, true);
    TypeId pair = pair_type(false, TYPE_FLOAT, TYPE_FLOAT);
    Variable *result = global(unit, STORAGE_OUT, TYPE_FLOAT, "result");
    Variable *x = global(unit, STORAGE_IN, TYPE_FLOAT, "x");
    Variable *original = global(unit, STORAGE_GLOBAL, pair, "original");
    Variable *copy = global(unit, STORAGE_GLOBAL, pair, "copy");
    result->qualifiers.flags = QUALIFIER_PRECISE;

    Expr *innermost = operation(EXPR_BINARY, OP_MULTIPLY, use(x), use(x)), *chain = innermost;
    for (int i = 0; i < LONG_CHAIN; i++)
        chain = operation(EXPR_BINARY, OP_ADD, chain, use(x));
    Function *entry = unit->entry_point;
    assign(entry, member(use(original), 1), chain);
    Expr *other =
        assign(entry, member(use(original), 0), operation(EXPR_BINARY, OP_ADD, use(x), use(x)));
    assign(entry, use(copy), use(original));
    assign(entry, use(result), member(use(copy), 1));
    lower_precise(&compilation, unit);
    CHECK(innermost->flags & chain->flags & EXPR_IS_PRECISE);
    CHECK(!(other->flags & EXPR_IS_PRECISE));
}

static void test_automatic_bindings(void)
{
    Unit *unit = new_unit(STAGE_FRAGMENT, true);
    unit->dialect.target.client = CLIENT_OPENGL;
    Variable *dead = global(unit, STORAGE_UNIFORM, SAMPLER, "dead");
    Variable *three =
        global(unit, STORAGE_UNIFORM, type_array_of(compilation.types, SAMPLER, 3), "three");
    Variable *placed = with(global(unit, STORAGE_UNIFORM, SAMPLER, "placed"), LAYOUT_BINDING, 2);
    Variable *one = global(unit, STORAGE_UNIFORM, SAMPLER, "one");
    add_statement(unit->entry_point, STMT_EXPRESSION, use(three));
    add_statement(unit->entry_point, STMT_EXPRESSION, use(one));
    Expr *never = expr_new(compilation.arena, EXPR_CONSTANT, TYPE_BOOL, NO_LOCATION);
    never->constant.values = &(Scalar){0};
    Stmt unreached = {.kind = STMT_EXPRESSION, .expr = use(dead)};
    add_statement(unit->entry_point, STMT_IF, never)->body = &unreached;
    link_alone(&unit, 1);
    CHECK_INT(value_of(dead, LAYOUT_BINDING), -1);
    CHECK_INT(value_of(three, LAYOUT_BINDING), 3);
    CHECK_INT(value_of(one, LAYOUT_BINDING), 0);
    CHECK_INT(value_of(placed, LAYOUT_LOCATION), 0);
    CHECK_INT(value_of(one, LAYOUT_LOCATION), 5);
}

static void test_location_overlaps(void)
{
    Unit *unit = new_unit(STAGE_VERTEX, true);
    with(global(unit, STORAGE_OUT, TYPE_VECTOR(SCALAR_DOUBLE, 3), "wide"), LAYOUT_LOCATION, 0);
    Variable *beside = with(global(unit, STORAGE_OUT, TYPE_DOUBLE, "beside"), LAYOUT_LOCATION, 1);
    check_unit_overlaps(&compilation, unit);
    CHECK_INT(take_diagnostic(), DIAG_location_overlap);
    with(beside, LAYOUT_COMPONENT, 2);
    check_unit_overlaps(&compilation, unit);
    CHECK_INT(take_diagnostic(), -1);
    beside->type = TYPE_INT;
    check_unit_overlaps(&compilation, unit);
    CHECK_INT(take_diagnostic(), DIAG_location_alias_mismatch);
}

static Variable *histogram(Unit *unit, uint32_t bins)
{
    TypeId type = pair_type(true, implicit_array(TYPE_FLOAT, bins), TYPE_FLOAT);
    Member *members = type_struct_info(compilation.types, type)->members;
    layout_set(&members[0].qualifiers.layout, LAYOUT_OFFSET, 0);
    layout_set(&members[1].qualifiers.layout, LAYOUT_OFFSET, 4);
    Variable *variable = global(unit, STORAGE_BUFFER, type, NULL);
    variable->qualifiers.layout.packing = PACKING_STD430;
    return variable;
}

static void test_merging(void)
{
    Unit *units[] = {new_unit(STAGE_COMPUTE, true), new_unit(STAGE_COMPUTE, false)};
    Variable *kept = histogram(units[0], 2);
    Expr *duplicate = use(histogram(units[1], 5));
    Function *declared = prototype("helper"), *defined = define(units[1], "helper");
    add_statement(defined, STMT_EXPRESSION, duplicate);
    call(units[0]->entry_point, declared);

    Unit *stage = link_alone(units, 2);
    CHECK_INT(take_diagnostic(), -1);
    CHECK_INT(stage->globals.count, 1);
    CHECK_INT(stage->functions.count, 2);
    CHECK_INT(declared->index, defined->index);
    CHECK(duplicate->variable == kept && duplicate->type == kept->type);
    CHECK_INT(value_of(kept, LAYOUT_BINDING), 0);
    const Member *members = type_struct_info(compilation.types, kept->type)->members;
    CHECK_INT(type_array_info(compilation.types, members[0].type)->size.sizing, SIZE_LITERAL);
    CHECK_INT(type_length(compilation.types, members[0].type), 5);
    CHECK_INT(members[1].qualifiers.layout.values[LAYOUT_OFFSET], 20);
}

static void test_stages(void)
{
    Unit *stages[] = {new_unit(STAGE_VERTEX, true), new_unit(STAGE_TESS_CONTROL, true),
                      new_unit(STAGE_FRAGMENT, true)};
    Variable *maps[COUNT_OF(stages)];
    for (uint32_t i = 0; i < COUNT_OF(stages); i++)
        maps[i] = global(stages[i], STORAGE_UNIFORM, implicit_array(SAMPLER, i + 1), "maps");
    global(stages[0], STORAGE_OUT, TYPE_FLOAT, "depth");
    Variable *input =
        global(stages[1], STORAGE_IN, type_array_of(compilation.types, TYPE_FLOAT, 32), "depth");
    link_stages(&compilation, stages, COUNT_OF(stages));
    CHECK_INT(take_diagnostic(), -1);
    CHECK_INT(type_length(compilation.types, maps[1]->type), 3);

    input->type = type_array_of(compilation.types, TYPE_INT, 32);
    link_stages(&compilation, stages, COUNT_OF(stages));
    CHECK_INT(take_diagnostic(), DIAG_linked_type_mismatch);
}

int main(void)
{
    TestArena memory;
    test_arena_open(&memory);
    NameTable names = {.arena = &memory.arena};
    TypeTable types = {.arena = &memory.arena};
    Diagnostics diagnostics = {.arena = &memory.arena};
    compilation = (Compilation){.arena = &memory.arena,
                                .names = &names,
                                .types = &types,
                                .diagnostics = &diagnostics,
                                .limits = limits_default()};
    test_spans();
    test_many_spans();
    test_long_call_chain();
    test_precise();
    test_automatic_bindings();
    test_location_overlaps();
    test_merging();
    test_stages();
    test_arena_close(&memory);
    return check_summary();
}
