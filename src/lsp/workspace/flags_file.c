/* glspv.flags: on each line a pattern and flags, or a word that ends in ':' and its values. */
#include "lsp/workspace/settings_files.h"

#include "cli/io/argument_files.h"
#include "cli/io/inputs.h"
#include "lsp/protocol/allocation.h"
#include "lsp/workspace/glob.h"

#include <stdlib.h>
#include <string.h>

static void read_program(Origin origin, const StringArray *words)
{
    Settings *settings = origin.settings;
    if (words->count != 2 || !is_compiler_name(words->items[1]))
        origin_complain(origin, GLSPV_SEVERITY_ERROR, "'program:' takes glspv, glslang or glslc");
    else if (settings->program || settings->rules.count > 0)
        origin_complain(origin, GLSPV_SEVERITY_ERROR, "'program:' comes once, before all patterns");
    else
        settings->program = copy_of(words->items[1]);
}

static void read_commands(Origin origin, const StringArray *words)
{
    if (words->count < 2)
        origin_complain(origin, GLSPV_SEVERITY_ERROR,
                        "'commands:' takes a batch file or a " DATABASE_NAME);
    for (size_t i = 1; i < words->count; i++) {
        if (path_has_suffix(words->items[i], ".json"))
            commands_read_database(origin, words->items[i]);
        else
            commands_read_batch(origin, words->items[i]);
    }
}

static bool gives_only_flags(Origin origin, const Command *command)
{
    if (command->action != ACTION_COMPILE)
        origin_complain(origin, GLSPV_SEVERITY_ERROR, "these flags compile nothing");
    else if (command->inputs.count > 1)
        origin_complain(origin, GLSPV_SEVERITY_ERROR,
                        "'%s' is no flag; a line has one pattern, and a comment a line of its own",
                        command->inputs.items[1] ? command->inputs.items[1] : "standard input");
    return command->action == ACTION_COMPILE && command->inputs.count == 1;
}

/* Each line is judged alone, and as if another had named a target, which some flags need. */
static void read_rule(Origin origin, const StringArray *words)
{
    Settings *settings = origin.settings;
    const char *fault = glob_fault(words->items[0]);
    if (fault) {
        origin_complain(origin, GLSPV_SEVERITY_ERROR, "%s", fault);
        return;
    }
    const char *program = settings->program ? settings->program : "glspv";
    StringArray line = {0};
    strings_add(&line, program);
    strings_add(&line, STAND_IN_INPUT);
    if (command_named(NULL, program).personality != PERSONALITY_GLSLC)
        strings_add(&line, "-V");
    size_t first = line.count;
    strings_add_all(&line, (const char *const *)words->items + 1, words->count - 1);

    Invocation invocation;
    bool is_right =
        invocation_parse(&invocation, must_be_whole(&line), settings->folder, &settings->reads);
    if (invocation.command.batch.files.count > 0)
        origin_complain(origin, GLSPV_SEVERITY_ERROR,
                        "a batch file is named on a line of its own, after 'commands:'");
    else
        origin_take_findings(origin, &invocation);
    if (is_right && gives_only_flags(origin, &invocation.command)) {
        Rule rule = {.pattern = copy_of(words->items[0]),
                     .gives_stage = invocation_stage(&invocation, false, 0) != GLSPV_STAGE_UNKNOWN};
        strings_add_all(&rule.flags, (const char *const *)invocation.line.items + first,
                        invocation.line.count - first);
        StringList permutations = invocation.command.batch.permutations;
        strings_add_all(&rule.permutations, permutations.items, permutations.count);
        must_be_whole(&rule.flags);
        PUSH(settings->rules, rule);
        settings->has_preamble |= invocation.command.options.preamble != NULL;
    }
    invocation_destroy(&invocation);
    strings_destroy(&line);
}

static void read_words(Origin origin, const StringArray *words)
{
    const char *first = words->items[0];
    if (strcmp(first, "program:") == 0)
        read_program(origin, words);
    else if (strcmp(first, "commands:") == 0)
        read_commands(origin, words);
    else if (*first && first[strlen(first) - 1] == ':')
        origin_complain(origin, GLSPV_SEVERITY_WARNING,
                        "glspv %s knows 'program:' and 'commands:', and passes over '%s'",
                        glspv_version(), first);
    else
        read_rule(origin, words);
}

void flags_file_read(Origin origin, const char *path)
{
    char *text = origin_read_text(origin, path, &origin), *next = text;
    size_t number = 0;
    for (char *line; text && (line = arguments_next_line(&next, &number));) {
        StringArray words = {0};
        origin.line = (uint32_t)number - 1;
        if (origin_split(origin, line, &words))
            read_words(origin, &words);
        strings_destroy(&words);
    }
    free(text);
}
