/* Usage: glspv_classes WAY ROUNDS FOLDER SHADER...
 *
 * As glspv_warm does, but through glslang's classes if WAY is "classes", from whichever libglslang
 * the loader finds; and otherwise through glspv.h. Included files are read once. */
#include "glslang/Public/ResourceLimits.h"
#include "glslang/Public/ShaderLang.h"
#include "glslang/SPIRV/GlslangToSpv.h"
#include "glspv.h"

#include <chrono>
#include <cstdio>
#include <fstream>
#include <map>
#include <memory>
#include <sstream>

namespace {

using Words = std::vector<unsigned>;
using File = std::pair<const std::string, std::string>; /* a path and its text */

/* Null if it cannot be read. */
const File *read_file(const std::string &path)
{
    static std::map<std::string, std::string> files;
    const auto known = files.find(path);
    if (known != files.end())
        return &*known;
    const std::ifstream stream(path, std::ios::binary);
    std::ostringstream text;
    text << stream.rdbuf();
    return stream ? &*files.emplace(path, text.str()).first : nullptr;
}

const File *read_beside(const std::string &includer, const char *path)
{
    return read_file(includer.substr(0, includer.rfind('/') + 1) + path);
}

struct Includer : glslang::TShader::Includer {
    IncludeResult *includeLocal(const char *path, const char *includer, size_t /*depth*/) override
    {
        const File *file = read_beside(includer, path);
        return file ? new IncludeResult(file->first, file->second.data(), file->second.size(),
                                        nullptr)
                    : nullptr;
    }

    void releaseInclude(IncludeResult *result) override { delete result; }
};

Words through_classes(const File &file)
{
    const char *name = file.first.c_str(), *text = file.second.data();
    const auto length = static_cast<int>(file.second.size());
    const auto stage = static_cast<EShLanguage>(glspv_stage_of_file(name) - GLSPV_STAGE_VERTEX);
    glslang::TShader shader(stage);
    shader.setStringsWithLengthsAndNames(&text, &length, &name, 1);
    shader.setEnvInput(glslang::EShSourceGlsl, stage, glslang::EShClientVulkan, 100);
    shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_2);
    shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_5);
    Includer includer;
    glslang::TProgram program;
    program.addShader(&shader);
    Words words;
    if (shader.parse(GetDefaultResources(), 100, false, EShMsgDefault, includer) &&
        program.link(EShMsgDefault))
        glslang::GlslangToSpv(*program.getIntermediate(stage), words);
    return words;
}

bool include(void * /*user*/, const glspv_include_request *request, glspv_include_result *result)
{
    const File *file = read_beside(request->includer, request->path);
    if (file)
        *result = {file->first.c_str(), file->second.data(), file->second.size(), nullptr, nullptr};
    return file != nullptr;
}

Words through_library(const File &file)
{
    static const std::unique_ptr<glspv_context, void (*)(glspv_context *)> context(
        glspv_context_create(nullptr), glspv_context_destroy);
    const glspv_source source = {file.first.c_str(), file.second.data(), file.second.size(),
                                 GLSPV_STAGE_UNKNOWN};
    glspv_options options = GLSPV_OPTIONS_INIT;
    options.flags = GLSPV_ALLOW_INVALID_MODULES;
    options.target = GLSPV_TARGET_VULKAN_1_2;
    options.include = include;
    glspv_compile(context.get(), &source, 1, &options);
    const glspv_module *module = glspv_get_module(context.get(), 0);
    return module ? Words(module->words, module->words + module->word_count) : Words();
}

} // namespace

int main(int argc, char **argv)
{
    enum { WAY = 1, ROUNDS, FOLDER, FIRST_SHADER };
    if (argc <= FIRST_SHADER) {
        std::fputs("usage: glspv_classes WAY ROUNDS FOLDER SHADER...\n", stderr);
        return EXIT_FAILURE;
    }
    glslang::InitializeProcess();
    const auto compile = std::strcmp(argv[WAY], "classes") == 0 ? through_classes : through_library;
    std::vector<const File *> accepted;
    for (int i = FIRST_SHADER; i < argc; i++) {
        const File *file = read_file(argv[i]);
        const Words words = file ? compile(*file) : Words();
        const std::string path = argv[FOLDER] + ("/" + std::to_string(i - FIRST_SHADER) + ".spv");
        if (!words.empty() && glslang::OutputSpvBin(words, path.c_str()))
            accepted.push_back(file);
    }
    for (long rounds = std::strtol(argv[ROUNDS], nullptr, 10); rounds > 0; rounds--) {
        const auto start = std::chrono::steady_clock::now();
        for (const File *file : accepted)
            compile(*file);
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        std::printf("%.9f\n", taken.count());
    }
    glslang::FinalizeProcess();
}
