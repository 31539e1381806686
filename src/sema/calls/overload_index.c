/* Finds the shader's own functions by the types of their parameters. A name may have any number of
 * overloads, so a search seldom goes through them all. */
#include "sema/calls/internal.h"
#include "sema/expr/expr.h"
#include "sema/names/names.h"

typedef VECTOR(const Parameter *) Parameters;

/* The overloads of a name that differ only in what a conversion can change. */
typedef struct OverloadFamily {
    const Name *name;
    uint32_t parameter_count;
    Signatures members;
    Parameters *choices;     /* by position, the distinct parameters; only of a large family */
    uint32_t surveyed_count; /* of the members that are in `choices` */
} OverloadFamily;

/* Made when a call first needs a conversion. */
typedef struct OverloadFamilies {
    VECTOR(OverloadFamily) list;
    HashIndex index;
    uint32_t sorted_count; /* of `Sema.overloads` */
} OverloadFamilies;

static uint32_t hash_exactly(const Sema *sema, const Name *name, const TypeId *types,
                             uint32_t count)
{
    uint32_t hash = hash_mix(0, name->id);
    for (uint32_t i = 0; i < count; i++)
        hash = type_hash(sema->types, hash, types[i]);
    return hash;
}

void add_overload(Sema *sema, Function *function, const TypeId *types)
{
    Word *word = word_of(sema, function->name);
    function->next_overload = word->functions;
    function->first_overload = word->functions ? word->functions->first_overload : function;
    word->functions = function;
    VECTOR_PUSH(sema->arena, &sema->overloads, function);
    hash_index_insert(
        sema->arena, &sema->overload_index,
        hash_exactly(sema, function->name, types, function->signature.parameter_count),
        sema->overloads.count);
}

/* After an invalid redeclaration there are two, and the later one holds. */
Function *find_overload(Sema *sema, const Name *name, const TypeId *types, uint32_t count)
{
    if (!word_of(sema, name)->functions)
        return NULL;
    Function *found = NULL;
    HashProbe probe =
        hash_index_probe(&sema->overload_index, hash_exactly(sema, name, types, count));
    for (uint32_t entry; (entry = hash_index_next(&sema->overload_index, &probe));) {
        Function *function = sema->overloads.items[entry - 1];
        if (function->name == name &&
            signature_takes_exactly(sema->types, &function->signature, types, count) &&
            (!found || function->index > found->index))
            found = function;
    }
    return found;
}

/* Equal for two types of which one converts to the other. */
static uint32_t hash_shape(const TypeTable *types, uint32_t hash, TypeId type)
{
    /* A long vector converts to a vector of its size. */
    if (type_is_vector(type) || type_is_family(types, type, FAMILY_LONG_VECTOR))
        return hash_mix(hash_mix(hash, KIND_VECTOR), type_length(types, type));
    return type_hash(types, hash,
                     type_is_numeric(type) ? type_with_scalar(type, SCALAR_FLOAT) : type);
}

/* NULL if there is none. */
static OverloadFamily *find_family(const OverloadFamilies *families, uint32_t hash,
                                   const Name *name, uint32_t count)
{
    HashProbe probe = hash_index_probe(&families->index, hash);
    for (uint32_t entry; (entry = hash_index_next(&families->index, &probe));) {
        OverloadFamily *family = &families->list.items[entry - 1];
        if (family->name == name && family->parameter_count == count)
            return family;
    }
    return NULL;
}

static void sort_into_family(Sema *sema, OverloadFamilies *families, const Function *function)
{
    const Signature *signature = &function->signature;
    uint32_t hash = hash_mix(0, function->name->id), count = signature->parameter_count;
    for (uint32_t i = 0; i < count; i++)
        hash = hash_shape(sema->types, hash, signature->parameters[i].type);
    OverloadFamily *family = find_family(families, hash, function->name, count);
    if (!family) {
        VECTOR_PUSH(sema->arena, &families->list,
                    (OverloadFamily){.name = function->name, .parameter_count = count});
        hash_index_insert(sema->arena, &families->index, hash, families->list.count);
        family = &VECTOR_LAST(&families->list);
    }
    VECTOR_PUSH(sema->arena, &family->members, signature);
}

