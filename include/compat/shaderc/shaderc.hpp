/* shaderc's C++ wrappers round its C interface, as glspv offers them. They need only C++11. */
#ifndef GLSPV_SHADERC_SHADERC_HPP
#define GLSPV_SHADERC_SHADERC_HPP

#include "shaderc.h"

#include <exception>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace shaderc {

namespace detail {

/* No exception may pass through the C frames of a compile, so an includer's waits until that ends.
 */
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
inline std::exception_ptr &waiting_exception()
{
    static thread_local std::exception_ptr exception;
    return exception;
}

template <typename Call> void call_catching(Call call)
{
    try {
        call();
    } catch (...) {
        if (!waiting_exception())
            waiting_exception() = std::current_exception();
    }
}

inline void throw_waiting()
{
    std::exception_ptr exception;
    std::swap(exception, waiting_exception());
    if (exception)
        std::rethrow_exception(exception);
}
#else
template <typename Call> void call_catching(Call call)
{
    call();
}

inline void throw_waiting()
{
}
#endif

} // namespace detail

/* The words or the text that a compile gave, and its messages. */
template <typename Element> class CompilationResult {
public:
    typedef Element element_type;
    typedef const Element *const_iterator;

    CompilationResult() {}
    explicit CompilationResult(shaderc_compilation_result_t result) : handle(result) {}
    CompilationResult(CompilationResult &&other) noexcept { std::swap(handle, other.handle); }
    CompilationResult &operator=(CompilationResult &&other) noexcept
    {
        CompilationResult taken(std::move(other));
        std::swap(handle, taken.handle);
        return *this;
    }
    ~CompilationResult() { shaderc_result_release(handle); }

    shaderc_compilation_status GetCompilationStatus() const
    {
        return handle ? shaderc_result_get_compilation_status(handle)
                      : shaderc_compilation_status_null_result_object;
    }
    std::string GetErrorMessage() const
    {
        return handle ? shaderc_result_get_error_message(handle) : "";
    }
    size_t GetNumWarnings() const { return handle ? shaderc_result_get_num_warnings(handle) : 0; }
    size_t GetNumErrors() const { return handle ? shaderc_result_get_num_errors(handle) : 0; }

    const_iterator begin() const
    {
        return handle ? reinterpret_cast<const_iterator>(shaderc_result_get_bytes(handle))
                      : nullptr;
    }
    const_iterator end() const
    {
        return handle ? begin() + shaderc_result_get_length(handle) / sizeof(Element) : nullptr;
    }
    const_iterator cbegin() const { return begin(); }
    const_iterator cend() const { return end(); }

private:
    shaderc_compilation_result_t handle = nullptr;
};

using SpvCompilationResult = CompilationResult<uint32_t>;
using AssemblyCompilationResult = CompilationResult<char>;
using PreprocessedSourceCompilationResult = CompilationResult<char>;

class CompileOptions {
public:
    /* What it throws comes out of the compile that asked. */
    class IncluderInterface {
    public:
        virtual shaderc_include_result *GetInclude(const char *path, shaderc_include_type type,
                                                   const char *includer, size_t depth) = 0;
        virtual void ReleaseInclude(shaderc_include_result *result) = 0;
        virtual ~IncluderInterface() = default;
    };

    CompileOptions() : handle(shaderc_compile_options_initialize()) {}
    CompileOptions(const CompileOptions &other)
        : handle(shaderc_compile_options_clone(other.handle)), includer(other.includer)
    {
    }
    CompileOptions(CompileOptions &&other) noexcept : includer(std::move(other.includer))
    {
        std::swap(handle, other.handle);
    }
    CompileOptions &operator=(const CompileOptions &) = delete;
    ~CompileOptions() { shaderc_compile_options_release(handle); }

    /* Copies of the options share it. */
    void SetIncluder(std::unique_ptr<IncluderInterface> &&given)
    {
        includer = std::move(given);
        shaderc_compile_options_set_include_callbacks(handle, find, release, includer.get());
    }

    void AddMacroDefinition(const char *name, size_t name_length, const char *value,
                            size_t value_length)
    {
        shaderc_compile_options_add_macro_definition(handle, name, name_length, value,
                                                     value_length);
    }
    void AddMacroDefinition(const std::string &name, const std::string &value = std::string())
    {
        AddMacroDefinition(name.data(), name.size(), value.data(), value.size());
    }

