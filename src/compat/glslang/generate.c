/* Making the module of a stage, and listing modules. */
#include "compat/glslang/log.h"
#include "compat/glslang/process.h"
#include "compat/glslang/program.h"

#include <stdio.h>
#include <string.h>

/* What the options of a module with debug information point into. */
typedef struct DebugData {
    glspv_debug_record record;
    TextBuffer records, record_list, text, sources;
} DebugData;

static glspv_module fail(Listener listener, const char *message)
{
    listener.hear(listener.user, true, message);
    return (glspv_module){0};
}

static glspv_debug_level debug_level_of(const glslang_spv_options_t *wishes)
{
    if (wishes->emit_nonsemantic_shader_debug_source)
        return GLSPV_DEBUG_FULL;
    if (wishes->emit_nonsemantic_shader_debug_info)
        return GLSPV_DEBUG_VARIABLES;
    return wishes->generate_debug_info ? GLSPV_DEBUG_LINES : GLSPV_DEBUG_NAMES;
}

static glspv_optimization optimization_of(const glslang_spv_options_t *wishes)
{
    if (wishes->disable_optimizer)
        return GLSPV_OPTIMIZE_NONE;
    if (wishes->optimize_size)
        return GLSPV_OPTIMIZE_SIZE;
    return wishes->optimize_performance ? GLSPV_OPTIMIZE_SPEED : GLSPV_OPTIMIZE_NONE;
}

static void list_records(const TextBuffer *records, TextBuffer *list)
{
    for (size_t at = 0; at < records->length && !records->is_out_of_memory;) {
        const char *record = records->bytes + at;
        buffer_append(list, (const void *)&record, sizeof record);
        at += strlen(record) + 1;
    }
}

/* In glslang, a stage that merges several shaders keeps nothing of what they recorded. */
static bool describe_stage(DebugData *data, const ProgramStage *stage, glspv_options *options)
{
    const Shader *shader = stage->leader;
    bool is_merged = stage->shader_count > 1;
    if (is_merged)
        reading_record_target(&shader->reading, &data->records);
    else
        buffer_append(&data->text, shader->recorded_text.bytes, shader->recorded_text.length);
    list_records(is_merged ? &data->records : &shader->records, &data->record_list);
    buffer_append(&data->text, stage->text.bytes, stage->text.length);
    const TextBuffer *name =
        is_merged || stage->name.bytes ? &stage->name : &shader->texts[TEXT_SOURCE_FILE];
    glspv_source source = {buffer_text(name), buffer_text(&data->text), data->text.length,
                           shader->stage};
    buffer_append(&data->sources, &source, sizeof source);
    if (!is_merged)
        included_list(&shader->included, &data->sources);
    data->record.settings = (const void *)data->record_list.bytes;
    data->record.setting_count = data->record_list.length / sizeof(char *);
    data->record.omits_declarations = !shader->switches[SWITCH_DESCRIBE_DECLARATIONS];
    options->debug_record = &data->record;
    options->debug_sources = (const void *)data->sources.bytes;
    options->debug_source_count = data->sources.length / sizeof source;
    return !(data->records.is_out_of_memory || data->record_list.is_out_of_memory ||
             data->text.is_out_of_memory || data->sources.is_out_of_memory ||
             stage->name.is_out_of_memory || stage->text.is_out_of_memory);
}

static glspv_status generate(const Program *program, const ProgramStage *stage,
                             const glslang_spv_options_t *wishes, const glspv_module **module)
{
    ShaderOptions storage;
    glspv_options *options = shader_options(stage->leader, &storage);
    options->flags |= wishes->strip_debug_info ? GLSPV_STRIP_DEBUG_INFO : 0U;
    options->debug_level = debug_level_of(wishes);
    options->optimization = optimization_of(wishes);
    DebugData data = {.record = {.compiler = wishes->compiler_signature,
                                 .arguments = wishes->command_line_arguments,
                                 .directory = wishes->current_working_directory}};
    glspv_status status = GLSPV_OUT_OF_MEMORY;
    if (shader_is_complete(stage->leader) &&
        (options->debug_level < GLSPV_DEBUG_LINES || describe_stage(&data, stage, options)))
        status = glspv_generate(program->linked, stage->leader->stage, options, module);
    buffer_destroy(&data.records);
    buffer_destroy(&data.record_list);
    buffer_destroy(&data.text);
    buffer_destroy(&data.sources);
    return status;
}

