/* Surveys expressions, and the functions that they call, for what they read and change. */
#include "codegen/effects/effects.h"
#include "ast/walk.h"

typedef VECTOR(const Function *) Functions;

typedef struct Survey {
    Codegen *gen;
    Effects *effects;
    VECTOR(const Expr *) pending;
    bool is_of_callee;  /* whose own variables are gone once it returns */
    Functions *unknown; /* takes the callees that have no summary yet */
} Survey;

#define STORAGE_BIT(name) (1U << STORAGE_##name)

enum {
    SHARED_MEMORY = STORAGE_BIT(BUFFER) | STORAGE_BIT(SHARED) | STORAGE_BIT(TASK_PAYLOAD),
    RAY_DATA = STORAGE_BIT(RAY_PAYLOAD) | STORAGE_BIT(RAY_PAYLOAD_IN) | STORAGE_BIT(CALLABLE_DATA) |
               STORAGE_BIT(CALLABLE_DATA_IN) | STORAGE_BIT(HIT_OBJECT_ATTRIBUTE_NV) |
               STORAGE_BIT(HIT_OBJECT_ATTRIBUTE_EXT),
    ALL_BUT_LOCALS = ((1U << STORAGE_COUNT) - 1) & ~(STORAGE_BIT(LOCAL) | STORAGE_BIT(PARAMETER)),
};

static void visit(Survey *survey, const Expr *expr)
{
    if (!expr_is_constant(expr))
        VECTOR_PUSH(survey->gen->arena, &survey->pending, expr);
}

static void note_place(Survey *survey, Places *places, const Expr *expr)
{
    Place place;
    if (place_of(survey->gen->types, expr, &place) &&
        (!survey->is_of_callee || (ALL_BUT_LOCALS >> place.storage & 1U)))
        places_add(survey->gen->arena, places, &place);
}

/* The indices of a chain of accesses, and what it starts at unless that is a variable. */
static void visit_choice(Survey *survey, const Expr *expr)
{
    for (const Expr *base; (base = expr_access_base(expr)); expr = base) {
        if (!place_operand(survey->gen->types, expr)) {
            visit(survey, base); /* a reference, whose value is read */
            return;
        }
        if (expr->kind == EXPR_INDEX)
            visit(survey, expr->right);
    }
    if (expr->kind != EXPR_VARIABLE)
        visit(survey, expr);
}

static void visit_place(Survey *survey, const Expr *expr, Direction direction)
{
    if (direction & DIRECTION_IN)
        note_place(survey, &survey->effects->reads, expr);
    if (direction & DIRECTION_OUT)
        note_place(survey, &survey->effects->writes, expr);
    visit_choice(survey, expr);
}

static bool passes_ray_data(const Lowering *lowering)
{
    for (uint32_t i = 0; i < lowering->operand_count; i++) {
        if (lowering->operands[i].kind >= OPERAND_RAY_PAYLOAD)
            return true;
    }
    return false;
}

/* The storages that change while a built-in lets other invocations, shaders or stages work. */
static uint32_t exposed_storages(const Codegen *gen, const Lowering *lowering)
{
    bool shares_outputs = dialect_in(&gen->unit->dialect, IN_TESS_CONTROL | IN_MESH);
    switch (lowering->set ? SpvOpNop : lowering->opcodes[0]) {
    case SpvOpControlBarrier:
    case SpvOpControlBarrierArriveEXT:
    case SpvOpControlBarrierWaitEXT:
    case SpvOpMemoryBarrier:
    case SpvOpBeginInvocationInterlockEXT:
    case SpvOpEndInvocationInterlockEXT:
        return SHARED_MEMORY | (shares_outputs ? STORAGE_BIT(OUT) : 0);
    case SpvOpEmitVertex:
    case SpvOpEmitStreamVertex: return STORAGE_BIT(OUT);
    case SpvOpReportIntersectionKHR:
        return STORAGE_BIT(IN) | STORAGE_BIT(HIT_ATTRIBUTE) | STORAGE_BIT(BUFFER);
    case SpvOpTraceNV:
    case SpvOpTraceMotionNV:
    case SpvOpExecuteCallableNV: return RAY_DATA | STORAGE_BIT(BUFFER);
    default: return passes_ray_data(lowering) ? RAY_DATA | STORAGE_BIT(BUFFER) : 0;
    }
}

static const Effects *summary_of(Codegen *gen, const Function *function);

static void note_function(Survey *survey, const Function *function)
{
    Codegen *gen = survey->gen;
    Effects *effects = survey->effects;
    if (!function->is_defined) {
        effects->uses_state = true;
        effects->writes.storages |= function->instruction ? 0 : ALL_BUT_LOCALS;
    } else if (survey->unknown && !gen->function_effects[function->index]) {
        VECTOR_PUSH(gen->arena, survey->unknown, function);
    } else {
        const Effects *summary = summary_of(gen, function);
        places_add_all(gen->arena, &effects->reads, &summary->reads);
        places_add_all(gen->arena, &effects->writes, &summary->writes);
        effects->uses_state |= summary->uses_state;
    }
}

