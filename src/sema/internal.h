/* What the files of sema share. Each section names the file that implements it. */
#ifndef GLSPV_SEMA_INTERNAL_H
#define GLSPV_SEMA_INTERNAL_H

#include "base/suggestion.h"
#include "builtins/builtins.h"
#include "sema/sema.h"
#include "types/spelling.h"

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

enum { BUILTIN_DEPTH = 0, GLOBAL_DEPTH = 1 };

/* All that is known about one name. */
typedef struct Word {
    Keyword keyword; /* in any version or extension; ROLE_IDENTIFIER if in none */
    bool builtins_are_known;
    Symbol *symbol;
    Function *functions;
    const BuiltinFamily *builtins;
} Word;

typedef struct DefaultPrecision {
    TypeId type;
    Precision precision;
    uint32_t depth;
} DefaultPrecision;

typedef struct OpenSwitch {
    Stmt *stmt;
    uint32_t control_depth, scope_depth;
    const Stmt *default_label;
    VECTOR(const Stmt *) labels;
    HashIndex label_index;
} OpenSwitch;

typedef struct CounterBinding {
    uint32_t binding, next_offset;
} CounterBinding;

typedef enum InterlockState { BEFORE_INTERLOCK, IN_INTERLOCK, AFTER_INTERLOCK } InterlockState;

typedef struct Callee {
    const Signature *signature; /* NULL once an error has been reported */
    bool is_builtin;
} Callee;

/* What a call means. It holds until the name gets another overload. */
typedef struct Resolution {
    const Name *name;
    const Function *newest_overload;
    const TypeId *types;
    uint32_t argument_count;
    Callee callee;
} Resolution;

/* A named constant that is made of specialization constants. */
typedef struct DerivedConstant {
    uint32_t depth; /* of the operations between it and them */
    const Scalar *default_value;
} DerivedConstant;

struct Sema {
    Compilation *compilation;
    Arena *arena;
    TypeTable *types;
    Diagnostics *diagnostics; /* the compilation's, or `muted` */
    Diagnostics muted;
    Unit *unit;
    const Dialect *dialect;
    SemaOptions options;

    NameMap words;
    VECTOR(Symbol *) symbols; /* of the open scopes, innermost last */
    Symbol *spare_symbols;    /* of closed scopes, linked by `shadowed` */
    uint32_t depth;

    bool obeys_precision;
    VECTOR(DefaultPrecision) default_precisions; /* innermost last */

    Function *function; /* whose body is being read */
    bool has_returned;
    InterlockState interlock;
    uint32_t loop_depth, control_depth;
    VECTOR(OpenSwitch) switches;
    uint32_t member_list_depth;
    TypeId open_reference; /* the block of the buffer reference being declared */

    Layout uniform_defaults, buffer_defaults, shared_defaults, output_defaults;
    Location mode_locations[MODE_COUNT];
    VECTOR(Variable *) arrayed_io; /* sized by the stage's layout, once that is declared */
    VECTOR(CounterBinding) counters;
    VECTOR(const Expr *) size_constants; /* one node for each that sizes arrays */
    HashIndex size_constant_index;
    VECTOR(Function *) overloads;
    HashIndex overload_index;
    struct OverloadFamilies *overload_families;
    VECTOR(Resolution) resolutions;
    HashIndex resolution_index;
    VECTOR(const Variable *) identified_constants;
    HashIndex constant_ids;
    VECTOR(DerivedConstant) derived_constants; /* by Variable.index */
    HashIndex spirv_types;                     /* its entries are the types */
    LocatedGlobals located;
};

#define REPORT(sema, location, ...) diag_report((sema)->diagnostics, location, __VA_ARGS__)

static inline const char *spell(const Sema *sema, TypeId type)
{
    return type_spelling(sema->types, type);
}

static inline void note_memory_model_cause(Sema *sema, Location location)
{
    if (sema->unit->memory_model_cause == NO_LOCATION)
        sema->unit->memory_model_cause = location;
}

