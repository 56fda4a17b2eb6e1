/* Many jobs on all cores. */
#pragma once

typedef struct Jobs {
    int count;
    void (*work)(void *context, int job);      /* on any thread */
    void (*progress)(void *context, int done); /* on the caller's, now and then; or NULL */
    void *context;
} Jobs;

/* Returns once all are done. */
void parallel_run(Jobs jobs);
