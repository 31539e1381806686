/* From a recipe to the library's options, and the shader's stage. */
#include "lsp/workspace/shader.h"

#include "cli/io/inputs.h"
#include "lsp/protocol/allocation.h"
#include "lsp/workspace/clues.h"
#include "lsp/workspace/paths.h"
#include "support/stage_pragma.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL_MAX_ERRORS = 50 };

/* Flags */

static void parse_recipe(Shader *shader, const Recipe *recipe)
{
    Invocation *invocation = &shader->invocation;
    if (recipe) {
        if (invocation_parse(invocation, recipe->line.items, recipe->folder, &shader->flag_reads)) {
            shader->is_in_build = recipe->is_command;
            shader->given_stage = invocation_stage(invocation, recipe->is_command, recipe->input);
            return;
        }
        TextBuffer fault = {0};
        buffer_format(&fault, "the flags that the settings of '%s' give this file are wrong: %s",
                      recipe->folder,
                      invocation->findings.count ? invocation->findings.items[0].message : "");
        shader->fault = must_take(&fault);
        invocation_destroy(invocation);
    }
    invocation_parse(invocation, (char *[]){"glspv", "shader.vert", NULL}, "", &shader->flag_reads);
}

static void add_folders_above(Shader *shader, const char *top)
{
    char *folder = path_folder(shader->path);
    for (bool is_below = folder != NULL; is_below;) {
        char *above = path_folder(folder);
        strings_add_part(&shader->folders, folder, strlen(folder) - 1);
        strings_adopt(&shader->folders, path_join(folder, "include"));
        is_below = above && top && path_below(top, above);
        free(folder);
        folder = above;
    }
    free(folder);
}

static void settle_folders(Shader *shader, const char *top)
{
    StringList *folders = &shader->invocation.command.include_folders;
    for (size_t i = 0; i < folders->count; i++)
        strings_adopt(&shader->folders, path_join(shader->invocation.folder, folders->items[i]));
    if (shader->guesses_target)
        add_folders_above(shader, top);
    char **items = must_be_whole(&shader->folders);
    folders->items =
        must_have(realloc(folders->items, (shader->folders.count + 1) * sizeof *items));
    for (folders->count = 0; folders->count < shader->folders.count; folders->count++)
        folders->items[folders->count] = items[folders->count];
}

/* Such a unit is not whole without the others. */
static bool shares_its_stage(const Command *command, size_t input)
{
    if (command->personality == PERSONALITY_GLSLC || command_has(command, SWITCH_BATCH))
        return false;
    glspv_stage stage = stage_of_input(command, command->inputs.items[input]);
    for (size_t i = 0; i < command->inputs.count && stage; i++) {
        if (i != input && stage_of_input(command, command->inputs.items[i]) == stage)
            return true;
    }
    return false;
}

static void settle_options(Shader *shader, size_t input)
{
    Command *command = &shader->invocation.command;
    glspv_options *options = &command->options;
    options->flags &= ~(uint64_t)GLSPV_PREPROCESS_ONLY;
    options->optimization = GLSPV_OPTIMIZE_NONE;
    if (!command_has(command, SWITCH_ALL_ERRORS | SWITCH_MAX_ERRORS))
        options->max_errors = USUAL_MAX_ERRORS;
    if (shader->is_in_build && shares_its_stage(command, input))
        options->flags |= GLSPV_CHECK_UNITS_ONLY;
    if (!shader->guesses_target)
        return;
    options->flags &= ~(uint64_t)GLSPV_CHECK_UNITS_ONLY;
    TextBuffer preamble = {0};
    buffer_format(&preamble, "#extension GL_GOOGLE_include_directive : enable\n%s",
                  buffer_text(&command->preamble));
    options->preamble = shader->preamble = must_take(&preamble);
}

Shader *shader_create(Files *files, const char *path, File *document, const Recipe *recipe,
                      const char *top)
{
    Shader *shader = allocate_zeroed(sizeof *shader);
    shader->path = copy_of(path);
    shader->document = document;
    shader->flag_reads.files = shader->reads.files = shader->earlier_reads.files = files;
    parse_recipe(shader, recipe);
    shader->invocation.reads = &shader->reads;
    shader->guesses_target = !shader->is_in_build && !command_links(&shader->invocation.command);
    settle_folders(shader, top);
    settle_options(shader, recipe ? recipe->input : 0);
    return shader;
}

