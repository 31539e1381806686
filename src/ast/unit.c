#include "ast/unit.h"

Variable *variable_new(Compilation *compilation, const Name *name, TypeId type, Location location)
{
    Variable *variable = ARENA_NEW(compilation->arena, Variable);
    variable->name = name;
    variable->type = type;
    variable->location = location;
    variable->index = compilation->variable_count++;
    return variable;
}

bool qualifiers_are_arrayed_io(const Qualifiers *qualifiers, Stage stage)
{
    bool is_input = qualifiers->storage == STORAGE_IN;
    bool is_output = qualifiers->storage == STORAGE_OUT;
    bool is_patch = qualifiers_have(qualifiers, QUALIFIER_PATCH);
    switch (stage) {
    case STAGE_GEOMETRY: return is_input;
    case STAGE_TESS_CONTROL: return (is_input || is_output) && !is_patch;
    case STAGE_TESS_EVALUATION: return is_input && !is_patch;
    case STAGE_FRAGMENT: return is_input && qualifiers_have(qualifiers, QUALIFIERS_PER_VERTEX);
    case STAGE_MESH: return is_output && !qualifiers_have(qualifiers, QUALIFIER_PER_TASK);
    default: return false;
    }
}
