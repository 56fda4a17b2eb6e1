/* A list of errors, warnings and notes about table files, collected so that a modder sees them all
 * at once. Create one with NEW(Problems), and free it with problems_destroy. */
#pragma once

#include <stdarg.h>

#include "base/arena.h"
#include "base/bytes.h"
#include "base/map.h"

/* A source location. Lines and columns count from 1, and columns are in characters. Line 0 means
 * the file as a whole. */
typedef struct Place {
    const char *file;
    int line, column;
} Place;

typedef enum Severity { SEVERITY_NOTE, SEVERITY_WARNING, SEVERITY_ERROR } Severity;

typedef struct Problem {
    Place place;
    Severity severity;
    const char *message;
    int owner;
} Problem;

typedef struct Problems {
    Problem *kept;
    int count, capacity;
    /* Only a few hundred problems of each owner are kept. These count the rest. */
    int left_out, notes_left_out;
    int errors; /* Errors since problems_begin, including duplicates. */
    /* The current owner (see problems_begin), and how many of its problems are kept. */
    int owner, owned;
    /* If set, warnings about the files whose paths begin with this are ignored. */
    const char *quiet_folder;
    Map indices; /* From a hash of a problem to its index in `kept`, for finding duplicates. */
    Arena arena;
} Problems;

/* Adds a problem, unless an identical one is already listed. `path` is the value's JSON path, and
 * may be empty. Control characters are replaced, so that a mod cannot send escape sequences to a
 * terminal. */
void problems_add(Problems *problems, Severity severity, Place place, const char *path,
                  const char *format, va_list arguments) PRINTF_LIKE(5, 0);
PRINTF_LIKE(3, 4) void problems_error(Problems *problems, Place place, const char *format, ...);

PRINTF_LIKE(3, 4) void problems_warn(Problems *problems, Place place, const char *format, ...);

PRINTF_LIKE(3, 4) void problems_note(Problems *problems, Place place, const char *format, ...);

/* Forgets the problems that were added since `earlier` was copied from `problems`. */
void problems_rewind(Problems *problems, const Problems *earlier);

/* Attributes the problems that follow to `owner`, such as the next mod, and resets `errors` to
 * 0. */
void problems_begin(Problems *problems, int owner);
/* Returns false once there are so many problems that costly details, such as searching a whole
 * table for a suggestion, are not worth computing. */
bool problems_want_detail(const Problems *problems);

/* Sorts the problems by file, line and column. Call it after the last one has been added. */
void problems_sort(Problems *problems);
/* Appends `FILE:LINE:COLUMN: error: PATH: cause` and a line break. */
void problem_print(const Problem *problem, Bytes *out);
void problems_destroy(Problems *problems);
