/* Brings a built-in into scope when a shader first mentions its name. */
#include "sema/io/io.h"
#include "sema/names/internal.h"
#include "spirv/grammar/enums.h"

void bind_builtin(Sema *sema, Variable *variable)
{
    if (variable->name) {
        bind_symbol(sema, (Identifier){variable->name, NO_LOCATION}, SYMBOL_VARIABLE, BUILTIN_DEPTH)
            ->variable = variable;
        return;
    }
    const StructType *block = type_struct_info(sema->types, variable->type);
    for (uint32_t i = 0; i < block->member_count; i++) {
        Identifier id = {block->members[i].name, NO_LOCATION};
        const Symbol *earlier = word_of(sema, id.name)->symbol;
        if (earlier && earlier->depth != BUILTIN_DEPTH)
            continue;
        Symbol *symbol = bind_symbol(sema, id, SYMBOL_MEMBER, BUILTIN_DEPTH);
        symbol->variable = variable;
        symbol->member = i;
    }
}

static bool block_is_redeclared(const Sema *sema, const Variable *block)
{
    for (uint32_t i = 0; i < sema->unit->builtins.count; i++) {
        const Variable *other = sema->unit->builtins.items[i];
        if (!other->name && other->qualifiers.storage == block->qualifiers.storage)
            return true;
    }
    return false;
}

/* #pragma STDGL invariant(all) */
static void make_output_invariant(Sema *sema, Variable *variable)
{
    if (variable->qualifiers.storage != STORAGE_OUT ||
        type_is_block(sema->types, variable->type) != !variable->name)
        return;
    const StructType *block = variable->name ? NULL : type_struct_info(sema->types, variable->type);
    for (uint32_t i = 0; block && i < block->member_count; i++)
        block->members[i].qualifiers.flags |= QUALIFIER_INVARIANT;
    if (!block)
        variable->qualifiers.flags |= QUALIFIER_INVARIANT;
    variable->is_requalified = true;
}

static const struct {
    char name[16], target[20];
    StageMask stages;
    bool is_relaxed;
} aliases[] = {
    {"gl_HitTNV", "gl_RayTmaxNV", IN_ANY_HIT | IN_CLOSEST_HIT, false},
    {"gl_HitTEXT", "gl_RayTmaxEXT", IN_ANY_HIT | IN_CLOSEST_HIT, false},
    {"gl_VertexID", "gl_VertexIndex", IN_VERTEX, true},
    {"gl_InstanceID", "gl_InstanceIndex", IN_VERTEX, true},
};

const char *builtin_alias_name(uint32_t index)
{
    return index < COUNT_OF(aliases) ? aliases[index].name : NULL;
}

/* A second name for a built-in variable shares its symbol. */
static bool introduce_alias(Sema *sema, const Name *name)
{
    for (size_t i = 0; i < COUNT_OF(aliases); i++) {
        bool holds = in_stage(sema, aliases[i].stages) &&
                     (!aliases[i].is_relaxed || sema->dialect->target.is_relaxed);
        if (holds && name_is(name, aliases[i].name)) {
            const Name *target = name_intern_string(sema->compilation->names, aliases[i].target);
            Symbol *symbol = find_symbol(sema, target);
            word_of(sema, name)->symbol = symbol && symbol->depth == BUILTIN_DEPTH ? symbol : NULL;
            return true;
        }
    }
    return false;
}

NOT_INLINED static void introduce_builtin(Sema *sema, const Name *name)
{
    Variable *variable = builtin_make_variable(sema->compilation, sema->dialect, name);
    if (!variable) {
        TypeId type = builtin_make_struct(sema->compilation, sema->dialect, name);
        if (type != TYPE_ERROR)
            bind_symbol(sema, (Identifier){name, NO_LOCATION}, SYMBOL_TYPE, BUILTIN_DEPTH)->type =
                type;
        return;
    }
    /* A member that a redeclaration left out stays out. */
    if (!variable->name && block_is_redeclared(sema, variable))
        return;
    Layout *layout = &variable->qualifiers.layout;
    if (variable->qualifiers.storage == STORAGE_OUT && in_stage(sema, IN_PRE_RASTER))
        layout_set(layout, LAYOUT_XFB_BUFFER, 0);
    if (variable->qualifiers.storage == STORAGE_OUT && in_stage(sema, IN_GEOMETRY))
        layout_set(layout, LAYOUT_STREAM, 0);
    if (sema->unit->flags & UNIT_INVARIANT_ALL)
        make_output_invariant(sema, variable);
    if (type_is_array(variable->type))
        declare_arrayed_io(sema, variable);
    VECTOR_PUSH(sema->arena, &sema->unit->builtins, variable);
    bind_builtin(sema, variable);
}

Symbol *find_unbound_symbol(Sema *sema, const Name *name)
{
    if (is_reserved_prefix(name) && !introduce_alias(sema, name))
        introduce_builtin(sema, name);
    return word_of(sema, name)->symbol;
}

const BuiltinFamily *builtins_named(Sema *sema, const Name *name)
{
    Word *word = word_of(sema, name);
    if (!word->builtins_are_known)
        word->builtins = builtin_find_family(sema->dialect, name);
    word->builtins_are_known = true;
    return word->builtins;
}

void check_builtin_array_size(Sema *sema, Location location, const Qualifiers *qualifiers,
                              int64_t size)
{
    const BuiltinVariable *builtin = qualifiers->builtin;
    if (builtin->size_limit == LIMIT_COUNT)
        return;
    int32_t most = limit(sema, builtin->size_limit);
    /* A mask has a bit for each sample. */
    if (builtin->spirv_builtin == SpvBuiltInSampleMask)
        most = (int32_t)(((int64_t)most + 31) / 32);
    if (size > most)
        REPORT(sema, location, DIAG_exceeds_limit, builtin->name, "on its size", most);
}
