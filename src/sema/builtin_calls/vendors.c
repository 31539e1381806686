/* Rules for debugging messages, texture footprints and QCOM gathers. */
#include "builtins/texture_form.h"
#include "sema/builtin_calls/internal.h"

void check_message(Sema *sema, const Expr *call)
{
    for (uint32_t i = 0; i < call->argument_count; i++) {
        const Expr *argument = call->arguments[i];
        if (i == 0 && argument->kind != EXPR_STRING)
            reject_argument(sema, call, i, "its format must be a string literal");
        else if (i > 0 &&
                 (argument->type == TYPE_VOID || argument->type == TYPE_FUNCTION ||
                  contains(sema, argument->type, CONTAINS_OPAQUE | CONTAINS_UNSIZED_ARRAY)))
            reject_argument(sema, call, i, "it can only print values");
    }
}

void check_footprint(Sema *sema, const Expr *call)
{
    uint32_t index = 0;
    while (call->builtin->signature.parameters[index].direction != DIRECTION_OUT)
        index++;
    TypeId type = call->arguments[index]->type;
    const Name *name = type_is_struct(type) ? type_struct_info(sema->types, type)->name : NULL;
    bool is_3d = image_dim(call->arguments[0]->type) == DIM_3D;
    if (!name ||
        strcmp(name->text, is_3d ? "gl_TextureFootprint3DNV" : "gl_TextureFootprint2DNV") != 0)
        reject_argument(sema, call, index,
                        is_3d ? "its footprint must be a gl_TextureFootprint3DNV"
                              : "its footprint must be a gl_TextureFootprint2DNV");
}

/* Unlike a core gather, it takes any offset in any version. */
void check_pattern_gather(Sema *sema, const Expr *call)
{
    uint32_t index = texture_part(call->builtin, PART_COMPONENT);
    const Expr *component = call->arguments[index];
    if (index && (!expr_is_constant(component) ||
                  (expr_is_folded(component) && component->constant.values[0].u > 3)))
        reject_argument(sema, call, index, "its component must be the constant 0, 1, 2 or 3");
}
