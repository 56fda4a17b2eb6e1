/* Whole files. Paths are UTF-8 on every system. An error names the cause but not the path. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

/* Appends the file's contents. Refuses one of more than `limit` bytes, without reading it all. */
bool file_read(const char *path, size_t limit, Bytes *contents, Error *error);
/* Replaces the file in one step: if this fails, what was there before is untouched. */
bool file_write(const char *path, const Bytes *contents, Error *error);
/* Writes the contents at that offset, and waits for the disk. Fails if the file is shorter than
 * that, so that one with a hole in it is never made. */
bool file_write_at(const char *path, size_t offset, const Bytes *contents, Error *error);
/* A file that is not there is no failure. */
bool file_remove(const char *path, Error *error);
/* Finds out early whether file_write could work, and leaves nothing behind. */
bool file_can_write(const char *path, Error *error);

/* Makes the folder, and any missing above it. */
bool folder_make(const char *path, Error *error);

bool path_rename(const char *from, const char *to, Error *error);

bool file_exists(const char *path);
bool folder_exists(const char *path);
/* Whether it is an ordinary file, or would be if it were made: no link, pipe or device. */
bool file_is_plain(const char *path);

/* The system lets go of it when the program ends, in whatever way, so none is ever stale. */
typedef struct Lock {
    bool held;
    intptr_t handle;
} Lock;

/* Returns false only if another program holds it. Where nothing can be locked, nobody is kept out.
 */
bool lock_take(Lock *lock, const char *path);
void lock_release(Lock *lock);
