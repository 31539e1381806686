/* TShader's setters. */
#include "compat/glslang/core.h"
#include "glslang/Public/ShaderLang.h"

namespace glslang {

static_assert(int{EResTensor} == GLSLANG_RESOURCE_TYPE_TENSOR &&
              int{EbsPushConstant} == GLSPV_BACKING_PUSH_CONSTANT);

void TShader::setStrings(const char *const *texts, int count)
{
    setStringsWithLengths(texts, nullptr, count);
}

void TShader::setStringsWithLengths(const char *const *texts, const int *text_lengths, int count)
{
    setStringsWithLengthsAndNames(texts, text_lengths, nullptr, count);
}

void TShader::setStringsWithLengthsAndNames(const char *const *texts, const int *text_lengths,
                                            const char *const *names, int count)
{
    strings = texts;
    lengths = text_lengths;
    stringNames = names;
    numStrings = count;
}

void TShader::setEntryPoint(const char *name)
{
    glslang_core_set_text(core, TEXT_ENTRY_POINT, name);
}

void TShader::setSourceEntryPoint(const char *name)
{
    glslang_core_set_text(core, TEXT_SOURCE_ENTRY_POINT, name);
}

void TShader::setOverrideVersion(int version)
{
    overrideVersion = version;
}

void TShader::setInvertY(bool is_on)
{
    glslang_core_set_switch(core, SWITCH_INVERT_Y, is_on);
}

void TShader::setNanMinMaxClamp(bool is_on)
{
    glslang_core_set_switch(core, SWITCH_NAN_CLAMP, is_on);
}

void TShader::setDiscardIsTerminate(bool is_on)
{
    glslang_core_set_switch(core, SWITCH_DISCARD_TERMINATES, is_on);
}

void TShader::setTextureSamplerTransformMode(EShTextureSamplerTransformMode mode)
{
    glslang_core_set_switch(core, SWITCH_COMBINE_TEXTURES,
                            mode == EShTexSampTransUpgradeTextureRemoveSampler);
}

/* Locations, sets and bindings */

void TShader::setAutoMapBindings(bool is_on)
{
    glslang_core_set_switch(core, SWITCH_MAP_BINDINGS, is_on);
}

void TShader::setAutoMapLocations(bool is_on)
{
    glslang_core_set_switch(core, SWITCH_MAP_LOCATIONS, is_on);
}

void TShader::setBindingsPerResourceType()
{
    glslang_core_set_switch(core, SWITCH_BINDINGS_PER_KIND, true);
}

void TShader::setShiftBinding(TResourceType resource, unsigned base)
{
    glslang_core_shift(core, resource, base, GLSPV_EVERY_SET);
}

void TShader::setShiftBindingForSet(TResourceType resource, unsigned base, unsigned set)
{
    glslang_core_shift(core, resource, base, set);
}

void TShader::setShiftSamplerBinding(unsigned base)
{
    setShiftBinding(EResSampler, base);
}

void TShader::setShiftTextureBinding(unsigned base)
{
    setShiftBinding(EResTexture, base);
}

void TShader::setShiftImageBinding(unsigned base)
{
    setShiftBinding(EResImage, base);
}

void TShader::setShiftUboBinding(unsigned base)
{
    setShiftBinding(EResUbo, base);
}

void TShader::setShiftCbufferBinding(unsigned base)
{
    setShiftBinding(EResUbo, base);
}

void TShader::setShiftSsboBinding(unsigned base)
{
    setShiftBinding(EResSsbo, base);
}

void TShader::setShiftUavBinding(unsigned base)
{
    setShiftBinding(EResUav, base);
}

void TShader::setResourceSetBinding(const std::vector<std::string> &words)
{
    std::vector<const char *> texts;
    texts.reserve(words.size());
    for (const std::string &word : words)
        texts.push_back(word.c_str());
    glslang_core_set_default_set(core, texts.data(), texts.size());
}

void TShader::addUniformLocationOverride(const char *name, int location)
{
    glslang_core_add_location(core, name, static_cast<uint32_t>(location));
}

void TShader::setUniformLocationBase(int base)
{
    glslang_core_set_number(core, NUMBER_FIRST_UNIFORM_LOCATION, static_cast<uint32_t>(base));
}

/* The relaxed rules */

void TShader::addBlockStorageOverride(const char *name, TBlockStorageClass backing)
{
    if (backing < EbsNone)
        glslang_core_add_backing(core, name, static_cast<glspv_backing>(backing));
}

void TShader::setGlobalUniformBlockName(const char *name)
{
    glslang_core_set_text(core, TEXT_UNIFORM_BLOCK, name);
}

void TShader::setGlobalUniformSet(unsigned set)
{
    glslang_core_set_number(core, NUMBER_UNIFORM_SET, set);
}

void TShader::setGlobalUniformBinding(unsigned binding)
{
    glslang_core_set_number(core, NUMBER_UNIFORM_BINDING, binding);
}

void TShader::setAtomicCounterBlockName(const char *name)
{
    glslang_core_set_text(core, TEXT_COUNTER_BLOCK, name);
}

void TShader::setAtomicCounterBlockSet(unsigned set)
{
    glslang_core_set_number(core, NUMBER_COUNTER_SET, set);
}

void TShader::setAtomicCounterBlockBinding(unsigned binding)
{
    glslang_core_set_number(core, NUMBER_COUNTER_BINDING, binding);
}

/* Debug information */

void TShader::setDebugInfo(bool describes_declarations)
{
    glslang_core_set_switch(core, SWITCH_DESCRIBE_DECLARATIONS, describes_declarations);
}

void TShader::addProcesses(const std::vector<std::string> &settings)
{
    for (const std::string &setting : settings)
        glslang_core_add_record(core, setting.c_str());
}

void TShader::setSourceFile(const char *name)
{
    glslang_core_set_text(core, TEXT_SOURCE_FILE, name);
}

void TShader::addSourceText(const char *text, size_t length)
{
    glslang_core_add_source_text(core, text, length);
}

/* For HLSL */

void TShader::setHlslIoMapping(bool is_on)
{
    glslang_core_set_switch(core, SWITCH_HLSL_MAPPING, is_on);
}

void TShader::setFlattenUniformArrays(bool is_on)
{
    glslang_core_set_switch(core, SWITCH_FLATTEN_ARRAYS, is_on);
}

void TShader::setNoStorageFormat(bool is_on)
{
    glslang_core_set_switch(core, SWITCH_NO_STORAGE_FORMAT, is_on);
}

void TShader::setDxPositionW(bool is_on)
{
    glslang_core_set_switch(core, SWITCH_DX_POSITION_W, is_on);
}

/* glspv's messages have one wording. */
void TShader::setEnhancedMsgs()
{
}

/* It numbers the symbols of glslang's trees, which no module shows. */
void TShader::setUniqueId(unsigned long long /*id*/)
{
}

} // namespace glslang
