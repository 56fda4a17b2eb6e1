/* A parallel for loop that spreads independent jobs over all CPU cores. */
#pragma once

typedef struct Jobs {
    int count;
    void (*work)(void *context, int job); /* Called once per job, on any thread. */
    /* Optional. Called on the calling thread after each job that it runs itself. */
    void (*progress)(void *context, int done);
    void *context;
} Jobs;

/* Blocks until every job has finished. */
void parallel_run(Jobs jobs);
