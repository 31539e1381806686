/* Uses glslang's classes as engines do, and prints all of each result but its wording.
 * usage: classes_client reference|glspv */
#include "transcript.h"

#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>
#include <glslang/SPIRV/disassemble.h>

#include <functional>
#include <memory>

using namespace glslang;

namespace {

constexpr unsigned VULKAN_RULES = EShMsgSpvRules | EShMsgVulkanRules;

struct Includer : TShader::Includer {
    static IncludeResult *find(const char *path, const char *from, size_t depth,
                               bool is_in_brackets)
    {
        printf("  find %s, in brackets %d, from '%s' at depth %zu\n", path, is_in_brackets, from,
               depth);
        const char *text = included_text(path, is_in_brackets);
        return text ? new IncludeResult(path, text, strlen(text), nullptr) : nullptr;
    }

    IncludeResult *includeSystem(const char *path, const char *from, size_t depth) override
    {
        return find(path, from, depth, true);
    }
    IncludeResult *includeLocal(const char *path, const char *from, size_t depth) override
    {
        return find(path, from, depth, false);
    }

    /* glslang also releases the results that it did not get. */
    void releaseInclude(IncludeResult *result) override
    {
        if (result)
            printf("  release %s\n", result->headerName.c_str());
        delete result;
    }
};

struct Scene {
    std::vector<const char *> texts, names = {};
    EShLanguage stage = EShLangVertex;
    unsigned messages = VULKAN_RULES;
    std::function<void(TShader &)> set_up = [](TShader &) {};
    std::function<bool(TShader &, TProgram &)> after_link = [](TShader &, TProgram &program) {
        return program.mapIO();
    };
    bool is_linked = true;
};

void print_modules(const TIntermediate &from)
{
    for (int level = 0; level < 3; level++) {
        SpvOptions options;
        options.generateDebugInfo = level == 1;
        options.emitNonSemanticShaderDebugInfo = level == 2;
        std::vector<unsigned> words;
        spv::SpvBuildLogger logger;
        GlslangToSpv(from, words, &logger, &options);
        printf("  module %d%s:", level, logger.getAllMessages().c_str());
        print_bytes(words.data(), words.size() * sizeof(unsigned));
        if (getenv("SHOW_LISTINGS"))
            spv::Disassemble(std::cout, words);
    }
}

void show(const char *title, const Scene &scene)
{
    puts(title);
    TShader shader(scene.stage);
    shader.setStringsWithLengthsAndNames(scene.texts.data(), nullptr,
                                         scene.names.empty() ? nullptr : scene.names.data(),
                                         static_cast<int>(scene.texts.size()));
    scene.set_up(shader);
    Includer includer;
    const auto messages = static_cast<EShMessages>(scene.messages);
    bool goes_on = shader.parse(GetDefaultResources(), 100, false, messages, includer);
    const std::string log = shader.getInfoLog();
    printf("  parse: %d %s\n", goes_on, log.substr(0, log.find(": ", strlen("ERROR: "))).c_str());
    TProgram program;
    program.addShader(&shader);
    if (goes_on && scene.is_linked) {
        goes_on = program.link(messages) && scene.after_link(shader, program);
        printf("  link: %d\n", goes_on);
    }
    if (goes_on)
        print_modules(*shader.getIntermediate());
}

void show_targets()
{
    Scene scene{{"#version 450\nint client = VULKAN;\nvoid main() {}\n"}};
    show("by messages", scene);
    scene.messages = EShMsgDefault;
    scene.set_up = [](TShader &shader) {
        shader.setEnvInput(EShSourceGlsl, EShLangVertex, EShClientVulkan, 1);
        shader.setEnvClient(EShClientVulkan, EShTargetVulkan_1_2);
        shader.setEnvTarget(EShTargetSpv, EShTargetSpv_1_4);
    };
    show("by environment", scene);
    scene.messages = VULKAN_RULES;
    scene.set_up = [](TShader &shader) { shader.setEnvTarget(EShTargetSpv, EShTargetSpv_1_3); };
    show("by both", scene);
    scene = {{"#version 450\nint client = GL_SPIRV;\nvoid main() {}\n"}};
    scene.messages = EShMsgSpvRules;
    show("OpenGL", scene);
    scene = {{"#version 450\nshared int a;\nvoid idle() {}\nvoid main() { a = 1; }\n"},
             {},
             EShLangCompute};
    scene.is_linked = false;
    show("unlinked", scene);
}

void show_strings()
{
    for (const unsigned keeps : {0U, unsigned{EShMsgDebugInfo}}) {
        Scene scene{
            {"#version 450\n", "", "\nint a = __LINE__;\n", "void main() {\n  a = 2;\n}\n"}};
        scene.messages |= keeps;
        show("strings", scene);
        scene.names = {"head", "none", "globals", "body"};
        show("named strings", scene);
        scene.texts[3] = "void main() {\n  b = 2;\n}\n";
        show("a fault in a named string", scene);
        scene.names.clear();
        show("a fault in a string", scene);
        scene = {{LIT_SHADER}, {"lit.vert"}};
        scene.messages |= keeps;
        show("a name", scene);
        scene.texts = {INCLUDING_SHADER};
        show("includes", scene);
    }
}

void show_settings()
{
    const std::function<void(TShader &)> settings[] = {
        [](TShader &shader) { shader.setPreamble("#define unused idle\n"); },
        [](TShader &shader) { shader.setEntryPoint("start"), shader.setSourceEntryPoint("main"); },
        [](TShader &shader) {
            shader.setOverrideVersion(460), shader.addProcesses({"one", "two"});
        },
        [](TShader &shader) { shader.setNanMinMaxClamp(true); },
        [](TShader &shader) {
            shader.setDxPositionW(true), shader.setNoStorageFormat(true), shader.setUniqueId(7);
        },
        [](TShader &shader) { shader.setEnhancedMsgs(), shader.setDiscardIsTerminate(true); },
        [](TShader &shader) {
            shader.setShiftCbufferBinding(10), shader.setShiftBindingForSet(EResSsbo, 20, 1);
        },
        [](TShader &shader) { shader.setShiftImageBinding(10), shader.setShiftImageBinding(0); },
        [](TShader &shader) { shader.setResourceSetBinding({"3"}); },
        [](TShader &shader) { shader.setSourceFile("given"), shader.addSourceText("// given", 8); },
    };
    Scene scene{{LIT_SHADER}};
    for (const auto &setting : settings) {
        scene.set_up = setting;
        show("a setting", scene);
    }
    scene = {{UNPLACED_SHADER}};
    scene.set_up = [](TShader &shader) {
        shader.setAutoMapBindings(true), shader.setAutoMapLocations(true);
    };
    scene.after_link = [](TShader &, TProgram &program) {
        const std::unique_ptr<TIoMapResolver> resolver(program.getGlslIoResolver(EShLangVertex));
        const std::unique_ptr<TIoMapper> mapper(GetGlslIoMapper());
        return program.mapIO(resolver.get(), mapper.get());
    };
    show("the GLSL mapper", scene);
}

void print_objects(const TProgram &program, int count,
                   const TObjectReflection &(TProgram::*get)(int) const)
{
    for (int i = 0; i < count; i++) {
        const TObjectReflection &object = (program.*get)(i);
        const char *name = object.name.c_str();
        printf("  location %u, counter %d, indexes %d %d %d: ", object.layoutLocation(),
               object.counterIndex, program.getReflectionIndex(name),
               program.getPipeIOIndex(name, true), program.getPipeIOIndex(name, false));
        object.dump();
    }
    (program.*get)(count).dump();
}

void show_reflection(int options)
{
    Scene scene{
        {"#version 450\n"
         "struct Part { vec4 at[2]; float weight; };\n"
         "layout(location = 3) uniform vec4 tints[4];\n"
         "layout(location = 9) uniform Part loose[2];\n"
         "layout(binding = 0, offset = 4) uniform atomic_uint hits;\n"
         "layout(binding = 2) uniform Scene { float a, b[3]; Part parts[2]; } scene;\n"
         "layout(binding = 3) buffer Data { float c, d[5]; Part one, two[3], rest[]; };\n"
         "layout(location = 2) in vec4 place;\n"
         "layout(location = 5) out vec4 color[2];\n"
         "void main() {\n"
         "    color[1] = tints[2] * place * (scene.a + scene.b[1] + scene.parts[1].weight);\n"
         "    c = d[1] + one.weight + two[2].at[1].x + rest[3].weight + loose[1].weight;\n"
         "    atomicCounterIncrement(hits);\n"
         "}\n"}};
    scene.messages = EShMsgSpvRules;
    bool is_reflected = false;
    scene.after_link = [&](TShader &, TProgram &program) {
        require(program.buildReflection(options) && !program.buildReflection(), "one reflection");
        print_objects(program, program.getNumUniformVariables(), &TProgram::getUniform);
        print_objects(program, program.getNumUniformBlocks(), &TProgram::getUniformBlock);
        print_objects(program, program.getNumBufferVariables(), &TProgram::getBufferVariable);
        print_objects(program, program.getNumBufferBlocks(), &TProgram::getBufferBlock);
        print_objects(program, program.getNumPipeInputs(), &TProgram::getPipeInput);
        print_objects(program, program.getNumPipeOutputs(), &TProgram::getPipeOutput);
        print_objects(program, program.getNumAtomicCounters(), &TProgram::getAtomicCounter);
        printf("  local size %u\n", program.getLocalSize(0));
        program.dumpReflection();
        is_reflected = true;
        return false;
    };
    show("reflection", scene);
    require(is_reflected, "a program to reflect");
}

void show_process()
{
    std::string spirv;
    GetSpirvVersion(spirv);
    printf("%s; %s; %s; %d %d %d\n", GetEsslVersionString(), GetGlslVersionString(), spirv.c_str(),
           GetVersion().minor, GetKhronosToolId(), GetSpirvGeneratorVersion());
    for (int stage = 0; stage < EShLangCount; stage++)
        puts(StageName(static_cast<EShLanguage>(stage)));
    fputs(GetDefaultTBuiltInResourceString().c_str(), stdout);
    spv::SpvBuildLogger logger;
    logger.error("e"), logger.warning("w");
    fputs(logger.getAllMessages().c_str(), stdout);
}

bool runs_with_glspv()
{
    const char *text = "";
    TShader shader(EShLangVertex);
    shader.setStrings(&text, 1);
    shader.parse(GetDefaultResources(), 100, false, EShMsgReadHlsl);
    return strstr(shader.getInfoLog(), "glspv");
}

/* glslang would call it, and so must not get it. */
void check_own_mapper_is_refused()
{
    struct Mapper {
        virtual ~Mapper() = default;
    } mapper;
    TProgram program;
    require(program.link(EShMsgDefault) &&
                !program.mapIO(nullptr, reinterpret_cast<TIoMapper *>(&mapper)) &&
                strstr(program.getInfoLog(), "own resolver or mapper"),
            "a refusal");
}

} // namespace

int main(int count, char **arguments)
{
    require(InitializeProcess(), "the library to start");
    require(count > 1 && runs_with_glspv() == !strcmp(arguments[1], "glspv"), "another library");
    if (runs_with_glspv())
        check_own_mapper_is_refused();
    show_targets();
    show_strings();
    show_settings();
    show_reflection(EShReflectionDefault);
    show_reflection(EShReflectionSeparateBuffers | EShReflectionAllBlockVariables |
                    EShReflectionIntermediateIO);
    show_reflection(EShReflectionStrictArraySuffix | EShReflectionBasicArraySuffix |
                    EShReflectionIntermediateIO);
    show_process();
    FinalizeProcess();
}
