/* TProgram's life, linking and mapping. */
#include "compat/glslang/classes/reflection.hpp"
#include "glslang/MachineIndependent/localintermediate.h"

#include <new>

namespace glslang {

namespace {

/* A program built with glslang's header can derive classes of its own, and need have no type
 * information for them. But such an object starts with another table of virtual functions. */
template <typename Base> bool is_null_or_like(const Base *object, const Base &own)
{
    return !object || std::memcmp(static_cast<const void *>(object),
                                  static_cast<const void *>(&own), sizeof(void *)) == 0;
}

} // namespace

TProgram::TProgram() : core(glslang_core_create_program())
{
    if (!core)
        throw std::bad_alloc();
}

TProgram::~TProgram()
{
    for (const TIntermediate *stage : intermediate)
        delete stage;
    delete reflection;
    glslang_core_delete_program(core);
}

bool TProgram::link(EShMessages messages)
{
    for (int stage = 0; stage < EShLangCount; stage++) {
        if (!stages[stage].empty() && !intermediate[stage])
            intermediate[stage] = new TIntermediate(static_cast<EShLanguage>(stage), nullptr, core);
    }
    for (int stage = 0; stage < EShLangCount && !linked; stage++) {
        for (const TShader *shader : stages[stage])
            glslang_core_add_shader(core, shader->core);
    }
    linked = true;
    return glslang_core_link(core, static_cast<int>(messages));
}

TIoMapper *GetGlslIoMapper()
{
    return new TIoMapper;
}

TIoMapResolver *TProgram::getGlslIoResolver(EShLanguage stage)
{
    return intermediate[stage] ? new TIoMapResolver : nullptr;
}

bool TProgram::mapIO(TIoMapResolver *resolver, TIoMapper *mapper)
{
    if (!is_null_or_like(resolver, TIoMapResolver()) || !is_null_or_like(mapper, TIoMapper()))
        return glslang_core_fail_program(
            core, "this library is glspv, which cannot use a program's own resolver or mapper");
    return glslang_core_map(core, mapper ? GLSPV_NUMBER_ACROSS_STAGES : GLSPV_NUMBER_BY_STAGE);
}

const char *TProgram::getInfoLog()
{
    return glslang_core_program_log(core, LOG_MESSAGES);
}

const char *TProgram::getInfoDebugLog()
{
    return glslang_core_program_log(core, LOG_TREES);
}

} // namespace glslang
