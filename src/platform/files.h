/* Portable file reading, atomic writing and locking. Paths are UTF-8 on every system. Error
 * messages give the cause but not the path, which the caller adds. */
#pragma once

#include <stdio.h>

#include "base/bytes.h"
#include "base/error.h"

/* Appends the file's contents to `contents`. Fails if the file is larger than `limit` bytes,
 * without reading all of it. */
bool file_read(const char *path, size_t limit, Bytes *contents, Error *error);
/* Replaces the file atomically: on failure the old contents are untouched. A link, pipe or device
 * is written in place instead. */
bool file_write(const char *path, const Bytes *contents, Error *error);
/* Writes the contents at `offset` and syncs them to disk. Offset 0 creates or truncates the file.
 * Fails if the file is shorter than `offset`, so that it never leaves a gap. */
bool file_write_at(const char *path, size_t offset, const Bytes *contents, Error *error);
/* Creates or truncates the file, for output that is too large to gather in memory. The caller must
 * fclose the result, which is NULL on failure. */
FILE *file_create(const char *path, Error *error);
/* Succeeds if the file does not exist. */
bool file_remove(const char *path, Error *error);
/* Checks in advance whether file_write could succeed, without leaving a file behind. */
bool file_can_write(const char *path, Error *error);

/* Creates the folder and any missing parent folders. */
bool folder_make(const char *path, Error *error);

bool path_rename(const char *from, const char *to, Error *error);

bool file_exists(const char *path);
bool folder_exists(const char *path);
/* Whether both paths lead to the same existing file or folder, by any links or spelling. */
bool paths_are_one_file(const char *first, const char *second);
/* Returns true if the path is a regular file or does not exist yet, and false for a link, pipe or
 * device. */
bool file_is_plain(const char *path);

/* An exclusive lock on a file. The operating system releases it however the program ends, so a lock
 * is never stale. */
typedef struct Lock {
    bool held;
    intptr_t handle;
} Lock;

/* Returns false only if another process holds the lock. If locking is not possible at that path, it
 * returns true without holding a lock. */
bool lock_take(Lock *lock, const char *path);
void lock_release(Lock *lock);
