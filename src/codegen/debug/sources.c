/* The files and the current place, and the debug instructions of SPIR-V's core. */
#include "base/text.h"
#include "codegen/debug/state.h"
#include "codegen/types/types.h"

#include <stdlib.h>

/* `text` is kept if the name is new. */
static DebugFile *file_named(Codegen *gen, const char *name, const char *text)
{
    Debug *debug = gen->debug;
    const Name *key = name_intern_string(&debug->file_names, name);
    if (key->id < debug->files.count)
        return debug->files.items[key->id];
    DebugFile *file = ARENA_NEW(gen->arena, DebugFile);
    *file = (DebugFile){.name = name, .text = text, .string = spirv_string(&gen->spirv, name)};
    VECTOR_PUSH(gen->arena, &debug->files, file);
    return file;
}

/* A string ends at a NUL, which a comment may hold. */
static const char *embeddable_text(Codegen *gen, const SourceFile *file)
{
    if (!memchr(file->saved_text, '\0', file->saved_length))
        return file->saved_text;
    char *text = arena_copy_string(gen->arena, file->saved_text, file->saved_length);
    for (uint32_t i = 0; i < file->saved_length; i++) {
        if (!text[i])
            text[i] = ' ';
    }
    return text;
}

static DebugFile *file_of(Codegen *gen, const SourceFile *source)
{
    /* A source without a name is the first substitute. One with a name is not, if that has none. */
    DebugFile *first = gen->debug->files.items[0];
    bool is_substituted = !*source->name && gen->debug->options->debug.substitute_count > 0;
    if (is_substituted || (source == gen->debug->root && (*first->name || !*source->name)))
        return first;
    uint32_t known_count = gen->debug->files.count;
    DebugFile *file = file_named(gen, source->name, NULL);
    if (gen->debug->files.count > known_count && gen->debug->options->debug.substitute_count == 0) {
        file->text = embeddable_text(gen, source);
        file->is_read = true;
    }
    return file;
}

/* What comes of a macro without arguments is at the end of its name, or just past the name if
 * that ends the line. */
static uint32_t column_of(const SourceMap *sources, Location location, const SourcePlace *place)
{
    MacroStep outermost = {0};
    while (source_macro_step(sources, location, &outermost))
        location = outermost.use;
    if (!outermost.macro || source_file_location_end(sources, location) != location)
        return place->line_offset + 1;
    uint32_t end = place->line_offset + outermost.macro->length;
    return end < place->line_length ? end : place->line_length + 1;
}

/* A module is invalid if it names a line or column that the text of a DebugSource lacks. NULL if
 * the file has no such text. */
static const Words *line_lengths(Codegen *gen, DebugFile *file)
{
    if (gen->debug->options->debug.level != DEBUG_FULL || !file->text)
        return NULL;
    for (const char *line = file->line_lengths.count ? "" : file->text; *line;) {
        size_t length = strcspn(line, "\r\n");
        VECTOR_PUSH(gen->arena, &file->line_lengths, (uint32_t)length);
        line += length;
        line += line[0] == '\r' && line[1] == '\n' ? 2 : *line != '\0';
    }
    return &file->line_lengths;
}

static bool has_line(Codegen *gen, DebugPlace place)
{
    const Words *lengths = line_lengths(gen, place.file);
    return !lengths || place.line <= lengths->count;
}

uint32_t debug_column_within_text(Codegen *gen, DebugPlace place)
{
    const Words *lengths = place.column && place.line ? line_lengths(gen, place.file) : NULL;
    return lengths && place.column > lengths->items[place.line - 1] + 1 ? 0 : place.column;
}

/* A number that #line gives the source names no file, and glslang stays in the one that it is in.
 * That is wrong on either side of an #include. */
static DebugFile *file_of_numbered(Codegen *gen, const SourceFile *source)
{
    DebugFile *current = gen->debug->place.file;
    return source != gen->debug->root || current->is_read ? file_of(gen, source) : current;
}

