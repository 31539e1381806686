/* ballotARB, whose 64 bits are the first half of what the instruction returns. */
#include "codegen/core/core.h"

Id lower_ballot(Codegen *gen, const Expr *call)
{
    Id value = emit_value(gen, call->arguments[0]);
    Id type = numeric_type(gen, call->type);
    Id words = spirv_emit(&gen->spirv, SpvOpSubgroupBallotKHR,
                          numeric_type(gen, TYPE_VECTOR(SCALAR_UINT, 4)), WORDS(value));
    Id low = emit_extract(gen, words, 0);
    Id high = emit_extract(gen, words, 1);
    Id pair = emit_construct(gen, numeric_type(gen, TYPE_VECTOR(SCALAR_UINT, 2)), WORDS(low, high));
    return spirv_emit(&gen->spirv, SpvOpBitcast, type, WORDS(pair));
}
