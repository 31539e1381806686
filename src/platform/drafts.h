/* Replacing files whole or not at all. A file is written as a draft beside its destination, and is
 * then put in place. Functions that return an `int` give 0 or an `errno` value. */
#ifndef GLSPV_PLATFORM_DRAFTS_H
#define GLSPV_PLATFORM_DRAFTS_H

#include "platform/platform.h"

typedef enum DestinationKind {
    DESTINATION_NEW,
    DESTINATION_FILE,
    DESTINATION_FOLDER,
    DESTINATION_STREAM /* a device, a pipe, or a file that someone holds open, as /dev/stdout */
} DestinationKind;

/* What writing to a path would reach. */
typedef struct Destination {
    char *path; /* from malloc. Links at its end have been followed, even broken ones */
    DestinationKind kind;
    FileIdentity identity; /* zero unless a regular file or a folder is there */
    uintmax_t size;
    unsigned permissions;
    bool is_read_only;
    bool has_other_names; /* by hard links, which a replacement leaves as they are */
} Destination;

/* Either way, free the destination's path. */
int platform_find_destination(const char *path, Destination *destination);

/* Whether the path is the name of the device that discards what it is given. */
bool platform_is_null_device(const char *path);

/* Makes equal the spellings that the system takes for one name, which is from malloc. False when
 * out of memory. */
bool platform_fold_name(char **name);

/* Reads the first `*length` bytes of a regular file, and sets `*length` to how many there are. */
int platform_read_start(const char *path, void *bytes, size_t *length);

/* For a DESTINATION_STREAM; a NULL path is standard output. It may wait for ever for a reader. */
int platform_write_stream(const char *path, const void *bytes, size_t length);

/* Between these, a request to end the process, such as Ctrl+C, waits. So that no draft is left
 * behind, a thread has drafts only then. They do not nest. */
void platform_postpone_interrupts(void);
void platform_allow_interrupts(void);

/* Sets `*draft` to the path of a new file, from malloc; or after a failure to NULL. */
int platform_write_draft(const Destination *destination, const void *bytes, size_t length,
                         char **draft);

/* After a failure the draft is still there. */
int platform_place_draft(const char *draft, const Destination *destination);

/* Sets the file's time to now. */
int platform_touch(const char *path);

/* All of the above, for one file. */
int platform_write_file(const char *path, const void *bytes, size_t length);

#endif