DebugPlace debug_resolve(Codegen *gen, Location location)
{
    if (location == NO_LOCATION)
        return (DebugPlace){.file = gen->debug->place.file};
    SourceMap *sources = gen->compilation->sources;
    Location in_file = source_file_location_end(sources, location);
    SourcePlace source = source_resolve(sources, in_file);
    const char *name = source_numbering(sources, in_file).name;
    DebugPlace place = {NULL, (uint32_t)source.line, column_of(sources, location, &source)};
    if (!name)
        place.file = file_of_numbered(gen, source.file);
    else if (strcmp(name, source.file->name) == 0)
        place.file = file_of(gen, source.file);
    else
        place.file = file_named(gen, name, NULL);
    /* #line can lead beyond the text. */
    if (!has_line(gen, place))
        place = (DebugPlace){file_of(gen, source.file), source.file_line, place.column};
    if (!has_line(gen, place))
        place.line = place.file->line_lengths.count;
    return place;
}

void debug_move_to(Codegen *gen, Location location)
{
    if (location == gen->debug->initializer.sign)
        location = gen->debug->initializer.name;
    DebugPlace place = debug_resolve(gen, location);
    if (place.line && !gen->debug->is_place_held)
        gen->debug->place = (DebugPlace){.file = place.file, .line = place.line};
}

void debug_hold_place(Codegen *gen, bool is_held)
{
    gen->debug->is_place_held = is_held;
}

Id debug_length_aside(Codegen *gen, const ArraySize *size)
{
    DebugPlace place = gen->debug->place;
    Id length = array_length_id(gen, size);
    gen->debug->place = place;
    return length;
}

static void mark_line(void *codegen)
{
    Codegen *gen = codegen;
    Block *block = gen->spirv.block;
    DebugPlace place = gen->debug->place;
    if (block->file == place.file->string && block->line == place.line)
        return;
    block->file = place.file->string;
    block->line = place.line;
    spirv_append(&gen->spirv, &block->code, SpvOpLine, WORDS(block->file, block->line, 0),
                 NO_WORDS);
}

static const SourceFile *outermost_file(SourceMap *sources, const SourceFile *file)
{
    while (file->included_from != NO_LOCATION)
        file = source_resolve(sources, file->included_from).file;
    return file;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const SourceFile *)a)->name, ((const SourceFile *)b)->name);
}

/* In the order of their names. glslang passes over an empty one. */
static void list_includes(Codegen *gen, const SourceFile *root)
{
    SourceMap *sources = gen->compilation->sources;
    SourceFile *included = ARENA_ARRAY(gen->arena, SourceFile, source_file_count(sources));
    uint32_t count = 0;
    for (uint32_t i = 0; i < source_file_count(sources); i++) {
        const SourceFile *file = source_file(sources, i);
        if (file != root && file->saved_length && outermost_file(sources, file) == root)
            included[count++] = *file;
    }
    qsort(included, count, sizeof *included, compare_names);
    for (uint32_t i = 0; i < count; i++)
        file_of(gen, &included[i]);
}

/* The entry point's own source, then its includes. */
static void list_files(Codegen *gen)
{
    Debug *debug = gen->debug;
    const DebugOptions *options = &debug->options->debug;
    SourceMap *sources = gen->compilation->sources;
    const Function *entry_point = gen->unit->entry_point;
    debug->root =
        outermost_file(sources, entry_point ? source_resolve(sources, entry_point->location).file
                                            : source_file(sources, 0));
    for (size_t i = 0; i < options->substitute_count; i++)
        file_named(gen, options->substitutes[i].name, options->substitutes[i].text);
    if (options->substitute_count == 0) {
        file_named(gen, debug->root->name, embeddable_text(gen, debug->root));
        list_includes(gen, debug->root);
    }
    debug->place.file = debug->files.items[0];
    debug->included_count = debug->files.count - 1;
}

static const char revision_names[][40] = {
    [DEBUG_REVISION_100] = "NonSemantic.Shader.DebugInfo.100",
    [DEBUG_REVISION_101] = "NonSemantic.Shader.DebugInfo.101",
    [DEBUG_REVISION_102] = "NonSemantic.Shader.DebugInfo.102",
};

