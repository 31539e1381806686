/* The signatures of the call that holds the cursor, and the one that its arguments lead to. */
#include "sema/calls/calls.h"
#include "preprocess/state.h"
#include "query/complete/completer.h"

typedef enum Fit { FIT_NONE, FIT_CONVERTED, FIT_EXACT } Fit;

typedef struct Call {
    Sema *sema;
    ArgumentTypes arguments; /* those before the cursor's */
    bool converts_freely;    /* as a numeric constructor does */
} Call;

static Fit fit_of(const Call *call, const Parameter *parameter, TypeId argument)
{
    if (argument == TYPE_ERROR || types_equal(call->sema->types, argument, parameter->type))
        return FIT_EXACT;
    bool converts = call->converts_freely ? types_have_same_shape(argument, parameter->type)
                                          : parameter_takes(call->sema, parameter, argument);
    return converts && parameter->type != TYPE_ERROR ? FIT_CONVERTED : FIT_NONE;
}

/* The higher the better; 0 if it has no room for the cursor's argument, or refuses another. */
static uint32_t score(const Call *call, const Overload *overload)
{
    uint32_t count = call->arguments.count, total = 1;
    if (count && count >= overload->parameter_count && !overload->is_variadic)
        return 0;
    for (uint32_t i = 0; i < count && i < overload->parameter_count; i++) {
        Fit fit = fit_of(call, &overload->parameters[i], call->arguments.items[i]);
        if (fit == FIT_NONE)
            return 0;
        total += fit == FIT_EXACT;
    }
    return total;
}

/* In the order of their declarations, and then the built-in ones. */
static Overloads overloads_named(const Call *call, const Name *name)
{
    Sema *sema = call->sema;
    const Function *newest = word_of(sema, name)->functions;
    Overloads overloads = {0};
    for (const Function *function = newest; function; function = function->next_overload)
        VECTOR_PUSH(sema->arena, &overloads, (Overload){0});
    uint32_t index = overloads.count;
    for (const Function *function = newest; function; function = function->next_overload)
        overloads.items[--index] =
            (Overload){signature_of_function(sema->arena, sema->types, function),
                       function->signature.parameters, function->signature.parameter_count, false};
    Language language = language_of(sema);
    Overloads builtins = overloads_of_builtin(&language, name->text, call->arguments);
    for (uint32_t i = 0; i < builtins.count; i++)
        VECTOR_PUSH(sema->arena, &overloads, builtins.items[i]);
    return overloads;
}

/* Only the overloads of the highest rank are shown. */
static unsigned rank(const Call *call, const Overload *overload)
{
    return 2U * (score(call, overload) > 0) + overload->shown->is_available;
}

static void show(Completer *completer, const Call *call, Overloads overloads)
{
    unsigned highest = 0;
    for (uint32_t i = 0; i < overloads.count; i++) {
        unsigned own = rank(call, &overloads.items[i]);
        highest = own > highest ? own : highest;
    }
    SignatureList shown = {0};
    uint32_t best_score = 0;
    for (uint32_t i = 0; i < overloads.count; i++) {
        const Overload *overload = &overloads.items[i];
        if (rank(call, overload) < highest)
            continue;
        if (score(call, overload) > best_score) {
            best_score = score(call, overload);
            completer->result->best_signature = shown.count;
        }
        VECTOR_PUSH(completer->arena, &shown, overload->shown);
    }
    completer->result->signatures = shown.items;
    completer->result->signature_count = shown.count;
    completer->result->argument = call->arguments.count;
}

void help_with_call(Completer *completer, Sema *sema, const OpenCall *open)
{
    uint32_t count = open->arguments.count - 1;
    TypeId *types = ARENA_ARRAY(completer->arena, TypeId, count);
    for (uint32_t i = 0; i < count; i++)
        types[i] = open->arguments.items[i]->type;
    Call call = {sema, {types, count}, type_has_components(sema->types, open->constructed)};
    completer->has_call = true;
    show(completer, &call,
         open->callee.name
             ? overloads_named(&call, open->callee.name)
             : overloads_of_constructor(completer->arena, sema->types, open->constructed));
}

void help_with_macro_call(Completer *completer)
{
    const Macro *macro = completer->cut.macro;
    const glspv_signature **list = ARENA_NEW(completer->arena, const glspv_signature *);
    *list = signature_of_macro(completer->arena, macro->origin.name, macro->parameters,
                               macro->parameter_count);
    completer->result->signatures = list;
    completer->result->signature_count = 1;
    completer->result->argument = completer->cut.argument;
}
