/* glslang's C++ classes, as glspv offers them. docs/drop-in-libraries.md lists the differences.
 *
 * The data members and virtual functions are where glslang 16.6.0 has them, since programs that
 * were built with its header reach into the objects. This header needs only C++11. */
#ifndef GLSPV_GLSLANG_PUBLIC_SHADERLANG_H
#define GLSPV_GLSLANG_PUBLIC_SHADERLANG_H

#include "../Include/ResourceLimits.h"
#include "../Include/visibility.h"
#include "../MachineIndependent/Versions.h"
#include "ShaderLangTypes.h"

#include <cstring>
#include <list>
#include <string>
#include <utility>
#include <vector>

/* The interface before the classes. It checks shaders, and makes no code. Failure is 0. */
extern "C" {

typedef void *ShHandle;

typedef struct {
    const char *name;
    int binding;
} ShBinding;

typedef struct {
    int numBindings;
    ShBinding *bindings;
} ShBindingTable;

GLSLANG_EXPORT int ShInitialize();
GLSLANG_EXPORT int ShFinalize();
GLSLANG_EXPORT ShHandle ShConstructCompiler(EShLanguage stage, int unused);
GLSLANG_EXPORT ShHandle ShConstructLinker(EShExecutable executable, int unused);
GLSLANG_EXPORT ShHandle ShConstructUniformMap();
GLSLANG_EXPORT void ShDestruct(ShHandle handle);
GLSLANG_EXPORT int ShCompile(ShHandle compiler, const char *const strings[], int count,
                             const int *lengths, EShOptimizationLevel level,
                             const TBuiltInResource *limits, int unused, int default_version = 110,
                             bool is_forward_compatible = false,
                             EShMessages messages = EShMsgDefault, const char *name = nullptr);
GLSLANG_EXPORT int ShLinkExt(ShHandle linker, const ShHandle compilers[], int count);
GLSLANG_EXPORT const char *ShGetInfoLog(ShHandle handle);

/* These were for drivers to fill in. They fail, and say so in the handle's log. */
GLSLANG_EXPORT void ShSetEncryptionMethod(ShHandle handle);
GLSLANG_EXPORT const void *ShGetExecutable(ShHandle handle);
GLSLANG_EXPORT int ShSetVirtualAttributeBindings(ShHandle handle, const ShBindingTable *table);
GLSLANG_EXPORT int ShSetFixedAttributeBindings(ShHandle handle, const ShBindingTable *table);
GLSLANG_EXPORT int ShExcludeAttributes(ShHandle handle, int *attributes, int count);
GLSLANG_EXPORT int ShGetUniformLocation(ShHandle handle, const char *name);

namespace glslang {
GLSLANG_EXPORT const char *StageName(EShLanguage stage);
}

struct glslang_core_shader;
struct glslang_core_program;
}

class TInfoSink;

namespace glslang {

class TIntermediate;
class TReflection;
class TType; /* is never defined */

GLSLANG_EXPORT Version GetVersion();
GLSLANG_EXPORT const char *GetEsslVersionString();
GLSLANG_EXPORT const char *GetGlslVersionString();
GLSLANG_EXPORT int GetKhronosToolId();

/* Nothing needs setting up. The last to finalize frees the memory kept for later compiles. */
GLSLANG_EXPORT bool InitializeProcess();
GLSLANG_EXPORT void FinalizeProcess();

/* Give it its strings and settings, and parse. It can then be linked into any number of programs.
 * Constructors throw std::bad_alloc; the steps fail and log that memory ran out. */
class GLSLANG_EXPORT TShader {
public:
    explicit TShader(EShLanguage its_stage);
    virtual ~TShader();
    TShader(const TShader &) = delete;
    TShader &operator=(const TShader &) = delete;

    /* These four keep the pointers until the shader is parsed. A negative length, or none, stands
     * for a terminated string. */
    void setStrings(const char *const *texts, int count);
    void setStringsWithLengths(const char *const *texts, const int *text_lengths, int count);
    void setStringsWithLengthsAndNames(const char *const *texts, const int *text_lengths,
                                       const char *const *names, int count);
    void setPreamble(const char *text) { preamble = text; }
    void getStrings(const char *const *&texts, int &count)
    {
        texts = strings;
        count = numStrings;
    }

