/* A trace: one line of JSON for each event, trigger and limit of a run, in the order in which they
 * happen. It only listens, so the run is the same with or without it. docs/tools.md gives the
 * format. */
#pragma once

#include "driver/run.h"

/* Takes one line, with its line break. */
typedef void TraceSink(void *context, const Bytes *line);

typedef struct Trace {
    Run *run;
    TraceSink *sink;
    void *context;
    Bytes line;
    int limits_written;
} Trace;

/* Becomes the run's observer. Call it before the first tick, and do not move the Trace until
 * trace_end. */
void trace_begin(Trace *trace, Run *run, TraceSink *sink, void *context);
/* Writes the last line, which gives the outcome, and stops observing. */
void trace_end(Trace *trace);