    void SetGenerateDebugInfo() { shaderc_compile_options_set_generate_debug_info(handle); }
    void SetSuppressWarnings() { shaderc_compile_options_set_suppress_warnings(handle); }
    void SetWarningsAsErrors() { shaderc_compile_options_set_warnings_as_errors(handle); }
    void SetOptimizationLevel(shaderc_optimization_level level)
    {
        shaderc_compile_options_set_optimization_level(handle, level);
    }
    void SetForcedVersionProfile(int version, shaderc_profile profile)
    {
        shaderc_compile_options_set_forced_version_profile(handle, version, profile);
    }
    void SetSourceLanguage(shaderc_source_language language)
    {
        shaderc_compile_options_set_source_language(handle, language);
    }
    void SetTargetEnvironment(shaderc_target_env environment, uint32_t version)
    {
        shaderc_compile_options_set_target_env(handle, environment, version);
    }
    void SetTargetSpirv(shaderc_spirv_version version)
    {
        shaderc_compile_options_set_target_spirv(handle, version);
    }
    void SetLimit(shaderc_limit limit, int value)
    {
        shaderc_compile_options_set_limit(handle, limit, value);
    }
    void SetBindingBase(shaderc_uniform_kind uniform, uint32_t base)
    {
        shaderc_compile_options_set_binding_base(handle, uniform, base);
    }
    void SetBindingBaseForStage(shaderc_shader_kind kind, shaderc_uniform_kind uniform,
                                uint32_t base)
    {
        shaderc_compile_options_set_binding_base_for_stage(handle, kind, uniform, base);
    }
    void SetMaxIdBound(uint32_t bound) { shaderc_compile_options_set_max_id_bound(handle, bound); }
    void SetPreserveBindings(bool is_on)
    {
        shaderc_compile_options_set_preserve_bindings(handle, is_on);
    }
    void SetAutoBindUniforms(bool is_on)
    {
        shaderc_compile_options_set_auto_bind_uniforms(handle, is_on);
    }
    void SetAutoMapLocations(bool is_on)
    {
        shaderc_compile_options_set_auto_map_locations(handle, is_on);
    }
    void SetAutoSampledTextures(bool is_on)
    {
        shaderc_compile_options_set_auto_combined_image_sampler(handle, is_on);
    }
    void SetVulkanRulesRelaxed(bool is_on)
    {
        shaderc_compile_options_set_vulkan_rules_relaxed(handle, is_on);
    }
    void SetInvertY(bool is_on) { shaderc_compile_options_set_invert_y(handle, is_on); }
    void SetNanClamp(bool is_on) { shaderc_compile_options_set_nan_clamp(handle, is_on); }
    void SetHlslOffsets(bool is_on) { shaderc_compile_options_set_hlsl_offsets(handle, is_on); }
    void SetHlslIoMapping(bool is_on)
    {
        shaderc_compile_options_set_hlsl_io_mapping(handle, is_on);
    }
    void SetHlslFunctionality1(bool is_on)
    {
        shaderc_compile_options_set_hlsl_functionality1(handle, is_on);
    }
    void SetHlsl16BitTypes(bool is_on)
    {
        shaderc_compile_options_set_hlsl_16bit_types(handle, is_on);
    }
    void SetHlslRegisterSetAndBinding(const std::string &name, const std::string &set,
                                      const std::string &binding)
    {
        shaderc_compile_options_set_hlsl_register_set_and_binding(handle, name.c_str(), set.c_str(),
                                                                  binding.c_str());
    }
    void SetHlslRegisterSetAndBindingForStage(shaderc_shader_kind kind, const std::string &name,
                                              const std::string &set, const std::string &binding)
    {
        shaderc_compile_options_set_hlsl_register_set_and_binding_for_stage(
            handle, kind, name.c_str(), set.c_str(), binding.c_str());
    }

private:
    static shaderc_include_result *find(void *user, const char *path, int type, const char *from,
                                        size_t depth)
    {
        shaderc_include_result *result = nullptr;
        detail::call_catching([&] {
            result = static_cast<IncluderInterface *>(user)->GetInclude(
                path, static_cast<shaderc_include_type>(type), from, depth);
        });
        return result;
    }

    static void release(void *user, shaderc_include_result *result)
    {
        detail::call_catching(
            [&] { static_cast<IncluderInterface *>(user)->ReleaseInclude(result); });
    }

    shaderc_compile_options_t handle = nullptr;
    std::shared_ptr<IncluderInterface> includer;

    friend class Compiler;
};

/* Threads may share one. It keeps memory for its next compiles. */
class Compiler {
public:
    Compiler() : handle(shaderc_compiler_initialize()) {}
    Compiler(Compiler &&other) noexcept { std::swap(handle, other.handle); }
    ~Compiler() { shaderc_compiler_release(handle); }

    bool IsValid() const { return handle != nullptr; }