/* A built-in that folds is mere arithmetic. */
static void note_callee(Survey *survey, const Expr *call)
{
    if (call->kind == EXPR_CALL) {
        note_function(survey, call->function);
    } else if (!call->builtin->function->fold) {
        survey->effects->uses_state = true;
        survey->effects->writes.storages |=
            exposed_storages(survey->gen, &call->builtin->function->lowering);
    }
}

/* A built-in that returns through its first argument only reads what its pointers lead to. */
static bool may_write_through(const Expr *call, uint32_t index)
{
    const Signature *signature = call_signature(call);
    if (index >= signature->parameter_count ||
        !(signature->parameters[index].flags & PARAMETER_BY_POINTER))
        return false;
    return call->kind == EXPR_CALL || argument_direction(call, 0) == DIRECTION_IN;
}

static void visit_call(Survey *survey, const Expr *call)
{
    note_callee(survey, call);
    for (uint32_t i = 0; i < call->argument_count; i++) {
        Direction direction =
            may_write_through(call, i) ? DIRECTION_INOUT : argument_direction(call, i);
        visit_place(survey, call->arguments[i], direction);
    }
}

static void survey_expression(Survey *survey, const Expr *expr)
{
    switch (expr->kind) {
    case EXPR_VARIABLE:
    case EXPR_MEMBER:
    case EXPR_SWIZZLE:
    case EXPR_INDEX: visit_place(survey, expr, DIRECTION_IN); break;
    case EXPR_UNARY:
        visit_place(survey, expr->operand,
                    expr_is_increment(expr) ? DIRECTION_INOUT : DIRECTION_IN);
        break;
    case EXPR_ASSIGN:
        visit_place(survey, expr->left, expr->op == OP_NONE ? DIRECTION_OUT : DIRECTION_INOUT);
        visit(survey, expr->right);
        break;
    case EXPR_CALL:
    case EXPR_BUILTIN: visit_call(survey, expr); break;
    case EXPR_FUNCTION: note_function(survey, expr->function); break;
    default:
        for (uint32_t i = 0; i < expr_child_count(expr); i++)
            visit(survey, expr_child(expr, i));
    }
}

static void finish(Survey *survey)
{
    while (survey->pending.count > 0)
        survey_expression(survey, VECTOR_POP(&survey->pending));
}

/* Incomplete if that adds to `unknown`. */
static Effects *survey_body(Codegen *gen, const Function *function, Functions *unknown)
{
    Survey survey = {gen, ARENA_NEW(gen->arena, Effects), .is_of_callee = true, .unknown = unknown};
    Walk walk = {.arena = gen->arena};
    walk_add_statements(&walk, function->body);
    for (const Stmt *stmt; (stmt = walk_take_statement(&walk));) {
        walk_add_parts(&walk, stmt);
        for (const Expr *expr; (expr = walk_take_expression(&walk));)
            visit(&survey, expr);
        finish(&survey);
    }
    return survey.effects;
}

/* Calls chain without limit, so a body is surveyed again once its callees have been. */
static const Effects *summary_of(Codegen *gen, const Function *function)
{
    if (!gen->function_effects)
        gen->function_effects =
            ARENA_ARRAY(gen->arena, const Effects *, gen->compilation->function_count);
    const Effects **summaries = gen->function_effects;
    Functions wanted = {0};
    if (!summaries[function->index])
        VECTOR_PUSH(gen->arena, &wanted, function);
    while (wanted.count > 0) {
        uint32_t count = wanted.count;
        const Function *next = VECTOR_LAST(&wanted);
        const Effects *summary =
            summaries[next->index] ? summaries[next->index] : survey_body(gen, next, &wanted);
        if (wanted.count == count)
            summaries[VECTOR_POP(&wanted)->index] = summary;
    }
    return summaries[function->index];
}

void effects_add_value(Codegen *gen, Effects *effects, const Expr *expr)
{
    Survey survey = {.gen = gen, .effects = effects};
    survey_expression(&survey, expr);
    finish(&survey);
}

void effects_add_choice(Codegen *gen, Effects *effects, const Expr *target)
{
    Survey survey = {.gen = gen, .effects = effects};
    visit_choice(&survey, target);
    finish(&survey);
}

void effects_add_write(Codegen *gen, Effects *effects, const Expr *target)
{
    note_place(&(Survey){.gen = gen, .effects = effects}, &effects->writes, target);
}

void effects_add_callee(Codegen *gen, Effects *effects, const Expr *call)
{
    Survey survey = {.gen = gen, .effects = effects};
    note_callee(&survey, call);
    for (uint32_t i = 0; i < call->argument_count; i++) {
        if (may_write_through(call, i))
            note_place(&survey, &effects->writes, call->arguments[i]);
        else if (call->arguments[i]->kind == EXPR_FUNCTION)
            note_function(&survey, call->arguments[i]->function);
    }
}

bool effects_interfere(const Effects *a, const Effects *b)
{
    return (a->uses_state && b->uses_state) || places_meet(&a->writes, &b->writes) ||
           places_meet(&a->writes, &b->reads) || places_meet(&a->reads, &b->writes);
}

bool may_have_effects(Codegen *gen, const Expr *expr)
{
    Effects effects = {0};
    effects_add_value(gen, &effects, expr);
    return effects.uses_state || !places_are_empty(&effects.writes);
}
