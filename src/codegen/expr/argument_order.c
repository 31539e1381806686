/* Arguments are evaluated once, from left to right. glslang puts off loading one until it has
 * evaluated them all, and finding the target of a converted output until the call has returned.
 * That is followed wherever it cannot be told apart. */
#include "codegen/effects/effects.h"
#include "codegen/expr/kinds.h"

struct ChosenPlace {
    const Expr *expr;
    Access access;
};

void keep_chosen_place(Codegen *gen, const Expr *expr, const Access *access)
{
    VECTOR_PUSH(gen->arena, &gen->chosen_places, (ChosenPlace){expr, *access});
}

bool take_chosen_place(Codegen *gen, const Expr *expr, Access *access)
{
    for (uint32_t i = gen->chosen_places.count; i-- > 0;) {
        ChosenPlace *place = &gen->chosen_places.items[i];
        if (place->expr == expr) {
            *access = place->access;
            *place = VECTOR_POP(&gen->chosen_places);
            return true;
        }
    }
    return false;
}

/* What an argument stands for, if it is the temporary of a converted output; or NULL. */
static const Expr *converted_target(const Expr *argument)
{
    bool is_converted = argument->kind == EXPR_VARIABLE && argument->variable->output;
    return is_converted ? argument->variable->output->copy->left : NULL;
}

static void add_argument(Codegen *gen, Effects *effects, const Expr *call, uint32_t index)
{
    const Expr *argument = call->arguments[index];
    if (converted_target(argument))
        argument = converted_target(argument);
    if (argument_direction(call, index) == DIRECTION_OUT)
        effects_add_choice(gen, effects, argument);
    else
        effects_add_value(gen, effects, argument);
}

/* Whether what happens between an argument and its copy interferes with finding its target. */
static bool must_choose_at_call(Codegen *gen, const Expr *call, uint32_t index)
{
    if (argument_direction(call, index) == DIRECTION_INOUT)
        return true;
    Effects choice = {0}, between = {0};
    add_argument(gen, &choice, call, index);
    if (!choice.uses_state && places_are_empty(&choice.reads) && places_are_empty(&choice.writes))
        return false;
    effects_add_callee(gen, &between, call);
    for (uint32_t i = 0; i < call->argument_count; i++) {
        const Expr *target = converted_target(call->arguments[i]);
        if (i > index)
            add_argument(gen, &between, call, i);
        if ((argument_direction(call, i) & DIRECTION_OUT) && (!target || i < index))
            effects_add_write(gen, &between, target ? target : call->arguments[i]);
    }
    return effects_interfere(&choice, &between);
}

void begin_converted_output(Codegen *gen, const Expr *temporary, Id variable)
{
    const Expr *call = temporary->variable->output->call;
    uint32_t index = 0;
    while (index < call->argument_count && call->arguments[index] != temporary)
        index++;
    if (index == call->argument_count || !must_choose_at_call(gen, call, index))
        return;
    const Expr *target = converted_target(temporary);
    Access access;
    emit_access(gen, target, &access);
    if (expr_access_base(target))
        keep_chosen_place(gen, target, &access);
    /* Types that convert both ways are one type in a module. */
    if (argument_direction(call, index) == DIRECTION_INOUT)
        emit_store(gen, variable, access_load(gen, &access, target), 0, 0);
}

/* A quick test, which most arguments fail. */
static bool may_write(const Expr *expr)
{
    if (!SHORT_WAYS)
        return true;
    for (; expr->kind != EXPR_VARIABLE; expr = expr_child(expr, 0)) {
        if (expr->kind == EXPR_ASSIGN || expr->kind == EXPR_CALL || expr_is_increment(expr) ||
            (expr->kind == EXPR_BUILTIN &&
             (!expr->builtin->function->fold || expr->builtin->function->lowering.hook)))
            return true;
        uint32_t count = expr_child_count(expr);
        if (count == 0)
            return false;
        for (uint32_t i = 1; i < count; i++) {
            if (may_write(expr_child(expr, i)))
                return true;
        }
    }
    return expr->variable->output != NULL;
}

NOT_INLINED static const bool *find_overwritten(Codegen *gen, const Expr *call, uint32_t last)
{
    bool *is_overwritten = ARENA_ARRAY(gen->arena, bool, call->argument_count);
    Effects later = {0};
    uint32_t surveyed = last + 1; /* `later` holds the arguments from this one on */
    for (uint32_t i = last; i-- > 0;) {
        Place place;
        if (!(argument_direction(call, i) & DIRECTION_IN) ||
            !place_of(gen->types, call->arguments[i], &place))
            continue;
        while (surveyed > i + 1) {
            const Expr *argument = call->arguments[--surveyed];
            if (may_write(argument) &&
                (!converted_target(argument) || must_choose_at_call(gen, call, surveyed)))
                add_argument(gen, &later, call, surveyed);
        }
        is_overwritten[i] = places_touch(&later.writes, &place);
    }
    return is_overwritten;
}

const bool *overwritten_arguments(Codegen *gen, const Expr *call)
{
    for (uint32_t last = call->argument_count; last-- > 1;) {
        if (may_write(call->arguments[last]))
            return find_overwritten(gen, call, last);
    }
    return NULL;
}

bool may_evaluate_first(Codegen *gen, const Expr *call, uint32_t index)
{
    Effects own = {0}, earlier = {0};
    add_argument(gen, &own, call, index);
    for (uint32_t i = 0; i < index; i++)
        add_argument(gen, &earlier, call, i);
    return !effects_interfere(&own, &earlier);
}
