/* Generating a module, and saving it. */
#ifndef GLSPV_GLSLANG_SPIRV_GLSLANGTOSPV_H
#define GLSPV_GLSLANG_SPIRV_GLSLANGTOSPV_H

#include "../Include/visibility.h"
#include "Logger.h"

#include <string>
#include <vector>

namespace glslang {

class TIntermediate;

struct SpvOptions {
    bool generateDebugInfo = false;
    bool stripDebugInfo = false;
    bool disableOptimizer = true;
    bool optimizeSize = false;
    bool optimizePerformance = false;
    bool disassemble = false; /* to standard output */
    bool validate = false;    /* warn of what glspv knows the target to forbid */
    bool emitNonSemanticShaderDebugInfo = false;
    bool emitNonSemanticShaderDebugSource = false;
    bool compileOnly = false; /* goes with TShader::setCompileOnly */
    bool optimizerAllowExpandedIDBound = false;
    const char *compilerSignature = nullptr;
    const char *commandLineArguments = nullptr;
    const char *currentWorkingDirectory = nullptr;
};

/* Appends the module of a program's stage, or of a parsed shader. On failure it appends nothing,
 * and tells the logger why or, without one, standard error. */
GLSLANG_EXPORT void GlslangToSpv(const TIntermediate &intermediate,
                                 std::vector<unsigned int> &words, spv::SpvBuildLogger *logger,
                                 SpvOptions *options = nullptr);
GLSLANG_EXPORT void GlslangToSpv(const TIntermediate &intermediate,
                                 std::vector<unsigned int> &words, SpvOptions *options = nullptr);

/* These write a file, as bytes or as C. Without a name for the array, there are just its items. */
GLSLANG_EXPORT bool OutputSpvBin(const std::vector<unsigned int> &words, const char *path);
GLSLANG_EXPORT bool OutputSpvHex(const std::vector<unsigned int> &words, const char *path,
                                 const char *array_name);

GLSLANG_EXPORT void GetSpirvVersion(std::string &text);
GLSLANG_EXPORT int GetSpirvGeneratorVersion();

} // namespace glslang

#endif
