/* Prints the sizes, offsets and values that a program takes from the headers. It is built with ours
 * and with glslang's. names.def lists what CMake has found in ours. */
#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/Public/resource_limits_c.h>
#include <glslang/SPIRV/GlslangToSpv.h>
#include <glslang/build_info.h>
#include <shaderc/shaderc.hpp>

#include <cstddef>
#include <cstdio>

#define VALUE(name) std::printf("%s %lld\n", #name, static_cast<long long>(name));
#define SIZE(type) VALUE(sizeof(type))
#define FIELD(type, name) VALUE(offsetof(type, name)) VALUE(sizeof(type::name))

using namespace glslang;

// clang-format off
/* The members that inline functions read and write. */
struct Shader : TShader {
    static void print()
    {
        FIELD(Shader, stage) FIELD(Shader, intermediate) FIELD(Shader, strings) FIELD(Shader, lengths)
        FIELD(Shader, stringNames) FIELD(Shader, numStrings) FIELD(Shader, preamble)
        FIELD(Shader, overrideVersion) FIELD(Shader, environment) FIELD(Shader, compileOnly)
    }
};

struct Program : TProgram {
    static void print() { FIELD(Program, stages) FIELD(Program, intermediate) FIELD(Program, linked) }
};

struct Object : TObjectReflection {
    static void print() { FIELD(Object, type) }
};

int main()
{
    Shader::print();
    Program::print();
    Object::print();
    VALUE(GLSLANG_VERSION_GREATER_THAN(16, 5, 9)) VALUE(GLSLANG_VERSION_LESS_THAN(16, 6, 0))
    VALUE(GLSLANG_VERSION_GREATER_OR_EQUAL_TO(16, 6, 1)) VALUE(GLSLANG_VERSION_LESS_OR_EQUAL_TO(17, 0, 0))
    SIZE(TShader) SIZE(TProgram) SIZE(TObjectReflection) SIZE(TShader::Includer) SIZE(spv::SpvBuildLogger)
    SIZE(TShader::Includer::IncludeResult) FIELD(TShader::Includer::IncludeResult, headerData)
    FIELD(TShader::Includer::IncludeResult, headerLength) FIELD(TShader::Includer::IncludeResult, userData)
    FIELD(TObjectReflection, name) FIELD(TObjectReflection, offset) FIELD(TObjectReflection, glDefineType)
    FIELD(TObjectReflection, size) FIELD(TObjectReflection, index) FIELD(TObjectReflection, counterIndex)
    FIELD(TObjectReflection, numMembers) FIELD(TObjectReflection, arrayStride) FIELD(TObjectReflection, stages)
    FIELD(TObjectReflection, topLevelArraySize) FIELD(TObjectReflection, topLevelArrayStride)
#include "names.def"
}
