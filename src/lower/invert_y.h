#ifndef GLSPV_LOWER_INVERT_Y_H
#define GLSPV_LOWER_INVERT_Y_H

#include "builtins/builtins.h"
#include "spirv/grammar/enums.h"

/* Of a variable or a member. */
static inline bool is_position_output(const Qualifiers *qualifiers)
{
    return qualifiers->builtin && qualifiers->builtin->spirv_builtin == SpvBuiltInPosition &&
           qualifiers->storage == STORAGE_OUT;
}

/* Makes the y that leaves the stage the negative of the one that the shader wrote. */
void link_invert_y(Compilation *compilation, Unit *unit);

#endif
