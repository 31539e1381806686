/* Keeps the settings of the folders in use, and finds a shader's among them. */
#include "lsp/workspace/settings_files.h"

#include "cli/io/argument_files.h"
#include "cli/io/inputs.h"
#include "lsp/protocol/allocation.h"
#include "lsp/workspace/glob.h"
#include "lsp/workspace/paths.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_MISTAKES = 100 };

typedef struct CommandUse {
    size_t command, input;
} CommandUse;

typedef struct CommandUses {
    CommandUse *items;
    size_t count;
} CommandUses;

/* Reading */

void origin_complain(Origin origin, glspv_severity severity, const char *format, ...)
{
    if (origin.settings->mistakes.count == MAX_MISTAKES)
        return;
    TextBuffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&message, format, arguments);
    va_end(arguments);
    PUSH(origin.settings->mistakes,
         (Mistake){origin.file, origin.line, severity, must_take(&message)});
}

void origin_take_findings(Origin origin, const Invocation *invocation)
{
    for (size_t i = 0; i < invocation->findings.count; i++) {
        const glspv_diagnostic *finding = &invocation->findings.items[i];
        origin_complain(origin, finding->severity, "%s", finding->message);
    }
}

char *origin_read_text(Origin origin, const char *path, Origin *start)
{
    Invocation reader;
    invocation_start(&reader, origin.settings->folder, &origin.settings->reads);
    char *text = text_file_read(&reader.command, path);
    *start = (Origin){origin.settings, reader.last_read, 0};
    origin_take_findings(origin, &reader);
    invocation_destroy(&reader);
    return text;
}

bool origin_split(Origin origin, char *text, StringArray *words)
{
    if (arguments_split(text, words))
        return must_be_whole(words) != NULL;
    origin_complain(origin, GLSPV_SEVERITY_ERROR, "a quote is never closed");
    return false;
}

void settings_add_use(Settings *settings, const char *path, size_t first_command, size_t input)
{
    char *real = path_real(path);
    CommandUses *uses =
        must_have(key_table_obtain(&settings->uses, (Key){real, strlen(real)}, sizeof *uses));
    if (uses->count == 0)
        strings_add(&settings->inputs, real);
    for (size_t command = first_command; command < settings->commands.count; command++)
        PUSH(*uses, (CommandUse){command, input});
    free(real);
}

/* False if the folder has no such file. */
static bool read_if_there(Settings *settings, const char *name, void (*read)(Origin, const char *))
{
    char *path = path_join(settings->folder, name);
    Origin origin = {.settings = settings};
    reads_add(&settings->reads, path, &origin.file);
    if (origin.file)
        read(origin, path);
    free(path);
    return origin.file != NULL;
}

static void read_folder_settings(Settings *settings)
{
    if (!read_if_there(settings, FLAGS_FILE_NAME, flags_file_read) &&
        !read_if_there(settings, DATABASE_NAME, commands_read_database))
        read_if_there(settings, "build/" DATABASE_NAME, commands_read_database);
}

static void release_uses(void *uses)
{
    free(((CommandUses *)uses)->items);
}

static void forget_settings(Settings *settings)
{
    free(settings->program);
    for (size_t i = 0; i < settings->rules.count; i++) {
        free(settings->rules.items[i].pattern);
        strings_destroy(&settings->rules.items[i].flags);
        strings_destroy(&settings->rules.items[i].permutations);
    }
    free(settings->rules.items);
    recipes_destroy(&settings->commands);
    key_table_destroy(&settings->uses, release_uses);
    strings_destroy(&settings->inputs);
    for (size_t i = 0; i < settings->mistakes.count; i++)
        free(settings->mistakes.items[i].message);
    free(settings->mistakes.items);
    reads_clear(&settings->reads);
    *settings = (Settings){.folder = settings->folder,
                           .above = settings->above,
                           .holders = settings->holders,
                           .reads = settings->reads};
}

/* The shelf */

/* Deeper folders share the settings of the one at this depth. */
enum { MAX_FOLDER_DEPTH = 64 };

static Settings *hold_one(Shelf *shelf, const char *folder, size_t length, Settings *above)
{
    for (size_t i = 0; i < shelf->count; i++) {
        Settings *known = shelf->items[i];
        if (strncmp(known->folder, folder, length) == 0 && !known->folder[length]) {
            /* It holds the one above already. */
            if (above)
                above->holders--;
            known->holders++;
            return known;
        }
    }
    Settings *settings = allocate_zeroed(sizeof *settings);
    *settings = (Settings){.folder = copy_of_part(folder, length),
                           .above = above,
                           .holders = 1,
                           .reads.files = shelf->files};
    read_folder_settings(settings);
    PUSH(*shelf, settings);
    return settings;
}

