/* Reads a command line by a table of flags, and prints help from the same table. */
#ifndef GLSPV_CLI_FLAGS_FLAGS_H
#define GLSPV_CLI_FLAGS_FLAGS_H

#include "cli/command/command.h"

typedef struct Argument {
    const char *flag;  /* as written */
    const char *value; /* NULL if the flag takes none */
    unsigned constant; /* of its row */
    char *const **cursor;
    Command *command;
    void *state;       /* what the table's own actions keep until every flag is read */
    bool is_for_batch; /* set by an action whose flag a batch must not hand on to its jobs */
} Argument;

/* For a flag with several values: takes one more argument. NULL if there is none. */
const char *argument_take_next(const Argument *argument);

/* The argument that `argument_take_next` would take after `skipped` others, or NULL. */
const char *argument_peek(const Argument *argument, size_t skipped);

/* Whether `text` is a decimal number that fits. Accepts NULL. */
bool read_number(const char *text, uint32_t *number);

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

/* Applies the flags in `arguments`, which ends with NULL, and adds the rest to the command's
 * inputs. Returns false once it has complained. */
bool flags_parse(FlagTable table, char *const *arguments, Command *command, void *state);

void flags_print_help(FlagTable table, const Stream *stream);

#endif
