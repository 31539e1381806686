/* Prints each kind of node. */
#include "api/tree_text.h"

#include "builtins/builtins.h"
#include "types/spelling.h"

/* A long sum nests as deep as it is long; without a bound its text would grow as the square. */
enum { MAX_INDENT = 40 };

/* A statement with those that follow it, an expression, or else only a label. */
typedef struct Node {
    const Stmt *stmt;
    const Expr *expr;
    const char *label;
    uint32_t depth;
} Node;

typedef struct Printer {
    Text *out;
    const TypeTable *types;
    VECTOR(Node) pending; /* the last is printed first */
} Printer;

static void push(Printer *printer, Node node)
{
    if (node.stmt || node.expr || node.label)
        VECTOR_PUSH(printer->out->arena, &printer->pending, node);
}

static void write_variable(const Printer *printer, const Variable *variable)
{
    text_format(printer->out, "%s: %s\n", variable->name ? variable->name->text : "(unnamed)",
                type_spelling(printer->types, variable->type));
}

static void write_components(Text *out, const Expr *constant)
{
    ScalarKind kind = type_scalar(constant->type);
    for (unsigned i = 0; i < type_rows(constant->type) * type_columns(constant->type); i++) {
        Scalar value = constant->constant.values[i];
        text_append_char(out, ' ');
        if (scalar_is_float(kind))
            text_append_real(out, value.f, 9);
        else if (kind == SCALAR_BOOL)
            text_append(out, value.u ? "true" : "false");
        else if (kind == SCALAR_UINT64)
            text_format(out, "%llu", (unsigned long long)value.u);
        else
            text_format(out, "%lld", (long long)value.i);
    }
}

/* What follows the name of the expression's kind. */
static void write_detail(const Printer *printer, const Expr *expr)
{
    Text *out = printer->out;
    const Name *name = NULL;
    switch (expr->kind) {
    case EXPR_CONSTANT:
        if (type_is_numeric(expr->type))
            write_components(out, expr);
        break;
    case EXPR_SWIZZLE:
        text_append_char(out, ' ');
        for (unsigned i = 0; i < expr->swizzle.count; i++)
            text_append_char(out, "xyzw"[expr->swizzle.components[i]]);
        break;
    case EXPR_UNARY:
    case EXPR_BINARY:
    case EXPR_ASSIGN:
        if (expr->op != OP_NONE)
            text_format(out, " %s", operator_spelling((Operator)expr->op));
        break;
    case EXPR_BUILTIN: text_format(out, " %s", expr->builtin->function->name); break;
    case EXPR_VARIABLE: name = expr->variable->name; break;
    case EXPR_MEMBER: name = expr_member(printer->types, expr)->name; break;
    case EXPR_CALL:
    case EXPR_FUNCTION: name = expr->function->name; break;
    default: break;
    }
    if (name)
        text_format(out, " %s", name->text);
}

static void write_expression(Printer *printer, const Expr *expr, uint32_t depth)
{
    static const char names[][12] = {
        [EXPR_ERROR] = "error",       [EXPR_CONSTANT] = "constant", [EXPR_STRING] = "string",
        [EXPR_VARIABLE] = "variable", [EXPR_UNARY] = "unary",       [EXPR_CONVERT] = "convert",
        [EXPR_LENGTH] = "length",     [EXPR_MEMBER] = "member",     [EXPR_SWIZZLE] = "swizzle",
        [EXPR_INDEX] = "index",       [EXPR_BINARY] = "binary",     [EXPR_ASSIGN] = "assign",
        [EXPR_COMMA] = "comma",       [EXPR_SELECT] = "select",     [EXPR_CONSTRUCT] = "construct",
        [EXPR_CALL] = "call",         [EXPR_BUILTIN] = "built-in",  [EXPR_FUNCTION] = "function",
    };
    text_append(printer->out, names[expr->kind]);
    write_detail(printer, expr);
    text_format(printer->out, ": %s\n", type_spelling(printer->types, expr->type));
    for (uint32_t i = expr_child_count(expr); i > 0; i--)
        push(printer, (Node){.expr = expr_child(expr, i - 1), .depth = depth + 1});
}

