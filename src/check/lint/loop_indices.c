/* Finds an index that counted loops take outside its array. A loop counts if constants give its
 * start, end and step, and its body neither writes nor tests the counter, nor leaves early. */
#include "builtins/calls.h"
#include "check/lint/internal.h"
#include "types/spelling.h"

/* Larger numbers are left alone, so that no product overflows. */
enum { MAX_MAGNITUDE = 1 << 30, MAX_COUNTERS = 4 };

typedef struct Interval {
    int64_t low, high;
} Interval;

typedef struct CountedLoop {
    const Stmt *stmt;
    const Variable *counter;
    const Expr *step;
    int64_t first, last;
    bool is_spoiled;
} CountedLoop;

/* Whether it is wrong is known only once its loops have been read to their ends. */
typedef struct Suspect {
    const Expr *access;
    int64_t value;
    const CountedLoop *loops[MAX_COUNTERS];
    uint32_t loop_count;
} Suspect;

typedef struct Search {
    Lint *lint;
    CountedLoop **loop_of; /* by variable, while it counts */
    uint32_t open_count;
    uint32_t return_count, break_count;
    VECTOR(Suspect) suspects;
} Search;

static bool is_small(int64_t value)
{
    return value > -MAX_MAGNITUDE && value < MAX_MAGNITUDE;
}

static bool read_constant(const Expr *expr, int64_t *value)
{
    if (!expr_is_folded(expr) || !type_is_integer_scalar(expr->type))
        return false;
    *value = expr->constant.values[0].i;
    return is_small(*value);
}

static const Variable *variable_of(const Expr *expr)
{
    if (expr->kind == EXPR_CONVERT && type_is_integer_scalar(expr->type))
        expr = expr->operand;
    return expr->kind == EXPR_VARIABLE ? expr->variable : NULL;
}

/* 0 if it is not a constant step of the counter. */
static int64_t read_step(const Expr *step, const Variable *counter)
{
    int64_t size = 0;
    if (expr_is_increment(step) && variable_of(step->operand) == counter)
        return step->op == OP_PRE_INCREMENT || step->op == OP_POST_INCREMENT ? 1 : -1;
    if (step->kind != EXPR_ASSIGN || variable_of(step->left) != counter ||
        !read_constant(step->right, &size))
        return 0;
    return step->op == OP_ADD ? size : step->op == OP_SUBTRACT ? -size : 0;
}

/* That of a `while` is the last statement of its body. */
static const Expr *step_of(const Stmt *loop)
{
    if (loop->step || !loop->body || loop->body->kind != STMT_BLOCK)
        return loop->step;
    const Stmt *last = loop->body->body;
    while (last && last->next)
        last = last->next;
    return last && last->kind == STMT_EXPRESSION ? last->expr : NULL;
}

/* Whether it sets a variable to a constant, or only declares one. */
static bool is_setting(const Stmt *stmt)
{
    const Expr *set = stmt->expr;
    if (stmt->kind != STMT_EXPRESSION && stmt->kind != STMT_DECLARATION)
        return false;
    return !set || (set->kind == EXPR_ASSIGN && set->op == OP_NONE &&
                    set->left->kind == EXPR_VARIABLE && expr_is_folded(set->right));
}

/* `settings` leads to the loop through statements that are all `is_setting`. */
static bool read_start(const Stmt *settings, CountedLoop *counted)
{
    bool is_known = false;
    for (; settings != counted->stmt; settings = settings->next) {
        if (settings->expr && settings->expr->left->variable == counted->counter)
            is_known = read_constant(settings->expr->right, &counted->first);
    }
    return is_known;
}

static Operator mirrored(Operator op)
{
    switch (op) {
    case OP_LESS: return OP_GREATER;
    case OP_GREATER: return OP_LESS;
    case OP_LESS_EQUAL: return OP_GREATER_EQUAL;
    case OP_GREATER_EQUAL: return OP_LESS_EQUAL;
    default: return op;
    }
}

