/* What sema knows while it reads a unit, and the short questions that every rule asks of it. */
#ifndef GLSPV_SEMA_STATE_H
#define GLSPV_SEMA_STATE_H

#include "builtins/builtins.h"
#include "sema/sema.h"
#include "types/spelling.h"

enum { BUILTIN_DEPTH = 0, GLOBAL_DEPTH = 1 };

typedef enum InterlockState { BEFORE_INTERLOCK, IN_INTERLOCK, AFTER_INTERLOCK } InterlockState;

/* Each group of fields is kept by the folder that it names, which also defines its types. */
struct Sema {
    Compilation *compilation;
    Arena *arena;
    TypeTable *types;
    Diagnostics *diagnostics; /* the compilation's, or `muted` */
    Diagnostics muted;
    Index *index; /* NULL but in an analysis */
    Unit *unit;
    const Dialect *dialect;
    SemaOptions options;
    LocatedGlobals located;
    uint8_t *feature_standings; /* what is known of each since the last #extension */

    /* advice */
    bool is_ruled_out; /* by a constant condition around the code being read */
    bool is_in_loop_test;

    /* qualifiers */
    bool obeys_precision;
    VECTOR(struct DefaultPrecision) default_precisions; /* innermost last */

    /* io */
    VECTOR(Variable *) arrayed_io; /* sized by the stage's layout, once that is declared */

    /* names */
    NameMap words;
    VECTOR(struct Symbol *) symbols; /* of the open scopes, innermost last */
    struct Symbol *spare_symbols;    /* of closed scopes, linked by `shadowed` */
    uint32_t depth;
    Location nameless_interface, nameless_parameter; /* legal, until a name is found lacking */
    bool has_lost_name; /* a declaration lacks its name, which the next unknown one may be */

    /* constants */
    VECTOR(struct DerivedConstant) derived_constants; /* by Variable.index */

    /* types */
    VECTOR(const Expr *) size_constants; /* one node for each that sizes arrays */
    HashIndex size_constant_index;

    /* builtin_calls */
    InterlockState interlock;

    /* calls */
    VECTOR(Function *) overloads;
    HashIndex overload_index;
    struct OverloadFamilies *overload_families;
    VECTOR(struct Resolution) resolutions;
    HashIndex resolution_index;

    /* extensions */
    HashIndex spirv_types; /* its entries are the types */

    /* layout */
    Layout uniform_defaults, buffer_defaults, shared_defaults, output_defaults;
    Location mode_locations[MODE_COUNT];
    VECTOR(struct CounterBinding) counters;
    VECTOR(const Variable *) identified_constants;
    HashIndex constant_ids;

    /* decl */
    Function *function; /* whose body is being read */
    uint32_t member_list_depth;
    TypeId open_reference; /* the block of the buffer reference being declared */

    /* stmt */
    bool has_returned;
    uint32_t loop_depth, control_depth;
    VECTOR(struct OpenSwitch) switches;
};

#define REPORT(sema, location, ...) diag_report((sema)->diagnostics, location, __VA_ARGS__)

static inline const char *spell(const Sema *sema, TypeId type)
{
    return type_spelling(sema->types, type);
}

static inline bool contains(const Sema *sema, TypeId type, uint32_t contents)
{
    return (type_contents(sema->types, type) & contents) != 0;
}

/* By version or by extension, whatever the stage. */
bool has_feature(const Sema *sema, Feature feature);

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

static inline bool at_global_scope(const Sema *sema)
{
    return sema->depth == GLOBAL_DEPTH;
}

static inline void note_memory_model_cause(Sema *sema, Location location)
{
    if (sema->unit->memory_model_cause == NO_LOCATION)
        sema->unit->memory_model_cause = location;
}

#endif
