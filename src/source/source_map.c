/* Files, their lines, and the origins of macro expansions. */
#include "source/source_map.h"

#include "base/pointer_map.h"
#include "base/text.h"
#include "base/utf8.h"

typedef struct Renumbering {
    Location from;
    uint32_t line_index; /* of the line that holds `from` */
    LineNumbering numbering;
} Renumbering;

/* How many characters of a file come before a location. */
typedef struct Milestone {
    Location location;
    uint32_t characters;
} Milestone;

enum { MILESTONE_SPACING = 128 };

typedef struct FileRecord {
    SourceFile file;
    Words line_starts;            /* locations; empty until a line is asked for */
    Words saved_line_starts;      /* offsets in `saved_text`; likewise */
    VECTOR(Milestone) milestones; /* as far as columns have been asked for in long lines */
    VECTOR(Renumbering) renumberings;
    VECTOR(Range) calls;
} FileRecord;

typedef struct FileEntry {
    Location start;
    FileRecord *record;
} FileEntry;

typedef struct Expansion {
    Location start, use;
    const MacroOrigin *macro;
} Expansion;

struct SourceMap {
    Arena *arena;
    VECTOR(FileEntry) files;
    VECTOR(Expansion) expansions;
    Words outermost_uses; /* by expansion, as far as they have been asked for */
    Location next_in_files, next_in_expansions;
};

SourceMap *source_map_create(Arena *arena)
{
    SourceMap *map = ARENA_NEW(arena, SourceMap);
    map->arena = arena;
    map->next_in_files = NO_LOCATION + 1;
    map->next_in_expansions = FIRST_EXPANSION_LOCATION;
    return map;
}

/* Files */

static bool starts_with(const char *text, size_t length, const char *prefix)
{
    return length >= strlen(prefix) && memcmp(text, prefix, strlen(prefix)) == 0;
}

/* Such text starts with a byte-order mark, or with an ASCII character that has a zero byte. */
static bool is_wide(const char *text, size_t length)
{
    return starts_with(text, length, "\xFF\xFE") || starts_with(text, length, "\xFE\xFF") ||
           (length >= 2 && memchr(text, '\0', 2));
}

/* Turns CR LF and a lone CR into LF, in terminated text that has a CR. Returns the new length. */
static size_t normalize_line_ends(char *text, size_t length)
{
    const char *end = text + length;
    char *out = memchr(text, '\r', length);
    for (const char *in = out; in < end;) {
        *out++ = '\n';
        in += in[1] == '\n' ? 2 : 1;
        const char *next = memchr(in, '\r', (size_t)(end - in));
        size_t run = (size_t)((next ? next : end) - in);
        memmove(out, in, run);
        out += run;
        in += run;
    }
    *out = '\0';
    return (size_t)(out - text);
}

static char *padded_copy(Arena *arena, const char *text, size_t length)
{
    char *copy = memcpy(arena_allocate(arena, length + SOURCE_PADDING), text, length);
    memset(copy + length, 0, SOURCE_PADDING);
    return copy;
}

static bool has_room(const SourceMap *map, size_t length)
{
    return length <= MAX_SOURCE_SIZE && map->next_in_files - 1 + length <= MAX_SOURCE_SIZE;
}

/* Drops a byte-order mark and any terminators. */
static void trim(const char **text, size_t *length)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    while (*length && (*text)[*length - 1] == '\0')
        --*length;
    if (starts_with(*text, *length, byte_order_mark)) {
        *text += sizeof byte_order_mark - 1;
        *length -= sizeof byte_order_mark - 1;
    }
}

static void load_text(SourceMap *map, SourceFile *file, const char *text, size_t length)
{
    if (!has_room(map, length)) {
        file->fault = SOURCE_TOO_LARGE;
        return;
    }
    const char *first = text;
    trim(&text, &length);
    if (text == first && is_wide(text, length)) {
        file->fault = SOURCE_WIDE;
        return;
    }
    file->mark_length = (uint32_t)(text - first);
    file->text = file->saved_text = padded_copy(map->arena, text, length);
    file->length = file->saved_length = (uint32_t)length;
    if (memchr(file->text, '\r', file->length)) {
        char *copy = padded_copy(map->arena, file->text, file->length);
        file->text = copy;
        file->length = (uint32_t)normalize_line_ends(copy, file->length);
    }
}

static SourceFile *add_empty_file(SourceMap *map, const char *name, Location included_from)
{
    static const char no_text[SOURCE_PADDING] = "";
    FileRecord *record = ARENA_NEW(map->arena, FileRecord);
    SourceFile *file = &record->file;
    file->name = arena_copy_string(map->arena, name, strlen(name));
    file->text = file->saved_text = no_text;
    file->included_from = included_from;
    file->start = map->next_in_files;
    VECTOR_PUSH(map->arena, &map->files, (FileEntry){file->start, record});
    return file;
}