static bool count_loop(const Stmt *settings, const Stmt *loop, CountedLoop *counted)
{
    const Expr *test = loop->expr;
    int64_t bound = 0;
    if (!test || test->kind != EXPR_BINARY)
        return false;
    bool is_mirrored = expr_is_folded(test->left);
    Operator op = is_mirrored ? mirrored((Operator)test->op) : (Operator)test->op;
    *counted = (CountedLoop){.stmt = loop,
                             .counter = variable_of(is_mirrored ? test->right : test->left),
                             .step = step_of(loop)};
    if (!counted->counter || counted->counter->qualifiers.storage != STORAGE_LOCAL ||
        !counted->step || !read_constant(is_mirrored ? test->left : test->right, &bound) ||
        !read_start(settings, counted))
        return false;
    int64_t step = read_step(counted->step, counted->counter);
    if (op == OP_NOT_EQUAL && (step == 1 || step == -1))
        op = step > 0 ? OP_LESS : OP_GREATER;
    bool rises = op == OP_LESS || op == OP_LESS_EQUAL;
    bool falls = op == OP_GREATER || op == OP_GREATER_EQUAL;
    if (step > 0 ? !rises : step == 0 || !falls)
        return false;
    bound += op == OP_LESS ? -1 : op == OP_GREATER ? 1 : 0;
    counted->last = counted->first + (bound - counted->first) / step * step;
    return rises ? counted->first <= bound : counted->first >= bound;
}

static CountedLoop **loop_of(const Search *search, const Variable *variable)
{
    return &search->loop_of[unit_variable_slot(search->lint->unit, variable)];
}

static Interval between(int64_t a, int64_t b)
{
    return a < b ? (Interval){a, b} : (Interval){b, a};
}

/* A counter may occur only once, or else the ends of the interval might never be reached. */
static bool measure_counter(const CountedLoop *loop, Suspect *suspect, Interval *values)
{
    if (!loop || suspect->loop_count == MAX_COUNTERS)
        return false;
    for (uint32_t i = 0; i < suspect->loop_count; i++) {
        if (suspect->loops[i] == loop)
            return false;
    }
    suspect->loops[suspect->loop_count++] = loop;
    *values = between(loop->first, loop->last);
    return true;
}

static bool measure(const Search *search, const Expr *expr, unsigned depth, Suspect *suspect,
                    Interval *values)
{
    enum { MAX_DEPTH = 6 };
    if (read_constant(expr, &values->low)) {
        values->high = values->low;
        return true;
    }
    if (variable_of(expr))
        return measure_counter(*loop_of(search, variable_of(expr)), suspect, values);
    Interval a, b;
    if (expr->kind != EXPR_BINARY || expr->op > OP_MULTIPLY || depth == MAX_DEPTH ||
        !measure(search, expr->left, depth + 1, suspect, &a) ||
        !measure(search, expr->right, depth + 1, suspect, &b))
        return false;
    if (expr->op == OP_ADD)
        *values = (Interval){a.low + b.low, a.high + b.high};
    else if (expr->op == OP_SUBTRACT)
        *values = (Interval){a.low - b.high, a.high - b.low};
    else if (a.low == a.high || b.low == b.high)
        *values = between(a.low * b.low, a.high * b.high);
    else
        return false;
    return is_small(values->low) && is_small(values->high);
}

static void check_access(Search *search, const Expr *access)
{
    Compilation *compilation = search->lint->compilation;
    TypeId type = access->left->type;
    if (type_is_array(type) ? type_array_info(compilation->types, type)->size.sizing != SIZE_LITERAL
                            : !type_is_numeric(type))
        return;
    Suspect suspect = {.access = access};
    Interval values;
    if (!measure(search, access->right, 0, &suspect, &values) ||
        (values.low >= 0 && values.high < type_length(compilation->types, type)))
        return;
    suspect.value = values.low < 0 ? values.low : values.high;
    VECTOR_PUSH(compilation->arena, &search->suspects, suspect);
}

static void spoil(Search *search, const Variable *variable)
{
    if (variable && *loop_of(search, variable))
        (*loop_of(search, variable))->is_spoiled = true;
}

static void spoil_written(Search *search, const Expr *expr)
{
    if (expr->kind == EXPR_ASSIGN || expr_is_increment(expr)) {
        const Variable *target = variable_of(expr_child(expr, 0));
        const CountedLoop *loop = target ? *loop_of(search, target) : NULL;
        if (loop && loop->step != expr)
            spoil(search, target);
    } else if (expr_is_call(expr)) {
        const Signature *signature = call_signature(expr);
        for (uint32_t i = 0; i < signature->parameter_count; i++) {
            if (signature->parameters[i].direction & DIRECTION_OUT)
                spoil(search, variable_of(expr->arguments[i]));
        }
    }
}

