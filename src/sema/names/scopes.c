/* Scopes. Each name leads to its innermost symbol, which leads to the one it hides. */
#include "base/suggestion.h"
#include "sema/declarations.h"

void sema_enter_scope(Sema *sema)
{
    sema->depth++;
}

void sema_leave_scope(Sema *sema)
{
    while (sema->symbols.count && VECTOR_LAST(&sema->symbols)->depth == sema->depth) {
        Symbol *symbol = VECTOR_POP(&sema->symbols);
        word_of(sema, symbol->id.name)->symbol = symbol->shadowed;
        symbol->shadowed = sema->spare_symbols;
        sema->spare_symbols = symbol;
    }
    leave_default_precisions(sema);
    sema->depth--;
}

static Symbol *bind(Sema *sema, Identifier id, SymbolKind kind, uint32_t depth)
{
    Word *word = word_of(sema, id.name);
    Symbol *symbol = sema->spare_symbols;
    if (symbol)
        sema->spare_symbols = symbol->shadowed;
    else
        symbol = arena_allocate(sema->arena, sizeof *symbol);
    *symbol = (Symbol){.kind = kind, .depth = depth, .id = id, .shadowed = word->symbol};
    word->symbol = symbol;
    if (depth > GLOBAL_DEPTH)
        VECTOR_PUSH(sema->arena, &sema->symbols, symbol);
    return symbol;
}

static bool is_poisoned(const Symbol *symbol)
{
    return symbol->kind == SYMBOL_VARIABLE && symbol->variable->type == TYPE_ERROR;
}

/* GLSL 1.10 keeps functions apart from variables. */
static bool may_share_name(const Sema *sema, SymbolKind earlier, SymbolKind later)
{
    bool has_function = earlier == SYMBOL_FUNCTION || later == SYMBOL_FUNCTION;
    return has_function && (earlier == later || (!is_es(sema) && sema->dialect->version == 110));
}

Symbol *declare_symbol(Sema *sema, Identifier id, SymbolKind kind)
{
    const Symbol *earlier = word_of(sema, id.name)->symbol;
    if (earlier && earlier->depth == sema->depth && !is_poisoned(earlier) &&
        !may_share_name(sema, earlier->kind, kind)) {
        REPORT(sema, id.location, DIAG_redefinition, id.name->text);
        REPORT(sema, earlier->id.location, DIAG_earlier_declaration, id.name->text);
    } else if (at_global_scope(sema) && dialect_since(sema->dialect, 300, NEVER) &&
               builtins_named(sema, id.name) && kind != SYMBOL_FUNCTION) {
        REPORT(sema, id.location, DIAG_builtin_function_redeclared, id.name->text);
    }
    return bind(sema, id, kind, sema->depth);
}

void check_name_is_unreserved(Sema *sema, Identifier id)
{
    /* Intrinsics exist to declare what an extension would. */
    if (has_extension(sema, GL_EXT_spirv_intrinsics))
        return;
    if (is_reserved_prefix(id.name))
        REPORT(sema, id.location, DIAG_reserved_name, id.name->text, "begin with 'gl_'");
    else if (is_es(sema) && sema->dialect->version < 300 && name_has_two_underscores(id.name))
        REPORT(sema, id.location, DIAG_reserved_name, id.name->text, "contain '__'");
    else if (!dialect_since(sema->dialect, 300, 140) && name_is(id.name, "packed"))
        REPORT(sema, id.location, DIAG_reserved_name, id.name->text, "are set aside as keywords");
}

void bind_builtin(Sema *sema, Variable *variable)
{
    if (variable->name) {
        bind(sema, (Identifier){variable->name, NO_LOCATION}, SYMBOL_VARIABLE, BUILTIN_DEPTH)
            ->variable = variable;
        return;
    }
    const StructType *block = type_struct_info(sema->types, variable->type);
    for (uint32_t i = 0; i < block->member_count; i++) {
        Identifier id = {block->members[i].name, NO_LOCATION};
        const Symbol *earlier = word_of(sema, id.name)->symbol;
        if (earlier && earlier->depth != BUILTIN_DEPTH)
            continue;
        Symbol *symbol = bind(sema, id, SYMBOL_MEMBER, BUILTIN_DEPTH);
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

/* A second name for a built-in variable shares its symbol. */
static bool introduce_alias(Sema *sema, const Name *name)
{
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
            bind(sema, (Identifier){name, NO_LOCATION}, SYMBOL_TYPE, BUILTIN_DEPTH)->type = type;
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

TypeId sema_named_type(Sema *sema, const Name *name)
{
    const Symbol *symbol = find_symbol(sema, name);
    return symbol && symbol->kind == SYMBOL_TYPE ? symbol->type : TYPE_ERROR;
}

enum { MOST_NAMES_SEARCHED = 20000 };

static Suggestion nearest_name(Sema *sema, const Name *name)
{
    const NameTable *table = sema->compilation->names;
    Suggestion suggestion = suggestion_start(name->text);
    if ((size_t)table->names.count * sema->diagnostics->error_count > MOST_NAMES_SEARCHED)
        return suggestion;
    for (uint32_t i = 0; i < table->names.count; i++) {
        const Name *other = table->names.items[i];
        const Word *word = name_map_get(&sema->words, other);
        if (word && ((word->symbol && !is_poisoned(word->symbol)) || word->builtins))
            suggestion_consider(&suggestion, other->text);
    }
    return suggestion;
}

void report_undeclared(Sema *sema, Identifier id, DiagnosticId diagnostic)
{
    if (report_inactive_keyword(sema, id))
        return;
    REPORT(sema, id.location, (int)diagnostic, id.name->text);
    explain_unknown_name(sema, id.name, diagnostic, nearest_name(sema, id.name));
    if (diagnostic == DIAG_undeclared_name) {
        bind(sema, id, SYMBOL_VARIABLE, sema->depth)->variable =
            variable_new(sema->compilation, id.name, TYPE_ERROR, id.location);
    }
}

void sema_unknown_type(Sema *sema, Identifier id)
{
    report_undeclared(sema, id, DIAG_unknown_type);
}
