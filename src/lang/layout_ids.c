/* The identifiers that can stand in `layout(...)`, and their spellings. */
#include "lang/layout_ids.h"

#include "base/arena.h"

static const LayoutId layout_ids[] = {
#define LAYOUT_ID(spelling, effect, which, value, feature, stages, needs)                          \
    {#spelling, value, EFFECT_##effect, which, NEEDS_##needs, FEATURE_##feature, stages},
#include "lang/layout_ids.def"
#undef LAYOUT_ID
};

#include "lang/generated/layout_ids.inc"

static const char format_spellings[FORMAT_COUNT][16] = {
    "none",
#define IMAGE_FORMAT(name, ...) #name,
#include "lang/image_formats.def"
#undef IMAGE_FORMAT
};

/* Not `tolower`, which depends on the locale. */
static bool matches_lower_case(const char *name, const char *lower)
{
    for (; *lower; name++, lower++) {
        if ((*name >= 'A' && *name <= 'Z' ? *name - 'A' + 'a' : *name) != *lower)
            return false;
    }
    return *name == '\0';
}

const LayoutId *layout_id_find(const Name *name)
{
    const LayoutId *row = NAME_FIND_ROW(name, layout_id_slots, layout_ids);
    for (size_t i = 0; !row && i < COUNT_OF(layout_ids); i++) {
        if (matches_lower_case(name->text, layout_ids[i].spelling))
            row = &layout_ids[i];
    }
    return row;
}

const LayoutId *layout_id_at(uint32_t index)
{
    return index < COUNT_OF(layout_ids) ? &layout_ids[index] : NULL;
}

Suggestion layout_id_nearest(const char *name)
{
    Suggestion suggestion = suggestion_start(name);
    for (size_t i = 0; i < COUNT_OF(layout_ids); i++)
        suggestion_consider(&suggestion, layout_ids[i].spelling);
    for (ImageFormat format = FORMAT_NONE + 1; format < FORMAT_COUNT; format++)
        suggestion_consider(&suggestion, format_spellings[format]);
    return suggestion;
}

const char *layout_value_spelling(LayoutValue which)
{
    for (size_t i = 0; i < COUNT_OF(layout_ids); i++) {
        if (layout_ids[i].effect == EFFECT_NUMBER && layout_ids[i].which == which)
            return layout_ids[i].spelling;
    }
    return "layout";
}

static const char *spelling_of(LayoutEffect effect, uint64_t value)
{
    for (size_t i = 0; i < COUNT_OF(layout_ids); i++) {
        if (layout_ids[i].effect == effect && layout_ids[i].value == value)
            return layout_ids[i].spelling;
    }
    return "layout";
}

const char *layout_flag_spelling(uint64_t flag)
{
    return spelling_of(EFFECT_FLAG, flag);
}

const char *layout_packing_spelling(Packing packing)
{
    return spelling_of(EFFECT_PACKING, packing);
}

const char *layout_mode_spelling(Mode mode, uint32_t value, Stage stage)
{
    if (mode == MODE_OUTPUT_PRIMITIVE)
        mode = MODE_INPUT_PRIMITIVE;
    for (size_t i = 0; i < COUNT_OF(layout_ids); i++) {
        const LayoutId *id = &layout_ids[i];
        bool sets_value =
            id->effect == EFFECT_MODE_NUMBER || (id->effect == EFFECT_MODE && id->value == value);
        if (sets_value && id->which == mode && ((id->stages >> stage) & 1))
            return id->spelling;
    }
    return "layout";
}

ImageFormat image_format_find(const char *name)
{
    for (ImageFormat format = FORMAT_NONE + 1; format < FORMAT_COUNT; format++) {
        if (matches_lower_case(name, format_spellings[format]))
            return format;
    }
    return FORMAT_NONE;
}

const char *image_format_spelling(ImageFormat format)
{
    return format_spellings[format];
}
