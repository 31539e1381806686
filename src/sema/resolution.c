/* Finds the function that a call means, among the shader's own and the built-in ones. */
#include "sema/internal.h"

/* Equal for two types of which one converts to the other. */
static uint32_t hash_shape(const TypeTable *types, uint32_t hash, TypeId type)
{
    for (; type_is_array(type); type = type_element(types, type)) {
        const ArraySize *size = &type_array_info(types, type)->size;
        hash = hash_mix(hash, size->sizing >= SIZE_IMPLICIT ? 0 : size->length);
    }
    if (type_is_struct(type) || type_kind(type) == KIND_REFERENCE) {
        const Name *name = type_struct_info(types, type)->name;
        return hash_mix(hash, name ? name->id : 0);
    }
    /* A long vector converts to a vector of its size. */
    if (type_is_vector(type) || type_kind(type) == KIND_PARAMETERIZED)
        return hash_mix(hash, KIND_VECTOR);
    return hash_mix(hash, type_is_numeric(type) ? type_with_scalar(type, SCALAR_FLOAT) : type);
}

/* A name may have any number of overloads, so they are indexed by what no conversion changes. */
static HashProbe probe_overloads(const Sema *sema, const Name *name, const TypeId *types,
                                 uint32_t count)
{
    uint32_t hash = hash_mix(0, name->id);
    for (uint32_t i = 0; i < count; i++)
        hash = hash_shape(sema->types, hash, types[i]);
    return hash_index_probe(&sema->overload_index, hash);
}

static Function *next_overload(const Sema *sema, const Name *name, HashProbe *probe)
{
    for (uint32_t entry; (entry = hash_index_next(&sema->overload_index, probe));) {
        if (sema->overloads.items[entry - 1]->name == name)
            return sema->overloads.items[entry - 1];
    }
    return NULL;
}

void add_overload(Sema *sema, Function *function, const TypeId *types)
{
    Word *word = word_of(sema, function->name);
    function->next_overload = word->functions;
    word->functions = function;
    HashProbe probe =
        probe_overloads(sema, function->name, types, function->signature.parameter_count);
    VECTOR_PUSH(sema->arena, &sema->overloads, function);
    hash_index_insert(sema->arena, &sema->overload_index, probe.hash, sema->overloads.count);
}

/* After an invalid redeclaration there are two, and the later one holds. */
Function *find_overload(Sema *sema, const Name *name, const TypeId *types, uint32_t count)
{
    if (!word_of(sema, name)->functions)
        return NULL;
    Function *found = NULL;
    HashProbe probe = probe_overloads(sema, name, types, count);
    for (Function *function; (function = next_overload(sema, name, &probe));) {
        if (signature_takes_exactly(sema, &function->signature, types, count) &&
            (!found || function->index > found->index))
            found = function;
    }
    return found;
}

static Callee find_exactly(Sema *sema, const Name *name, const TypeId *types, uint32_t count)
{
    const Function *function = find_overload(sema, name, types, count);
    if (function)
        return (Callee){&function->signature, false};
    const BuiltinFamily *family = builtins_named(sema, name);
    const BuiltinOverload *overload =
        family ? builtin_match_exactly(sema->compilation, sema->dialect, family, types, count)
               : NULL;
    return (Callee){overload ? &overload->signature : NULL, true};
}

static bool widens_offset(const Signature *signature, const TypeId *types, uint32_t count)
{
    for (uint32_t i = 0; i < count && i < signature->parameter_count; i++) {
        if (signature->parameters[i].type == TYPE_SCALAR(SCALAR_UINT64) &&
            type_is_integer_scalar(types[i]) && scalar_bits(type_scalar(types[i])) < 64)
            return true;
    }
    return false;
}

/* Such an overload is there only so that a call can be told which extension it needs. */
static bool takes_absent_doubles(const Sema *sema, const Signature *signature)
{
    for (uint32_t i = 0; i < signature->parameter_count; i++) {
        if (contains(sema, signature->parameters[i].type, CONTAINS_DOUBLE))
            return !has_feature(sema, FEATURE_doubles);
    }
    return false;
}

/* An int converts to uint and to uint64_t equally well; a built-in's offset then takes the uint. */
static const Signature *choose_builtin(Sema *sema, Signatures candidates, const TypeId *types,
                                       uint32_t count, bool *is_ambiguous)
{
    const Signature *best = choose_overload(sema, candidates, types, count, is_ambiguous);
    if (best || !*is_ambiguous)
        return best;
    Signatures narrow = {0};
    for (uint32_t i = 0; i < candidates.count; i++) {
        if (!widens_offset(candidates.items[i], types, count) &&
            !takes_absent_doubles(sema, candidates.items[i]))
            VECTOR_PUSH(sema->arena, &narrow, candidates.items[i]);
    }
    return choose_overload(sema, narrow, types, count, is_ambiguous);
}