    SpvCompilationResult CompileGlslToSpv(const char *text, size_t length, shaderc_shader_kind kind,
                                          const char *name, const char *entry_point,
                                          const CompileOptions &options) const
    {
        return finish<SpvCompilationResult>(shaderc_compile_into_spv(
            handle, text, length, kind, name, entry_point, options.handle));
    }
    SpvCompilationResult CompileGlslToSpv(const char *text, size_t length, shaderc_shader_kind kind,
                                          const char *name, const CompileOptions &options) const
    {
        return finish<SpvCompilationResult>(
            shaderc_compile_into_spv(handle, text, length, kind, name, "main", options.handle));
    }
    SpvCompilationResult CompileGlslToSpv(const char *text, size_t length, shaderc_shader_kind kind,
                                          const char *name) const
    {
        return finish<SpvCompilationResult>(
            shaderc_compile_into_spv(handle, text, length, kind, name, "main", nullptr));
    }
    SpvCompilationResult CompileGlslToSpv(const std::string &text, shaderc_shader_kind kind,
                                          const char *name, const char *entry_point,
                                          const CompileOptions &options) const
    {
        return finish<SpvCompilationResult>(shaderc_compile_into_spv(
            handle, text.data(), text.size(), kind, name, entry_point, options.handle));
    }
    SpvCompilationResult CompileGlslToSpv(const std::string &text, shaderc_shader_kind kind,
                                          const char *name, const CompileOptions &options) const
    {
        return finish<SpvCompilationResult>(shaderc_compile_into_spv(
            handle, text.data(), text.size(), kind, name, "main", options.handle));
    }
    SpvCompilationResult CompileGlslToSpv(const std::string &text, shaderc_shader_kind kind,
                                          const char *name) const
    {
        return finish<SpvCompilationResult>(shaderc_compile_into_spv(
            handle, text.data(), text.size(), kind, name, "main", nullptr));
    }

    AssemblyCompilationResult CompileGlslToSpvAssembly(const char *text, size_t length,
                                                       shaderc_shader_kind kind, const char *name,
                                                       const char *entry_point,
                                                       const CompileOptions &options) const
    {
        return finish<AssemblyCompilationResult>(shaderc_compile_into_spv_assembly(
            handle, text, length, kind, name, entry_point, options.handle));
    }
    AssemblyCompilationResult CompileGlslToSpvAssembly(const char *text, size_t length,
                                                       shaderc_shader_kind kind, const char *name,
                                                       const CompileOptions &options) const
    {
        return finish<AssemblyCompilationResult>(shaderc_compile_into_spv_assembly(
            handle, text, length, kind, name, "main", options.handle));
    }
    AssemblyCompilationResult CompileGlslToSpvAssembly(const std::string &text,
                                                       shaderc_shader_kind kind, const char *name,
                                                       const char *entry_point,
                                                       const CompileOptions &options) const
    {
        return finish<AssemblyCompilationResult>(shaderc_compile_into_spv_assembly(
            handle, text.data(), text.size(), kind, name, entry_point, options.handle));
    }
    AssemblyCompilationResult CompileGlslToSpvAssembly(const std::string &text,
                                                       shaderc_shader_kind kind, const char *name,
                                                       const CompileOptions &options) const
    {
        return finish<AssemblyCompilationResult>(shaderc_compile_into_spv_assembly(
            handle, text.data(), text.size(), kind, name, "main", options.handle));
    }

    PreprocessedSourceCompilationResult PreprocessGlsl(const char *text, size_t length,
                                                       shaderc_shader_kind kind, const char *name,
                                                       const CompileOptions &options) const
    {
        return finish<PreprocessedSourceCompilationResult>(shaderc_compile_into_preprocessed_text(
            handle, text, length, kind, name, "main", options.handle));
    }
    PreprocessedSourceCompilationResult PreprocessGlsl(const std::string &text,
                                                       shaderc_shader_kind kind, const char *name,
                                                       const CompileOptions &options) const
    {
        return finish<PreprocessedSourceCompilationResult>(shaderc_compile_into_preprocessed_text(
            handle, text.data(), text.size(), kind, name, "main", options.handle));
    }

    SpvCompilationResult AssembleToSpv(const char *text, size_t length,
                                       const CompileOptions &options) const
    {
        return SpvCompilationResult(
            shaderc_assemble_into_spv(handle, text, length, options.handle));
    }
    SpvCompilationResult AssembleToSpv(const char *text, size_t length) const
    {
        return SpvCompilationResult(shaderc_assemble_into_spv(handle, text, length, nullptr));
    }
    SpvCompilationResult AssembleToSpv(const std::string &text, const CompileOptions &options) const
    {
        return SpvCompilationResult(
            shaderc_assemble_into_spv(handle, text.data(), text.size(), options.handle));
    }
    SpvCompilationResult AssembleToSpv(const std::string &text) const
    {
        return SpvCompilationResult(
            shaderc_assemble_into_spv(handle, text.data(), text.size(), nullptr));
    }

private:
    template <typename Result> static Result finish(shaderc_compilation_result_t given)
    {
        Result result(given);
        detail::throw_waiting();
        return result;
    }

    shaderc_compiler_t handle = nullptr;
};

} // namespace shaderc

#endif
