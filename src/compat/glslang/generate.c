/* Making the module of one of a linked program's stages, and handing it out. */
#include "compat/glslang/log.h"
#include "compat/glslang/program.h"
#include "compat/glslang/records.h"
#include "compat/spirv_library.h"

#include <string.h>

enum { EXPANDED_ID_BOUND = 0x3FFFFFFF };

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
                                  const ModuleOptions *wishes, glspv_debug_level level)
{
    const Shader *leader = stage->leader;
    glspv_options options = program_options(program, leader);
    options.flags |= GLSPV_VERBATIM_DEBUG_INFO | (leader->flags & GLSPV_INVERT_Y);
    options.entry_point = leader->entry_point.length > 0 ? leader->entry_point.bytes : NULL;
    options.debug_level = level;
    if (program->holds_plain_modules && !(options.flags & GLSPV_INVERT_Y) && !options.entry_point &&
        options.debug_level == GLSPV_DEBUG_NAMES)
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

static void generate(Program *program, const ProgramStage *stage, const ModuleOptions *wishes,
                     glspv_debug_level level)
{
    buffer_destroy(&program->module);
    glspv_status status = compile_stage(program, stage, wishes, level);
    if (!log_compile(&program->module_log, program->context, status, 0, false))
        return;
    for (size_t i = 0; i < glspv_module_count(program->context); i++) {
        const glspv_module *module = glspv_get_module(program->context, i);
        if (module->stage == stage->leader->stage)
            buffer_append(&program->module, module->words, module->word_count * sizeof(uint32_t));
    }
}

static ToolJob job_on_module(const Program *program, Tool tool)
{
    return (ToolJob){.tool = tool,
                     .target = program->module_target,
                     .input = program->module.bytes,
                     .length = program->module.length};
}

/* A tool that fails is worth a warning, since the module works without it. */
static bool run_tool(Program *program, const ToolJob *job, ProgramResult *result)
{
    int error = tool_run(job, result);
    if (!error && result->succeeded)
        return true;
    buffer_format(&program->module_log, "warning: the module is not %s: %s\n",
                  job->tool == TOOL_OPTIMIZE ? "optimized" : "disassembled",
                  error ? tool_obstacle(error) : "SPIRV-Tools failed on it");
    buffer_append(&program->module_log, result->messages.bytes, result->messages.length);
    return false;
}

/* The library can leave names out by itself, but the ids of a module that had more show it. */
static unsigned optimizer_flags_of(const ModuleOptions *wishes)
{
    unsigned flags = 0;
    if (!wishes->skips_optimizer)
        flags = (wishes->optimizes_speed ? OPTIMIZE_SPEED : 0U) |
                (wishes->optimizes_size ? OPTIMIZE_SIZE : 0U);
    if (wishes->is_stripped && (flags || debug_level_of(wishes) != GLSPV_DEBUG_NAMES))
        flags |= OPTIMIZE_STRIP_DEBUG;
    return flags;
}

static bool optimize(Program *program, const ModuleOptions *wishes)
{
    ToolJob job = job_on_module(program, TOOL_OPTIMIZE);
    job.optimizer_flags = optimizer_flags_of(wishes);
    job.max_id_bound = wishes->allows_more_ids ? EXPANDED_ID_BOUND : 0;
    ProgramResult result;
    bool is_optimized = run_tool(program, &job, &result);
    if (is_optimized) {
        buffer_truncate(&program->module, 0);
        buffer_append(&program->module, result.output.bytes, result.output.length);
    }
    tool_result_free(&result);
    return is_optimized;
}

static void print_assembly(Program *program)
{
    ToolJob job = job_on_module(program, TOOL_DISASSEMBLE);
    ProgramResult result;
    if (run_tool(program, &job, &result))
        fwrite(result.output.bytes, 1, result.output.length, stdout);
    tool_result_free(&result);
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
    program->owes_validation = false;
    const char *fault = fault_of(program, chosen, wishes);
    if (fault) {
        complain(program, fault);
        return;
    }
    program->module_target = chosen->leader->reading.target;
    bool needs_optimizer = optimizer_flags_of(wishes) != 0;
    if (needs_optimizer || !wishes->is_stripped)
        generate(program, chosen, wishes, debug_level_of(wishes));
    bool is_optimized = needs_optimizer && has_module(program) && optimize(program, wishes);
    if (wishes->is_stripped && !is_optimized)
        generate(program, chosen, wishes, GLSPV_DEBUG_NONE);
    if (has_module(program) && wishes->prints_assembly)
        print_assembly(program);
    program->owes_validation = wishes->validates && has_module(program);
}

void glslang_program_SPIRV_generate(Program *program, int stage)
{
    static const ModuleOptions wishes = {.skips_optimizer = true, .validates = true};
    glslang_program_SPIRV_generate_with_options(program, stage, &wishes);
}

/* Every program asks for validation by default, so it is not worth starting a process for. */
static void validate(Program *program)
{
    ToolJob job = job_on_module(program, TOOL_VALIDATE);
    ProgramResult result;
    if (tool_run_library(&job, &result) == 0 && !result.succeeded) {
        buffer_append_text(&program->module_log, "error: SPIRV-Tools Validation Errors\nerror: ");
        buffer_append(&program->module_log, result.messages.bytes, result.messages.length);
    }
    tool_result_free(&result);
}

const char *glslang_program_SPIRV_get_messages(Program *program)
{
    if (program->owes_validation)
        validate(program);
    program->owes_validation = false;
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
