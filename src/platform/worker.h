/* Writes files on a background thread, in the order requested, so that play never waits for the
 * disk. The calls only queue the work; poll worker_check to learn of failures.
 *
 * A write or removal that fails stays owed. It is tried again every few seconds, and whenever the
 * caller waits for the worker, until it succeeds or a newer job for that file replaces it. A folder
 * that has gone missing is made again. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

typedef struct Worker Worker;

Worker *worker_create(void);
/* Calls worker_finish first. Whatever is still owed after that is lost. Accepts NULL. */
void worker_destroy(Worker *worker);

/* Queues a file_write. Takes ownership of `contents` and leaves it empty. */
void worker_write(Worker *worker, const char *path, Bytes *contents);
/* Like worker_write, but then writes the file's backup too, so that one of the two is intact
 * whenever the power fails. */
void worker_write_with_backup(Worker *worker, const char *path, Bytes *contents);
/* Queues an append of the bytes of `whole` from offset `from` on, which are copied. Earlier calls
 * must have written the first `from` bytes. If `from` is 0, the file is replaced.
 * A failed append is not tried again: watch worker_failures, and then write the file from 0. */
void worker_append(Worker *worker, const char *path, size_t from, const Bytes *whole);
void worker_remove(Worker *worker, const char *path);
/* Blocks until the queue is empty, and every owed job has been tried once more. */
void worker_finish(Worker *worker);
/* Returns false if any job has failed since the last call. The error describes the latest failure
 * and names its file. */
bool worker_check(Worker *worker, Error *error);
/* Returns the total number of jobs that have failed. */
int worker_failures(Worker *worker);
/* Returns whether a failed write is still owed. If so, the error names the file and the cause. */
bool worker_owes(Worker *worker, Error *error);
/* If a write of this file is owed, the file on the disk is out of date. This then appends what the
 * file should hold, and returns true. */
bool worker_read_owed(Worker *worker, const char *path, Bytes *contents);

/* Has the worker's thread call this before each file operation, so that a test can break the disk
 * at that very moment. Call it while the worker is idle. */
void worker_watch(Worker *worker, void (*before_operation)(void *context), void *context);
