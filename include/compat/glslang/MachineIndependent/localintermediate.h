/* What programs use of glslang's TIntermediate. There is no syntax tree behind it. */
#ifndef GLSPV_GLSLANG_MACHINEINDEPENDENT_LOCALINTERMEDIATE_H
#define GLSPV_GLSLANG_MACHINEINDEPENDENT_LOCALINTERMEDIATE_H

#include "../Public/ShaderLang.h"

namespace glslang {

/* A shader, or a stage of a program, to generate a module from. It belongs to that object. */
class GLSLANG_EXPORT TIntermediate {
public:
    TIntermediate(const TIntermediate &) = delete;
    TIntermediate &operator=(const TIntermediate &) = delete;

    EShLanguage getStage() const { return stage; }

    /* What debug information gives as the source. */
    void setSourceFile(const char *name);
    void addSourceText(const char *text, size_t length);

private:
    TIntermediate(EShLanguage its_stage, ::glslang_core_shader *its_shader,
                  ::glslang_core_program *its_program)
        : stage(its_stage), shader(its_shader), program(its_program)
    {
    }

    EShLanguage stage;
    ::glslang_core_shader *shader; /* one of these two is null */
    ::glslang_core_program *program;

    friend class TShader;
    friend class TProgram;
    friend struct Generator;
};

} // namespace glslang

#endif
