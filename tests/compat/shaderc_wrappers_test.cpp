/* shaderc.hpp, on the archive shaderc_combined. */
#include "compat/modules.h"
#include "shaderc/shaderc.hpp"
#include "unit/check.h"

#include <stdexcept>

namespace {

struct Includer : shaderc::CompileOptions::IncluderInterface {
    shaderc_include_result *GetInclude(const char *path, shaderc_include_type /*type*/,
                                       const char * /*includer*/, size_t /*depth*/) override
    {
        if (strcmp(path, "value") != 0)
            throw std::out_of_range(path);
        return &result;
    }

    void ReleaseInclude(shaderc_include_result * /*released*/) override {}

    shaderc_include_result result = {"value", 5, "int a = SIZE;\n", 14, nullptr};
};

shaderc::CompileOptions make_options()
{
    shaderc::CompileOptions options;
    options.AddMacroDefinition("SIZE", "7");
    options.SetIncluder(std::make_unique<Includer>());
    const shaderc::CompileOptions &original = options;
    return original; /* a copy, which must keep the includer */
}

} // namespace

int main()
{
    const shaderc::Compiler compiler;
    const shaderc::CompileOptions options = make_options();
    const std::string text = "#version 450\n#include \"value\"\nvoid main() {}\n";
    std::string caught;
    try {
        compiler.CompileGlslToSpv("#version 450\n#include \"lost\"\n", shaderc_vertex_shader, "a",
                                  options);
    } catch (const std::out_of_range &error) {
        caught = error.what();
    }
    CHECK_STRING(caught.c_str(), "lost");

    shaderc::SpvCompilationResult result;
    CHECK_INT(result.GetCompilationStatus(), shaderc_compilation_status_null_result_object);
    result = compiler.CompileGlslToSpv(text, shaderc_vertex_shader, "a", options);
    const std::vector<uint32_t> words(result.cbegin(), result.cend());
    CHECK_INT(first_operand({words.data(), words.size()}, OP_CONSTANT, 3), 7);

    const auto printed = compiler.PreprocessGlsl(text, shaderc_vertex_shader, "a", options);
    CHECK_CONTAINS(std::string(printed.begin(), printed.end()).c_str(), "int a = 7;");
    const auto assembly =
        compiler.CompileGlslToSpvAssembly(text, shaderc_vertex_shader, "a", options);
    result = compiler.AssembleToSpv(std::string(assembly.begin(), assembly.end()));
    CHECK_INT(result.end() - result.begin(), words.size());

    result = compiler.CompileGlslToSpv(text, shaderc_vertex_shader, "a");
    CHECK_INT(result.GetNumErrors(), 1);
    CHECK_CONTAINS(result.GetErrorMessage().c_str(), "a:2: error: ");
    return check_summary();
}
