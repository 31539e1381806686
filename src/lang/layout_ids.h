/* The identifiers that layout(...) takes. `layout_ids.def` explains the fields. */
#ifndef GLSPV_LANG_LAYOUT_IDS_H
#define GLSPV_LANG_LAYOUT_IDS_H

#include "base/names.h"
#include "base/suggestion.h"
#include "lang/features.h"
#include "lang/qualifier_kinds.h"

typedef enum LayoutEffect {
    EFFECT_NUMBER,
    EFFECT_FLAG,
    EFFECT_PACKING,
    EFFECT_MATRIX_ORDER,
    EFFECT_MODE,
    EFFECT_MODE_NUMBER
} LayoutEffect;

/* What an identifier asks of the target, beside its feature. */
typedef enum TargetNeed {
    NEEDS_NOTHING,
    NEEDS_VULKAN,
    NEEDS_SPIRV,
    NEEDS_NO_SPIRV,
    NEEDS_SPIRV_OR_FEATURE /* every version has it when compiled to SPIR-V */
} TargetNeed;

typedef struct LayoutId {
    char spelling[48]; /* in lower case */
    uint64_t value;
    uint8_t effect;
    uint8_t which;
    uint8_t needs;
    uint16_t feature;
    StageMask stages;
} LayoutId;

/* NULL if there is none of this name, in any case. */
const LayoutId *layout_id_find(const Name *name);

/* Each in turn, then NULL. */
const LayoutId *layout_id_at(uint32_t index);

/* The identifier or image format that a misspelt name is near to, or NULL. */
Suggestion layout_id_nearest(const char *name);

/* The identifier that sets a declaration's number, a flag or a mode, for messages. */
const char *layout_value_spelling(LayoutValue which);
const char *layout_flag_spelling(uint64_t flag);
const char *layout_packing_spelling(Packing packing);
const char *layout_mode_spelling(Mode mode, uint32_t value, Stage stage);

/* FORMAT_NONE if there is none of this name. */
ImageFormat image_format_find(const char *name);
const char *image_format_spelling(ImageFormat format);

#endif