/* `is_tested` says that the value may decide a branch. An index does not: its element does. */
static void search_expr(Search *search, const Expr *expr, bool is_tested)
{
    while (expr && search->open_count) {
        if (expr->kind == EXPR_VARIABLE && is_tested)
            spoil(search, expr->variable);
        if (expr->kind <= EXPR_VARIABLE)
            return;
        if (expr->kind == EXPR_INDEX && !expr_is_folded(expr->right))
            check_access(search, expr);
        spoil_written(search, expr);
        is_tested |= expr->type == TYPE_BOOL;
        uint32_t count = expr_child_count(expr);
        bool has_fixed_arm = expr->kind == EXPR_SELECT && expr_is_constant(expr->condition);
        for (uint32_t i = 1; i < count && !has_fixed_arm; i++)
            search_expr(search, expr_child(expr, i), is_tested && expr->kind != EXPR_INDEX);
        expr = count ? expr_child(expr, 0) : NULL;
    }
}

static void search_list(Search *search, const Stmt *list);

static void search_loop(Search *search, const Stmt *settings, const Stmt *stmt)
{
    CountedLoop counted, *loop = NULL;
    search_expr(search, stmt->expr, true);
    if (stmt->kind == STMT_LOOP)
        search_expr(search, stmt->step, false);
    if (stmt->kind == STMT_LOOP && count_loop(settings, stmt, &counted) &&
        !*loop_of(search, counted.counter)) {
        loop = arena_copy(search->lint->compilation->arena, &counted, sizeof counted);
        *loop_of(search, loop->counter) = loop;
        search->open_count++;
    }
    uint32_t returns = search->return_count, breaks = search->break_count;
    search_list(search, stmt->body);
    if (loop) {
        loop->is_spoiled |= search->return_count != returns || search->break_count != breaks;
        *loop_of(search, loop->counter) = NULL;
        search->open_count--;
    }
    search->break_count = breaks;
}

/* A branch on constants may be there to keep the index inside. */
static void search_if(Search *search, const Stmt *stmt)
{
    for (; stmt && stmt->kind == STMT_IF; stmt = stmt->otherwise) {
        const Expr *condition = stmt->expr;
        search_expr(search, condition, true);
        uint32_t suspect_count = search->suspects.count;
        search_list(search, stmt->body);
        if (expr_is_folded(condition) && condition->constant.values[0].u)
            return;
        if (expr_is_constant(condition))
            search->suspects.count = suspect_count;
    }
    search_list(search, stmt);
}

static void search_list(Search *search, const Stmt *list)
{
    for (const Stmt *stmt = list, *settings = list; stmt; stmt = stmt->next) {
        uint32_t breaks = search->break_count;
        if (stmt->kind == STMT_LOOP || stmt->kind == STMT_DO_LOOP) {
            search_loop(search, settings, stmt);
        } else if (stmt->kind == STMT_IF) {
            search_if(search, stmt);
        } else {
            search_expr(search, stmt->expr, stmt->kind == STMT_SWITCH);
            search_list(search, stmt->body);
        }
        if (!is_setting(stmt))
            settings = stmt->next;
        if (stmt->kind == STMT_SWITCH)
            search->break_count = breaks;
        search->break_count += stmt->kind == STMT_BREAK;
        search->return_count += stmt->kind == STMT_RETURN;
    }
}

static void report(Lint *lint, const Suspect *suspect)
{
    for (uint32_t i = 0; i < suspect->loop_count; i++) {
        if (suspect->loops[i]->is_spoiled)
            return;
    }
    const Expr *access = suspect->access;
    LINT_WARN(lint, access->right->location, DIAG_loop_index_out_of_range,
              lint_number(lint, suspect->value),
              type_spelling(lint->compilation->types, access->left->type));
    diag_underline(lint->compilation->diagnostics, access->right->range);
    for (uint32_t i = 0; i < suspect->loop_count; i++) {
        const CountedLoop *loop = suspect->loops[i];
        LINT_WARN(lint, loop->stmt->expr->location, DIAG_loop_range, loop->counter->name->text,
                  lint_number(lint, loop->first), lint_number(lint, loop->last));
    }
}

void lint_loop_indices(Lint *lint)
{
    const Unit *unit = lint->unit;
    Search search = {
        .lint = lint,
        .loop_of = ARENA_ARRAY(lint->compilation->arena, CountedLoop *,
                               lint->compilation->variable_count - unit->first_variable_index),
    };
    for (uint32_t i = 0; i < unit->functions.count; i++)
        search_list(&search, unit->functions.items[i]->body);
    for (uint32_t i = 0; i < search.suspects.count; i++)
        report(lint, &search.suspects.items[i]);
}
