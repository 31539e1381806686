/* Generates calls of built-in functions, from their rows in builtins/definitions. The way in,
 * `emit_builtin_call`, is in back_calls.h. */
#ifndef GLSPV_CODEGEN_BUILTIN_CALLS_BUILTIN_CALLS_H
#define GLSPV_CODEGEN_BUILTIN_CALLS_BUILTIN_CALLS_H

#include "codegen/expr/expr.h"

/* What a built-in's row names as `lower`. Those for a single extension are in extensions/.
 * They return 0 for a void function. */
#define DECLARE_LOWERING(name) Id lower_##name(Codegen *gen, const Expr *call);
LOWERING_HOOKS(DECLARE_LOWERING)
#undef DECLARE_LOWERING

/* arguments.c */

typedef struct SwizzledOutput {
    Access target;
    Id temporary;
} SwizzledOutput;

/* A built-in's arguments: values, and pointers for what it writes or works on in place. */
typedef struct Arguments {
    Id *ids;
    uint64_t memory; /* of the first pointer */
    VECTOR(SwizzledOutput) swizzled;
} Arguments;

Arguments emit_arguments(Codegen *gen, const Expr *call);

/* Copies outputs that a swizzle kept from being written in place. */
void finish_arguments(Codegen *gen, const Arguments *arguments);

/* widths.c */

/* For a call whose result is not of 32 bits. 0 if its instruction takes them as they are. */
Id emit_with_32_bits(Codegen *gen, const Expr *call, const Id *ids);

/* atomics.c */

/* `operands` are the call's arguments after those that make up the pointer. */
Id emit_atomic(Codegen *gen, const Expr *call, SpvOp opcode, Id pointer, WordList operands,
               uint64_t memory);

/* `operands` are the pointer to the image, the coordinate and the sample. */
Id emit_texel_pointer(Codegen *gen, Id texel_type, WordList operands);

/* textures.c */

/* The row's instruction, of the image, the coordinate, two more operands and the image operands. */
Id emit_vendor_sampling(Codegen *gen, const Expr *call, const Id *arguments, Id type, Id third,
                        Id fourth);

/* images.c */

Id emit_image_access(Codegen *gen, const Expr *call, const Arguments *arguments);
uint32_t texel_extension_mask(const Codegen *gen, TypeId image);

/* Emits an instruction that returns a residency code and a texel, and stores the texel. */
Id emit_sparse(Codegen *gen, SpvOp opcode, WordList operands, Id texel_pointer, bool relaxed);

#endif
