/* The one call of src/glslang-compiler.ts. */
#include "glspv.h"
#include "host.h"

void IMPORTED(take_words)(const uint32_t *words, size_t count);
void IMPORTED(take_error)(const char *file, uint32_t line, const char *message);

static glspv_target first_target_with(uint32_t spirv_version)
{
    return spirv_version > GLSPV_SPIRV_VERSION(1, 3)   ? GLSPV_TARGET_VULKAN_1_2
           : spirv_version > GLSPV_SPIRV_VERSION(1, 0) ? GLSPV_TARGET_VULKAN_1_1
                                                       : GLSPV_TARGET_VULKAN_1_0;
}

EXPORTED(glspv_status, compile, const char *text, size_t length, glspv_stage stage, bool has_lines,
         uint32_t spirv_version)
{
    static glspv_context *context;
    if (!context && !(context = glspv_context_create(NULL)))
        return GLSPV_OUT_OF_MEMORY;
    glspv_options options = GLSPV_OPTIONS_INIT;
    options.flags = GLSPV_SUPPRESS_WARNINGS;
    options.target = first_target_with(spirv_version);
    options.spirv_version = spirv_version;
    options.debug_level = has_lines ? GLSPV_DEBUG_LINES : GLSPV_DEBUG_NAMES;
    /* As in @webgpu/glslang, debug information has the lines but not the text. */
    options.debug_sources = &(glspv_source){.name = ""};
    options.debug_source_count = 1;
    glspv_status status =
        glspv_compile(context, &(glspv_source){"", text, length, stage}, 1, &options);
    for (size_t i = 0; i < glspv_diagnostic_count(context); i++) {
        const glspv_diagnostic *diagnostic = glspv_get_diagnostic(context, i);
        if (diagnostic->severity == GLSPV_SEVERITY_ERROR)
            take_error(diagnostic->terse_file, diagnostic->terse_line, diagnostic->terse_message);
    }
    if (status == GLSPV_OK) {
        const glspv_module *module = glspv_get_module(context, 0);
        take_words(module->words, module->word_count);
    }
    return status;
}