/* Pushes `node`, under a label at `depth`, unless it is empty. */
static void push_labelled(Printer *printer, const char *label, Node node, uint32_t depth)
{
    if (!node.stmt && !node.expr)
        return;
    node.depth = depth + 1;
    push(printer, node);
    push(printer, (Node){.label = label, .depth = depth});
}

static void write_statement(Printer *printer, const Stmt *stmt, uint32_t depth)
{
    static const char names[][24] = {
        [STMT_EXPRESSION] = "evaluate",
        [STMT_DECLARATION] = "declare ",
        [STMT_BLOCK] = "block",
        [STMT_IF] = "if",
        [STMT_SWITCH] = "switch",
        [STMT_CASE] = "case",
        [STMT_LOOP] = "while",
        [STMT_DO_LOOP] = "do while",
        [STMT_BREAK] = "break",
        [STMT_CONTINUE] = "continue",
        [STMT_RETURN] = "return",
        [STMT_DISCARD] = "discard",
        [STMT_DEMOTE] = "demote",
        [STMT_TERMINATE_INVOCATION] = "terminate invocation",
        [STMT_TERMINATE_RAY] = "terminate ray",
        [STMT_IGNORE_INTERSECTION] = "ignore intersection",
    };
    text_append(printer->out,
                stmt->kind == STMT_CASE && !stmt->expr ? "default" : names[stmt->kind]);
    if (stmt->kind == STMT_DECLARATION)
        write_variable(printer, stmt->variable);
    else
        text_append_char(printer->out, '\n');
    push(printer, (Node){.stmt = stmt->next, .depth = depth});
    if (stmt->kind == STMT_IF)
        push_labelled(printer, "else", (Node){.stmt = stmt->otherwise}, depth);
    if (stmt->kind == STMT_LOOP)
        push_labelled(printer, "step", (Node){.expr = stmt->step}, depth);
    push(printer, (Node){.stmt = stmt->body, .depth = depth + 1});
    push(printer, (Node){.expr = stmt->expr, .depth = depth + 1});
}

static void write_statements(Printer *printer, const Stmt *list, uint32_t depth)
{
    push(printer, (Node){.stmt = list, .depth = depth});
    while (printer->pending.count > 0) {
        Node node = VECTOR_POP(&printer->pending);
        text_append_repeated(printer->out, ' ',
                             2 * (size_t)(node.depth < MAX_INDENT ? node.depth : MAX_INDENT));
        if (node.stmt)
            write_statement(printer, node.stmt, node.depth);
        else if (node.expr)
            write_expression(printer, node.expr, node.depth);
        else
            text_format(printer->out, "%s\n", node.label);
    }
}

static void write_function(Printer *printer, const Function *function)
{
    text_format(printer->out, "  function %s: %s\n", function->name->text,
                type_spelling(printer->types, function->signature.result));
    for (uint32_t i = 0; i < function->signature.parameter_count; i++) {
        text_append(printer->out, "    parameter ");
        write_variable(printer, function->parameters[i]);
    }
    write_statements(printer, function->body, 2);
}

void tree_write(Text *out, const Compilation *compilation, const Unit *unit)
{
    Printer printer = {.out = out, .types = compilation->types};
    text_format(out, "%s shader, version %u%s\n", stage_name(unit->dialect.stage),
                (unsigned)unit->dialect.version, dialect_is_es(&unit->dialect) ? " es" : "");
    for (uint32_t i = 0; i < unit->globals.count; i++) {
        text_append(out, "  global ");
        write_variable(&printer, unit->globals.items[i]);
    }
    write_statements(&printer, unit->initializers.first, 1);
    for (uint32_t i = 0; i < unit->functions.count; i++)
        write_function(&printer, unit->functions.items[i]);
}