const SourceFile *source_add_file(SourceMap *map, const char *name, const char *text, size_t length,
                                  Location included_from)
{
    SourceFile *file = add_empty_file(map, name, included_from);
    load_text(map, file, text, length);
    map->next_in_files += file->length + 1; /* the end of a file is a place too */
    return file;
}

const SourceFile *source_add_alias(SourceMap *map, const char *name, const SourceFile *earlier,
                                   Location included_from, bool is_counted)
{
    SourceFile *file = add_empty_file(map, name, included_from);
    uint32_t size = is_counted ? earlier->length : 0;
    if (has_room(map, size)) {
        file->saved_text = earlier->saved_text;
        file->saved_length = earlier->saved_length;
        map->next_in_files += size;
    } else {
        file->fault = SOURCE_TOO_LARGE;
    }
    map->next_in_files++;
    return file;
}

bool source_has_text(const SourceFile *file, const char *text, size_t length)
{
    trim(&text, &length);
    return length == file->saved_length && memcmp(text, file->saved_text, length) == 0;
}

uint32_t source_file_count(const SourceMap *map)
{
    return map->files.count;
}

const SourceFile *source_file(const SourceMap *map, uint32_t index)
{
    return &map->files.items[index].record->file;
}

static FileRecord *file_at(const SourceMap *map, Location location)
{
    return map->files.items[COUNT_UP_TO(map->files, location) - 1].record;
}

const SourceFile *source_file_at(const SourceMap *map, Location location)
{
    return &file_at(map, location)->file;
}

/* Lines */

static void find_line_starts(Arena *arena, FileRecord *record)
{
    const SourceFile *file = &record->file;
    const char *line = file->text, *end = line + file->length;
    for (;;) {
        VECTOR_PUSH(arena, &record->line_starts, file->start + (Location)(line - file->text));
        line = memchr(line, '\n', (size_t)(end - line));
        if (!line)
            return;
        line++;
    }
}

static uint32_t line_index_of(SourceMap *map, FileRecord *record, Location location)
{
    if (record->line_starts.count == 0)
        find_line_starts(map->arena, record);
    return COUNT_UP_TO(record->line_starts, location) - 1;
}

void source_renumber(SourceMap *map, Location from, LineNumbering numbering)
{
    FileRecord *record = file_at(map, from);
    Renumbering renumbering = {from, line_index_of(map, record, from), numbering};
    uint32_t earlier = COUNT_UP_TO(record->renumberings, from);
    VECTOR_PUSH(map->arena, &record->renumberings, renumbering);
    /* Those of later strings are there before any #line is read. */
    Renumbering *place = record->renumberings.items + earlier;
    memmove(place + 1, place, (record->renumberings.count - 1 - earlier) * sizeof *place);
    *place = renumbering;
}

/* How much shorter a part of terminated text gets when its line ends are normalized. */
static size_t count_double_line_ends(const char *text, size_t length)
{
    size_t count = 0;
    for (const char *at = text; (at = memchr(at, '\r', length - (size_t)(at - text))); at++)
        count += at[1] == '\n';
    return count;
}

const SourceFile *source_add_strings(SourceMap *map, const SourceString *strings, size_t count)
{
    if (count == 1)
        return source_add_file(map, strings->name, strings->text, strings->length, NO_LOCATION);
    SourceString *parts = arena_copy(map->arena, strings, count * sizeof *strings);
    Text joined = {.arena = map->arena};
    for (SourceString *part = parts; part < parts + count; part++) {
        if (part->length > MAX_SOURCE_SIZE - joined.length)
            return source_add_file(map, strings->name, "", SIZE_MAX, NO_LOCATION);
        trim(&part->text, &part->length);
        text_append_bytes(&joined, part->text, part->length);
    }
    const char *text = text_string(&joined);
    const SourceFile *file = source_add_file(map, strings->name, text, joined.length, NO_LOCATION);
    size_t offset = 0;
    for (size_t i = 0; i < count && offset < file->length; text += parts[i++].length) {
        const char *name = parts[i].name;
        if (i > 0)
            source_renumber(
                map, file->start + (Location)offset,
                (LineNumbering){1, (int32_t)i,
                                name ? arena_copy_string(map->arena, name, strlen(name)) : NULL});
        offset += parts[i].length - count_double_line_ends(text, parts[i].length);
    }
    return file;
}

