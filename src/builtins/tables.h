/* The rows that functions and variables share. Every table is generated from `definitions/` and
 * linked by small indices, since a pointer would cost a relocation at start-up. */
#ifndef GLSPV_BUILTINS_TABLES_H
#define GLSPV_BUILTINS_TABLES_H

#include "builtins/builtins.h"

typedef struct VersionRange {
    uint16_t first, last; /* both 0 for none */
} VersionRange;

/* The dialects that see a built-in. */
typedef struct Audience {
    VersionRange es, desktop, compatibility;
    StageMask stages;
    uint16_t clients; /* a bit for each Client */
} Audience;

/* The permission in one language. */
typedef struct GuardRow {
    uint16_t core;
    uint16_t extensions;
    StageMask stages; /* elsewhere glslang forgets to ask for an extension */
} GuardRow;

typedef struct PermissionRow {
    GuardRow es, desktop;
} PermissionRow;

typedef struct RequirementRow {
    uint32_t capability;
    uint16_t extension; /* a string */
    StageMask stages;
    uint8_t from_minor, before_minor; /* of SPIR-V 1 */
    bool on_use;
} RequirementRow;

/* Consecutive rows of some table. */
typedef struct Span {
    uint16_t first, count;
} Span;

/* The rows that have one name. */
typedef struct NamedRows {
    uint16_t name;
    Span rows;
} NamedRows;

/* NULL for 0. */
const char *table_string(unsigned string);
ExtensionList table_extensions(unsigned list);

/* Where a built-in is visible, among the dialect's own version and the later ones. */
typedef struct Reach {
    uint16_t first_version;
    StageMask stages; /* 0 if it is nowhere */
} Reach;

Reach table_reach(const Dialect *dialect, unsigned audience);

/* variables.c: of a variable or a block's member that the dialect sees; false if there is none. */
bool variable_find_reach(const Dialect *dialect, const Name *name, Reach *reach,
                         Permission *permission);

bool table_is_visible(const Dialect *dialect, unsigned audience);
Permission table_permission(const Dialect *dialect, unsigned permission);
Requirements table_requirements(Arena *arena, Span span);

/* With the extensions that glslang forgets to ask for in this stage. */
Permission table_specified_permission(const Dialect *dialect, unsigned permission);

/* Looks `name` up in an open hash table whose slots hold an index of `entries` plus one. */
const NamedRows *table_find(const NameSlot *slots, uint32_t slot_count, const NamedRows *entries,
                            const Name *name);

#endif
