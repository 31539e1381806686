/* A text, and the protocol's positions in it. Lines end in LF, CR LF or CR. */
#ifndef GLSPV_LSP_PROTOCOL_LINES_H
#define GLSPV_LSP_PROTOCOL_LINES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* What a position's `character` counts. A byte that is no UTF-8 is one in each. */
typedef enum Encoding { ENCODING_UTF16, ENCODING_UTF8, ENCODING_UTF32 } Encoding;

typedef struct Position {
    uint32_t line, character; /* from 0 */
} Position;

/* Zeroed, it has no text. */
typedef struct Lines {
    char *bytes; /* terminated, and may hold NULs */
    uint32_t length;
    uint32_t hidden; /* the length of a byte-order mark that the client does not count */
    struct {
        uint32_t *items;
        size_t count;
    } starts;         /* of the lines that have been asked for */
    uint32_t scanned; /* no other line starts up to here */
    /* The last answer, from which the next is counted, since a line may be very long. */
    struct {
        uint32_t offset;
        Position position;
        Encoding encoding;
    } last;
} Lines;

/* Takes over the bytes, which are from malloc. An editor hides the mark of a file on disk. */
void lines_adopt(Lines *lines, char *bytes, size_t length, bool is_from_disk);
void lines_destroy(Lines *lines);

void lines_replace(Lines *lines, uint32_t start, uint32_t end, const char *text, size_t length);

/* What lies past the end of a line or of the text stands for that end, and what lies within a
 * character for its start. */
uint32_t lines_offset(Lines *lines, Position position, Encoding encoding);
Position lines_position(Lines *lines, uint32_t offset, Encoding encoding);

/* Of a line and a column as the library counts them: from 1, in characters, without a mark. */
uint32_t lines_offset_of_column(Lines *lines, uint32_t line, uint32_t column);

/* The length of the UTF-8 character that starts the terminated text; 0 if none does. */
uint32_t character_length(const char *text);

#endif
