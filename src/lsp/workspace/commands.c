/* The command lines of a project's build: those of a batch file, and of compile_commands.json. */
#include "lsp/workspace/settings_files.h"

#include "cli/io/argument_files.h"
#include "cli/io/inputs.h"
#include "lsp/protocol/allocation.h"
#include "lsp/protocol/values.h"
#include "lsp/workspace/paths.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_COMMANDS = 100000 };

#define BLANKS " \t\r\n"

static void add_commands(Origin origin, const Invocation *invocation)
{
    Settings *settings = origin.settings;
    const Command *command = &invocation->command;
    size_t first = settings->commands.count;
    Recipe recipe = {.line = invocation->line, .folder = invocation->folder, .is_command = true};
    if (!recipes_add_permutations(&settings->commands, recipe, command->batch.permutations,
                                  MAX_COMMANDS) ||
        first == MAX_COMMANDS)
        origin_complain(origin, GLSPV_SEVERITY_WARNING,
                        "the language server takes only %d permutations of a line, and %d commands",
                        MAX_PERMUTATIONS, MAX_COMMANDS);
    for (size_t i = 0; i < command->inputs.count && first < MAX_COMMANDS; i++) {
        const char *input =
            command->inputs.items[i] ? command->inputs.items[i] : command->stdin_name;
        char *path = input ? path_join(invocation->folder, input) : NULL;
        if (path)
            settings_add_use(settings, path, first, i);
        free(path);
    }
}

static void read_batch(Origin origin, const char *path, const char *folder, const Command *batch);

static void read_line(Origin origin, char *const *line, const char *folder, bool is_in_batch)
{
    Invocation invocation;
    const Command *command = &invocation.command;
    bool compiles = invocation_parse(&invocation, line, folder, &origin.settings->reads) &&
                    command->action == ACTION_COMPILE &&
                    !(command->options.flags & GLSPV_PREPROCESS_ONLY) &&
                    !inputs_are_modules(command);
    origin_take_findings(origin, &invocation);
    if (compiles && command->batch.files.count == 0)
        add_commands(origin, &invocation);
    else if (compiles && is_in_batch)
        origin_complain(origin, GLSPV_SEVERITY_ERROR, "--batch has no place in a line of a batch");
    for (size_t i = 0; compiles && !is_in_batch && i < command->batch.files.count; i++) {
        if (strcmp(command->batch.files.items[i], "-") != 0)
            read_batch(origin, command->batch.files.items[i], folder, command);
    }
    invocation_destroy(&invocation);
}

/* Batch files */

static void read_batch(Origin origin, const char *path, const char *folder, const Command *batch)
{
    char *whole = path_join(folder, path);
    char *text = origin_read_text(origin, whole, &origin), *next = text;
    size_t number = 0;
    for (char *row; text && (row = arguments_next_line(&next, &number));) {
        StringArray words = {0}, line = {0};
        origin.line = (uint32_t)number - 1;
        if (origin_split(origin, row, &words)) {
            arguments_join_batch_line(batch, &words, &line);
            read_line(origin, must_be_whole(&line), folder, true);
        }
        strings_destroy(&words);
        strings_destroy(&line);
    }
    free(text);
    free(whole);
}

void commands_read_batch(Origin origin, const char *path)
{
    Command batch = command_named(NULL, "glspv");
    read_batch(origin, path, origin.settings->folder, &batch);
}

/* compile_commands.json */

static bool is_launcher(const char *word)
{
    return platform_is_program(word, "ccache") || platform_is_program(word, "sccache") ||
           platform_is_program(word, "env") || strchr(word, '=');
}

static bool parts_commands(const char *word)
{
    return *word && strspn(word, "&|;") == strlen(word);
}

static bool redirects(const char *word)
{
    word += *word == '1' || *word == '2';
    return *word == '>' || *word == '<';
}

