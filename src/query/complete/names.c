/* The names in scope, declared or built in. */
#include "builtins/function_rows.h"
#include "query/complete/completer.h"

/* Sema binds a name that it could not find, so as to report it once. */
static bool is_stand_in(const Symbol *symbol)
{
    return symbol->kind == SYMBOL_VARIABLE && symbol->variable->type == TYPE_ERROR &&
           !symbol->variable->is_declared;
}

static void offer_variable(Completer *completer, Sema *sema, const char *name, const Symbol *symbol,
                           uint32_t distance)
{
    const Variable *variable = symbol->variable;
    TypeId type = symbol->kind == SYMBOL_MEMBER
                      ? type_struct_info(sema->types, variable->type)->members[symbol->member].type
                      : variable->type;
    bool is_constant = variable->qualifiers.storage == STORAGE_CONST;
    offer(completer, name, is_constant ? GLSPV_CANDIDATE_CONSTANT : GLSPV_CANDIDATE_VARIABLE,
          type == TYPE_ERROR ? NULL : spell(sema, type), distance);
}

static void offer_symbol(Completer *completer, Sema *sema, const Word *word, const Symbol *symbol,
                         unsigned sorts)
{
    const Name *name = symbol->id.name;
    uint32_t distance = sema->depth - symbol->depth;
    if ((symbol->kind == SYMBOL_VARIABLE || symbol->kind == SYMBOL_MEMBER) &&
        (sorts & SORT_VARIABLES)) {
        offer_variable(completer, sema, name->text, symbol, distance);
    } else if (symbol->kind == SYMBOL_TYPE && (sorts & SORT_TYPES)) {
        offer(completer, name->text, GLSPV_CANDIDATE_TYPE,
              type_is_struct(symbol->type) ? "struct" : "buffer reference", distance);
    } else if (symbol->kind == SYMBOL_FUNCTION && (sorts & SORT_FUNCTIONS) &&
               !name_is(name, "main") && !name_is(name, SPOT_PLACEHOLDER)) {
        const Function *first = word->functions->first_overload;
        offer(completer, name->text, GLSPV_CANDIDATE_FUNCTION,
              signature_of_function(sema->arena, sema->types, first)->text, distance);
    }
}

void offer_declared_names(Completer *completer, Sema *sema, unsigned sorts)
{
    const NameTable *names = completer->compilation->names;
    for (uint32_t i = 0; i < names->names.count; i++) {
        const Word *word = name_map_get(&sema->words, names->names.items[i]);
        const Symbol *symbol = word ? word->symbol : NULL;
        while (symbol && is_stand_in(symbol))
            symbol = symbol->shadowed;
        if (symbol && symbol->depth != BUILTIN_DEPTH)
            offer_symbol(completer, sema, word, symbol, sorts);
    }
}

void offer_builtin_variables(Completer *completer, Sema *sema)
{
    Language language = language_of(sema);
    const char *text = NULL;
    for (uint32_t i = 0; (text = builtin_variable_name(i)); i++) {
        const Name *name = intern(completer, text);
        const Symbol *symbol =
            builtin_variable_is_available(&language, name) ? find_symbol(sema, name) : NULL;
        bool is_limit = strncmp(text, "gl_Max", strlen("gl_Max")) == 0 ||
                        strncmp(text, "gl_Min", strlen("gl_Min")) == 0;
        if (symbol && (symbol->kind == SYMBOL_VARIABLE || symbol->kind == SYMBOL_MEMBER))
            offer_variable(completer, sema, text, symbol,
                           is_limit ? DISTANCE_RARE : DISTANCE_BUILT_IN);
    }
    for (uint32_t i = 0; (text = builtin_alias_name(i)); i++) {
        const Symbol *symbol = find_symbol(sema, intern(completer, text));
        if (symbol && builtin_variable_is_available(&language, symbol->id.name))
            offer_variable(completer, sema, text, symbol, DISTANCE_BUILT_IN);
    }
}

void offer_builtin_blocks(Completer *completer, Sema *sema, Storage storage)
{
    const char *text = NULL;
    for (uint32_t i = 0; (text = builtin_variable_name(i)); i++) {
        if (builtin_make_block(completer->compilation, sema->dialect, intern(completer, text),
                               storage))
            offer(completer, text, GLSPV_CANDIDATE_TYPE, "block", DISTANCE_BUILT_IN);
    }
}

void offer_builtin_structs(Completer *completer, Sema *sema)
{
    const char *text = NULL;
    for (uint32_t i = 0; (text = builtin_variable_name(i)); i++) {
        if (builtin_make_struct(completer->compilation, sema->dialect, intern(completer, text)) !=
            TYPE_ERROR)
            offer(completer, text, GLSPV_CANDIDATE_TYPE, "struct", DISTANCE_RARE);
    }
}

void offer_builtin_functions(Completer *completer, Sema *sema)
{
    Language language = language_of(sema);
    for (uint32_t i = 0; function_family(i); i++) {
        const char *summary = builtin_summary(&language, i);
        if (summary)
            offer(completer, table_string(function_family(i)->name), GLSPV_CANDIDATE_FUNCTION,
                  summary, DISTANCE_BUILT_IN);
    }
}