Settings *shelf_hold(Shelf *shelf, const char *folder)
{
    Settings *settings = NULL;
    /* Above a share of Windows, //build/ would name another host. */
    const char *slash = strncmp(folder, "//", 2) == 0 ? strchr(folder + 2, '/') : NULL;
    slash = slash && slash[1] ? slash + 1 : folder;
    for (int depth = 0; depth < MAX_FOLDER_DEPTH && (slash = strchr(slash, '/')); depth++) {
        slash += strspn(slash, "/");
        settings = hold_one(shelf, folder, (size_t)(slash - folder), settings);
    }
    return settings;
}

void shelf_release(Shelf *shelf, Settings *settings)
{
    while (settings && --settings->holders == 0) {
        size_t index = 0;
        while (shelf->items[index] != settings)
            index++;
        shelf->items[index] = shelf->items[--shelf->count];
        Settings *above = settings->above;
        forget_settings(settings);
        free(settings->folder);
        free(settings);
        settings = above;
    }
}

bool shelf_update(Shelf *shelf, Freshness freshness)
{
    bool has_changed = false;
    for (size_t i = 0; i < shelf->count; i++) {
        if (!reads_are_stale(&shelf->items[i]->reads, freshness))
            continue;
        forget_settings(shelf->items[i]);
        read_folder_settings(shelf->items[i]);
        has_changed = true;
    }
    return has_changed;
}

bool shelf_has_file(const Shelf *shelf, const File *file)
{
    bool has_file = strcmp(platform_base_name(file->name), FLAGS_FILE_NAME) == 0 ||
                    strcmp(platform_base_name(file->name), DATABASE_NAME) == 0;
    for (size_t i = 0; i < shelf->count && !has_file; i++)
        has_file = reads_have(&shelf->items[i]->reads, file);
    return has_file;
}

/* Finding */

static bool rule_applies(const Settings *settings, const Rule *rule, const char *path)
{
    const char *rest = path_below(settings->folder, path);
    return rest && glob_matches(rule->pattern, rest);
}

bool shelf_gives_stage(const Shelf *shelf, const char *path)
{
    for (size_t i = 0; i < shelf->count; i++) {
        const Settings *settings = shelf->items[i];
        for (size_t k = 0; k < settings->rules.count; k++) {
            const Rule *rule = &settings->rules.items[k];
            if (rule->gives_stage && rule_applies(settings, rule, path))
                return true;
        }
    }
    return false;
}

static void add_words(StringArray *line, const StringArray *words)
{
    strings_add_all(line, (const char *const *)words->items, words->count);
    must_be_whole(line);
}

static void add_commands(const Settings *settings, Key input, size_t limit, Recipes *recipes)
{
    const CommandUses *uses = key_table_find(&settings->uses, input);
    for (size_t i = 0; uses && i < uses->count && recipes->count < limit; i++) {
        Recipe recipe = settings->commands.items[uses->items[i].command];
        recipe.input = uses->items[i].input;
        recipes_add_permutations(recipes, recipe, (StringList){0}, limit);
    }
}

static void find_commands(const Settings *settings, const char *name, size_t limit,
                          Recipes *recipes)
{
    add_commands(settings, (Key){name, strlen(name)}, limit, recipes);
    if (glspv_stage_of_file(name) == GLSPV_STAGE_UNKNOWN)
        return;
    /* A batch takes a folder for the shaders below it. */
    for (size_t length = strlen(name); length-- > 1 && settings->uses.count > 0;) {
        if (name[length] == '/')
            add_commands(settings, (Key){name, length}, limit, recipes);
    }
}

static void find_rules(const Settings *settings, const char *path, size_t limit, Recipes *recipes)
{
    StringArray line = {0}, permutations = {0};
    for (size_t i = 0; i < settings->rules.count; i++) {
        const Rule *rule = &settings->rules.items[i];
        if (!rule_applies(settings, rule, path))
            continue;
        if (line.count == 0) {
            strings_add(&line, settings->program ? settings->program : "glspv");
            strings_add(&line, STAND_IN_INPUT);
        }
        add_words(&line, &rule->flags);
        add_words(&permutations, &rule->permutations);
    }
    if (line.count > 0)
        recipes_add_permutations(
            recipes, (Recipe){.line = line, .folder = settings->folder},
            (StringList){(const char **)permutations.items, permutations.count}, limit);
    strings_destroy(&permutations);
    strings_destroy(&line);
}

bool settings_find(const Settings *settings, const char *path, const char *name, size_t limit,
                   Recipes *recipes)
{
    for (; settings && recipes->count == 0; settings = settings->above) {
        find_commands(settings, name, limit, recipes);
        if (recipes->count == 0)
            find_rules(settings, path, limit, recipes);
    }
    return recipes->count > 0;
}