/* Build systems write such lines as `cd out && glslc a.frag > log`. */
static void read_shell_words(Origin origin, char *const *words, const char *directory)
{
    char *folder = copy_of(directory);
    while (*words) {
        while (*words && is_launcher(*words))
            words++;
        StringArray line = {0};
        for (bool is_redirected = false; *words && !parts_commands(*words); words++) {
            is_redirected |= redirects(*words);
            if (!is_redirected)
                strings_add(&line, *words);
        }
        words += *words != NULL;
        if (line.count > 1 && strcmp(line.items[0], "cd") == 0) {
            char *next = path_join(folder, line.items[line.count - 1]);
            free(folder);
            folder = next;
        } else if (line.count > 0 && is_compiler_name(line.items[0])) {
            read_line(origin, must_be_whole(&line), folder, false);
        }
        strings_destroy(&line);
    }
    free(folder);
}

static bool may_name_compiler(const char *text)
{
    return strstr(text, "glsl") || strstr(text, "glspv");
}

/* False if the entry has no command. Those of other compilers are not judged. */
static bool take_words(Origin origin, json_t *entry, StringArray *words)
{
    json_t *arguments = json_object_get(entry, "arguments");
    for (size_t i = 0; i < json_array_size(arguments); i++) {
        const char *word = json_string_value(json_array_get(arguments, i));
        if (!word)
            return false;
        strings_add(words, word);
    }
    const char *command = string_at(entry, "command");
    if (!json_is_array(arguments) && command && may_name_compiler(command)) {
        char *text = copy_of(command);
        if (!arguments_split(text, words)) {
            if (words->count > 0 && is_compiler_name(words->items[0]))
                origin_complain(origin, GLSPV_SEVERITY_ERROR, "a quote is never closed");
            strings_destroy(words);
        }
        free(text);
    }
    return json_is_array(arguments) || command;
}

static void read_entry(Origin origin, json_t *entry, const char *database_folder)
{
    const char *directory = string_at(entry, "directory");
    StringArray words = {0};
    if (!take_words(origin, entry, &words) || !directory) {
        origin_complain(origin, GLSPV_SEVERITY_ERROR,
                        "an entry has the strings \"directory\", and \"command\" or \"arguments\"");
    } else if (words.count > 0 && !path_has_suffix(string_at(entry, "file"), ".hlsl")) {
        char *folder = path_join(database_folder, directory);
        read_shell_words(origin, must_be_whole(&words), folder);
        free(folder);
    }
    strings_destroy(&words);
}

/* The text is the file's without any byte-order mark. */
static Origin origin_at(Origin origin, const char *text, const char *place)
{
    Lines *lines = &origin.file->lines;
    uint32_t mark_length = lines_offset_of_column(lines, 1, 1);
    origin.line = lines_position(lines, mark_length + (uint32_t)(place - text), ENCODING_UTF8).line;
    return origin;
}

/* Entry by entry, since Jansson keeps no places, and a large project has many of other languages.
 */
static void read_entries(Origin origin, const char *text, const char *folder)
{
    const char *next = text + strspn(text, BLANKS), *end = text + strlen(text);
    for (char expected = '['; *next == expected; expected = ',') {
        next += 1 + strspn(next + 1, BLANKS);
        if (*next == ']')
            return;
        json_error_t error;
        json_t *entry = json_loadb(next, (size_t)(end - next), JSON_DISABLE_EOF_CHECK, &error);
        if (!entry) {
            origin_complain(origin_at(origin, text, next + error.position), GLSPV_SEVERITY_ERROR,
                            "this is not JSON: %s", error.text);
            return;
        }
        read_entry(origin_at(origin, text, next), entry, folder);
        json_decref(entry);
        next += error.position;
        next += strspn(next, BLANKS);
        if (*next == ']')
            return;
    }
    origin_complain(origin_at(origin, text, next), GLSPV_SEVERITY_ERROR,
                    "the file must be one JSON array of commands");
}

void commands_read_database(Origin origin, const char *path)
{
    char *text = origin_read_text(origin, path, &origin);
    if (text && may_name_compiler(text)) {
        char *folder = path_folder(origin.file->name);
        read_entries(origin, text, folder);
        free(folder);
    }
    free(text);
}
