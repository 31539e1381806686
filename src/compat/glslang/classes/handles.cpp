/* The Sh functions, which came before the classes. They have C linkage, so nothing here throws. */
#include "compat/glslang/core.h"
#include "glslang/Public/ShaderLang.h"

#include <new>

namespace {

/* A compiler has a shader. A linker or a map of uniforms has a program, for its log if no more. */
struct Handle {
    EShLanguage stage;
    Shader *shader;
    Program *program;
};

Handle *handle_of(ShHandle handle)
{
    return static_cast<Handle *>(handle);
}

ShHandle construct(const Handle &parts)
{
    Handle *handle = parts.shader || parts.program ? new (std::nothrow) Handle(parts) : nullptr;
    if (!handle) {
        glslang_core_delete_shader(parts.shader);
        glslang_core_delete_program(parts.program);
    }
    return handle;
}

int refuse(ShHandle given)
{
    const char *message = "this library is glspv, whose Sh functions only check shaders";
    const Handle *handle = handle_of(given);
    if (handle && handle->shader)
        return glslang_core_fail_shader(handle->shader, message);
    return handle && glslang_core_fail_program(handle->program, message);
}

} // namespace

int ShInitialize()
{
    return glslang_initialize_process();
}

int ShFinalize()
{
    glslang_finalize_process();
    return 1;
}

ShHandle ShConstructCompiler(EShLanguage stage, int /*unused*/)
{
    return construct({stage, glslang_core_create_shader(stage), nullptr});
}

ShHandle ShConstructUniformMap()
{
    return construct({EShLangCount, nullptr, glslang_core_create_program()});
}

ShHandle ShConstructLinker(EShExecutable /*executable*/, int /*unused*/)
{
    return ShConstructUniformMap();
}

void ShDestruct(ShHandle handle)
{
    if (!handle)
        return;
    glslang_core_delete_shader(handle_of(handle)->shader);
    glslang_core_delete_program(handle_of(handle)->program);
    delete handle_of(handle);
}

/* Each compile and each link starts afresh, with an empty log. */
int ShCompile(ShHandle compiler, const char *const strings[], int count, const int *lengths,
              EShOptimizationLevel /*level*/, const TBuiltInResource *limits, int /*unused*/,
              int default_version, bool /*is_forward_compatible*/, EShMessages messages,
              const char *name)
{
    Handle *handle = handle_of(compiler);
    Shader *shader = handle && handle->shader ? glslang_core_create_shader(handle->stage) : nullptr;
    if (!shader)
        return 0;
    glslang_core_delete_shader(std::exchange(handle->shader, shader));
    Pass pass = {};
    pass.strings = strings;
    pass.lengths = lengths;
    pass.names = count == 1 && (messages & EShMsgAbsolutePath) ? &name : nullptr;
    pass.string_count = count;
    pass.default_version = default_version;
    pass.messages = static_cast<int>(messages);
    pass.limits = limits;
    pass.has_one_log = true;
    return glslang_core_parse(shader, &pass);
}

int ShLinkExt(ShHandle linker, const ShHandle compilers[], int count)
{
    Handle *handle = handle_of(linker);
    Program *program = handle && handle->program ? glslang_core_create_program() : nullptr;
    if (!program)
        return 0;
    glslang_core_delete_program(std::exchange(handle->program, program));
    for (int i = 0; i < count; i++) {
        if (!compilers[i] || !handle_of(compilers[i])->shader)
            return glslang_core_fail_program(program, "a handle to link is not a compiler");
        glslang_core_add_shader(program, handle_of(compilers[i])->shader);
    }
    return count > 0 && glslang_core_link(program, EShMsgDefault);
}

const char *ShGetInfoLog(ShHandle handle)
{
    if (!handle)
        return nullptr;
    const Handle &parts = *handle_of(handle);
    return parts.shader ? glslang_core_shader_log(parts.shader, LOG_MESSAGES)
                        : glslang_core_program_log(parts.program, LOG_MESSAGES);
}

void ShSetEncryptionMethod(ShHandle handle)
{
    refuse(handle);
}

const void *ShGetExecutable(ShHandle handle)
{
    refuse(handle);
    return nullptr;
}

int ShSetVirtualAttributeBindings(ShHandle handle, const ShBindingTable * /*table*/)
{
    return refuse(handle);
}

int ShSetFixedAttributeBindings(ShHandle handle, const ShBindingTable * /*table*/)
{
    return refuse(handle);
}

int ShExcludeAttributes(ShHandle handle, int * /*attributes*/, int /*count*/)
{
    return refuse(handle);
}

int ShGetUniformLocation(ShHandle handle, const char * /*name*/)
{
    refuse(handle);
    return -1;
}
