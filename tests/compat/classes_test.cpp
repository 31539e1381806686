/* glslang's classes, without glslang itself. clients/ compares the two. */
#include "compat/modules.h"
#include "glslang/MachineIndependent/localintermediate.h"
#include "glslang/Public/ResourceLimits.h"
#include "glslang/SPIRV/GlslangToSpv.h"
#include "unit/check.h"

#include <memory>
#include <stdexcept>

#define HEAD "#version 450\n#extension GL_GOOGLE_include_directive : require\n"

using glslang::TProgram;
using glslang::TShader;
using Words = std::vector<unsigned>;

/* A name of the library's own, which its archive must not show where it can be hidden. */
#ifdef NAMES_ARE_HIDDEN
extern "C" {
int buffer_append, pool_take, glspv_parse;
}
#endif

namespace {

constexpr auto VULKAN_RULES = static_cast<EShMessages>(EShMsgSpvRules | EShMsgVulkanRules);

struct Shader : TShader {
    Shader(EShLanguage its_stage, const char *its_text) : TShader(its_stage), text(its_text)
    {
        setStrings(&text, 1);
    }
    bool read(EShMessages messages = VULKAN_RULES)
    {
        return parse(GetDefaultResources(), 100, false, messages);
    }
    const char *text;
};

Words generate(const glslang::TIntermediate *from)
{
    Words words;
    glslang::GlslangToSpv(*from, words);
    return words;
}

Module module_of(const Words &words)
{
    return {words.data(), words.size()};
}

std::string complaint(const glslang::TIntermediate *from)
{
    Words words;
    spv::SpvBuildLogger logger;
    glslang::GlslangToSpv(*from, words, &logger);
    CHECK(words.empty());
    return logger.getAllMessages();
}

void test_lifetimes()
{
    auto shader = std::make_unique<Shader>(EShLangVertex,
                                           HEAD "float idle() { return 1.0; }\nvoid main() {}\n");
    CHECK(shader->read());
    const Words unlinked = generate(shader->getIntermediate());
    Words linked;
    {
        TProgram first;
        first.addShader(shader.get());
        CHECK(first.link(VULKAN_RULES));
        CHECK(!first.getIntermediate(EShLangFragment));
        linked = generate(first.getIntermediate(EShLangVertex));
    }
    CHECK(!linked.empty() && linked.size() < unlinked.size());
    CHECK(generate(shader->getIntermediate()) == linked);

    TProgram second;
    second.addShader(shader.get());
    CHECK(second.link(EShMsgKeepUncalled));
    shader.reset();
    CHECK(generate(second.getIntermediate(EShLangVertex)) == unlinked);
}

void test_strings()
{
    const char *const texts[] = {"#version 450\r\n\r\n",
                                 "int a = __LINE__ + 10 * __FILE__;\n#line 70\nvoid ma",
                                 "in() {\nlost; }\n"};
    const char *names[] = {nullptr, nullptr, nullptr};
    TShader shader(EShLangVertex);
    shader.setStringsWithLengthsAndNames(texts, nullptr, names, 3);
    CHECK(!shader.parse(GetDefaultResources(), 100, false, VULKAN_RULES));
    CHECK_CONTAINS(shader.getInfoLog(), "ERROR: 2:2: 'lost'");
    names[2] = "body";
    CHECK(!shader.parse(GetDefaultResources(), 100, false, VULKAN_RULES));
    CHECK_CONTAINS(shader.getInfoLog(), "ERROR: body:2: 'lost'");
    std::string text;
    TShader::ForbidIncluder none;
    CHECK(shader.preprocess(GetDefaultResources(), 100, ENoProfile, false, false, VULKAN_RULES,
                            &text, none));
    CHECK_CONTAINS(text.c_str(), "int a = 1 + 10 * 1;");
}

/* "outer" includes "inner", whose request or release throws. */
struct Thrower : TShader::Includer {
    IncludeResult *includeLocal(const char *path, const char * /*includer*/, size_t depth) override
    {
        requests++;
        if (depth == 2 && !throws_in_release)
            throw std::runtime_error("asked");
        const char *text = depth == 1 ? "#include \"inner\"\n" : "";
        held++;
        return new IncludeResult(path, text, strlen(text), nullptr);
    }

