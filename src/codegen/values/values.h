/* Constants, and the instructions that take only ids and touch no memory. */
#ifndef GLSPV_CODEGEN_VALUES_VALUES_H
#define GLSPV_CODEGEN_VALUES_VALUES_H

#include "codegen/types/types.h"

/* constants.c */

/* A small whole number as a scalar or vector of any kind. */
Id number_constant(Codegen *gen, TypeId type, int value);
Id composite_constant(Codegen *gen, Id type, WordList parts, bool is_specialized);

/* An 8- or 16-bit constant needs more than the capabilities to store one. */
void require_constant_width(Codegen *gen, TypeId type);
Id constant_of(Codegen *gen, TypeId type, const Scalar *values);

/* The parts of a vector or cooperative matrix that is all one scalar; in `few` if they fit. */
WordList repeated_parts(Codegen *gen, Id type, Id scalar, Id few[4]);

/* The scalar, or a vector or cooperative matrix of this type that is all that scalar. */
Id repeated_constant(Codegen *gen, Id type, Id scalar);

/* Whether a composite of this type and these parts is written as one part, replicated. */
bool is_replicated(Codegen *gen, Id type, WordList parts);

/* computed_constants.c */

Id compute_constant(Codegen *gen, const Variable *constant);

/* At the end of code that control may pass by: `kept_count` is that of `computed` at its start. */
void forget_computed_constants(Codegen *gen, uint32_t kept_count);

/* Around other functions, in the midst of one. */
ComputedConstants set_computed_constants_aside(Codegen *gen);
void restore_computed_constants(Codegen *gen, ComputedConstants aside);

/* instructions.c */

/* An instruction of the current block, or while specializing a constant operation. */
Id emit_operation(Codegen *gen, SpvOp opcode, Id type, WordList operands);

/* Likewise for a part of the first operand, which a specialized index may have left to run time. */
Id emit_selection(Codegen *gen, SpvOp opcode, Id type, WordList operands);
Id emit_extract(Codegen *gen, Id composite, uint32_t index);
Id emit_construct(Codegen *gen, Id type, WordList parts);
Id emit_shuffle(Codegen *gen, Id vector, Swizzle swizzle);
Id emit_splat(Codegen *gen, Id scalar, Id type, bool relaxed);
Id emit_extended(Codegen *gen, const char *set, uint32_t opcode, Id type, WordList operands);

/* Widens whichever is a scalar, if the other is a vector. */
void match_vector_sizes(Codegen *gen, Id *left, Id *right, bool relaxed);

/* The first two words of a uvec4, as a uint64_t of this type. */
Id emit_low_64_bits(Codegen *gen, Id words, Id type);

#endif
