/* Holds glspv.h to the rows of abi.def. */
#include "glspv.h"
#include "unit/check.h"

enum { HAS_PINNED_LAYOUTS = sizeof(void *) == 8 };

int main(void)
{
    static const struct {
        bool holds;
        const char *name;
    } rows[] = {
#define FIXED(type, size) {!HAS_PINNED_LAYOUTS || sizeof(glspv_##type) == (size), #type},
#define GROWING(type, size) {!HAS_PINNED_LAYOUTS || sizeof(glspv_##type) >= (size), #type},
#define FIELD(type, name, offset)                                                                  \
    {!HAS_PINNED_LAYOUTS || offsetof(glspv_##type, name) == (offset), #type "." #name},
#define VALUE(name, value) {GLSPV_##name == (value), #name},
#include "library/abi.def"
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++)
        check_true(rows[i].holds, rows[i].name, __FILE__, __LINE__);

    /* VkShaderStageFlagBits, in the order of `glspv_stage`. */
    static const uint32_t bits[] = {0,      0x1,   0x2,   0x4,   0x8,    0x10, 0x20, 0x100,
                                    0x1000, 0x200, 0x400, 0x800, 0x2000, 0x40, 0x80, 0};
    for (size_t stage = 0; stage < sizeof bits / sizeof *bits; stage++)
        CHECK_INT(glspv_stage_bit((glspv_stage)stage), bits[stage]);
    return check_summary();
}
