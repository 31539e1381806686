/* Copies the descriptions that calls and variables point at. The rest is constant tables. */
#include "builtins/builtins.h"

static void copy_requirements(Arena *arena, Requirements *requirements)
{
    if (requirements->count)
        requirements->items =
            arena_copy(arena, requirements->items, requirements->count * sizeof(Requirement));
}

static void *copy_overload(Cloner *cloner, Arena *arena, const BuiltinOverload *original)
{
    BuiltinOverload *overload = arena_copy(arena, original, sizeof *original);
    clone_signature(cloner, &overload->signature);
    BuiltinFunction *function = arena_copy(arena, original->function, sizeof *function);
    copy_requirements(arena, &function->lowering.requirements);
    overload->function = function;
    return overload;
}

static void *copy_variable(Arena *arena, const BuiltinVariable *original)
{
    BuiltinVariable *variable = arena_copy(arena, original, sizeof *original);
    copy_requirements(arena, &variable->requirements);
    return variable;
}

BuiltinCloners builtin_cloners(void)
{
    return (BuiltinCloners){copy_overload, copy_variable};
}
