/* The images that QCOM's image processing reads as weights or matches blocks in. Each role has a
 * descriptor type of its own, which only the calls show. */
#include "ast/walk.h"
#include "builtins/builtins.h"
#include "reflect/describer.h"

/* One of the variables that calls pass to a parameter. */
typedef struct Source {
    const Variable *variable;
    const struct Source *next;
} Source;

typedef struct RoleSearch {
    Arena *arena;
    glspv_descriptor_type *roles; /* by Variable.index */
    const Source **sources;       /* likewise */
    VECTOR(const Variable *) pending;
} RoleSearch;

/* The variable that an image, or the image of a constructed sampler, comes from; or NULL. */
static const Variable *origin_of(const Expr *image)
{
    while (image && image->kind != EXPR_VARIABLE) {
        switch (image->kind) {
        case EXPR_CONSTRUCT: image = image->argument_count ? image->arguments[0] : NULL; break;
        case EXPR_UNARY: image = image->operand; break;
        case EXPR_COMMA: image = image->right; break;
        default: image = expr_access_base(image); break;
        }
    }
    return image ? image->variable : NULL;
}

static void give_role(RoleSearch *search, const Variable *variable, glspv_descriptor_type role)
{
    if (!variable || search->roles[variable->index] != GLSPV_DESCRIPTOR_SAMPLED_IMAGE)
        return;
    search->roles[variable->index] = role;
    VECTOR_PUSH(search->arena, &search->pending, variable);
}

static void visit_builtin(RoleSearch *search, const Expr *call)
{
    LoweringHook hook = call->builtin->function->lowering.hook;
    if (hook == LOWER_weighted_sample)
        give_role(search, origin_of(call->arguments[2]), GLSPV_DESCRIPTOR_SAMPLE_WEIGHT_IMAGE);
    for (unsigned i = 0; hook == LOWER_block_match && i <= 2; i += 2)
        give_role(search, origin_of(call->arguments[i]), GLSPV_DESCRIPTOR_BLOCK_MATCH_IMAGE);
}

static void visit_call(RoleSearch *search, const Expr *call)
{
    for (uint32_t i = 0; i < call->function->signature.parameter_count; i++) {
        const Source **sources = &search->sources[call->function->parameters[i]->index];
        Source source = {origin_of(call->arguments[i]), *sources};
        if (source.variable)
            *sources = arena_copy(search->arena, &source, sizeof source);
    }
}

const glspv_descriptor_type *find_image_roles(Arena *arena, const Compilation *compilation,
                                              const Unit *unit)
{
    if (!unit->extensions.requested[GL_QCOM_image_processing] &&
        !unit->extensions.requested[GL_QCOM_image_processing2])
        return NULL;
    uint32_t count = compilation->variable_count;
    RoleSearch search = {.arena = arena,
                         .roles = ARENA_ARRAY(arena, glspv_descriptor_type, count),
                         .sources = ARENA_ARRAY(arena, const Source *, count)};
    for (uint32_t i = 0; i < count; i++)
        search.roles[i] = GLSPV_DESCRIPTOR_SAMPLED_IMAGE;
    Walk walk = {.arena = arena};
    walk_add_unit(&walk, unit);
    for (const Expr *expr; (expr = walk_next_anywhere(&walk));) {
        if (expr->kind == EXPR_BUILTIN)
            visit_builtin(&search, expr);
        else if (expr->kind == EXPR_CALL)
            visit_call(&search, expr);
    }
    while (search.pending.count > 0) {
        uint32_t index = VECTOR_POP(&search.pending)->index;
        for (const Source *source = search.sources[index]; source; source = source->next)
            give_role(&search, source->variable, search.roles[index]);
    }
    return search.roles;
}
