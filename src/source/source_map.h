/* The files of a compile, and what each `Location` stands for.
 *
 * A place in a file is that file's `start` plus a byte offset, so making one costs an addition.
 * Each macro expansion takes one location for every token of the macro's body. Lines and columns
 * are worked out only when someone asks. */
#ifndef GLSPV_SOURCE_SOURCE_MAP_H
#define GLSPV_SOURCE_SOURCE_MAP_H

#include "base/names.h"
#include "source/location.h"

typedef struct SourceMap SourceMap;

/* The most text that the files of one compile may hold together. */
enum { MAX_SOURCE_SIZE = 256 << 20 };

typedef enum SourceFault {
    SOURCE_SOUND,
    SOURCE_TOO_LARGE, /* it would pass MAX_SOURCE_SIZE */
    SOURCE_WIDE       /* it is in UTF-16 or UTF-32 */
} SourceFault;

/* So many bytes can be read from any place in a file's text. */
enum { SOURCE_PADDING = NAME_CHUNK_SIZE };

/* One reading of a file. Its text is terminated by NUL and has no byte-order mark, and its lines
 * end in '\n' alone. A faulty file's text is empty. */
typedef struct SourceFile {
    const char *name;
    const char *text;
    const char *saved_text; /* with the line ends that it came with, for debug information */
    uint32_t length, saved_length;
    Location start;
    Location included_from;
    SourceFault fault;
    uint32_t mark_length; /* of the byte-order mark that it came with, if any */
} SourceFile;

#define PREAMBLE_NAME "<preamble>"
#define MACRO_OPTIONS_NAME "<command line>"

static inline bool source_is_option_text(const SourceFile *file)
{
    return file->included_from == NO_LOCATION &&
           (strcmp(file->name, PREAMBLE_NAME) == 0 || strcmp(file->name, MACRO_OPTIONS_NAME) == 0);
}

SourceMap *source_map_create(Arena *arena);

/* Copies `name` and `text`. `included_from` is NO_LOCATION for a unit's own file. */
const SourceFile *source_add_file(SourceMap *map, const char *name, const char *text, size_t length,
                                  Location included_from);

typedef struct SourceString {
    const char *name; /* but for the first, NULL leaves it its number */
    const char *text;
    size_t length;
} SourceString;

/* A unit's own file, from strings that follow one another. Each numbers its lines from 1. */
const SourceFile *source_add_strings(SourceMap *map, const SourceString *strings, size_t count);

/* Another name for an earlier file, with its `saved_text` but no text to read. If `is_counted`, its
 * size counts towards MAX_SOURCE_SIZE again. */
const SourceFile *source_add_alias(SourceMap *map, const char *name, const SourceFile *earlier,
                                   Location included_from, bool is_counted);

/* Whether `source_add_file` would make the same file of this text. */
bool source_has_text(const SourceFile *file, const char *text, size_t length);

/* In the order in which they were added. */
uint32_t source_file_count(const SourceMap *map);
const SourceFile *source_file(const SourceMap *map, uint32_t index);

/* The location must be in a file. */
const SourceFile *source_file_at(const SourceMap *map, Location location);

/* How #line numbers the lines of a file from some point on. */
typedef struct LineNumbering {
    int32_t line;
    int32_t string_number;
    const char *name; /* NULL where the string number names the source */
} LineNumbering;

/* Gives `numbering` to the line that holds `from`. */
void source_renumber(SourceMap *map, Location from, LineNumbering numbering);

/* The numbering of the line that holds a place in a file. */
LineNumbering source_numbering(SourceMap *map, Location location);

/* What a macro's expansions have in common. It must live as long as the map. */
typedef struct MacroOrigin {
    const Name *name;
    const Location *spellings; /* where each token of the body is written */
    uint32_t token_count;
} MacroOrigin;

/* Returns the location of the body's first token; the others follow it. `use` is where the macro
 * is named. The preprocessor's limits keep the locations from running out. */
Location source_add_expansion(SourceMap *map, const MacroOrigin *macro, Location use);

/* Records a macro call that is written in a file, from the name to the ')'. */
void source_add_call(SourceMap *map, Range call);

/* One step of a macro backtrace. */
typedef struct MacroStep {
    const Name *macro;
    Location spelling; /* in the macro's definition */
    Location use;      /* perhaps itself in an expansion */
} MacroStep;

/* False if the location is in a file. */
bool source_macro_step(const SourceMap *map, Location location, MacroStep *step);

/* The place in a file where the outermost macro is named; a place in a file is its own. */
Location source_file_location(const SourceMap *map, Location location);

/* The same, for those who ask it of every token: this does not follow a chain of macros twice. */
Location source_remember_file_location(SourceMap *map, Location location);

/* Likewise, but everything that comes of a macro call, its arguments too, is at the call's ')'.
 * That is the line that glslang reports. */
Location source_file_location_end(const SourceMap *map, Location location);

typedef struct SourcePlace {
    const SourceFile *file;
    const char *name; /* the file's, or what #line gave: a name, or a number as text */
    int32_t line;     /* from 1, as #line leaves it */
    uint32_t file_line, file_line_count; /* whatever #line says */
    uint32_t column;                     /* in characters, from 1 */
    const char *line_text;               /* not terminated */
    uint32_t line_length;
    uint32_t line_offset; /* the column in bytes, from 0 */
} SourcePlace;

/* Where `source_file_location(location)` is. The location must not be NO_LOCATION. */
SourcePlace source_resolve(SourceMap *map, Location location);

/* How many bytes come before a place in its file as it was saved, with its mark and line ends. */
size_t source_saved_offset(SourceMap *map, Location location);

/* Files take the locations below this one, and macro expansions the rest. */
enum { FIRST_EXPANSION_LOCATION = 1 << 30 };

/* What is added to the locations of a map that was imported. */
typedef struct LocationShift {
    uint32_t in_files, in_expansions;
} LocationShift;

/* Appends a copy of all that `from` holds. False if the two would pass MAX_SOURCE_SIZE. */
bool source_import(SourceMap *into, const SourceMap *from, NameTable *names, Arena *scratch,
                   LocationShift *shift);

static inline Location source_shifted(LocationShift shift, Location location)
{
    if (location == NO_LOCATION)
        return location;
    return location + (location < FIRST_EXPANSION_LOCATION ? shift.in_files : shift.in_expansions);
}

#endif
