/* Writes files on a thread of its own, in the order asked, so that play never waits for the disk.
 */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

typedef struct Worker Worker;

Worker *worker_create(void);
/* Finishes what is waiting first. Takes NULL too. */
void worker_destroy(Worker *worker);

/* Has the file replaced, as by file_write. Consumes the contents. */
void worker_write(Worker *worker, const char *path, Bytes *contents);
/* The same, and then its backup too, so that one of the two is whole whenever the power fails. */
void worker_write_twice(Worker *worker, const char *path, Bytes *contents);
/* Has the file brought up to all of `whole`, given that it was asked for the first `from` bytes
 * before. */
void worker_extend(Worker *worker, const char *path, size_t from, const Bytes *whole);
void worker_remove(Worker *worker, const char *path);
/* Waits until all is written. */
void worker_finish(Worker *worker);
/* Fails once for the latest write that did, and names its file. */
bool worker_check(Worker *worker, Error *error);
/* How many have failed so far. */
int worker_failures(Worker *worker);
