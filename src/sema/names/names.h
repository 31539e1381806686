/* What a word means at this point of the unit: a keyword, a declaration in scope or a built-in. */
#ifndef GLSPV_SEMA_NAMES_NAMES_H
#define GLSPV_SEMA_NAMES_NAMES_H

#include "sema/state.h"

typedef enum SymbolKind {
    SYMBOL_VARIABLE,
    SYMBOL_MEMBER, /* of the anonymous block `variable` */
    SYMBOL_TYPE,
    SYMBOL_FUNCTION,
    SYMBOL_BLOCK_NAME /* names nothing, but cannot be declared again */
} SymbolKind;

typedef struct Symbol {
    SymbolKind kind;
    uint32_t depth; /* of its scope */
    Identifier id;
    struct Symbol *shadowed;
    Variable *variable;
    union {
        uint32_t member;
        TypeId type;
        uint32_t storages; /* a bit for each that has a block of this name */
    };
} Symbol;

/* All that is known about one name. */
typedef struct Word {
    Keyword keyword; /* in any version or extension; ROLE_IDENTIFIER if in none */
    bool builtins_are_known;
    bool is_doubted;
    Symbol *symbol;
    Function *functions;
    const BuiltinFamily *builtins;
} Word;

/* words.c */

NOT_INLINED Word *add_word(Sema *sema, const Name *name);

static inline Word *word_of(Sema *sema, const Name *name)
{
    Word *word = name_map_get(&sema->words, name);
    return word ? word : add_word(sema, name);
}

Feature feature_of_scalar(ScalarKind scalar);
Feature feature_of_image(const Dialect *dialect, TypeId type);

/* scopes.c */

static inline bool is_reserved_prefix(const Name *name)
{
    return name->text[0] == 'g' && name->text[1] == 'l' && name->text[2] == '_';
}

/* Reports a second declaration in one scope, and hides the first. */
Symbol *declare_symbol(Sema *sema, Identifier id, SymbolKind kind);

void check_name_is_unreserved(Sema *sema, Identifier id);

/* Adds to what the module declares even if no code that is kept uses it. */
void list_global(Sema *sema, Variable *variable);

/* builtins.c */

NOT_INLINED Symbol *find_unbound_symbol(Sema *sema, const Name *name);

/* Brings a built-in variable into scope on first mention. NULL if nothing has the name. */
static inline Symbol *find_symbol(Sema *sema, const Name *name)
{
    const Word *word = name_map_get(&sema->words, name);
    return word && word->symbol ? word->symbol : find_unbound_symbol(sema, name);
}

/* Makes the variable, or an anonymous block's members, visible outside all the shader's scopes. */
void bind_builtin(Sema *sema, Variable *variable);

/* The second names that built-in variables have in some dialects, then NULL. */
const char *builtin_alias_name(uint32_t index);

const BuiltinFamily *builtins_named(Sema *sema, const Name *name);
void check_builtin_array_size(Sema *sema, Location location, const Qualifiers *qualifiers,
                              int64_t size);

/* unknown_names.c */

/* Reports an unknown name, with a near one if there is any, and silences its later uses. */
void report_undeclared(Sema *sema, Identifier id, DiagnosticId diagnostic);

/* successors.c */

/* Notes what this dialect has in place of a name from another, if it knows of one. With the name's
 * location, a successor that can stand there is the fix. */
bool suggest_successor(Sema *sema, const char *name, Location location);

/* meanings.c; these are for a unit that has an index */

RARELY_CALLED void note_field(Sema *sema, Identifier field, TypeId owner);

/* `signature` is NULL if the call is wrong. */
RARELY_CALLED void note_call(Sema *sema, Identifier callee, const Signature *signature,
                             bool is_builtin, uint32_t argument_count);

/* The definition of a struct or a block, whose name may be NULL. */
RARELY_CALLED void note_members(Sema *sema, Identifier id, TypeId type, Members members);
RARELY_CALLED void note_function(Sema *sema, const Prototype *prototype, const Function *function,
                                 Naming naming);

/* doubts.c */

/* Whether an earlier syntax error accounts for this name being unknown. */
bool is_excused(Sema *sema, const Name *name);

#endif
