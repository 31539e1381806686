/* Scopes. Each name leads to its innermost symbol, which leads to the one it hides. */
#include "sema/names/internal.h"
#include "sema/qualifiers/qualifiers.h"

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

Symbol *bind_symbol(Sema *sema, Identifier id, SymbolKind kind, uint32_t depth)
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
    return bind_symbol(sema, id, kind, sema->depth);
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

TypeId sema_named_type(Sema *sema, const Name *name)
{
    const Symbol *symbol = find_symbol(sema, name);
    return symbol && symbol->kind == SYMBOL_TYPE ? symbol->type : TYPE_ERROR;
}

void list_global(Sema *sema, Variable *variable)
{
    if (variable->is_listed)
        return;
    variable->is_listed = true;
    VECTOR_PUSH(sema->arena, &sema->unit->globals, variable);
}

bool sema_is_variable(Sema *sema, const Name *name)
{
    const Symbol *symbol = word_of(sema, name)->symbol;
    return symbol && !is_poisoned(symbol) &&
           (symbol->kind == SYMBOL_VARIABLE || symbol->kind == SYMBOL_MEMBER);
}