LineNumbering source_numbering(SourceMap *map, Location location)
{
    FileRecord *record = file_at(map, location);
    uint32_t index = line_index_of(map, record, location);
    uint32_t count = COUNT_UP_TO(record->renumberings, location);
    if (count == 0)
        return (LineNumbering){.line = (int32_t)index + 1, .name = record->file.name};
    const Renumbering *latest = &record->renumberings.items[count - 1];
    LineNumbering numbering = latest->numbering;
    int64_t line = (int64_t)numbering.line + (index - latest->line_index);
    numbering.line = line > INT32_MAX ? INT32_MAX : (int32_t)line;
    return numbering;
}

/* Macros */

Location source_add_expansion(SourceMap *map, const MacroOrigin *macro, Location use)
{
    Location start = map->next_in_expansions;
    if (macro->token_count > UINT32_MAX - start)
        arena_fail(map->arena);
    map->next_in_expansions += macro->token_count;
    VECTOR_PUSH(map->arena, &map->expansions, (Expansion){start, use, macro});
    return start;
}

void source_add_call(SourceMap *map, Range call)
{
    FileRecord *record = file_at(map, call.first);
    VECTOR_PUSH(map->arena, &record->calls, call);
}

bool source_macro_step(const SourceMap *map, Location location, MacroStep *step)
{
    if (location < FIRST_EXPANSION_LOCATION)
        return false;
    const Expansion *expansion = &map->expansions.items[COUNT_UP_TO(map->expansions, location) - 1];
    const MacroOrigin *macro = expansion->macro;
    *step = (MacroStep){macro->name, macro->spellings[location - expansion->start], expansion->use};
    return true;
}

Location source_file_location(const SourceMap *map, Location location)
{
    for (MacroStep step; source_macro_step(map, location, &step);)
        location = step.use;
    return location;
}

static Location known_file_location(const SourceMap *map, Location location)
{
    if (location < FIRST_EXPANSION_LOCATION)
        return location;
    return map->outermost_uses.items[COUNT_UP_TO(map->expansions, location) - 1];
}

Location source_remember_file_location(SourceMap *map, Location location)
{
    for (uint32_t i = map->outermost_uses.count; i < map->expansions.count; i++) {
        Location use = known_file_location(map, map->expansions.items[i].use);
        VECTOR_PUSH(map->arena, &map->outermost_uses, use);
    }
    return known_file_location(map, location);
}

Location source_file_location_end(const SourceMap *map, Location location)
{
    location = source_file_location(map, location);
    const FileRecord *record = file_at(map, location);
    uint32_t count = COUNT_UP_TO(record->calls, location);
    if (count && location < record->calls.items[count - 1].last)
        return record->calls.items[count - 1].last;
    return location;
}

/* Places */

static Milestone count_on(const SourceFile *file, Milestone from, Location to)
{
    for (; from.location < to; from.characters++)
        from.location += utf8_decode(file->text + (from.location - file->start)).length;
    return from;
}

static uint32_t characters_before(Arena *arena, FileRecord *record, Location location)
{
    if (record->milestones.count == 0)
        VECTOR_PUSH(arena, &record->milestones, (Milestone){record->file.start, 0});
    for (Milestone last = VECTOR_LAST(&record->milestones);
         last.location + MILESTONE_SPACING <= location;) {
        last = count_on(&record->file, last, last.location + MILESTONE_SPACING);
        VECTOR_PUSH(arena, &record->milestones, last);
    }
    Milestone nearest = record->milestones.items[COUNT_UP_TO(record->milestones, location) - 1];
    return count_on(&record->file, nearest, location).characters;
}

/* Takes no longer in a long line than in a short one. */
static uint32_t column_of(Arena *arena, FileRecord *record, Location line, Location location)
{
    if (location - line <= MILESTONE_SPACING)
        return count_on(&record->file, (Milestone){line, 1}, location).characters;
    return characters_before(arena, record, location) - characters_before(arena, record, line) + 1;
}

static const char *name_of(SourceMap *map, const SourceFile *file, LineNumbering numbering)
{
    if (numbering.name)
        return numbering.name;
    if (numbering.string_number == 0)
        return file->name;
    Text number = {.arena = map->arena};
    text_format(&number, "%d", (int)numbering.string_number);
    return text_string(&number);
}

SourcePlace source_resolve(SourceMap *map, Location location)
{
    location = source_file_location(map, location);
    FileRecord *record = file_at(map, location);
    const SourceFile *file = &record->file;
    uint32_t index = line_index_of(map, record, location);
    const Words *starts = &record->line_starts;
    Location line = starts->items[index];
    Location end =
        index + 1 < starts->count ? starts->items[index + 1] - 1 : file->start + file->length;
    LineNumbering numbering = source_numbering(map, location);
    return (SourcePlace){
        .file = file,
        .name = name_of(map, file, numbering),
        .line = numbering.line,
        .file_line = index + 1,
        .file_line_count = starts->count,
        .column = column_of(map->arena, record, line, location),
        .line_text = file->text + (line - file->start),
        .line_length = end - line,
        .line_offset = location - line,
    };
}