void debug_need_revision(Codegen *gen, DebugRevision revision)
{
    Debug *debug = gen->debug;
    if (revision <= debug->revision)
        return;
    debug->revision = revision;
    for (uint32_t i = 0; i < gen->spirv.imports.count; i++) {
        if (gen->spirv.imports.items[i].id == debug->instruction_set)
            gen->spirv.imports.items[i].name = revision_names[revision];
    }
}

void debug_begin(Codegen *gen, const CodegenOptions *options)
{
    if (options->debug.level < DEBUG_LINES)
        return;
    Debug *debug = gen->debug = ARENA_NEW(gen->arena, Debug);
    debug->options = options;
    debug->file_names.arena = gen->arena;
    debug->observer = (BuilderObserver){.context = gen, .before_instruction = mark_line};
    gen->spirv.observer = &debug->observer;
    if (options->debug.level >= DEBUG_VARIABLES) {
        spirv_extension(&gen->spirv, "SPV_KHR_non_semantic_info");
        debug->instruction_set = spirv_import(&gen->spirv, revision_names[DEBUG_REVISION_100]);
        debug->functions = ARENA_ARRAY(gen->arena, Id, gen->compilation->function_count);
        debug->observer.before_instruction = debug_mark_scope_and_line;
        debug->observer.after_global = debug_observe_global;
    }
    list_files(gen);
}

/* `head` is the language, its version and the file. */
static void append_source(Codegen *gen, Words *section, WordList head, const char *text)
{
    SpvOp opcode = SpvOpSource;
    size_t left = strlen(text);
    if (left == 0)
        spirv_append(&gen->spirv, section, opcode, head, NO_WORDS);
    while (left) {
        size_t length = left < SOURCE_PIECE_BYTES ? left : SOURCE_PIECE_BYTES;
        spirv_append_with_string(&gen->spirv, section, opcode, head,
                                 arena_copy_string(gen->arena, text, length), NO_WORDS);
        opcode = SpvOpSourceContinued;
        head = NO_WORDS;
        text += length;
        left -= length;
    }
}

/* SPIR-V 1.0 has no OpModuleProcessed, so comments before the source stand in for it. */
static const char *with_processes(Codegen *gen, const DebugOptions *options, const char *source)
{
    Text text = {.arena = gen->arena};
    for (uint32_t i = 0; i < options->process_count; i++)
        text_format(&text, "// OpModuleProcessed %s\n", options->processes[i]);
    text_append(&text, "#line 1\n");
    text_append(&text, source);
    return text_string(&text);
}

/* The section starts with an OpSource of a language and a version alone, which gives way to one
 * for each file. With DebugSource instructions, it needs none. */
static void replace_source(Codegen *gen, const DebugOptions *options)
{
    enum { LANGUAGE_WORD = 1, VERSION_WORD = 2, BARE_SOURCE_WORDS = 3 };
    const Words *old = &gen->spirv.source;
    Words section = {0};
    for (uint32_t i = 0; options->level == DEBUG_LINES && i < gen->debug->files.count; i++) {
        const DebugFile *file = gen->debug->files.items[i];
        if (!file->text)
            continue;
        bool has_comments = i == 0 && !targets_spirv(gen, SPIRV_1_1);
        append_source(gen, &section,
                      WORDS(old->items[LANGUAGE_WORD], old->items[VERSION_WORD], file->string),
                      has_comments ? with_processes(gen, options, file->text) : file->text);
    }
    words_append(gen->arena, &section, old->items + BARE_SOURCE_WORDS,
                 old->count - BARE_SOURCE_WORDS);
    gen->spirv.source = section;
}

void debug_finish(Codegen *gen, const DebugOptions *options)
{
    Builder *spirv = &gen->spirv;
    if (options->level == DEBUG_NONE) {
        spirv->source.count = spirv->names.count = 0;
        spirv->has_tight_bound = true;
    }
    if (!gen->debug)
        return;
    replace_source(gen, options);
    for (uint32_t i = 0; targets_spirv(gen, SPIRV_1_1) && i < options->process_count; i++)
        spirv_append_with_string(spirv, &spirv->names, SpvOpModuleProcessed, NO_WORDS,
                                 options->processes[i], NO_WORDS);
}