    void releaseInclude(IncludeResult *result) override
    {
        held--;
        delete result;
        if (throws_in_release)
            throw std::runtime_error("released");
    }

    bool throws_in_release = false;
    int requests = 0, held = 0;
};

void test_includer_throws(bool in_release)
{
    Shader shader(EShLangVertex, HEAD "#include \"outer\"\nvoid main() {}\n");
    Thrower includer;
    includer.throws_in_release = in_release;
    std::string caught;
    try {
        shader.parse(GetDefaultResources(), 100, false, VULKAN_RULES, includer);
    } catch (const std::runtime_error &error) {
        caught = error.what();
    }
    CHECK_STRING(caught.c_str(), in_release ? "released" : "asked");
    CHECK_INT(includer.requests, 2);
    CHECK_INT(includer.held, 0);
    CHECK_CONTAINS(complaint(shader.getIntermediate()).c_str(), "has not been parsed");
    shader.text = HEAD "void main() {}\n";
    CHECK(shader.read() && !generate(shader.getIntermediate()).empty());
}

/* Gives another text under one name each time. */
struct Counter : TShader::Includer {
    IncludeResult *includeLocal(const char *path, const char * /*includer*/,
                                size_t /*depth*/) override
    {
        text = "+ " + std::to_string(++count / 2) + "\n";
        return new IncludeResult(path, text.data(), text.size(), nullptr);
    }

    void releaseInclude(IncludeResult *result) override { delete result; }

