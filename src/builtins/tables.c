/* Holds the generated rows that functions and variables share, and reads them. */
#include "builtins/tables.h"

#include "spirv/grammar/enums.h"

#include "builtins/generated/shared.inc"

const char *table_string(unsigned string)
{
    return string ? &strings[string / sizeof strings[0]][string % sizeof strings[0]] : NULL;
}

ExtensionList table_extensions(unsigned list)
{
    return list ? &extension_lists[list] : NULL;
}

/* The relaxed rules add their rows to Vulkan's. */
static unsigned clients_of(const Target *target)
{
    enum { RELAXED_VULKAN = 1 << (CLIENT_OPENGL + 1) };
    return 1U << target->client | (target->is_relaxed ? RELAXED_VULKAN : 0U);
}

static VersionRange versions_of(const Dialect *dialect, const Audience *row)
{
    return dialect_is_es(dialect)                      ? row->es
           : dialect->profile == PROFILE_COMPATIBILITY ? row->compatibility
                                                       : row->desktop;
}

Reach table_reach(const Dialect *dialect, unsigned audience)
{
    const Audience *row = &audiences[audience];
    VersionRange versions = versions_of(dialect, row);
    if (dialect->version > versions.last || !(row->clients & clients_of(&dialect->target)))
        return (Reach){0};
    return (Reach){versions.first, row->stages};
}

bool table_is_visible(const Dialect *dialect, unsigned audience)
{
    const Audience *row = &audiences[audience];
    VersionRange versions = versions_of(dialect, row);
    return dialect->version >= versions.first && dialect->version <= versions.last &&
           dialect_in(dialect, row->stages) && (row->clients & clients_of(&dialect->target));
}

Permission table_permission(const Dialect *dialect, unsigned permission)
{
    const PermissionRow *row = &permissions[permission];
    const GuardRow *guard = dialect_is_es(dialect) ? &row->es : &row->desktop;
    unsigned extensions = dialect_in(dialect, guard->stages) ? guard->extensions : 0;
    return (Permission){{row->es.core, row->desktop.core}, table_extensions(extensions)};
}

Permission table_specified_permission(const Dialect *dialect, unsigned permission)
{
    const PermissionRow *row = &permissions[permission];
    const GuardRow *guard = dialect_is_es(dialect) ? &row->es : &row->desktop;
    return (Permission){{row->es.core, row->desktop.core}, table_extensions(guard->extensions)};
}

Requirements table_requirements(Arena *arena, Span span)
{
    if (span.count == 0)
        return (Requirements){0};
    Requirement *items = ARENA_ARRAY(arena, Requirement, span.count);
    for (unsigned i = 0; i < span.count; i++) {
        const RequirementRow *row = &requirements[span.first + i];
        items[i] = (Requirement){
            .capability = row->capability,
            .extension = table_string(row->extension),
            .stages = row->stages,
            .from_spirv = SPIRV_1_0 | (uint32_t)row->from_minor << 8,
            .before_spirv = SPIRV_1_0 | (uint32_t)row->before_minor << 8,
            .on_use = row->on_use,
        };
    }
    return (Requirements){items, span.count};
}

const NamedRows *table_find(const NameSlot *slots, uint32_t slot_count, const NamedRows *entries,
                            const Name *name)
{
    const NamedRows *entry = name_row(name, slots, slot_count, entries, sizeof *entries);
    return entry && strcmp(name->text, table_string(entry->name)) == 0 ? entry : NULL;
}