void shader_destroy(Shader *shader)
{
    if (!shader)
        return;
    include_search_destroy(&shader->search);
    shader_forget_inclusions(shader);
    reads_clear(&shader->reads);
    reads_clear(&shader->earlier_reads);
    reads_clear(&shader->flag_reads);
    invocation_destroy(&shader->invocation);
    strings_destroy(&shader->folders);
    free(shader->stage_fault);
    free(shader->preamble);
    free(shader->fault);
    free(shader->path);
    free(shader);
}

/* The text and its stage */

bool shader_detach(Shader *shader)
{
    File *file;
    shader->document = NULL;
    return reads_add(&shader->reads, shader->path, &file) == 0 && file == shader->file;
}

bool shader_is_stale(Shader *shader, Freshness freshness)
{
    return (shader->document && shader->document->revision != shader->revision) ||
           reads_are_stale(&shader->reads, freshness);
}

/* glslc heeds the pragma before a file's name, and so does the server where it guesses. */
static glspv_stage stage_by_pragma(Shader *shader, Compiler *compiler, glspv_stage named)
{
    bool is_heeded = shader->invocation.command.personality == PERSONALITY_GLSLC ||
                     shader->guesses_target || !named;
    bool may_have_one =
        strstr(shader->source.text, "shader_stage") ||
        (!named && clue_of_main(shader->source.text) && strstr(shader->source.text, "include"));
    if (!is_heeded || !may_have_one)
        return named;
    glspv_context *context = compiler_context(compiler);
    glspv_options options = shader->options;
    options.assumed_glsl_version = 460;
    shader->source.stage = named;
    StagePragma pragma = stage_pragma_find(context, &options, &shader->source);
    if (!glspv_get_preprocessed(context, 0))
        return named ? named : clue_of_pragma(shader->source.text);
    if (pragma.fault) {
        bool is_here = (size_t)pragma.file_length == strlen(shader->source.name) &&
                       strncmp(pragma.file, shader->source.name, (size_t)pragma.file_length) == 0;
        shader->stage_fault = copy_of(pragma.fault);
        shader->stage_line = is_here && pragma.line > 0 ? (uint32_t)pragma.line : 1;
    }
    return pragma.stage ? pragma.stage : named;
}

static void settle_stage(Shader *shader, Compiler *compiler)
{
    const char *text = shader->source.text;
    glspv_stage stage = shader->given_stage;
    if (!stage)
        stage = stage_by_pragma(shader, compiler, clue_of_suffix(shader->path));
    bool has_version = clue_of_version(text);
    shader->may_be_header = !shader->is_in_build && !(has_version && clue_of_main(text));
    shader->may_lack_main = !shader->is_in_build && !(has_version && stage);
    shader->source.stage = stage ? stage : clue_of_stage(shader->path, text);
    if (shader->may_lack_main && !has_version && !clue_of_main(text))
        shader->options.assumed_glsl_version = 460;
}

bool shader_refresh(Shader *shader, Compiler *compiler)
{
    /* The earlier reads keep the headers in memory until a compile has asked for them again. */
    reads_clear(&shader->earlier_reads);
    shader->earlier_reads = shader->reads;
    shader->reads = (Reads){.files = shader->reads.files};
    shader_forget_inclusions(shader);
    free(shader->stage_fault);
    shader->stage_fault = NULL;
    shader->file = shader->document;
    if (!shader->document && reads_add(&shader->reads, shader->path, &shader->file) != 0) {
        shader->file = NULL;
        return false;
    }
    const File *file = shader->file;
    shader->revision = file->revision;
    shader->source = (glspv_source){file->name, file->lines.bytes, file->lines.length, 0};
    include_search_destroy(&shader->search);
    shader->options = shader->search_options =
        include_search_start(&shader->search, &shader->invocation.command);
    shader->options.include = shader_answer_include;
    shader->options.include_user = shader;
    settle_stage(shader, compiler);
    return true;
}
