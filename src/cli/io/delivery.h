/* The files that a command makes. They are held until it has read all that it will, and are then
 * written together: all of them, or none. */
#ifndef GLSPV_CLI_IO_DELIVERY_H
#define GLSPV_CLI_IO_DELIVERY_H

#include "cli/command/command.h"

typedef struct Output Output;

/* Zeroed, it is empty. */
typedef struct Delivery {
    Output *outputs;
    size_t count, capacity;
} Delivery;

/* Forgets all but the first `count` outputs. */
void delivery_truncate(Delivery *delivery, size_t count);
void delivery_destroy(Delivery *delivery);

/* The rest use the delivery of the command's workspace, and return false once they have complained.
 */

/* Copies the path and the bytes. The last to be added is the first to be put in place, so add a
 * depfile after its target: beside a stale one, make would take a new module for up to date. */
bool delivery_add(const Command *command, const char *path, const void *bytes, size_t length);

/* Likewise, but the bytes are not copied, and must stay until they are sent. */
bool delivery_lend(const Command *command, const char *path, const void *bytes, size_t length);

/* Writes the outputs, and leaves none. But a job of a batch keeps them if they would replace a file
 * that another job may yet include. */
bool delivery_send(const Command *command);

/* Writes what a job has kept, once all jobs have run. */
bool delivery_send_kept(const Command *command);

#endif
