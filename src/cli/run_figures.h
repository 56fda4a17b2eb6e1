/* The figures that only one game has, such as its damage by source, for `sim` and `balance`. */
#pragma once

#include "cli/summary.h"

/* Zero it to begin. It borrows the names, which belong to the tables. */
typedef struct RunFigures {
    Bytes list; /* Of Figure. */
} RunFigures;

/* Sorts the values, and returns their median for a `share` of 0.5, or their greatest for 1. It
 * returns 0 if there are none. */
double quantile(double *values, int count, double share);

RunFigures run_figures_of(const Run *run);
/* Works as FigureSink.add does. */
void run_figures_add(RunFigures *figures, const char *group, const char *name, double value);
/* Returns each figure's median, or its greatest value, over the runs that have it. */
RunFigures run_figures_median(const RunFigures *runs, int count);
RunFigures run_figures_greatest(const RunFigures *runs, int count);
void run_figures_release(RunFigures *figures);

/* Adds them to a summary, each under its name with that prefix. A group is one JSON object. */
void summary_figures(Summary *summary, const char *prefix, const RunFigures *figures);
