/* The enumerations and plain structures of glslang's C++ interface. ShaderLang.h includes this. */
#ifndef GLSPV_GLSLANG_PUBLIC_SHADERLANGTYPES_H
#define GLSPV_GLSLANG_PUBLIC_SHADERLANGTYPES_H

typedef enum {
    EShLangVertex,
    EShLangTessControl,
    EShLangTessEvaluation,
    EShLangGeometry,
    EShLangFragment,
    EShLangCompute,
    EShLangRayGen,
    EShLangIntersect,
    EShLangAnyHit,
    EShLangClosestHit,
    EShLangMiss,
    EShLangCallable,
    EShLangTask,
    EShLangMesh,
    EShLangCount,
    EShLangRayGenNV = EShLangRayGen,
    EShLangIntersectNV = EShLangIntersect,
    EShLangAnyHitNV = EShLangAnyHit,
    EShLangClosestHitNV = EShLangClosestHit,
    EShLangMissNV = EShLangMiss,
    EShLangCallableNV = EShLangCallable,
    EShLangTaskNV = EShLangTask,
    EShLangMeshNV = EShLangMesh
} EShLanguage;

typedef enum : unsigned {
    EShLangVertexMask = 1 << EShLangVertex,
    EShLangTessControlMask = 1 << EShLangTessControl,
    EShLangTessEvaluationMask = 1 << EShLangTessEvaluation,
    EShLangGeometryMask = 1 << EShLangGeometry,
    EShLangFragmentMask = 1 << EShLangFragment,
    EShLangComputeMask = 1 << EShLangCompute,
    EShLangRayGenMask = 1 << EShLangRayGen,
    EShLangIntersectMask = 1 << EShLangIntersect,
    EShLangAnyHitMask = 1 << EShLangAnyHit,
    EShLangClosestHitMask = 1 << EShLangClosestHit,
    EShLangMissMask = 1 << EShLangMiss,
    EShLangCallableMask = 1 << EShLangCallable,
    EShLangTaskMask = 1 << EShLangTask,
    EShLangMeshMask = 1 << EShLangMesh,
    EShLanguageMaskCount,
    EShLangRayGenNVMask = EShLangRayGenMask,
    EShLangIntersectNVMask = EShLangIntersectMask,
    EShLangAnyHitNVMask = EShLangAnyHitMask,
    EShLangClosestHitNVMask = EShLangClosestHitMask,
    EShLangMissNVMask = EShLangMissMask,
    EShLangCallableNVMask = EShLangCallableMask,
    EShLangTaskNVMask = EShLangTaskMask,
    EShLangMeshNVMask = EShLangMeshMask
} EShLanguageMask;

typedef enum { EShExVertexFragment, EShExFragment } EShExecutable;

typedef enum {
    EShOptNoGeneration,
    EShOptNone,
    EShOptSimple,
    EShOptFull,
    EshOptLevelCount
} EShOptimizationLevel;

typedef enum {
    EShTexSampTransKeep,
    EShTexSampTransUpgradeTextureRemoveSampler,
    EShTexSampTransCount
} EShTextureSamplerTransformMode;

/* Switches for reading and linking. */
enum EShMessages : unsigned {
    EShMsgDefault = 0,
    EShMsgRelaxedErrors = 1 << 0,
    EShMsgSuppressWarnings = 1 << 1,
    EShMsgAST = 1 << 2,
    EShMsgSpvRules = 1 << 3,
    EShMsgVulkanRules = 1 << 4,
    EShMsgOnlyPreprocessor = 1 << 5,
    EShMsgReadHlsl = 1 << 6,
    EShMsgCascadingErrors = 1 << 7,
    EShMsgKeepUncalled = 1 << 8,
    EShMsgHlslOffsets = 1 << 9,
    EShMsgDebugInfo = 1 << 10,
    EShMsgHlslEnable16BitTypes = 1 << 11,
    EShMsgHlslLegalization = 1 << 12,
    EShMsgHlslDX9Compatible = 1 << 13,
    EShMsgBuiltinSymbolTable = 1 << 14,
    EShMsgEnhanced = 1 << 15,
    EShMsgAbsolutePath = 1 << 16,
    EShMsgDisplayErrorColumn = 1 << 17,
    EShMsgLinkTimeOptimization = 1 << 18,
    EShMsgValidateCrossStageIO = 1 << 19,
    EShMsgRelaxSetBindingLimits = 1 << 20,
    EShMsgCount
};

typedef enum {
    EShReflectionDefault = 0,
    EShReflectionStrictArraySuffix = 1 << 0,
    EShReflectionBasicArraySuffix = 1 << 1,
    EShReflectionIntermediateIO = 1 << 2,
    EShReflectionSeparateBuffers = 1 << 3,
    EShReflectionAllBlockVariables = 1 << 4,
    EShReflectionUnwrapIOBlocks = 1 << 5,
    EShReflectionAllIOVariables = 1 << 6,
    EShReflectionSharedStd140SSBO = 1 << 7,
    EShReflectionSharedStd140UBO = 1 << 8,
    EShReflectionCount
} EShReflectionOptions;

namespace glslang {

/* HLSL is refused. */
typedef enum { EShSourceNone, EShSourceGlsl, EShSourceHlsl, EShSourceCount } EShSource;

typedef enum { EShClientNone, EShClientVulkan, EShClientOpenGL, EShClientCount } EShClient;

typedef enum {
    EShTargetNone,
    EShTargetSpv,
    EShTargetCount,
    EshTargetSpv = EShTargetSpv
} EShTargetLanguage;

typedef enum {
    EShTargetVulkan_1_0 = 0x400000,
    EShTargetVulkan_1_1 = 0x401000,
    EShTargetVulkan_1_2 = 0x402000,
    EShTargetVulkan_1_3 = 0x403000,
    EShTargetVulkan_1_4 = 0x404000,
    EShTargetOpenGL_450 = 450,
    EShTargetClientVersionCount = 6
} EShTargetClientVersion;
typedef EShTargetClientVersion EshTargetClientVersion;

typedef enum {
    EShTargetSpv_1_0 = 0x10000,
    EShTargetSpv_1_1 = 0x10100,
    EShTargetSpv_1_2 = 0x10200,
    EShTargetSpv_1_3 = 0x10300,
    EShTargetSpv_1_4 = 0x10400,
    EShTargetSpv_1_5 = 0x10500,
    EShTargetSpv_1_6 = 0x10600,
    EShTargetLanguageVersionCount = 7
} EShTargetLanguageVersion;

enum TLayoutPacking { ElpNone, ElpShared, ElpStd140, ElpStd430, ElpPacked, ElpScalar, ElpCount };

enum TResourceType {
    EResSampler,
    EResTexture,
    EResImage,
    EResUbo,
    EResSsbo,
    EResUav,
    EResCombinedSampler,
    EResAs,
    EResTensor,
    EResCount
};

enum TBlockStorageClass { EbsUniform, EbsStorageBuffer, EbsPushConstant, EbsNone, EbsCount };

struct TInputLanguage {
    EShSource languageFamily;
    EShLanguage stage;
    EShClient dialect;
    int dialectVersion; /* the value of the macro VULKAN or GL_SPIRV */
    bool vulkanRulesRelaxed;
};

struct TClient {
    EShClient client;
    EShTargetClientVersion version;
};

struct TTarget {
    EShTargetLanguage language;
    EShTargetLanguageVersion version;
    bool hlslFunctionality1;
};

struct TEnvironment {
    TInputLanguage input;
    TClient client;
    TTarget target;
};

struct Version {
    int major, minor, patch;
    const char *flavor;
};

} // namespace glslang

#endif