/* The warnings tell what the target forbids, which glslang leaves to the validator. */
static void tell_diagnostics(const glspv_context *context, bool validates, Listener listener)
{
    for (size_t i = 0; i < glspv_diagnostic_count(context); i++) {
        const glspv_diagnostic *diagnostic = glspv_get_diagnostic(context, i);
        if (diagnostic->severity < (validates ? GLSPV_SEVERITY_WARNING : GLSPV_SEVERITY_ERROR))
            continue;
        TextBuffer line = {0};
        log_place_and_message(&line, diagnostic, 0);
        listener.hear(listener.user, diagnostic->severity == GLSPV_SEVERITY_ERROR,
                      line.is_out_of_memory ? diagnostic->message : line.bytes);
        buffer_destroy(&line);
    }
}

/* A failure is worth only a warning, since the module works without it. */
static void print_assembly(glspv_context *context, glspv_module module, Listener listener)
{
    const char *text = NULL;
    if (glspv_disassemble(context, module.words, module.word_count, 0, &text) == GLSPV_OK)
        fputs(text, stdout);
    else
        listener.hear(listener.user, false, "the module could not be disassembled");
}

static const char *fault_of(const Program *program, const ProgramStage *stage,
                            const glslang_spv_options_t *wishes)
{
    if (!program->linked)
        return "the program is not linked";
    if (!stage || !stage->leader)
        return "the program has no shader of this stage";
    if (wishes->compile_only && !(stage->leader->reading.flags & GLSPV_EXPORT_FUNCTIONS))
        return "compiling only needs a shader that had TShader::setCompileOnly before it was "
               "parsed";
    return NULL;
}

static glspv_module generate_alone(Program *program, const ProgramStage *stage,
                                   const glslang_spv_options_t *wishes, Listener listener)
{
    const char *fault = fault_of(program, stage, wishes);
    if (fault)
        return fail(listener, fault);
    const glspv_module *module = NULL;
    glspv_status status = generate(program, stage, wishes, &module);
    if (status == GLSPV_OUT_OF_MEMORY) {
        program->linked = NULL;
        return fail(listener, glspv_status_text(status));
    }
    tell_diagnostics(program->context, wishes->validate, listener);
    if (module && wishes->disassemble)
        print_assembly(program->context, *module, listener);
    return module ? *module : (glspv_module){0};
}

glspv_module glslang_core_generate(Program *program, int stage,
                                   const glslang_spv_options_t *options, Listener listener)
{
    platform_mutex_lock(program->generating);
    glspv_module module = generate_alone(program, program_stage(program, stage), options, listener);
    platform_mutex_unlock(program->generating);
    return module;
}

/* It is linking that drops uncalled functions, and to glslang this shader is not linked. */
glspv_module glslang_core_generate_shader(Shader *shader, const glslang_spv_options_t *options,
                                          Listener listener)
{
    if (!shader->program) {
        Program *own = glslang_core_create_program();
        if (!own)
            return fail(listener, glspv_status_text(GLSPV_OUT_OF_MEMORY));
        glslang_core_add_shader(own, shader);
        bool is_linked = glslang_core_link(own, GLSLANG_MSG_KEEP_UNCALLED_BIT);
        if (!is_linked)
            fail(listener, glslang_core_program_log(own, LOG_MESSAGES));
        glslang_core_delete_program(own);
        if (!is_linked)
            return (glspv_module){0};
    }
    return glslang_core_generate(shader->program, (int)shader->stage - GLSPV_STAGE_VERTEX, options,
                                 listener);
}

void glslang_core_list(const uint32_t *words, size_t word_count, Listener listener)
{
    glspv_context *context = pool_take(process_contexts());
    const char *text = "";
    glspv_status status =
        context ? glspv_list_module(context, words, word_count, &text) : GLSPV_OUT_OF_MEMORY;
    listener.hear(listener.user, status != GLSPV_OK, *text ? text : glspv_status_text(status));
    pool_return(process_contexts(), context);
}
