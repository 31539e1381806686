#ifndef GLSPV_SPIRV_OPT_LIVENESS_H
#define GLSPV_SPIRV_OPT_LIVENESS_H

#include "spirv/opt/ir.h"

/* The bit in `Node.live` for a member of a composite. Those from the last bit on share it. */
static inline uint32_t member_bit(uint32_t index)
{
    return 1U << (index < 31 ? index : 31);
}

/* Sets `live` in all that the module's effects need. It finds the functions that can run. */
void mark_live(Module *m);

#endif
