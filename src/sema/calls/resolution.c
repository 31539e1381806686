/* Finds the function that a call means, among the shader's own and the built-in ones. */
#include "sema/calls/internal.h"
#include "sema/names/names.h"

/* What a call means. It holds until the name gets another overload. */
typedef struct Resolution {
    const Name *name;
    const Function *newest_overload;
    const TypeId *types;
    uint32_t argument_count;
    Callee callee;
} Resolution;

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

static bool has_wrong_parameter(const Signature *signature)
{
    for (uint32_t i = 0; i < signature->parameter_count; i++) {
        if (signature->parameters[i].type == TYPE_ERROR)
            return true;
    }
    return false;
}

static void report_unresolved(Sema *sema, Identifier id, Signatures builtins, const TypeId *types,
                              uint32_t count, bool is_ambiguous)
{
    enum { MOST_OVERLOADS_RANKED = 256 };
    Signatures candidates = {0};
    for (const Function *function = word_of(sema, id.name)->functions;
         function && candidates.count < MOST_OVERLOADS_RANKED; function = function->next_overload) {
        if (has_wrong_parameter(&function->signature))
            return;
        VECTOR_PUSH(sema->arena, &candidates, &function->signature);
    }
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
    bool is_ambiguous = false;
    Callee callee = {find_overload_by_conversion(sema, id.name, types, count, &is_ambiguous),
                     false};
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

/* Whatever is wrong with the arguments, an unknown name is another mistake. */
RARELY_CALLED static Callee check_name_alone(Sema *sema, Identifier id)
{
    if (!word_of(sema, id.name)->symbol && !builtins_named(sema, id.name))
        report_undeclared(sema, id, DIAG_undeclared_function);
    return (Callee){0};
}

Callee resolve_call(Sema *sema, Identifier id, Exprs arguments)
{
    TypeId few[8];
    TypeId *types =
        arguments.count <= COUNT_OF(few) ? few : ARENA_ARRAY(sema->arena, TypeId, arguments.count);
    for (uint32_t i = 0; i < arguments.count; i++) {
        types[i] = arguments.items[i]->type;
        if (types[i] == TYPE_ERROR)
            return check_name_alone(sema, id);
    }
    return is_callable(sema, id) ? find_once(sema, id, types, arguments.count) : (Callee){0};
}
