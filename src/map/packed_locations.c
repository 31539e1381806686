/* Locations as glslang's GLSL mapper gives them: a name has the same ones in all stages, and
 * takes the first gap that is free in all of them. */
#include "interface/location_map.h"
#include "map/internal.h"
#include "types/layout.h"

/* Declarations that share one range of locations. */
typedef struct Packer {
    const Mapper *mapper;
    Spans taken;
    NameMap placed; /* the first `Declaration` of each name that has locations */
} Packer;

/* Uniforms here take as many locations as inputs of their types would. */
static uint32_t location_count(const Compilation *compilation, Declaration declaration)
{
    const Variable *variable = declaration.variable;
    return variable_is_resource(variable)
               ? layout_location_count(compilation->types, variable->type, false)
               : global_location_count(compilation, &declaration.unit->dialect, variable);
}

static void take_locations(Packer *packer, Declaration *declaration)
{
    Compilation *compilation = packer->mapper->compilation;
    const Variable *variable = declaration->variable;
    Stage stage = declaration->unit->dialect.stage;
    Claimant part;
    for (uint32_t i = 0; global_find_claimant(compilation, stage, variable, i, &part); i++) {
        uint64_t first = part.qualifiers->layout.values[LAYOUT_LOCATION];
        uint32_t count = part.qualifiers == &variable->qualifiers
                             ? location_count(compilation, *declaration)
                             : layout_location_count(compilation->types, part.type, false);
        spans_cover(compilation->arena, &packer->taken,
                    (Span){.first = first, .end = first + count});
    }
    const Name *name = global_name(compilation, variable);
    if (!name_map_get(&packer->placed, name))
        name_map_set(compilation->arena, &packer->placed, name, declaration);
}

static void pack(const Mapper *mapper, Declarations declarations)
{
    const Compilation *compilation = mapper->compilation;
    Packer packer = {.mapper = mapper};
    Declaration *end = declarations.items + declarations.count;
    for (Declaration *own = declarations.items; own < end; own++) {
        if (global_has_locations(compilation, own->variable))
            take_locations(&packer, own);
    }
    for (Declaration *own = declarations.items; own < end; own++) {
        Variable *variable = own->variable;
        if (!(variable_is_resource(variable) ? mapper_uniform_lacks_location(mapper, variable)
                                             : mapper_io_lacks_location(mapper, variable)))
            continue;
        const Declaration *leader =
            name_map_get(&packer.placed, global_name(compilation, variable));
        if (leader && mapper_are_partners(mapper, *own, *leader)) {
            mapper_copy_locations(mapper, variable, leader->variable);
            continue;
        }
        uint64_t first = spans_first_gap(&packer.taken, 0, 0, location_count(compilation, *own));
        layout_set(&variable->qualifiers.layout, LAYOUT_LOCATION, (uint32_t)first);
        take_locations(&packer, own);
    }
}

/* Those that are used come first. */
void mapper_pack_uniforms(Mapper *mapper, Declarations resources)
{
    Declarations ordered = {0};
    for (int pass = 0; pass < 2; pass++) {
        for (uint32_t i = 0; i < resources.count; i++) {
            if (mapper_is_live(mapper, resources.items[i]) == (pass == 0))
                VECTOR_PUSH(mapper->compilation->arena, &ordered, resources.items[i]);
        }
    }
    if (ordered.count > 0)
        pack(mapper, ordered);
}

static void add_side(Arena *arena, Declarations *declarations, const Unit *unit, Storage storage)
{
    for (uint32_t i = 0; unit && i < unit->globals.count; i++) {
        if (unit->globals.items[i]->qualifiers.storage == storage)
            VECTOR_PUSH(arena, declarations, (Declaration){unit->globals.items[i], unit});
    }
}

void mapper_pack_junction(Mapper *mapper, Junction junction)
{
    Declarations declarations = {0};
    add_side(mapper->compilation->arena, &declarations, junction.producer, STORAGE_OUT);
    add_side(mapper->compilation->arena, &declarations, junction.consumer, STORAGE_IN);
    if (declarations.count > 0)
        pack(mapper, declarations);
}
