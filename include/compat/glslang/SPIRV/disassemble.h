/* Listing a module. */
#ifndef GLSPV_GLSLANG_SPIRV_DISASSEMBLE_H
#define GLSPV_GLSLANG_SPIRV_DISASSEMBLE_H

#include "../Include/visibility.h"

#include <iostream>
#include <vector>

namespace spv {

/* Writes what `glslang -H` prints, or what is wrong with the module. */
GLSLANG_EXPORT void Disassemble(std::ostream &out, const std::vector<unsigned int> &words);

} // namespace spv

#endif
