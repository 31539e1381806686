/* Fails each `new` of the classes in turn, some of them beneath C frames. glslang_steps_test.c does
 * so for the core's memory. */
#include "glslang/Public/ResourceLimits.h"
#include "glslang/Public/ShaderLang.h"
#include "glslang/SPIRV/GlslangToSpv.h"
#include "unit/check.h"

#include <cstdint>
#include <new>

namespace {

size_t allocations_left = SIZE_MAX, live_count = 0;

struct Includer : glslang::TShader::Includer {
    IncludeResult *includeLocal(const char *path, const char * /*includer*/,
                                size_t /*depth*/) override
    {
        const char *text =
            "layout(binding = 0) uniform sampler2DRect a_name_too_long_for_a_short_string;\n";
        return new IncludeResult(path, text, strlen(text), nullptr);
    }

    void releaseInclude(IncludeResult *result) override { delete result; }
};

size_t build()
{
    const char *text =
        "#version 450\n#extension GL_GOOGLE_include_directive : require\n#include \"a\"\n"
        "void main() { gl_Position = texture(a_name_too_long_for_a_short_string, vec2(0)); }\n";
    const auto messages = static_cast<EShMessages>(EShMsgSpvRules | EShMsgVulkanRules);
    glslang::TShader shader(EShLangVertex);
    shader.setStrings(&text, 1);
    Includer includer;
    glslang::TProgram program;
    program.addShader(&shader);
    CHECK(shader.parse(GetDefaultResources(), 100, false, messages, includer));
    CHECK(program.link(messages) && program.buildReflection());
    glslang::SpvOptions options;
    options.validate = true;
    spv::SpvBuildLogger logger;
    std::vector<unsigned> words;
    glslang::GlslangToSpv(*program.getIntermediate(EShLangVertex), words, &logger, &options);
    return words.size();
}

} // namespace

/* With this or `delete` inlined, gcc would see `new` and `delete` paired with `free` and `malloc`.
 */
[[gnu::noinline]] void *operator new(size_t size, const std::nothrow_t & /*tag*/) noexcept
{
    if (allocations_left == 0)
        return nullptr;
    allocations_left--;
    live_count++;
    return malloc(size ? size : 1);
}

void *operator new(size_t size)
{
    void *memory = operator new(size, std::nothrow);
    if (!memory)
        throw std::bad_alloc();
    return memory;
}

[[gnu::noinline]] void operator delete(void *memory) noexcept
{
    live_count -= memory != nullptr;
    free(memory);
}

void operator delete(void *memory, size_t /*size*/) noexcept
{
    operator delete(memory);
}

int main()
{
    const size_t expected = build(), live_before = live_count;
    size_t allowed = 0, made = 0;
    for (; made == 0 && allowed < 1000; allowed++) {
        allocations_left = allowed;
        try {
            made = build();
        } catch (const std::bad_alloc &) {
            made = 0;
        }
        CHECK_INT(live_count, live_before);
    }
    allocations_left = SIZE_MAX;
    CHECK(allowed > 8);
    CHECK_INT(made, expected);
    glslang::FinalizeProcess();
    return check_summary();
}
