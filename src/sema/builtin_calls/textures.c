/* Rules for the arguments of texture and image functions. */
#include "builtins/texture_form.h"
#include "sema/builtin_calls/internal.h"
#include "sema/nodes.h"

static void fail_argument(Sema *sema, const Expr *call, const Expr *argument, const char *fault)
{
    fail_on(sema, argument, call->location, DIAG_invalid_builtin_call,
            call->builtin->function->name, fault);
}

static bool takes_dynamic_offset(const Sema *sema, const Expr *call)
{
    return has_extension(sema, GL_EXT_texture_offset_non_const) ||
           (has_extension(sema, GL_NV_gpu_shader5) &&
            !texture_part(call->builtin, PART_GRADIENT_X));
}

static void check_offset(Sema *sema, const Expr *call, const Expr *offset)
{
    bool is_gather = texture_operation(call->builtin) == TEXTURE_GATHER;
    if (!expr_is_constant(offset)) {
        if (is_gather)
            sema_require(sema, call->location, FEATURE_dynamic_gather_offset);
        else if (!takes_dynamic_offset(sema, call))
            fail_argument(sema, call, offset, "its offset must be a constant");
        return;
    }
    for (unsigned i = 0; !is_gather && expr_is_folded(offset) && i < type_rows(offset->type); i++) {
        int64_t texels = offset->constant.values[i].i;
        if (texels < limit(sema, LIMIT_MinProgramTexelOffset) ||
            texels > limit(sema, LIMIT_MaxProgramTexelOffset)) {
            fail_argument(sema, call, offset,
                          "its offset must lie between gl_MinProgramTexelOffset and "
                          "gl_MaxProgramTexelOffset");
            return;
        }
    }
}

static void check_component(Sema *sema, const Expr *call, const Expr *component)
{
    if (!expr_is_constant(component) ||
        (expr_is_folded(component) && component->constant.values[0].u > 3))
        fail_argument(sema, call, component, "its component must be the constant 0, 1, 2 or 3");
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
        fail_argument(sema, call, image,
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
        check_offset(sema, call, call->arguments[offset]);
    if (offsets && !expr_is_constant(call->arguments[offsets]) &&
        !has_extension(sema, GL_NV_gpu_shader5))
        fail_argument(sema, call, call->arguments[offsets], "its offsets must be constants");
    if (component)
        check_component(sema, call, call->arguments[component]);
    if (texture_operation(overload) == TEXTURE_IMAGE_ATOMIC)
        check_image_atomic(sema, call);
}