static OverloadFamily *family_of_call(Sema *sema, const Name *name, const TypeId *types,
                                      uint32_t count)
{
    if (!sema->overload_families)
        sema->overload_families = ARENA_NEW(sema->arena, OverloadFamilies);
    OverloadFamilies *families = sema->overload_families;
    while (families->sorted_count < sema->overloads.count)
        sort_into_family(sema, families, sema->overloads.items[families->sorted_count++]);
    uint32_t hash = hash_mix(0, name->id);
    for (uint32_t i = 0; i < count; i++)
        hash = hash_shape(sema->types, hash, types[i]);
    return find_family(families, hash, name, count);
}

static void add_choice(Sema *sema, Parameters *choices, const Parameter *parameter)
{
    for (uint32_t i = 0; i < choices->count; i++) {
        const Parameter *known = choices->items[i];
        if (known->type == parameter->type && known->direction == parameter->direction &&
            known->flags == parameter->flags)
            return;
    }
    VECTOR_PUSH(sema->arena, choices, parameter);
}

static void survey(Sema *sema, OverloadFamily *family)
{
    if (!family->choices)
        family->choices = ARENA_ARRAY(sema->arena, Parameters, family->parameter_count);
    while (family->surveyed_count < family->members.count) {
        const Signature *member = family->members.items[family->surveyed_count++];
        for (uint32_t i = 0; i < family->parameter_count; i++)
            add_choice(sema, &family->choices[i], &member->parameters[i]);
    }
}

/* The type among the choices that takes the argument better than any other does, or TYPE_ERROR. */
static TypeId best_choice(const Sema *sema, Parameters choices, TypeId argument)
{
    TypeId best = TYPE_ERROR;
    for (uint32_t i = 0; i < choices.count; i++) {
        TypeId type = choices.items[i]->type;
        if (parameter_takes(sema, choices.items[i], argument) &&
            (best == TYPE_ERROR || conversion_is_better(sema, argument, type, best)))
            best = type;
    }
    for (uint32_t i = 0; i < choices.count; i++) {
        TypeId type = choices.items[i]->type;
        if (type != best && parameter_takes(sema, choices.items[i], argument) &&
            !(ranks_overloads(sema) && conversion_is_better(sema, argument, best, type) &&
              !conversion_is_better(sema, argument, type, best)))
            return TYPE_ERROR;
    }
    return best;
}

/* One that has the best type for every argument beats all the others, and needs no ranking. */
static const Signature *find_ideal(Sema *sema, OverloadFamily *family, const TypeId *types)
{
    uint32_t count = family->parameter_count;
    survey(sema, family);
    TypeId *best = ARENA_ARRAY(sema->arena, TypeId, count);
    for (uint32_t i = 0; i < count; i++) {
        if ((best[i] = best_choice(sema, family->choices[i], types[i])) == TYPE_ERROR)
            return NULL;
    }
    const Function *ideal = find_overload(sema, family->name, best, count);
    return ideal && signature_takes(sema, &ideal->signature, types, count) ? &ideal->signature
                                                                           : NULL;
}

const Signature *find_overload_by_conversion(Sema *sema, const Name *name, const TypeId *types,
                                             uint32_t count, bool *is_ambiguous)
{
    enum { FEW_OVERLOADS = 8 };
    OverloadFamily *family =
        word_of(sema, name)->functions ? family_of_call(sema, name, types, count) : NULL;
    if (!family)
        return NULL;
    const Signature *ideal =
        family->members.count > FEW_OVERLOADS ? find_ideal(sema, family, types) : NULL;
    return ideal ? ideal : choose_overload(sema, family->members, types, count, is_ambiguous);
}
