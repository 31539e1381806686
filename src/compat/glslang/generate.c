/* Making the module of one of a linked program's stages, and handing it out. */
#include "compat/glslang/log.h"
#include "compat/glslang/program.h"
#include "compat/glslang/records.h"

#include <stdio.h>
#include <string.h>

/* The arrays that the options of a compile with debug information point into. */
typedef struct DebugData {
    TextBuffer records, record_list, text, sources;
} DebugData;

void glslang_program_add_source_text(Program *program, int stage, const char *text, size_t length)
{
    if (program_stage(program, stage))
        buffer_append(&program_stage(program, stage)->text, text, length);
}

void glslang_program_set_source_file(Program *program, int stage, const char *name)
{
    if (!program_stage(program, stage) || !name)
        return;
    buffer_truncate(&program_stage(program, stage)->name, 0);
    buffer_append_text(&program_stage(program, stage)->name, name);
}

static void complain(Program *program, const char *message)
{
    buffer_format(&program->module_log, "error: %s\n", message);
    buffer_destroy(&program->module);
}

static glspv_debug_level debug_level_of(const ModuleOptions *wishes)
{
    if (wishes->describes_source)
        return GLSPV_DEBUG_FULL;
    if (wishes->describes_variables)
        return GLSPV_DEBUG_VARIABLES;
    return wishes->has_lines ? GLSPV_DEBUG_LINES : GLSPV_DEBUG_NAMES;
}

static glspv_optimization optimization_of(const ModuleOptions *wishes)
{
    if (wishes->skips_optimizer)
        return GLSPV_OPTIMIZE_NONE;
    if (wishes->optimizes_size)
        return GLSPV_OPTIMIZE_SIZE;
    return wishes->optimizes_speed ? GLSPV_OPTIMIZE_SPEED : GLSPV_OPTIMIZE_NONE;
}

/* In the reference, a stage that merges several shaders keeps nothing of what they recorded. */
static bool describe_stage(DebugData *data, const ProgramStage *stage, glspv_options *options)
{
    const Shader *shader = stage->leader;
    bool is_merged = stage->shader_count > 1;
    if (is_merged)
        records_add_target(&data->records, &shader->reading);
    else
        buffer_append(&data->text, shader->recorded_text.bytes, shader->recorded_text.length);
    records_list(is_merged ? &data->records : &shader->records, &data->record_list);
    buffer_append(&data->text, stage->text.bytes, stage->text.length);
    glspv_source source = {buffer_text(&stage->name), buffer_text(&data->text), data->text.length,
                           shader->stage};
    buffer_append(&data->sources, &source, sizeof source);
    if (!is_merged)
        buffer_append(&data->sources, shader->included_files.bytes, shader->included_files.length);
    options->debug_settings = (const void *)data->record_list.bytes;
    options->debug_setting_count = data->record_list.length / sizeof(char *);
    options->debug_sources = (const void *)data->sources.bytes;
    options->debug_source_count = data->sources.length / sizeof source;
    return !(data->records.is_out_of_memory || data->record_list.is_out_of_memory ||
             data->text.is_out_of_memory || data->sources.is_out_of_memory ||
             stage->name.is_out_of_memory || stage->text.is_out_of_memory);
}

static glspv_status compile_stage(Program *program, const ProgramStage *stage,
                                  const ModuleOptions *wishes)
{
    const Shader *leader = stage->leader;
    glspv_options options = program_options(program, leader);
    options.flags |= GLSPV_VERBATIM_DEBUG_INFO | (leader->flags & GLSPV_INVERT_Y);
    options.entry_point = leader->entry_point.length > 0 ? leader->entry_point.bytes : NULL;
    options.debug_level = debug_level_of(wishes);
    options.optimization = optimization_of(wishes);
    options.flags |= wishes->is_stripped ? GLSPV_STRIP_DEBUG_INFO : 0U;
    if (program->holds_plain_modules && !(options.flags & GLSPV_INVERT_Y) && !options.entry_point &&
        options.debug_level == GLSPV_DEBUG_NAMES && !options.optimization && !wishes->is_stripped)
        return GLSPV_OK;
    options.debug_compiler = wishes->signature;
    options.debug_arguments = wishes->arguments;
    options.debug_directory = wishes->directory;
    DebugData data = {0};
    bool is_described =
        options.debug_level < GLSPV_DEBUG_LINES || describe_stage(&data, stage, &options);
    glspv_status status =
        is_described ? program_compile(program, leader, options) : GLSPV_OUT_OF_MEMORY;
    buffer_destroy(&data.records);
    buffer_destroy(&data.record_list);
    buffer_destroy(&data.text);
    buffer_destroy(&data.sources);
    return status;
}

static void generate(Program *program, const ProgramStage *stage, const ModuleOptions *wishes)
{
    glspv_status status = compile_stage(program, stage, wishes);
    if (!log_compile(&program->module_log, program->context, status, 0, false))
        return;
    for (size_t i = 0; i < glspv_module_count(program->context); i++) {
        const glspv_module *module = glspv_get_module(program->context, i);
        if (module->stage == stage->leader->stage)
            buffer_append(&program->module, module->words, module->word_count * sizeof(uint32_t));
    }
}

/* A failure is worth a warning, since the module works without it. */
static void print_assembly(Program *program)
{
    const char *text = NULL;
    glspv_status status = glspv_disassemble(program->context, (const void *)program->module.bytes,
                                            program->module.length / sizeof(uint32_t), 0, &text);
    if (status == GLSPV_OK)
        fputs(text, stdout);
    else
        buffer_format(&program->module_log, "warning: the module is not disassembled: %s\n",
                      *text ? text : glspv_status_text(status));
}

static const char *fault_of(const Program *program, const ProgramStage *stage,
                            const ModuleOptions *wishes)
{
    if (!program->is_linked)
        return "the program is not linked";
    if (!stage || !stage->leader)
        return "the program has no shader of this stage";
    if (stage->leader->reading.target == GLSPV_TARGET_NONE)
        return "the shader was not parsed for SPIR-V; set the input's target language";
    return wishes->is_library ? "compile_only cannot be used through the C interface" : NULL;
}

static bool has_module(Program *program)
{
    if (program->module.is_out_of_memory)
        complain(program, "out of memory");
    return program->module.length > 0;
}

void glslang_program_SPIRV_generate_with_options(Program *program, int stage,
                                                 const ModuleOptions *options)
{
    static const ModuleOptions no_wishes = {.skips_optimizer = true};
    const ModuleOptions *wishes = options ? options : &no_wishes;
    const ProgramStage *chosen = program_stage(program, stage);
    buffer_destroy(&program->module);
    buffer_destroy(&program->module_log);
    const char *fault = fault_of(program, chosen, wishes);
    if (fault) {
        complain(program, fault);
        return;
    }
    generate(program, chosen, wishes);
    if (has_module(program) && wishes->prints_assembly)
        print_assembly(program);
}

void glslang_program_SPIRV_generate(Program *program, int stage)
{
    glslang_program_SPIRV_generate_with_options(program, stage, NULL);
}

const char *glslang_program_SPIRV_get_messages(Program *program)
{
    return program->module_log.length > 0 ? program->module_log.bytes : NULL;
}

size_t glslang_program_SPIRV_get_size(Program *program)
{
    return program->module.length / sizeof(unsigned);
}

void glslang_program_SPIRV_get(Program *program, unsigned *words)
{
    if (program->module.length > 0)
        memcpy(words, program->module.bytes, program->module.length);
}

unsigned *glslang_program_SPIRV_get_ptr(Program *program)
{
    return (void *)program->module.bytes;
}
