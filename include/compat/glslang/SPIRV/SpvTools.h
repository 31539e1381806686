/* Programs include this for SpvOptions. glslang's wrappers round SPIRV-Tools are not offered. */
#ifndef GLSPV_GLSLANG_SPIRV_SPVTOOLS_H
#define GLSPV_GLSLANG_SPIRV_SPVTOOLS_H

#include "../MachineIndependent/Versions.h"
#include "GlslangToSpv.h"

#endif
