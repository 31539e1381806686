#version 460
#extension GL_EXT_debug_printf : require
void main() {
    debugPrintfEXT("at %v3u", gl_GlobalInvocationID);
}
// check: Extension "SPV_KHR_non_semantic_info"
// check: ExtInstImport "NonSemantic.DebugPrintf"
// check: String "at %v3u"
// check: ExtInst *(NonSemantic.DebugPrintf) 1(DebugPrintf)
