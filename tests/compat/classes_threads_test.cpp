/* Threads compile at once, link one shader, and generate from one program. CI runs this under
 * ThreadSanitizer. */
#include "glslang/Public/ResourceLimits.h"
#include "glslang/Public/ShaderLang.h"
#include "glslang/SPIRV/GlslangToSpv.h"
#include "unit/check.h"

extern "C" {
#include "support/parallel.h"
}

#include <atomic>

namespace {

constexpr int THREAD_COUNT = 4, ROUNDS = 20;
constexpr auto RULES = static_cast<EShMessages>(EShMsgSpvRules | EShMsgVulkanRules);

struct Shared {
    glslang::TShader shader{EShLangCompute};
    glslang::TProgram program;
    std::vector<unsigned> expected;
    std::atomic<int> started{0}, matches{0};
};

bool parse(glslang::TShader &shader)
{
    static const char *const text =
        "#version 450\nshared int sum;\nvoid main() { atomicAdd(sum, 1); }\n";
    shader.setStrings(&text, 1);
    return shader.parse(GetDefaultResources(), 100, false, RULES);
}

std::vector<unsigned> generate(const glslang::TProgram &program)
{
    std::vector<unsigned> words;
    glslang::GlslangToSpv(*program.getIntermediate(EShLangCompute), words);
    return words;
}

std::vector<unsigned> link(glslang::TProgram &program, glslang::TShader &shader)
{
    program.addShader(&shader);
    program.link(RULES);
    return generate(program);
}

void work(void *argument)
{
    Shared &shared = *static_cast<Shared *>(argument);
    while (shared.started++ < THREAD_COUNT * ROUNDS) {
        glslang::InitializeProcess();
        glslang::TShader own(EShLangCompute);
        glslang::TProgram of_own, of_shared;
        shared.matches += parse(own) && link(of_own, own) == shared.expected &&
                          link(of_shared, shared.shader) == shared.expected &&
                          generate(shared.program) == shared.expected;
        glslang::FinalizeProcess();
    }
}

} // namespace

int main()
{
    Shared shared;
    CHECK(parse(shared.shader));
    shared.expected = link(shared.program, shared.shader);
    CHECK(!shared.expected.empty());
    work_in_parallel(work, &shared, THREAD_COUNT, THREAD_COUNT);
    CHECK_INT(shared.matches, THREAD_COUNT * ROUNDS);
    return check_summary();
}
