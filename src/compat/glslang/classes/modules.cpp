/* Generating modules, and writing them out. */
#include "compat/glslang/classes/barrier.hpp"
#include "compat/glslang/core.h"
#include "glslang/MachineIndependent/localintermediate.h"
#include "glslang/SPIRV/GlslangToSpv.h"
#include "glslang/SPIRV/disassemble.h"
#include "glslang/build_info.h"

#include <algorithm>
#include <cstdio>

namespace {

/* Puts a function of `is_error` and `message` behind the core's callback. */
template <typename Hear> class Hearing {
public:
    explicit Hearing(Hear its_hear) : hear(its_hear) {}
    Listener listener() { return {pass_on, this}; }
    void finish() const { barrier.rethrow(); }

private:
    static void pass_on(void *user, bool is_error, const char *message)
    {
        Hearing &self = *static_cast<Hearing *>(user);
        self.barrier.call([&] { self.hear(is_error, message); });
    }

    Hear hear;
    glslang::Barrier barrier;
};

glslang_spv_options_t options_for_core(const glslang::SpvOptions &options)
{
    return {options.generateDebugInfo,
            options.stripDebugInfo,
            options.disableOptimizer,
            options.optimizeSize,
            options.optimizePerformance,
            options.disassemble,
            options.validate,
            options.emitNonSemanticShaderDebugInfo,
            options.emitNonSemanticShaderDebugSource,
            options.compileOnly,
            options.optimizerAllowExpandedIDBound,
            options.compilerSignature,
            options.commandLineArguments,
            options.currentWorkingDirectory};
}

bool write_file(const char *path, const void *bytes, size_t length)
{
    std::FILE *file = std::fopen(path, "wb");
    const bool is_written = file && (length == 0 || std::fwrite(bytes, 1, length, file) == length);
    if (file && std::fclose(file) == 0 && is_written)
        return true;
    std::fprintf(stderr, "ERROR: cannot write '%s'\n", path);
    return false;
}

void add_once(std::vector<std::string> &texts, const std::string &text)
{
    if (std::find(texts.begin(), texts.end(), text) == texts.end())
        texts.push_back(text);
}

void add_lines(std::string &out, const char *label, const std::vector<std::string> &texts)
{
    for (const std::string &text : texts)
        out.append(label).append(text).append("\n");
}

} // namespace

namespace glslang {

void TIntermediate::setSourceFile(const char *name)
{
    if (shader)
        glslang_core_set_text(shader, TEXT_SOURCE_FILE, name);
    else
        glslang_core_describe_stage(program, stage, name, nullptr, 0);
}

void TIntermediate::addSourceText(const char *text, size_t length)
{
    if (shader)
        glslang_core_add_source_text(shader, text, length);
    else
        glslang_core_describe_stage(program, stage, nullptr, text, length);
}

struct Generator {
    static glspv_module run(const TIntermediate &from, const glslang_spv_options_t &options,
                            Listener listener)
    {
        return from.shader ? glslang_core_generate_shader(from.shader, &options, listener)
                           : glslang_core_generate(from.program, from.stage, &options, listener);
    }
};

void GlslangToSpv(const TIntermediate &intermediate, std::vector<unsigned int> &words,
                  spv::SpvBuildLogger *logger, SpvOptions *options)
{
    Hearing hearing([logger](bool is_error, const char *message) {
        if (logger && is_error)
            logger->error(message);
        else if (logger)
            logger->warning(message);
        else if (is_error)
            std::fprintf(stderr, "GlslangToSpv: error: %s\n", message);
    });
    const glspv_module module = Generator::run(
        intermediate, options_for_core(options ? *options : SpvOptions()), hearing.listener());
    hearing.finish();
    words.insert(words.end(), module.words, module.words + module.word_count);
}

void GlslangToSpv(const TIntermediate &intermediate, std::vector<unsigned int> &words,
                  SpvOptions *options)
{
    GlslangToSpv(intermediate, words, nullptr, options);
}

bool OutputSpvBin(const std::vector<unsigned int> &words, const char *path)
{
    return write_file(path, words.data(), words.size() * sizeof(unsigned));
}

bool OutputSpvHex(const std::vector<unsigned int> &words, const char *path, const char *array_name)
{
    constexpr size_t WORDS_PER_LINE = 8;
    char piece[64];
    std::snprintf(piece, sizeof piece, "\t// %d%d.%d.%d\n", GetSpirvGeneratorVersion(),
                  GLSLANG_VERSION_MAJOR, GLSLANG_VERSION_MINOR, GLSLANG_VERSION_PATCH);
    std::string text = piece;
    if (array_name)
        text.append("\t #pragma once\nconst uint32_t ").append(array_name).append("[] = {\n");
    for (size_t i = 0; i < words.size(); i++) {
        const char *before = i == 0 ? "\t" : i % WORDS_PER_LINE == 0 ? ",\n\t" : ",";
        std::snprintf(piece, sizeof piece, "%s0x%08x", before, words[i]);
        text += piece;
    }
    text += array_name ? "\n};\n" : "\n";
    return write_file(path, text.data(), text.size());
}

} // namespace glslang

namespace spv {

void SpvBuildLogger::tbdFunctionality(const std::string &text)
{
    add_once(tbdFeatures, text);
}

void SpvBuildLogger::missingFunctionality(const std::string &text)
{
    add_once(missingFeatures, text);
}

std::string SpvBuildLogger::getAllMessages() const
{
    std::string all;
    add_lines(all, "TBD functionality: ", tbdFeatures);
    add_lines(all, "Missing functionality: ", missingFeatures);
    add_lines(all, "warning: ", warnings);
    add_lines(all, "error: ", errors);
    return all;
}

void Disassemble(std::ostream &out, const std::vector<unsigned int> &words)
{
    Hearing hearing(
        [&out](bool is_error, const char *text) { out << text << (is_error ? "\n" : ""); });
    glslang_core_list(words.data(), words.size(), hearing.listener());
    hearing.finish();
}

} // namespace spv
