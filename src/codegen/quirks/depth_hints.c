/* The reference declares a texture as a depth image if its first use is with a `samplerShadow`. */
#include "ast/walk.h"
#include "codegen/core/core.h"

/* By Variable.index. */
static const bool *find_passed_variables(Codegen *gen)
{
    bool *is_passed = ARENA_ARRAY(gen->arena, bool, gen->compilation->variable_count);
    Walk walk = {.arena = gen->arena};
    walk_add_unit(&walk, gen->unit);
    for (const Expr *expr; (expr = walk_next_anywhere(&walk));) {
        for (uint32_t i = 0; expr->kind == EXPR_CALL && i < expr->argument_count; i++) {
            if (expr->arguments[i]->kind == EXPR_VARIABLE)
                is_passed[expr->arguments[i]->variable->index] = true;
        }
    }
    return is_passed;
}

void declare_depth_texture(Codegen *gen, const Expr *constructor)
{
    const Expr *texture = constructor->arguments[0];
    if (texture->kind != EXPR_VARIABLE || gen->variables[texture->variable->index] ||
        !image_has(constructor->arguments[1]->type, IMAGE_SHADOW))
        return;
    if (!gen->passed_variables)
        gen->passed_variables = find_passed_variables(gen);
    /* The hint is part of the type, which would no longer be that of a parameter. */
    if (gen->passed_variables[texture->variable->index])
        return;
    Variable *hinted = arena_copy(gen->arena, texture->variable, sizeof *hinted);
    hinted->type |= IMAGE_SHADOW;
    variable_id(gen, hinted);
}
