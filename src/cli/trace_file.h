/* Writes a run's trace to a file as it goes, since a long run's trace is too large for memory. */
#pragma once

#include <stdio.h>

#include "driver/trace.h"

typedef struct TraceFile {
    Trace trace;
    FILE *file;
    int failure; /* The errno of the first write that failed, or 0. */
} TraceFile;

/* Call it before the run's first tick. If it succeeds, call trace_file_close after the last. */
bool trace_file_open(TraceFile *out, const char *path, Run *run, Error *error);
/* Fails if any part of the trace could not be written. */
bool trace_file_close(TraceFile *out, Error *error);