    /* The target. Without these, the messages that `parse` gets name it. */
    void setEnvInput(EShSource language, EShLanguage its_stage, EShClient dialect, int version)
    {
        environment.input = {language, its_stage, dialect, version,
                             environment.input.vulkanRulesRelaxed};
    }
    void setEnvClient(EShClient client, EShTargetClientVersion version)
    {
        environment.client = {client, version};
    }
    void setEnvTarget(EShTargetLanguage language, EShTargetLanguageVersion version)
    {
        environment.target = {language, version, environment.target.hlslFunctionality1};
    }
    void setEnvInputVulkanRulesRelaxed() { environment.input.vulkanRulesRelaxed = true; }
    bool getEnvInputVulkanRulesRelaxed() const { return environment.input.vulkanRulesRelaxed; }

    /* To rename `main`, name it as the source's entry point too. */
    void setEntryPoint(const char *name);
    void setSourceEntryPoint(const char *name);
    void setOverrideVersion(int version);
    void setCompileOnly() { compileOnly = true; }
    bool getCompileOnly() const { return compileOnly; }
    void setInvertY(bool is_on);
    void setNanMinMaxClamp(bool is_on);
    void setDiscardIsTerminate(bool is_on);
    void setTextureSamplerTransformMode(EShTextureSamplerTransformMode mode);

    /* Locations, sets and bindings, for TProgram::mapIO */
    void setAutoMapBindings(bool is_on);
    void setAutoMapLocations(bool is_on);
    void setBindingsPerResourceType();
    void setShiftBinding(TResourceType resource, unsigned base);
    void setShiftBindingForSet(TResourceType resource, unsigned base, unsigned set);
    void setShiftSamplerBinding(unsigned base);
    void setShiftTextureBinding(unsigned base);
    void setShiftImageBinding(unsigned base);
    void setShiftUboBinding(unsigned base);
    void setShiftCbufferBinding(unsigned base);
    void setShiftSsboBinding(unsigned base);
    void setShiftUavBinding(unsigned base);
    void setResourceSetBinding(const std::vector<std::string> &words);
    void addUniformLocationOverride(const char *name, int location);
    void setUniformLocationBase(int base);

    /* Under the relaxed rules */
    void addBlockStorageOverride(const char *name, TBlockStorageClass backing);
    void setGlobalUniformBlockName(const char *name);
    void setGlobalUniformSet(unsigned set);
    void setGlobalUniformBinding(unsigned binding);
    void setAtomicCounterBlockName(const char *name);
    void setAtomicCounterBlockSet(unsigned set);
    void setAtomicCounterBlockBinding(unsigned binding);

    /* Debug information */
    void setDebugInfo(bool describes_declarations);
    void addProcesses(const std::vector<std::string> &settings);
    void setSourceFile(const char *name);
    void addSourceText(const char *text, size_t length);

    /* These change no module of GLSL in glslang either, but for the first, which fails the parse.
     */
    void setHlslIoMapping(bool is_on);
    void setFlattenUniformArrays(bool is_on);
    void setNoStorageFormat(bool is_on);
    void setDxPositionW(bool is_on);
    void setEnhancedMsgs();
    void setUniqueId(unsigned long long id);
    void setEnvTargetHlslFunctionality1() { environment.target.hlslFunctionality1 = true; }
    bool getEnvTargetHlslFunctionality1() const { return environment.target.hlslFunctionality1; }

    /* Answers #include. If it throws, the step stops asking, releases what it holds, fails, and
     * throws that exception on. */
    class Includer {
    public:
        /* A failure is no result, or one with an empty name and its reason as the data. */
        struct IncludeResult {
            IncludeResult(const std::string &name, const char *data, size_t length, void *user)
                : headerName(name), headerData(data), headerLength(length), userData(user)
            {
            }
            const std::string headerName;
            const char *const headerData;
            const size_t headerLength;
            void *userData;
        };

        /* A path in quotes goes to the second, and to the first if that fails. */
        virtual IncludeResult *includeSystem(const char * /*path*/, const char * /*includer*/,
                                             size_t /*depth*/)
        {
            return nullptr;
        }
        virtual IncludeResult *includeLocal(const char * /*path*/, const char * /*includer*/,
                                            size_t /*depth*/)
        {
            return nullptr;
        }
        virtual void releaseInclude(IncludeResult *result) = 0;
        virtual ~Includer() {}
    };