static inline bool has_feature(const Sema *sema, Feature feature)
{
    return feature_available(feature, sema->dialect, &sema->unit->extensions);
}

static inline bool has_extension(const Sema *sema, Extension extension)
{
    return extension_enabled(&sema->unit->extensions, extension);
}

static inline bool is_es(const Sema *sema)
{
    return dialect_is_es(sema->dialect);
}

static inline bool in_stage(const Sema *sema, unsigned stages)
{
    return dialect_in(sema->dialect, stages);
}

static inline int32_t limit(const Sema *sema, Limit which)
{
    return sema->compilation->limits->values[which];
}

static inline bool contains(const Sema *sema, TypeId type, uint32_t contents)
{
    return (type_contents(sema->types, type) & contents) != 0;
}

/* sema.c */

/* Reports at `location`, underlines `culprit`, and returns an error expression. */
RARELY_CALLED Expr *fail_on(Sema *sema, const Expr *culprit, Location location, int id, ...);

/* availability.c */

/* Like `sema_require`, but a message quotes the word in place of describing its feature. */
bool require_word(Sema *sema, Identifier word, Feature feature);
bool require_permission(Sema *sema, Location location, const char *name,
                        const Permission *permission);
bool require_any_extension(Sema *sema, Location location, const char *name, ExtensionList list);
bool require_vulkan(Sema *sema, Location location, const char *what);
bool require_stage(Sema *sema, Location location, const char *what, unsigned stages);

/* words.c */

NOT_INLINED Word *add_word(Sema *sema, const Name *name);

static inline Word *word_of(Sema *sema, const Name *name)
{
    Word *word = name_map_get(&sema->words, name);
    return word ? word : add_word(sema, name);
}
Feature feature_of_scalar(ScalarKind scalar);

/* If the name is a keyword of another version or an extension, says so and returns true. */
bool report_inactive_keyword(Sema *sema, Identifier id);

/* scopes.c */

static inline bool is_reserved_prefix(const Name *name)
{
    return name->text[0] == 'g' && name->text[1] == 'l' && name->text[2] == '_';
}

static inline bool at_global_scope(const Sema *sema)
{
    return sema->depth == GLOBAL_DEPTH;
}

NOT_INLINED Symbol *find_unbound_symbol(Sema *sema, const Name *name);

/* Brings a built-in variable into scope on first mention. NULL if nothing has the name. */
static inline Symbol *find_symbol(Sema *sema, const Name *name)
{
    const Word *word = name_map_get(&sema->words, name);
    return word && word->symbol ? word->symbol : find_unbound_symbol(sema, name);
}

/* Reports a second declaration in one scope, and hides the first. */
Symbol *declare_symbol(Sema *sema, Identifier id, SymbolKind kind);
void check_name_is_unreserved(Sema *sema, Identifier id);

/* Makes the variable, or an anonymous block's members, visible outside all the shader's scopes. */
void bind_builtin(Sema *sema, Variable *variable);
const BuiltinFamily *builtins_named(Sema *sema, const Name *name);

/* Reports an unknown name, with a near one if there is any, and silences its later uses. */
void report_undeclared(Sema *sema, Identifier id, DiagnosticId diagnostic);

/* unknown_names.c */

/* Adds a note that helps with an unknown name. `declared` has seen the shader's own names. */
void explain_unknown_name(Sema *sema, const Name *name, DiagnosticId diagnostic,
                          Suggestion declared);

/* Notes what this dialect has in place of a name from another, if it knows of one. */
bool suggest_successor(Sema *sema, const char *name);

/* constants.c */

Expr *make_constant(Sema *sema, Location location, TypeId type, const Scalar *values);
Expr *make_integer(Sema *sema, Location location, ScalarKind kind, int64_t value);

/* The folded expression if all its operands are folded; otherwise the expression itself. */
Expr *fold_if_possible(Sema *sema, Expr *expr);

/* A copy of any operation but `?:`, with other operands. */
Expr *with_children(Sema *sema, const Expr *expr, Expr **children);

/* Folds what only has to be folded because a constant is required here. */
Expr *fold_where_required(Sema *sema, Expr *expr);

