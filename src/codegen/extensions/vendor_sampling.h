/* What textures.c offers to the sampling instructions of vendors' extensions. */
#ifndef GLSPV_CODEGEN_EXTENSIONS_VENDOR_SAMPLING_H
#define GLSPV_CODEGEN_EXTENSIONS_VENDOR_SAMPLING_H

#include "codegen/core/core.h"

/* The row's instruction, of the image, the coordinate, two more operands and the image operands. */
Id emit_vendor_sampling(Codegen *gen, const Expr *call, const Id *arguments, Id type, Id third,
                        Id fourth);

#endif