    std::string text;
    int count = 0;
};

/* The first program uses the unit up, and the next must do without the text and the includer. */
void test_linking_again()
{
    std::string text = HEAD "int sum = FIRST\n", preamble = "#define FIRST 100\n";
    for (int i = 0; i < 4; i++)
        text += "#include \"next\"\n";
    text += ";\nvoid main() {}\n";
    Shader shader(EShLangVertex, text.c_str());
    shader.setPreamble(preamble.c_str());
    Counter includer;
    CHECK(shader.parse(GetDefaultResources(), 100, false, VULKAN_RULES, includer));
    text.assign(text.size(), '?');
    preamble.assign(preamble.size(), '?');
    for (int i = 0; i < 3; i++) {
        TProgram program;
        program.addShader(&shader);
        CHECK(program.link(VULKAN_RULES));
        const Words words = generate(program.getIntermediate(EShLangVertex));
        CHECK_INT(first_operand(module_of(words), OP_CONSTANT, 3), 100 + 0 + 1 + 1 + 2);
    }
    CHECK_INT(includer.count, 4);
}

void test_what_is_refused()
{
    Shader late(EShLangVertex, HEAD "void main() {}\n");
    CHECK(late.read());
    late.setNanMinMaxClamp(true);
    TProgram program;
    program.addShader(&late);
    CHECK(!program.link(VULKAN_RULES) && !program.mapIO() && !program.buildReflection());
    CHECK_CONTAINS(program.getInfoLog(), "before parse");
    CHECK_CONTAINS(complaint(program.getIntermediate(EShLangVertex)).c_str(), "not linked");
    CHECK_INT(program.getUniform(0).offset, -1);
    late.setHlslIoMapping(true);
    CHECK(!late.read());
    CHECK_CONTAINS(late.getInfoLog(), "rules of HLSL");
    CHECK(!glslang::OutputSpvBin({}, "no such folder/a.spv"));
}

void test_other_source_entry_point()
{
    Shader shader(EShLangVertex, HEAD "void main() {}\n");
    shader.setEntryPoint("start");
    shader.setSourceEntryPoint("start");
    CHECK(shader.read());
    CHECK_CONTAINS(shader.getInfoLog(), "WARNING: the entry point");
    const Words words = generate(shader.getIntermediate());
    const uint32_t *entry = next_instruction(module_of(words), OP_ENTRY_POINT, nullptr);
    CHECK_STRING(entry ? reinterpret_cast<const char *>(entry + 3) : nullptr, "start");
}

void test_validating()
{
    Shader shader(EShLangVertex, HEAD "layout(binding = 0) uniform sampler2DRect area;\n"
                                      "void main() { gl_Position = texture(area, vec2(0)); }\n");
    CHECK(shader.read());
    for (const bool validates : {false, true}) {
        glslang::SpvOptions options;
        options.validate = validates;
        spv::SpvBuildLogger logger;
        Words words;
        glslang::GlslangToSpv(*shader.getIntermediate(), words, &logger, &options);
        CHECK(!words.empty());
        CHECK_INT(logger.getAllMessages().rfind("warning: ", 0) == 0, validates);
    }
}

/* As PPSSPP does, to translate shaders of OpenGL ES 2. */
void test_no_target()
{
    Shader shader(EShLangFragment,
                  "uniform lowp vec4 tint;\nvoid main() { gl_FragColor = tint; }\n");
    CHECK(shader.read(EShMsgDefault));
    const Words words = generate(shader.getIntermediate());
    CHECK(words.size() > HEADER_WORDS && words[1] == glslang::EShTargetSpv_1_0);
    CHECK_INT(first_operand(module_of(words), OP_ENTRY_POINT, 1), MODEL_FRAGMENT);
}

void test_describing_a_stage()
{
    Shader shader(EShLangVertex, HEAD "void main() {}\n");
    TProgram program;
    program.addShader(&shader);
    CHECK(shader.read() && program.link(VULKAN_RULES));
    glslang::TIntermediate &stage = *program.getIntermediate(EShLangVertex);
    shader.getIntermediate()->addSourceText("// before", 9);
    stage.addSourceText(" and after", 10);
    stage.setSourceFile("engine.vert");
    glslang::SpvOptions options;
    options.generateDebugInfo = true;
    Words words;
    glslang::GlslangToSpv(stage, words, &options);
    const std::string bytes(reinterpret_cast<const char *>(words.data()),
                            words.size() * sizeof(unsigned));
    CHECK(bytes.find("engine.vert") != std::string::npos &&
          bytes.find("// before and after") != std::string::npos);
}

/* As GL_TOP_LEVEL_ARRAY_SIZE is specified. glslang's is often -1, or not set. */
void test_top_level_sizes()
{
    Shader shader(EShLangCompute,
                  HEAD "struct Part { int a[2]; };\n"
                       "layout(binding = 0) buffer Data { Part one, few[3], rest[]; };\n"
                       "void main() { one.a[1] = few[1].a[0] + rest[4].a[0]; }\n");
    TProgram program;
    program.addShader(&shader);
    CHECK(shader.read() && program.link(VULKAN_RULES) && program.buildReflection());
    CHECK_INT(program.getUniform(program.getUniformIndex("one.a")).topLevelArraySize, 1);
    CHECK_INT(program.getUniform(program.getUniformIndex("few.a")).topLevelArraySize, 3);
    CHECK_INT(program.getUniform(program.getUniformIndex("rest.a")).topLevelArraySize, 0);
}

void test_handles()
{
    const char *texts[] = {"#version 450\nvoid lost();\nvoid main() { lost(); }\n",
                           "#version 450\nvoid lost() {}\n", "lost"};
    const ShHandle compilers[] = {ShConstructCompiler(EShLangVertex, 0),
                                  ShConstructCompiler(EShLangVertex, 0)};
    ShHandle linker = ShConstructLinker(EShExVertexFragment, 0);
    CHECK(!ShCompile(compilers[0], &texts[2], 1, nullptr, EShOptNone, GetDefaultResources(), 0));
    CHECK_CONTAINS(ShGetInfoLog(compilers[0]), "ERROR: 0:1: ");
    for (int i = 0; i < 2; i++)
        CHECK(ShCompile(compilers[i], &texts[i], 1, nullptr, EShOptNone, GetDefaultResources(), 0));
    CHECK_STRING(ShGetInfoLog(compilers[0]), "");
    CHECK(!ShLinkExt(linker, compilers, 1));
    CHECK(ShLinkExt(linker, compilers, 2));
    CHECK_INT(ShGetUniformLocation(linker, "any"), -1);
    CHECK_CONTAINS(ShGetInfoLog(linker), "only check shaders");
    for (ShHandle handle : {compilers[0], compilers[1], linker})
        ShDestruct(handle);
}

} // namespace

int main()
{
    glslang::InitializeProcess();
    test_lifetimes();
    test_linking_again();
    test_strings();
    test_includer_throws(false);
    test_includer_throws(true);
    test_what_is_refused();
    test_other_source_entry_point();
    test_validating();
    test_no_target();
    test_describing_a_stage();
    test_top_level_sizes();
    test_handles();
    glslang::FinalizeProcess();
    return check_summary();
}
