/* What a command, or a whole batch, reads and writes. No output may replace a file that is read, or
 * another output. Files are told apart by what they are, however their paths are spelled. */
#ifndef GLSPV_CLI_IO_LEDGER_H
#define GLSPV_CLI_IO_LEDGER_H

#include "cli/command/command.h"
#include "platform/drafts.h"
#include "platform/threads.h"
#include "support/key_table.h"

/* Zeroed, it is empty and serves one thread. */
typedef struct Ledger {
    KeyTable files;
    Mutex *mutex;          /* NULL unless it is shared */
    bool is_out_of_memory; /* a read is missing, so it allows no output */
} Ledger;

/* Lets several threads note reads. False when out of memory. */
bool ledger_share(Ledger *ledger);
void ledger_destroy(Ledger *ledger);

/* The rest use the ledger of the command's workspace, on behalf of that workspace's job. */

void ledger_note_read(const Command *command, const char *path, FileIdentity identity);

/* For an input that is yet to be read, and need not exist. */
void ledger_plan_read(const Command *command, const char *path);

/* These are for one thread, and return false once they have complained. */

/* Whether the file at the destination is none that has been read. */
bool ledger_spares_reads(const Command *command, const char *path, const Destination *destination);

/* Whether the path is free of reads and of the outputs claimed before. Its folders need not exist.
 */
bool ledger_claim_output(const Command *command, const char *path);

#endif
