/* The functions about the library as a whole. */
#include "compat/glslang/core.h"
#include "glslang/Public/ShaderLang.h"
#include "glslang/SPIRV/GlslangToSpv.h"
#include "glslang/build_info.h"

#define QUOTE(text) #text
#define RELEASE_TEXT(major, minor, patch) QUOTE(major) "." QUOTE(minor) "." QUOTE(patch)
#define RELEASE RELEASE_TEXT(GLSLANG_VERSION_MAJOR, GLSLANG_VERSION_MINOR, GLSLANG_VERSION_PATCH)

namespace glslang {

/* glslang's command calls it, though no installed header has it. It prints nothing there either. */
GLSLANG_EXPORT void OS_DumpMemoryCounters();
void OS_DumpMemoryCounters()
{
}

bool InitializeProcess()
{
    return glslang_initialize_process() != 0;
}

void FinalizeProcess()
{
    glslang_finalize_process();
}

Version GetVersion()
{
    return {GLSLANG_VERSION_MAJOR, GLSLANG_VERSION_MINOR, GLSLANG_VERSION_PATCH,
            GLSLANG_VERSION_FLAVOR};
}

const char *GetEsslVersionString()
{
    return "OpenGL ES GLSL 3.20 glslang Khronos. " RELEASE;
}

const char *GetGlslVersionString()
{
    return "4.60 glslang Khronos. " RELEASE;
}

/* These two make a module's generator word. */
int GetKhronosToolId()
{
    return 8;
}

int GetSpirvGeneratorVersion()
{
    return 11;
}

void GetSpirvVersion(std::string &text)
{
    text = "0x00010600, Revision 1";
}

const char *StageName(EShLanguage stage)
{
    static const char *const names[EShLangCount] = {"vertex",
                                                    "tessellation control",
                                                    "tessellation evaluation",
                                                    "geometry",
                                                    "fragment",
                                                    "compute",
                                                    "ray-generation",
                                                    "intersection",
                                                    "any-hit",
                                                    "closest-hit",
                                                    "miss",
                                                    "callable",
                                                    "task",
                                                    "mesh"};
    return stage < EShLangCount ? names[stage] : "unknown stage";
}

} // namespace glslang