static void report_unresolved(Sema *sema, Identifier id, Signatures builtins, const TypeId *types,
                              uint32_t count, bool is_ambiguous)
{
    enum { MOST_OVERLOADS_RANKED = 256 };
    Signatures candidates = {0};
    for (const Function *function = word_of(sema, id.name)->functions;
         function && candidates.count < MOST_OVERLOADS_RANKED; function = function->next_overload)
        VECTOR_PUSH(sema->arena, &candidates, &function->signature);
    for (uint32_t i = 0; i < builtins.count; i++)
        VECTOR_PUSH(sema->arena, &candidates, builtins.items[i]);
    if (candidates.count || builtins_named(sema, id.name))
        report_no_overload(sema, id, candidates, types, count, is_ambiguous);
    else
        report_undeclared(sema, id, DIAG_undeclared_function);
}

/* The shader's own functions come first; built-ins are tried only if none of those fits. */
static Callee find_by_conversion(Sema *sema, Identifier id, const TypeId *types, uint32_t count)
{
    Signatures own = {0};
    HashProbe probe = probe_overloads(sema, id.name, types, count);
    for (const Function *function; (function = next_overload(sema, id.name, &probe));)
        VECTOR_PUSH(sema->arena, &own, &function->signature);
    bool is_ambiguous = false;
    Callee callee = {choose_overload(sema, own, types, count, &is_ambiguous), false};
    const BuiltinFamily *family = builtins_named(sema, id.name);
    Signatures builtins = {0};
    if (!callee.signature && !is_ambiguous && family) {
        builtin_list_candidates(sema->compilation, sema->dialect, family, types, count, &builtins);
        callee = (Callee){choose_builtin(sema, builtins, types, count, &is_ambiguous), true};
    }
    if (!callee.signature)
        report_unresolved(sema, id, builtins, types, count, is_ambiguous);
    return callee;
}

static bool is_callable(Sema *sema, Identifier id)
{
    const Symbol *symbol = word_of(sema, id.name)->symbol;
    if (!symbol || symbol->kind == SYMBOL_FUNCTION ||
        (!is_es(sema) && sema->dialect->version == 110))
        return true;
    if (symbol->kind != SYMBOL_VARIABLE || symbol->variable->type != TYPE_ERROR) {
        REPORT(sema, id.location, DIAG_not_a_function, id.name->text);
        REPORT(sema, symbol->id.location, DIAG_earlier_declaration, id.name->text);
    }
    return false;
}

static uint32_t hash_call(const Name *name, const TypeId *types, uint32_t count)
{
    uint32_t hash = hash_mix(0, name->id);
    for (uint32_t i = 0; i < count; i++)
        hash = hash_mix(hash, types[i]);
    return hash;
}

static bool resolves(const Resolution *known, const Name *name, const TypeId *types, uint32_t count)
{
    bool same = known->name == name && known->argument_count == count;
    for (uint32_t i = 0; same && i < count; i++)
        same = known->types[i] == types[i];
    return same;
}

static Callee find(Sema *sema, Identifier id, const TypeId *types, uint32_t count)
{
    Callee callee = find_exactly(sema, id.name, types, count);
    return callee.signature ? callee : find_by_conversion(sema, id, types, count);
}

/* Making a built-in's overload is slow, ranking them all is slower, and shaders repeat calls. */
static Callee find_once(Sema *sema, Identifier id, const TypeId *types, uint32_t count)
{
    const Function *newest = word_of(sema, id.name)->functions;
    HashProbe probe = hash_index_probe(&sema->resolution_index, hash_call(id.name, types, count));
    for (uint32_t entry; (entry = hash_index_next(&sema->resolution_index, &probe));) {
        Resolution *known = &sema->resolutions.items[entry - 1];
        if (!resolves(known, id.name, types, count))
            continue;
        if (known->newest_overload != newest || !known->callee.signature) {
            known->newest_overload = newest;
            known->callee = find(sema, id, types, count);
        }
        return known->callee;
    }
    Resolution found = {id.name, newest, arena_copy(sema->arena, types, count * sizeof *types),
                        count, find(sema, id, types, count)};
    VECTOR_PUSH(sema->arena, &sema->resolutions, found);
    hash_index_insert(sema->arena, &sema->resolution_index, probe.hash, sema->resolutions.count);
    return found.callee;
}

Callee resolve_call(Sema *sema, Identifier id, Exprs arguments)
{
    TypeId few[8];
    TypeId *types =
        arguments.count <= COUNT_OF(few) ? few : ARENA_ARRAY(sema->arena, TypeId, arguments.count);
    for (uint32_t i = 0; i < arguments.count; i++) {
        types[i] = arguments.items[i]->type;
        if (types[i] == TYPE_ERROR)
            return (Callee){0};
    }
    return is_callable(sema, id) ? find_once(sema, id, types, arguments.count) : (Callee){0};
}
