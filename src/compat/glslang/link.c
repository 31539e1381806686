/* Linking a program, and giving it locations and bindings. */
#include "compat/glslang/log.h"
#include "compat/glslang/program.h"

#include <stdlib.h>
#include <string.h>

/* All that these do is to ask, by being passed, for mapping across stages. */
struct Mapper {
    char unused;
};

struct Resolver {
    char unused;
};

static bool was_logged(const Program *program, const char *line)
{
    for (size_t i = 0; program_shader(program, i); i++) {
        if (strstr(buffer_text(&program_shader(program, i)->log), line))
            return true;
    }
    return strstr(buffer_text(&program->log), line);
}

/* A compile starts from the sources, so it repeats the warnings of the steps before it. */
static void add_new_lines(Program *program, const char *text)
{
    TextBuffer line = {0};
    for (; *text; text += line.length) {
        size_t length = strcspn(text, "\n");
        buffer_truncate(&line, 0);
        buffer_append(&line, text, length + (text[length] == '\n'));
        if (line.is_out_of_memory)
            break;
        if (strncmp(text, "WARNING", strlen("WARNING")) != 0 || !was_logged(program, line.bytes))
            buffer_append_text(&program->log, line.bytes);
    }
    buffer_destroy(&line);
}

static bool compile_with(Program *program, const Shader *leader)
{
    glspv_status status = program_compile(program, leader, program_options(program, leader));
    TextBuffer log = {0};
    bool is_done = log_compile(&log, program->context, status, leader->reading.messages,
                               !(program->messages & MESSAGE_SUPPRESS_WARNINGS));
    add_new_lines(program, buffer_text(&log));
    buffer_destroy(&log);
    if (is_done && program->mapping == MAPPING_NONE)
        log_trees(&program->tree_log, program->context, program->messages);
    return is_done;
}

static bool compile_stages(Program *program)
{
    const Shader *first = program_shader(program, 0);
    if (first && program_is_uniform(program)) {
        program->holds_plain_modules = compile_with(program, first);
        return program->holds_plain_modules;
    }
    bool is_done = true;
    for (size_t i = 0; i < STAGE_COUNT; i++) {
        if (program->stages[i].leader)
            is_done &= compile_with(program, program->stages[i].leader);
    }
    return is_done;
}

int glslang_program_link(Program *program, int messages)
{
    if (program->has_tried_linking)
        return log_error(&program->log, "a program can be linked only once");
    program->has_tried_linking = true;
    program->messages = messages;
    for (size_t i = 0; program_shader(program, i); i++) {
        if (!program_shader(program, i)->is_parsed)
            return log_error(&program->log, "a shader has not been parsed, or has errors");
    }
    program->is_linked = compile_stages(program);
    return program->is_linked;
}

static bool asks_for_mapping(const Program *program)
{
    for (size_t i = 0; program_shader(program, i); i++) {
        const Shader *shader = program_shader(program, i);
        if ((shader->flags & (GLSPV_AUTO_MAP_LOCATIONS | GLSPV_AUTO_MAP_BINDINGS)) ||
            shader->shifts.length > 0 || shader->default_sets.length > 0)
            return true;
    }
    return false;
}

static bool map(Program *program, Mapping mapping)
{
    if (!program->is_linked)
        return log_error(&program->log, "a program must be linked before it is mapped");
    if (!asks_for_mapping(program))
        return true;
    if (mapping == MAPPING_ACROSS_STAGES && !program_is_uniform(program))
        return log_error(&program->log, "to be mapped together, shaders must have the same target, "
                                        "versions, limits and preamble");
    program->mapping = mapping;
    return compile_stages(program);
}

int glslang_program_map_io(Program *program)
{
    return map(program, MAPPING_BY_STAGE);
}

int glslang_program_map_io_with_resolver_and_mapper(Program *program, Resolver *resolver,
                                                    Mapper *mapper)
{
    (void)resolver;
    return map(program, mapper ? MAPPING_ACROSS_STAGES : MAPPING_BY_STAGE);
}

Mapper *glslang_glsl_mapper_create(void)
{
    return calloc(1, sizeof(Mapper));
}

void glslang_glsl_mapper_delete(Mapper *mapper)
{
    free(mapper);
}

Resolver *glslang_glsl_resolver_create(Program *program, int stage)
{
    (void)program, (void)stage;
    return calloc(1, sizeof(Resolver));
}

void glslang_glsl_resolver_delete(Resolver *resolver)
{
    free(resolver);
}