    class ForbidIncluder : public Includer {
    public:
        void releaseInclude(IncludeResult * /*result*/) override {}
    };

    bool parse(const TBuiltInResource *limits, int default_version, EProfile default_profile,
               bool forces_defaults, bool is_forward_compatible, EShMessages messages,
               Includer &includer);
    bool parse(const TBuiltInResource *limits, int default_version, EProfile default_profile,
               bool forces_defaults, bool is_forward_compatible, EShMessages messages)
    {
        ForbidIncluder none;
        return parse(limits, default_version, default_profile, forces_defaults,
                     is_forward_compatible, messages, none);
    }
    bool parse(const TBuiltInResource *limits, int default_version, bool is_forward_compatible,
               EShMessages messages, Includer &includer)
    {
        return parse(limits, default_version, ENoProfile, false, is_forward_compatible, messages,
                     includer);
    }
    bool parse(const TBuiltInResource *limits, int default_version, bool is_forward_compatible,
               EShMessages messages)
    {
        return parse(limits, default_version, ENoProfile, false, is_forward_compatible, messages);
    }
    bool preprocess(const TBuiltInResource *limits, int default_version, EProfile default_profile,
                    bool forces_defaults, bool is_forward_compatible, EShMessages messages,
                    std::string *output, Includer &includer);

    const char *getInfoLog();
    const char *getInfoDebugLog();
    EShLanguage getStage() const { return stage; }
    TIntermediate *getIntermediate() const { return intermediate; }

protected:
    ::glslang_core_shader *core = nullptr;
    EShLanguage stage;
    void *unused_compiler = nullptr;
    TIntermediate *intermediate = nullptr;
    void *unused_log = nullptr;
    const char *const *strings = nullptr;
    const int *lengths = nullptr;
    const char *const *stringNames = nullptr;
    int numStrings = 0;
    const char *preamble = "";
    std::string sourceEntryPointName;
    int overrideVersion = 0;
    TEnvironment environment = {};
    bool compileOnly = false;

    friend class TProgram;
    friend struct Reader;
};

/* An active resource, in the terms of OpenGL's program interface queries. */
class GLSLANG_EXPORT TObjectReflection {
public:
    static TObjectReflection badReflection() { return TObjectReflection(); }
    const TType *getType() const { return type; }
    int getBinding() const;          /* -1 if it has none */
    unsigned layoutLocation() const; /* 4095 if it has none */
    void dump() const;

    std::string name;
    int offset = -1;
    int glDefineType = -1;
    int size = -1;  /* bytes of a block, elements of anything else */
    int index = -1; /* of its block */
    int counterIndex = -1;
    int numMembers = -1;
    int arrayStride = 0;
    int topLevelArraySize = 0;
    int topLevelArrayStride = 0;
    EShLanguageMask stages = EShLanguageMask(0);

protected:
    TObjectReflection() {}
    const TType *type = nullptr;

    friend class TReflection;
};

/* Only those that the library hands out can be used, and the caller deletes them. */
class GLSLANG_EXPORT TIoMapResolver {
public:
    virtual ~TIoMapResolver() {}

private:
    TIoMapResolver() {}
    friend class TProgram;
};

class GLSLANG_EXPORT TIoMapper {
public:
    virtual ~TIoMapper() {}

    /* These fail; TProgram::mapIO does the work of the first two. */
    virtual bool addStage(EShLanguage, TIntermediate &, TInfoSink &, TIoMapResolver *)
    {
        return false;
    }
    virtual bool doMap(TIoMapResolver *, TInfoSink &) { return false; }
    virtual bool setAutoPushConstantBlock(const char *, unsigned, TLayoutPacking) { return false; }

private:
    TIoMapper() {}
    friend class TProgram;
    friend GLSLANG_EXPORT TIoMapper *GetGlslIoMapper();
};

/* Passing it to mapIO asks for numbers that fill the gaps in the whole program. */
GLSLANG_EXPORT TIoMapper *GetGlslIoMapper();

/* Add parsed shaders, and link. From then on it needs them no more. */
class GLSLANG_EXPORT TProgram {
public:
    TProgram();
    virtual ~TProgram();
    TProgram(const TProgram &) = delete;
    TProgram &operator=(const TProgram &) = delete;

