/* Finds the function that a call means, among the shader's own and the built-in ones. */
#include "sema/internal.h"

static Callee find_exactly(Sema *sema, const Name *name, const TypeId *types, uint32_t count)
{
    for (const Function *f = word_of(sema, name)->functions; f; f = f->next_overload) {
        if (signature_takes_exactly(sema, &f->signature, types, count))
            return (Callee){&f->signature, false};
    }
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

/* An int converts to uint and to uint64_t equally well; a built-in's offset then takes the uint. */
static const Signature *choose_builtin(Sema *sema, Signatures candidates, const TypeId *types,
                                       uint32_t count, bool *is_ambiguous)
{
    const Signature *best = choose_overload(sema, candidates, types, count, is_ambiguous);
    if (best || !*is_ambiguous)
        return best;
    Signatures narrow = {0};
    for (uint32_t i = 0; i < candidates.count; i++) {
        if (!widens_offset(candidates.items[i], types, count))
            VECTOR_PUSH(sema->arena, &narrow, candidates.items[i]);
    }
    return choose_overload(sema, narrow, types, count, is_ambiguous);
}

/* The shader's own functions come first; built-ins are tried only if none of those fits. */
static Callee find_by_conversion(Sema *sema, Identifier id, const TypeId *types, uint32_t count)
{
    Signatures candidates = {0};
    for (const Function *f = word_of(sema, id.name)->functions; f; f = f->next_overload)
        VECTOR_PUSH(sema->arena, &candidates, &f->signature);
    bool is_ambiguous = false;
    Callee callee = {choose_overload(sema, candidates, types, count, &is_ambiguous), false};
    const BuiltinFamily *family = builtins_named(sema, id.name);
    if (!callee.signature && !is_ambiguous && family) {
        builtin_list_candidates(sema->compilation, sema->dialect, family, types, count,
                                &candidates);
        callee = (Callee){choose_builtin(sema, candidates, types, count, &is_ambiguous), true};
    }
    if (!callee.signature && (family || candidates.count))
        report_no_overload(sema, id, candidates, types, count, is_ambiguous);
    else if (!callee.signature)
        report_undeclared(sema, id, DIAG_undeclared_function);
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

/* Ranking every overload is slow, and shaders repeat calls such as max(x, 0). */
static Callee find_by_conversion_once(Sema *sema, Identifier id, const TypeId *types,
                                      uint32_t count)
{
    const Function *newest = word_of(sema, id.name)->functions;
    HashProbe probe = hash_index_probe(&sema->resolution_index, hash_call(id.name, types, count));
    for (uint32_t entry; (entry = hash_index_next(&sema->resolution_index, &probe));) {
        const Resolution *known = &sema->resolutions.items[entry - 1];
        if (known->name == id.name && known->newest_overload == newest &&
            known->argument_count == count &&
            memcmp(known->types, types, count * sizeof *types) == 0)
            return known->callee;
    }
    Callee callee = find_by_conversion(sema, id, types, count);
    if (callee.signature) {
        Resolution found = {id.name, newest, arena_copy(sema->arena, types, count * sizeof *types),
                            count, callee};
        VECTOR_PUSH(sema->arena, &sema->resolutions, found);
        hash_index_insert(sema->arena, &sema->resolution_index, probe.hash,
                          sema->resolutions.count);
    }
    return callee;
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
    if (!is_callable(sema, id))
        return (Callee){0};
    Callee callee = find_exactly(sema, id.name, types, arguments.count);
    return callee.signature ? callee : find_by_conversion_once(sema, id, types, arguments.count);
}
