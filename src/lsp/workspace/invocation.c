/* Gives the command's parser a workspace that prints nowhere and reads the editor's texts. */
#include "lsp/workspace/invocation.h"

#include "cli/flags/permutations.h"
#include "cli/io/argument_files.h"
#include "lsp/protocol/allocation.h"
#include "lsp/workspace/paths.h"

#include <stdlib.h>

static int supply_file(void *user, const char *path, const FileContents **contents)
{
    Invocation *invocation = user;
    char *whole = path_join(invocation->folder, path);
    int error = reads_add(invocation->reads, whole, &invocation->last_read);
    free(whole);
    if (!error)
        invocation->contents = (FileContents){.bytes = invocation->last_read->lines.bytes,
                                              .length = invocation->last_read->lines.length};
    *contents = &invocation->contents;
    return error;
}

void invocation_start(Invocation *invocation, const char *folder, Reads *reads)
{
    *invocation = (Invocation){
        .folder = copy_of(folder),
        .reads = reads,
        .findings = {.format = GLSPV_FORMAT_JSON, .is_format_fixed = true},
        .workspace = {.out.held = &invocation->printed,
                      .err.held = &invocation->printed,
                      .findings = &invocation->findings,
                      .included_files = &invocation->cache,
                      .ledger = &invocation->ledger},
        .cache = {.supply = supply_file, .supplier = invocation},
    };
    invocation->command = command_named(&invocation->workspace, "glspv");
}

bool invocation_parse(Invocation *invocation, char *const *line, const char *folder, Reads *reads)
{
    invocation_start(invocation, folder, reads);
    invocation->command = command_named(&invocation->workspace, line[0]);
    return argument_files_expand(&invocation->command, line, &invocation->line) &&
           command_line_parse(&invocation->command, &invocation->workspace, invocation->line.items);
}

void invocation_destroy(Invocation *invocation)
{
    command_destroy(&invocation->command);
    strings_destroy(&invocation->line);
    free(invocation->folder);
    findings_clear(&invocation->findings);
    ledger_destroy(&invocation->ledger);
    buffer_destroy(&invocation->printed);
}

bool recipes_add_permutations(Recipes *recipes, Recipe recipe, StringList permutations,
                              size_t limit)
{
    Combination combination;
    must_succeed(combination_start(&combination, permutations));
    uint32_t count = combination_total(&combination);
    for (uint32_t i = 0; i < count && i < MAX_PERMUTATIONS && recipes->count < limit; i++) {
        Recipe copy = {{0}, copy_of(recipe.folder), recipe.is_command, recipe.input};
        strings_add_all(&copy.line, (const char *const *)recipe.line.items, recipe.line.count);
        combination_add_definitions(&combination, &copy.line);
        must_be_whole(&copy.line);
        PUSH(*recipes, copy);
        combination_advance(&combination);
    }
    free(combination.macros);
    return count <= MAX_PERMUTATIONS;
}

void recipes_destroy(Recipes *recipes)
{
    for (size_t i = 0; i < recipes->count; i++) {
        strings_destroy(&recipes->items[i].line);
        free(recipes->items[i].folder);
    }
    free(recipes->items);
    *recipes = (Recipes){0};
}

/* glslc's flag is for the inputs after it, and a stand-in comes before all flags. */
glspv_stage invocation_stage(const Invocation *invocation, bool is_command, size_t input)
{
    const Command *command = &invocation->command;
    if (command->personality != PERSONALITY_GLSLC)
        return command->stage;
    return command->glslc.stages[is_command ? input : command->inputs.count];
}