/* Reports anything but a folded integer scalar; `what` names its use. */
bool constant_integer(Sema *sema, Expr *expr, const char *what, int64_t *value);

/* specialization.c */

/* Marks a unary, binary or conversion node that the module can compute as a constant. */
void propagate_specialization(Expr *expr);

/* Whether GLSL counts it as a constant though only a function can compute it: it depends on an
 * element at a specialized index, or on a `?:` that must branch. */
bool is_computed_constant(const Sema *sema, const Expr *expr);

/* It counts as a constant, but no constant instruction branches, or takes an index that is not a
 * literal. */
bool needs_run_time(const Expr *expr);

/* Reports a specialized value of that kind; `what` names its use. */
bool check_module_constant(Sema *sema, const Expr *expr, const char *what);

/* Makes the constant stand for a specialized value, unless that passes a limit. */
void give_specialization(Sema *sema, Variable *constant, const Expr *value);

/* A specialized value as a variable, which a module computes only once. */
Expr *as_named_constant(Sema *sema, Expr *value);

/* What `length()` gives for an array of a specialized size. */
Expr *specialized_length(Sema *sema, const ArraySize *size);

/* nonuniform.c */

/* Marks an index that chooses among resources, if the extension makes it nonuniform. */
void settle_index_uniformity(const Sema *sema, const Expr *array, Expr *index);

/* default_values.c */

/* The value of a constant while nothing is specialized. NULL if it then has none, as after a
 * division by zero, or if only the device knows it. */
const Scalar *default_value(Sema *sema, const Expr *expr);

/* identifiers.c */

Expr *variable_expr(Sema *sema, Location location, Variable *variable);
Expr *member_expr(Sema *sema, Location location, Expr *base, uint32_t member);

/* Adds to what the module declares even if no code that is kept uses it. */
void list_global(Sema *sema, Variable *variable);

/* precision.c */

void init_default_precisions(Sema *sema);
void leave_default_precisions(Sema *sema);

/* The precision that a declaration ends up with. */
Precision declared_precision(Sema *sema, Location location, TypeId type, Precision written);

bool takes_precision(const Sema *sema, TypeId type);

/* Gives a precision to a subtree that has none. */
void propagate_precision(Sema *sema, Expr *expr, Precision precision);

/* Gives the node the highest precision of its operands, and those without one that too. */
void settle_precision(Sema *sema, Expr *expr);

/* The same, for an assignment or an operator but a shift whose type is known to take one. */
void settle_pair_precision(Sema *sema, Expr *expr);

void settle_builtin_precision(Sema *sema, Expr *call);

/* conversions.c */

bool scalar_converts_implicitly(const Sema *sema, ScalarKind from, ScalarKind to);
bool converts_implicitly(const Sema *sema, TypeId from, TypeId to);

/* Whether converting to `better` ranks strictly above converting to `worse`. */
bool conversion_is_better(const Sema *sema, TypeId from, TypeId better, TypeId worse);

/* Keeps the shape. The conversion need not be an implicit one. */
Expr *convert_components(Sema *sema, Expr *expr, ScalarKind scalar);

/* NULL if the value does not convert. */
Expr *convert_implicitly(Sema *sema, Expr *expr, TypeId type);

/* Brings two numeric operands to one component type; false if there is none. */
bool convert_to_common_scalar(Sema *sema, Expr **left, Expr **right);

/* Reports arithmetic on a type that the enabled extensions only allow to be stored. */
void require_arithmetic(Sema *sema, Location location, TypeId type);
bool is_storage_only(const Sema *sema, ScalarKind scalar);

/* operators.c */

Expr *make_unary(Sema *sema, Location location, ExprKind kind, TypeId type, Expr *operand);
Expr *make_pair(Sema *sema, Location location, ExprKind kind, TypeId type, Expr *left, Expr *right);

/* The result of an operator on operands that are already converted, or TYPE_ERROR. */
TypeId binary_result_type(Operator op, TypeId left, TypeId right);

