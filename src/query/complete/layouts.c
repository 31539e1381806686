/* What `layout(...)` takes in this stage, version and target. */
#include "lang/layout_ids.h"
#include "query/complete/completer.h"

static void respell(char *spelling, const char *lower, const char *proper)
{
    char *found = strstr(spelling, lower);
    for (; found && *proper; proper++)
        *found++ = *proper;
}

/* The table is in lower case, as case does not matter. People write what the extensions do. */
static const char *usual_spelling(Arena *arena, const char *lower)
{
    static const char vendors[][2][8] = {
        {"ext", "EXT"}, {"khr", "KHR"}, {"nv", "NV"}, {"qcom", "QCOM"}};
    size_t length = strlen(lower);
    char *spelling = arena_copy_string(arena, lower, length);
    for (size_t i = 0; i < COUNT_OF(vendors); i++) {
        size_t suffix = strlen(vendors[i][0]);
        if (length > suffix)
            respell(spelling + length - suffix, vendors[i][0], vendors[i][1]);
    }
    respell(spelling, "hitobjectshader", "hitObjectShader");
    respell(spelling, "record", "Record");
    return spelling;
}

static bool suits_target(const Sema *sema, const LayoutId *id)
{
    /* Elsewhere there is only set 0. */
    bool is_set = id->effect == EFFECT_NUMBER && id->which == LAYOUT_SET;
    if (id->needs == NEEDS_VULKAN || is_set)
        return dialect_is_vulkan(sema->dialect);
    if (id->needs == NEEDS_SPIRV || id->needs == NEEDS_NO_SPIRV)
        return dialect_makes_spirv(sema->dialect) == (id->needs == NEEDS_SPIRV);
    return true;
}

static bool is_available(const Sema *sema, const LayoutId *id)
{
    Feature feature = (Feature)id->feature;
    bool comes_with_target =
        id->needs == NEEDS_SPIRV_OR_FEATURE && dialect_makes_spirv(sema->dialect);
    return in_stage(sema, id->stages & feature_info(feature)->stages) && suits_target(sema, id) &&
           (comes_with_target || has_feature(sema, feature));
}

static void offer_image_formats(Completer *completer, const Sema *sema)
{
    static const struct {
        uint8_t scalar;
        bool is_in_essl;
    } formats[FORMAT_COUNT] = {
        {0},
#define IMAGE_FORMAT(name, scalar, spirv_name, in_essl, ...) {SCALAR_##scalar, in_essl},
#include "lang/image_formats.def"
#undef IMAGE_FORMAT
    };
    for (ImageFormat format = FORMAT_NONE + 1; format < FORMAT_COUNT; format++) {
        bool is_wide = scalar_bits((ScalarKind)formats[format].scalar) == 64;
        if (has_feature(sema,
                        formats[format].is_in_essl ? FEATURE_images : FEATURE_desktop_formats) &&
            (!is_wide || has_feature(sema, FEATURE_int64_images)))
            offer(completer, image_format_spelling(format), GLSPV_CANDIDATE_LAYOUT, "image format",
                  DISTANCE_RARE);
    }
}

void offer_layout_ids(Completer *completer, Sema *sema)
{
    bool is_of_member = sema->member_list_depth > 0;
    const LayoutId *id = NULL;
    for (uint32_t i = 0; (id = layout_id_at(i)); i++) {
        bool is_mode = id->effect == EFFECT_MODE || id->effect == EFFECT_MODE_NUMBER;
        bool takes_number = id->effect == EFFECT_NUMBER || id->effect == EFFECT_MODE_NUMBER;
        if (is_available(sema, id) && !(is_mode && is_of_member))
            offer(completer, usual_spelling(completer->arena, id->spelling), GLSPV_CANDIDATE_LAYOUT,
                  takes_number ? "= number" : NULL, DISTANCE_BUILT_IN);
    }
    if (!is_of_member)
        offer_image_formats(completer, sema);
}
