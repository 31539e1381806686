/* A program's flags as a table, by which it reads its arguments and prints its help. */
#ifndef GLSPV_SUPPORT_FLAG_TABLE_H
#define GLSPV_SUPPORT_FLAG_TABLE_H

#include "support/text_buffer.h"
#include <stdint.h>

/* What an action is given. Each program defines its own. */
typedef struct Argument Argument;

typedef struct Flag {
    /* Parted by blanks. One that ends in '*' has its value attached, as "-I*" has. Those that start
     * with "--" match in either case. With none, the row is a heading in the help. */
    const char *spellings;
    const char *value_name;            /* NULL if it takes no value */
    const char *help;                  /* NULL leaves it out of the help */
    bool (*apply)(Argument *argument); /* false once it has complained */
    unsigned constant;
} Flag;

/* The first row that matches wins. */
typedef struct FlagTable {
    const Flag *rows;
    size_t count;
} FlagTable;

typedef struct FlagMatch {
    const Flag *flag;  /* NULL if the table has none like it */
    const char *value; /* NULL if the flag takes none */
    bool is_attached;  /* the value is, or should be, part of the same argument */
    bool lacks_value;  /* it is missing or empty */
} FlagMatch;

/* Reads the flag at `*cursor`, in a list that ends with NULL. Leaves `*cursor` at the value, if
 * that is an argument of its own. */
FlagMatch flag_table_match(FlagTable table, char *const **cursor);

/* The spelling that an unknown flag was meant to be, which is not terminated; or NULL. */
const char *flag_table_suggest(FlagTable table, const char *text, int *length);

void flag_table_append_help(FlagTable table, TextBuffer *text);

/* Whether `text` is a decimal number that fits. Accepts NULL. */
bool read_number(const char *text, uint32_t *number);

#endif
