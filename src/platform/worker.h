/* Writes files on a background thread, in the order requested, so that play never waits for the
 * disk. The calls only queue the work; poll worker_check to learn of failures. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

typedef struct Worker Worker;

Worker *worker_create(void);
/* Finishes the queued jobs first. Accepts NULL. */
void worker_destroy(Worker *worker);

/* Queues a file_write. Takes ownership of `contents` and leaves it empty. */
void worker_write(Worker *worker, const char *path, Bytes *contents);
/* Like worker_write, but then writes the file's backup too, so that one of the two is intact
 * whenever the power fails. */
void worker_write_with_backup(Worker *worker, const char *path, Bytes *contents);
/* Queues an append of the bytes of `whole` from offset `from` on, which are copied. Earlier calls
 * must have written the first `from` bytes. If `from` is 0, the file is replaced. */
void worker_append(Worker *worker, const char *path, size_t from, const Bytes *whole);
void worker_remove(Worker *worker, const char *path);
/* Blocks until the queue is empty. */
void worker_finish(Worker *worker);
/* Returns false if any job has failed since the last call. The error describes the latest failure
 * and names its file. */
bool worker_check(Worker *worker, Error *error);
/* Returns the total number of jobs that have failed. */
int worker_failures(Worker *worker);
