/* Does work ahead of need on a background thread, such as decoding assets. The owner adds jobs, and
 * calls job_finish before it uses a job's result. A job that the thread has not reached is then
 * done on the spot, so the results never depend on timing. Only the owner's thread calls these. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* The first member of the owner's own struct. Zero it, and set `work`. */
typedef struct Job {
    /* Returns how many bytes of memory its result takes. It may run on either thread. */
    size_t (*work)(struct Job *job);
    bool finished; /* job_finish has returned, so the result belongs to the owner. */
    bool urgent;   /* Set it before adding the job, to put it first and outside `max_bytes`. */
    enum { JOB_WAITING, JOB_TAKEN, JOB_DONE } state; /* Guarded by the queue's lock. */
    struct Job *next;
} Job;

typedef struct JobQueue JobQueue;

/* The thread takes only urgent jobs once its results have filled `max_bytes`. */
JobQueue *job_queue_create(size_t max_bytes);
/* Waits for the job in progress, and leaves the rest undone. Accepts NULL. */
void job_queue_destroy(JobQueue *queue);

/* Queues the job, which must outlive the queue. Jobs that are not urgent are taken in the order of
 * adding. */
void job_queue_add(JobQueue *queue, Job *job);
/* Whether the thread still has work to do. Accepts NULL. */
bool job_queue_is_busy(JobQueue *queue);

/* Makes sure that the job is done, and returns whether this call had to do it. The job need not
 * have been added, and the queue may be NULL. */
bool job_finish(JobQueue *queue, Job *job);
