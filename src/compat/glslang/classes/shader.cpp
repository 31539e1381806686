/* TShader's life, and its passes. */
#include "compat/glslang/classes/barrier.hpp"
#include "compat/glslang/core.h"
#include "glslang/MachineIndependent/localintermediate.h"

#include <memory>
#include <new>

namespace glslang {

static_assert(int{EShLangCount} == GLSLANG_STAGE_COUNT && int{EShMsgCount} == GLSLANG_MSG_COUNT &&
              int{EProfileCount} == GLSLANG_PROFILE_COUNT);

/* One pass over a shader's strings, with an Includer behind the core's callbacks. */
struct Reader {
    Reader(const TShader &shader, TShader::Includer &its_includer) : includer(its_includer)
    {
        const TEnvironment &environment = shader.environment;
        pass.strings = shader.strings;
        pass.lengths = shader.lengths;
        pass.names = shader.stringNames;
        pass.string_count = shader.numStrings;
        pass.preamble = shader.preamble;
        pass.includer = {find<&TShader::Includer::includeSystem>,
                         find<&TShader::Includer::includeLocal>, release};
        pass.include_user = this;
        pass.language = environment.input.languageFamily;
        pass.dialect = environment.input.dialect;
        pass.dialect_version = environment.input.dialectVersion;
        pass.client = environment.client.client;
        pass.client_version = environment.client.version;
        pass.output = environment.target.language;
        pass.spirv_version = environment.target.version;
        pass.forced_version = shader.overrideVersion;
        pass.is_relaxed = environment.input.vulkanRulesRelaxed;
        pass.is_library = shader.compileOnly;
    }

    const Pass *with(const TBuiltInResource *limits, int version, EProfile profile, bool is_forced,
                     EShMessages messages)
    {
        pass.limits = limits;
        pass.default_version = version;
        pass.messages = static_cast<int>(messages);
        if (is_forced && !pass.forced_version) {
            pass.forced_version = version;
            pass.forced_profile = static_cast<int>(profile);
        }
        return &pass;
    }

    void finish(Shader *shader) const
    {
        if (barrier.has_caught())
            glslang_core_fail_shader(shader, "the includer threw an exception");
        barrier.rethrow();
    }

private:
    struct Answer : glsl_include_result_t {
        TShader::Includer::IncludeResult *result;
    };

    template <auto ask>
    static glsl_include_result_t *find(void *user, const char *path, const char *from, size_t depth)
    {
        Reader &reader = *static_cast<Reader *>(user);
        if (reader.barrier.has_caught())
            return nullptr;
        std::unique_ptr<Answer> answer;
        reader.barrier.call([&] {
            answer = std::make_unique<Answer>();
            answer->result = (reader.includer.*ask)(path, from, depth);
        });
        if (!answer || !answer->result)
            return nullptr;
        answer->header_name = answer->result->headerName.c_str();
        answer->header_data = answer->result->headerData;
        answer->header_length = answer->result->headerLength;
        return answer.release();
    }

    static int release(void *user, glsl_include_result_t *held)
    {
        Reader &reader = *static_cast<Reader *>(user);
        const std::unique_ptr<Answer> answer(static_cast<Answer *>(held));
        reader.barrier.call([&] { reader.includer.releaseInclude(answer->result); });
        return 0;
    }

    TShader::Includer &includer;
    Barrier barrier;
    Pass pass = {};
};

TShader::TShader(EShLanguage its_stage)
    : core(glslang_core_create_shader(its_stage)), stage(its_stage)
{
    intermediate = core ? new (std::nothrow) TIntermediate(stage, core, nullptr) : nullptr;
    if (intermediate)
        return;
    glslang_core_delete_shader(core);
    throw std::bad_alloc();
}

TShader::~TShader()
{
    delete intermediate;
    glslang_core_delete_shader(core);
}

bool TShader::parse(const TBuiltInResource *limits, int default_version, EProfile default_profile,
                    bool forces_defaults, bool /*is_forward_compatible*/, EShMessages messages,
                    Includer &includer)
{
    Reader reader(*this, includer);
    const bool is_parsed = glslang_core_parse(
        core, reader.with(limits, default_version, default_profile, forces_defaults, messages));
    reader.finish(core);
    return is_parsed;
}

bool TShader::preprocess(const TBuiltInResource *limits, int default_version,
                         EProfile default_profile, bool forces_defaults,
                         bool /*is_forward_compatible*/, EShMessages messages, std::string *output,
                         Includer &includer)
{
    Reader reader(*this, includer);
    const char *text = glslang_core_preprocess(
        core, reader.with(limits, default_version, default_profile, forces_defaults, messages));
    reader.finish(core);
    if (output)
        *output = text ? text : "";
    return text != nullptr;
}

const char *TShader::getInfoLog()
{
    return glslang_core_shader_log(core, LOG_MESSAGES);
}

const char *TShader::getInfoDebugLog()
{
    return glslang_core_shader_log(core, LOG_TREES);
}

} // namespace glslang