/* Reports what cannot be copied or compared as a whole. */
bool check_whole_value(Sema *sema, Location location, const Expr *expr, const char *operation);

/* The same, and refuses an array whose size is a specialization constant. */
bool check_fixed_whole_value(Sema *sema, Location location, const Expr *expr,
                             const char *operation);

/* assignments.c */

bool check_writable(Sema *sema, Location location, const Expr *target);

/* What glslang leaves out of that: `readonly` behind a reference, or for a cooperative store. */
void check_memory_writable(Sema *sema, Location location, const Expr *target);
bool check_readable(Sema *sema, const Expr *expr);

/* Converts and assigns, whatever the target's qualifiers. */
Expr *make_assignment(Sema *sema, Location location, Operator op, Expr *target, Expr *value);

/* references.c */

TypeId declare_reference_type(Sema *sema, const Qualifiers *qualifiers, Identifier id);
Expr *reference_binary(Sema *sema, Location location, Operator op, Expr *left, Expr *right);
Expr *construct_with_reference(Sema *sema, Location location, TypeId type, Expr *argument);

/* constructors.c */

Expr *make_construct(Sema *sema, Location location, TypeId type, Exprs arguments);

/* initializers.c */

/* The value of an initializer for a variable of this type, which may have unsized dimensions. */
Expr *initializer_value(Sema *sema, TypeId type, Precision precision,
                        const Initializer *initializer);

/* arrays.c */

/* The declarator's type, with unsized dimensions that no other declaration shares. */
TypeId declarator_type(Sema *sema, const WrittenType *type, const Declarator *declarator);

/* Fills the unsized dimensions of `type` from `model`, as far as that has them. */
TypeId adopt_array_sizes(Sema *sema, TypeId type, TypeId model);
bool require_sized(Sema *sema, Location location, TypeId type);
bool require_sized_elements(Sema *sema, Location location, TypeId type);

/* Gives an implicitly sized array the size of a redeclaration. */
void resize_array(Sema *sema, Identifier id, TypeId array, TypeId redeclared);
bool check_type_depth(Sema *sema, Location location, TypeId type);

/* overload_index.c */

/* The shader's own functions. `types` are those of the parameters. */
void add_overload(Sema *sema, Function *function, const TypeId *types);
Function *find_overload(Sema *sema, const Name *name, const TypeId *types, uint32_t count);
const Signature *find_overload_by_conversion(Sema *sema, const Name *name, const TypeId *types,
                                             uint32_t count, bool *is_ambiguous);

/* resolution.c */

Callee resolve_call(Sema *sema, Identifier id, Exprs arguments);

/* overloads.c */

bool signature_takes_exactly(const Sema *sema, const Signature *signature, const TypeId *types,
                             uint32_t count);
bool signature_takes(const Sema *sema, const Signature *signature, const TypeId *types,
                     uint32_t count);
bool parameter_takes(const Sema *sema, const Parameter *parameter, TypeId argument);

/* Whether a call that several overloads can take goes to the best, or is ambiguous. */
bool ranks_overloads(const Sema *sema);

/* The one candidate that the arguments convert to best, or NULL. */
const Signature *choose_overload(Sema *sema, Signatures candidates, const TypeId *types,
                                 uint32_t count, bool *is_ambiguous);
void report_no_overload(Sema *sema, Identifier callee, Signatures candidates, const TypeId *types,
                        uint32_t count, bool is_ambiguous);

/* The files *_checks.c: what a built-in's row names as `check`. */

#define DECLARE_CHECK(name) void check_##name(Sema *sema, const Expr *call);
CHECK_HOOKS(DECLARE_CHECK)
#undef DECLARE_CHECK

void check_memory_semantics(Sema *sema, const Expr *call, uint32_t scope_argument);

/* modes.c */

static inline bool has_local_size(const Modes *modes)
{
    return (modes->present >> MODE_LOCAL_SIZE_X) & 0x3FU;
}

/* redeclarations.c */

void check_builtin_array_size(Sema *sema, Location location, const Qualifiers *qualifiers,
                              int64_t size);

#endif
