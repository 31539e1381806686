/* The lists of OpenGL's program interface queries, as glslang fills them. */
#ifndef GLSPV_REFLECT_INVENTORY_H
#define GLSPV_REFLECT_INVENTORY_H

#include "reflect/reflect.h"
#include "reflect/uses.h"

/* In the order of `glspv_active_kind`. */
typedef enum ListKind {
    LIST_UNIFORMS,
    LIST_UNIFORM_BLOCKS,
    LIST_BUFFER_VARIABLES,
    LIST_BUFFER_BLOCKS,
    LIST_INPUTS,
    LIST_OUTPUTS,
    LIST_COUNT
} ListKind;

enum { NOT_APPLICABLE = -1 };

typedef glspv_active_resource Entry;

/* In the order of first use. */
typedef struct EntryList {
    VECTOR(Entry *) entries;
    NameMap by_name;
} EntryList;

/* A block variable whose own entries are made. */
typedef struct ListedBlock {
    StageMask stages; /* that have used it */
    int64_t index;    /* of its first entry */
} ListedBlock;

/* What has been worked out about a struct or block, which any number of uses may need. */
typedef struct StructFacts {
    uint64_t *offsets[PACKING_SCALAR + 1][2]; /* of the members; by packing and whether row-major */
    uint64_t leaf_count;
} StructFacts;

typedef struct Inventory {
    Arena *arena;
    const TypeTable *types;
    const ReportOptions *options;
    const Unit *unit; /* the stage being added */
    NameTable names;
    Text path;           /* the name of the part being visited */
    uint64_t step_count; /* of all extensions of `path` */
    EntryList lists[LIST_COUNT];
    ListedBlock *blocks;               /* by Variable.index */
    StructFacts **structs;             /* by `type_index` */
    const uint32_t *anonymous_numbers; /* in this stage, by Variable.index; made when needed */
    uint32_t variable_count;
} Inventory;

/* Each loop over parts ends once this holds. Many uses may visit the same part. */
static inline bool inventory_is_exhausted(const Inventory *inventory)
{
    enum { VISITS_PER_PART = 32 };
    return inventory->names.names.count > MAX_REFLECTED_PARTS ||
           inventory->step_count > (uint64_t)MAX_REFLECTED_PARTS * VISITS_PER_PART;
}

/* The entry that `path` names. A new one starts as a copy of `initial`. */
Entry *inventory_entry(Inventory *inventory, ListKind kind, const Entry *initial);

/* These extend `path`. The caller undoes that by restoring its length. */
void inventory_enter_member(Inventory *inventory, const Member *member);
void inventory_enter_element(Inventory *inventory, uint32_t index);

/* Starts `path` at a variable. A block goes by its block name, or by none without an instance. */
void inventory_enter_variable(Inventory *inventory, const Variable *variable);

/* Whether a type is one entry: not a struct, and at most an array of one dimension. */
bool inventory_is_leaf(const Inventory *inventory, TypeId type);

/* How many elements get entries; an array of unknown length has one. */
uint32_t inventory_listed_length(const Inventory *inventory, TypeId array);

static inline StageMask inventory_stage(const Inventory *inventory)
{
    return (StageMask)(1U << inventory->unit->dialect.stage);
}

static inline int64_t inventory_binding(const Variable *variable)
{
    const Layout *layout = &variable->qualifiers.layout;
    return layout_has(layout, LAYOUT_BINDING) ? (int64_t)layout->values[LAYOUT_BINDING]
                                              : NOT_APPLICABLE;
}

static inline int64_t inventory_location(const Qualifiers *qualifiers)
{
    const Layout *layout = &qualifiers->layout;
    return layout_has(layout, LAYOUT_LOCATION) ? (int64_t)layout->values[LAYOUT_LOCATION]
                                               : NOT_APPLICABLE;
}

/* inventory_resources.c */
void inventory_add_resource_use(Inventory *inventory, Use use);
void inventory_add_unused_block(Inventory *inventory, const Variable *variable);

/* inventory_io.c */
void inventory_add_input_or_output(Inventory *inventory, const Variable *variable);

/* gl_types.c */

/* OpenGL's enumerant for a type or an array's elements, such as GL_FLOAT_VEC4; 0 if it has none. */
uint32_t gl_type_of(const TypeTable *types, TypeId type);

#endif
