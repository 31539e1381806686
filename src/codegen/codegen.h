/* From a linked stage to a SPIR-V module. */
#ifndef GLSPV_CODEGEN_CODEGEN_H
#define GLSPV_CODEGEN_CODEGEN_H

#include "ast/unit.h"
#include "codegen/core/options.h"

/* Drivers key workarounds on this word, so it is glslang's: tool 8, version 11. */
enum { GENERATOR_GLSLANG = 0x0008000B };

/* The module for a linked stage. It is of no use if an error was reported. */
Words codegen_stage(Compilation *compilation, const Unit *stage, const CodegenOptions *options);

#endif
