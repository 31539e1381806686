/* Choosing among functions of one name. */
#include "sema/calls/internal.h"
#include "sema/expr/expr.h"

bool parameter_takes(const Sema *sema, const Parameter *parameter, TypeId argument)
{
    if (parameter->flags & PARAMETER_BY_POINTER)
        return types_equal(sema->types, argument, parameter->type);
    return (!(parameter->direction & DIRECTION_IN) ||
            converts_implicitly(sema, argument, parameter->type)) &&
           (!(parameter->direction & DIRECTION_OUT) ||
            converts_implicitly(sema, parameter->type, argument));
}

/* The index of the first argument that the function cannot take, or `count`. */
static uint32_t first_mismatch(const Sema *sema, const Signature *signature, const TypeId *types,
                               uint32_t count)
{
    for (uint32_t i = 0; i < count && i < signature->parameter_count; i++) {
        if (!parameter_takes(sema, &signature->parameters[i], types[i]))
            return i;
    }
    return count;
}

static bool takes_count(const Signature *signature, uint32_t count)
{
    return signature->is_variadic ? count >= signature->parameter_count
                                  : count == signature->parameter_count;
}

bool signature_takes(const Sema *sema, const Signature *signature, const TypeId *types,
                     uint32_t count)
{
    return takes_count(signature, count) && first_mismatch(sema, signature, types, count) == count;
}

bool ranks_overloads(const Sema *sema)
{
    return has_feature(sema, FEATURE_ranked_overloads) ||
           has_feature(sema, FEATURE_explicit_arithmetic);
}

static bool is_better_somewhere(const Sema *sema, const Signature *a, const Signature *b,
                                const TypeId *types)
{
    for (uint32_t i = 0; i < a->parameter_count && i < b->parameter_count; i++) {
        if (conversion_is_better(sema, types[i], a->parameters[i].type, b->parameters[i].type))
            return true;
    }
    return false;
}

static bool beats(const Sema *sema, const Signature *a, const Signature *b, const TypeId *types)
{
    return is_better_somewhere(sema, a, b, types) && !is_better_somewhere(sema, b, a, types);
}

const Signature *choose_overload(Sema *sema, Signatures candidates, const TypeId *types,
                                 uint32_t count, bool *is_ambiguous)
{
    Signatures viable = {0};
    for (uint32_t i = 0; i < candidates.count; i++) {
        const Signature *candidate = candidates.items[i];
        if (signature_takes(sema, candidate, types, count))
            VECTOR_PUSH(sema->arena, &viable, candidate);
    }
    if (viable.count <= 1)
        return viable.count ? viable.items[0] : NULL;
    *is_ambiguous = true;
    if (!ranks_overloads(sema))
        return NULL;
    const Signature *best = viable.items[0];
    for (uint32_t i = 1; i < viable.count; i++) {
        if (beats(sema, viable.items[i], best, types))
            best = viable.items[i];
    }
    for (uint32_t i = 0; i < viable.count; i++) {
        if (viable.items[i] != best && !beats(sema, best, viable.items[i], types))
            return NULL;
    }
    *is_ambiguous = false;
    return best;
}

static const char *spell_arguments(const Sema *sema, const TypeId *types, uint32_t count)
{
    Text text = {.arena = sema->arena};
    for (uint32_t i = 0; i < count; i++)
        text_format(&text, "%s%s", i ? ", " : "", spell(sema, types[i]));
    return text_string(&text);
}

static const char *spell_parameters(const Sema *sema, const Signature *signature)
{
    static const char directions[][8] = {[DIRECTION_OUT] = "out ", [DIRECTION_INOUT] = "inout "};
    Text text = {.arena = sema->arena};
    for (uint32_t i = 0; i < signature->parameter_count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        text_format(&text, "%s%s%s", i ? ", " : "", directions[parameter->direction],
                    spell(sema, parameter->type));
    }
    return text_string(&text);
}

/* Exact arguments count most, then those that convert. */
static uint32_t closeness(const Sema *sema, const Signature *signature, const TypeId *types,
                          uint32_t count)
{
    uint32_t score = takes_count(signature, count) ? 2 * count + 1 : 0;
    for (uint32_t i = 0; i < count && i < signature->parameter_count; i++) {
        score += types_equal(sema->types, signature->parameters[i].type, types[i]);
        score += parameter_takes(sema, &signature->parameters[i], types[i]);
    }
    return score;
}

static void note_candidate(Sema *sema, const Name *name, const Signature *candidate,
                           const TypeId *types, uint32_t count)
{
    Text reason = {.arena = sema->arena};
    uint32_t mismatch = first_mismatch(sema, candidate, types, count);
    if (!takes_count(candidate, count))
        text_format(&reason, ", but not with %u argument%s", count, count == 1 ? "" : "s");
    else if (mismatch < count)
        text_format(&reason, ", but argument %u is '%s'", mismatch + 1,
                    spell(sema, types[mismatch]));
    REPORT(sema, NO_LOCATION, DIAG_candidate, name->text, spell_parameters(sema, candidate),
           text_string(&reason));
}

void report_no_overload(Sema *sema, Identifier callee, Signatures candidates, const TypeId *types,
                        uint32_t count, bool is_ambiguous)
{
    enum { MOST_NOTES = 3 };
    REPORT(sema, callee.location, is_ambiguous ? DIAG_ambiguous_call : DIAG_no_matching_overload,
           callee.name->text, spell_arguments(sema, types, count));
    for (unsigned noted = 0; noted < MOST_NOTES && candidates.count; noted++) {
        uint32_t closest = 0;
        for (uint32_t i = 1; i < candidates.count; i++) {
            if (closeness(sema, candidates.items[i], types, count) >
                closeness(sema, candidates.items[closest], types, count))
                closest = i;
        }
        note_candidate(sema, callee.name, candidates.items[closest], types, count);
        candidates.items[closest] = candidates.items[--candidates.count];
    }
}