    void addShader(TShader *shader) { stages[shader->stage].push_back(shader); }
    std::list<TShader *> &getShaders(EShLanguage stage) { return stages[stage]; }
    bool link(EShMessages messages);
    bool mapIO(TIoMapResolver *resolver = nullptr, TIoMapper *mapper = nullptr);
    TIoMapResolver *getGlslIoResolver(EShLanguage stage);
    const char *getInfoLog();
    const char *getInfoDebugLog();

    /* Null for a stage that the program lacks, and before linking. */
    TIntermediate *getIntermediate(EShLanguage stage) const { return intermediate[stage]; }

    /* Comes before the queries, once. The options are of EShReflectionOptions. */
    bool buildReflection(int options = EShReflectionDefault);
    void dumpReflection();
    unsigned getLocalSize(int axis) const;
    unsigned getTileShadingRateQCOM(int axis) const;

    /* -1 for a name that is not active. */
    int getReflectionIndex(const char *name) const;
    int getReflectionPipeIOIndex(const char *name, bool is_input) const;

    /* An index out of range gives TObjectReflection::badReflection(). */
    int getNumUniformVariables() const;
    const TObjectReflection &getUniform(int index) const;
    int getNumUniformBlocks() const;
    const TObjectReflection &getUniformBlock(int index) const;
    int getNumBufferVariables() const;
    const TObjectReflection &getBufferVariable(int index) const;
    int getNumBufferBlocks() const;
    const TObjectReflection &getBufferBlock(int index) const;
    int getNumPipeInputs() const;
    const TObjectReflection &getPipeInput(int index) const;
    int getNumPipeOutputs() const;
    const TObjectReflection &getPipeOutput(int index) const;
    int getNumAtomicCounters() const;
    const TObjectReflection &getAtomicCounter(int index) const;

    /* Older spellings of the same */
    int getNumLiveUniformVariables() const { return getNumUniformVariables(); }
    int getNumLiveUniformBlocks() const { return getNumUniformBlocks(); }
    int getNumLiveAttributes() const { return getNumPipeInputs(); }
    int getUniformIndex(const char *name) const { return getReflectionIndex(name); }
    int getPipeIOIndex(const char *name, bool is_input) const
    {
        return getReflectionPipeIOIndex(name, is_input);
    }
    const char *getUniformName(int i) const { return getUniform(i).name.c_str(); }
    int getUniformBinding(int i) const { return getUniform(i).getBinding(); }
    EShLanguageMask getUniformStages(int i) const { return getUniform(i).stages; }
    int getUniformBlockIndex(int i) const { return getUniform(i).index; }
    int getUniformType(int i) const { return getUniform(i).glDefineType; }
    int getUniformBufferOffset(int i) const { return getUniform(i).offset; }
    int getUniformArraySize(int i) const { return getUniform(i).size; }
    const TType *getUniformTType(int i) const { return getUniform(i).getType(); }
    const char *getUniformBlockName(int i) const { return getUniformBlock(i).name.c_str(); }
    int getUniformBlockSize(int i) const { return getUniformBlock(i).size; }
    int getUniformBlockBinding(int i) const { return getUniformBlock(i).getBinding(); }
    int getUniformBlockCounterIndex(int i) const { return getUniformBlock(i).counterIndex; }
    const TType *getUniformBlockTType(int i) const { return getUniformBlock(i).getType(); }
    const char *getAttributeName(int i) const { return getPipeInput(i).name.c_str(); }
    int getAttributeType(int i) const { return getPipeInput(i).glDefineType; }
    const TType *getAttributeTType(int i) const { return getPipeInput(i).getType(); }

protected:
    ::glslang_core_program *core = nullptr;
    std::list<TShader *> stages[EShLangCount];
    TIntermediate *intermediate[EShLangCount] = {};
    bool unused_marks[EShLangCount] = {};
    void *unused_log = nullptr;
    TReflection *reflection = nullptr;
    bool linked = false;
};

} // namespace glslang

#endif
