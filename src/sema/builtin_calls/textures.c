/* Rules for the arguments of texture and image functions. */
#include "builtins/texture_form.h"
#include "sema/builtin_calls/internal.h"
#include "sema/nodes.h"

static bool takes_dynamic_offset(const Sema *sema, const Expr *call)
{
    return has_extension(sema, GL_EXT_texture_offset_non_const) ||
           (has_extension(sema, GL_NV_gpu_shader5) &&
            !texture_part(call->builtin, PART_GRADIENT_X));
}

static void check_offset(Sema *sema, const Expr *call, uint32_t index)
{
    const Expr *offset = call->arguments[index];
    bool is_gather = texture_operation(call->builtin) == TEXTURE_GATHER;
    if (!expr_is_constant(offset)) {
        if (is_gather)
            sema_require(sema, call->location, FEATURE_dynamic_gather_offset);
        else if (!takes_dynamic_offset(sema, call))
            reject_argument(sema, call, index, "its offset must be a constant");
        return;
    }
    for (unsigned i = 0; !is_gather && expr_is_folded(offset) && i < type_rows(offset->type); i++) {
        int64_t texels = offset->constant.values[i].i;
        if (texels < limit(sema, LIMIT_MinProgramTexelOffset) ||
            texels > limit(sema, LIMIT_MaxProgramTexelOffset)) {
            reject_argument(sema, call, index,
                            "its offset must lie between gl_MinProgramTexelOffset and "
                            "gl_MaxProgramTexelOffset");
            return;
        }
    }
}

static void check_component(Sema *sema, const Expr *call, uint32_t index)
{
    const Expr *component = call->arguments[index];
    if (!expr_is_constant(component) ||
        (expr_is_folded(component) && component->constant.values[0].u > 3))
        reject_argument(sema, call, index, "its component must be the constant 0, 1, 2 or 3");
}

/* GL_ARB_texture_gather has only the first component of a texture that is no shadow or rectangle.
 */
static void require_gather(Sema *sema, const Expr *call)
{
    TypeId sampler = call->arguments[0]->type;
    bool is_basic = !image_has(sampler, IMAGE_SHADOW) && image_dim(sampler) != DIM_RECT &&
                    !texture_part(call->builtin, PART_COMPONENT) &&
                    !texture_part(call->builtin, PART_OFFSETS);
    sema_require(sema, call->location, is_basic ? FEATURE_gather : FEATURE_extended_gather);
}

static bool is_layered_shadow_offset(const Expr *call)
{
    const BuiltinOverload *overload = call->builtin;
    return call->arguments[0]->type ==
               TYPE_IMAGE(IMAGE_COMBINED, SCALAR_FLOAT, DIM_2D, IMAGE_ARRAYED | IMAGE_SHADOW) &&
           texture_operation(overload) == TEXTURE_SAMPLE && call->argument_count == 3 &&
           texture_part(overload, PART_OFFSET);
}

static bool format_suits_atomics(const Sema *sema, ImageFormat format, ScalarKind texel,
                                 bool is_vector)
{
    if (is_vector)
        return format == FORMAT_rg16f || format == FORMAT_rgba16f;
    if (scalar_is_float(texel))
        return format == FORMAT_r32f || !(is_es(sema) || dialect_is_vulkan(sema->dialect));
    return format == FORMAT_r32i || format == FORMAT_r32ui || format == FORMAT_r64i ||
           format == FORMAT_r64ui;
}

static void check_image_atomic(Sema *sema, const Expr *call)
{
    const Expr *image = call->arguments[0];
    const Qualifiers *qualifiers = expr_declared_qualifiers(sema->types, image);
    ImageFormat format = qualifiers ? (ImageFormat)qualifiers->layout.format : FORMAT_NONE;
    if (qualifiers &&
        !format_suits_atomics(sema, format, type_scalar(image->type), type_is_vector(call->type)))
        reject_argument(sema, call, 0,
                        "the image's format must have a single component of its own type");
    if (texture_part(call->builtin, PART_SCOPE))
        check_memory_semantics(sema, call, texture_part(call->builtin, PART_SCOPE));
}

void check_texture(Sema *sema, const Expr *call)
{
    const BuiltinOverload *overload = call->builtin;
    uint32_t offset = texture_part(overload, PART_OFFSET);
    uint32_t offsets = texture_part(overload, PART_OFFSETS);
    uint32_t component = texture_part(overload, PART_COMPONENT);
    if (texture_operation(overload) == TEXTURE_GATHER)
        require_gather(sema, call);
    if (texture_operation(overload) == TEXTURE_QUERY_LOD || texture_part(overload, PART_BIAS))
        check_derivative(sema, call);
    if (is_layered_shadow_offset(call) && !has_extension(sema, GL_EXT_texture_shadow_lod))
        sema_require(sema, call->location, FEATURE_layered_shadow_offset);
    if (offset)
        check_offset(sema, call, offset);
    if (offsets && !expr_is_constant(call->arguments[offsets]) &&
        !has_extension(sema, GL_NV_gpu_shader5))
        reject_argument(sema, call, offsets, "its offsets must be constants");
    if (component)
        check_component(sema, call, component);
    if (texture_operation(overload) == TEXTURE_IMAGE_ATOMIC)
        check_image_atomic(sema, call);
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

/* QCOM's. Unlike a core gather, it takes any offset in any version. */
void check_pattern_gather(Sema *sema, const Expr *call)
{
    uint32_t component = texture_part(call->builtin, PART_COMPONENT);
    if (component)
        check_component(sema, call, component);
}