static void find_saved_line_starts(Arena *arena, FileRecord *record)
{
    const char *text = record->file.saved_text;
    VECTOR_PUSH(arena, &record->saved_line_starts, 0);
    for (uint32_t i = 0; i < record->file.saved_length; i++) {
        if (text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n'))
            VECTOR_PUSH(arena, &record->saved_line_starts, i + 1);
    }
}

size_t source_saved_offset(SourceMap *map, Location location)
{
    FileRecord *record = file_at(map, location);
    uint32_t index = line_index_of(map, record, location);
    if (record->saved_line_starts.count == 0)
        find_saved_line_starts(map->arena, record);
    return (size_t)record->file.mark_length + record->saved_line_starts.items[index] +
           (location - record->line_starts.items[index]);
}

/* Importing */

typedef struct Import {
    SourceMap *into;
    NameTable *names;
    Arena *scratch;
    LocationShift shift;
    PointerMap copies; /* of the texts and macros, which are shared */
} Import;

static const char *import_text(Import *import, const char *text, uint32_t length)
{
    void **copy = pointer_map_at(import->scratch, &import->copies, text);
    return *copy ? *copy : (*copy = padded_copy(import->into->arena, text, length));
}

static void import_file(Import *import, const FileRecord *original)
{
    Arena *arena = import->into->arena;
    FileRecord *record = ARENA_NEW(arena, FileRecord);
    SourceFile *file = &record->file;
    *file = original->file;
    file->name = arena_copy_string(arena, file->name, strlen(file->name));
    file->text = import_text(import, file->text, file->length);
    file->saved_text = import_text(import, file->saved_text, file->saved_length);
    file->start = source_shifted(import->shift, file->start);
    file->included_from = source_shifted(import->shift, file->included_from);
    for (uint32_t i = 0; i < original->renumberings.count; i++) {
        Renumbering renumbering = original->renumberings.items[i];
        const char *name = renumbering.numbering.name;
        renumbering.from = source_shifted(import->shift, renumbering.from);
        renumbering.numbering.name = name ? name_intern_string(import->names, name)->text : NULL;
        VECTOR_PUSH(arena, &record->renumberings, renumbering);
    }
    for (uint32_t i = 0; i < original->calls.count; i++) {
        Range call = original->calls.items[i];
        call = (Range){source_shifted(import->shift, call.first),
                       source_shifted(import->shift, call.last)};
        VECTOR_PUSH(arena, &record->calls, call);
    }
    VECTOR_PUSH(arena, &import->into->files, (FileEntry){file->start, record});
}

static const MacroOrigin *import_macro(Import *import, const MacroOrigin *macro)
{
    Arena *arena = import->into->arena;
    void **copy = pointer_map_at(import->scratch, &import->copies, macro);
    if (*copy)
        return *copy;
    Location *spellings = ARENA_ARRAY(arena, Location, macro->token_count);
    for (uint32_t i = 0; i < macro->token_count; i++)
        spellings[i] = source_shifted(import->shift, macro->spellings[i]);
    const Name *name = name_intern(import->names, macro->name->text, macro->name->length);
    return *copy = arena_copy(arena, &(MacroOrigin){name, spellings, macro->token_count},
                              sizeof *macro);
}

bool source_import(SourceMap *into, const SourceMap *from, NameTable *names, Arena *scratch,
                   LocationShift *shift)
{
    uint32_t size = from->next_in_files - 1;
    uint32_t expanded = from->next_in_expansions - FIRST_EXPANSION_LOCATION;
    if (into->files.count &&
        (!has_room(into, size) || expanded > UINT32_MAX - into->next_in_expansions))
        return false;
    *shift = (LocationShift){into->next_in_files - 1,
                             into->next_in_expansions - FIRST_EXPANSION_LOCATION};
    Import import = {.into = into, .names = names, .scratch = scratch, .shift = *shift};
    for (uint32_t i = 0; i < from->files.count; i++)
        import_file(&import, from->files.items[i].record);
    VECTOR_RESERVE(into->arena, &into->expansions, from->expansions.count);
    for (uint32_t i = 0; i < from->expansions.count; i++) {
        Expansion expansion = from->expansions.items[i];
        into->expansions.items[into->expansions.count++] = (Expansion){
            source_shifted(*shift, expansion.start), source_shifted(*shift, expansion.use),
            import_macro(&import, expansion.macro)};
    }
    into->next_in_files += size;
    into->next_in_expansions += expanded;
    return true;
}
