#include "support/test.h"

#include <SDL.h>

#include "platform/job_queue.h"

typedef struct CountingJob {
    Job job;
    int runs;
    SDL_threadID thread;
} CountingJob;

enum { JOBS = 200, BYTES_A_JOB = 10 };

static size_t count_run(Job *job) {
    CountingJob *counting = (CountingJob *)job;
    counting->runs++;
    counting->thread = SDL_ThreadID();
    return BYTES_A_JOB;
}

static CountingJob *add_jobs(JobQueue *queue) {
    CountingJob *jobs = ARENA_ARRAY(test_arena(), CountingJob, JOBS);
    for (int i = 0; i < JOBS; i++) {
        jobs[i].job.work = count_run;
        job_queue_add(queue, &jobs[i].job);
    }
    return jobs;
}

static void each_job_is_done_once_whichever_thread_reaches_it(void **state) {
    JobQueue *queue = job_queue_create(SIZE_MAX);
    CountingJob *jobs = add_jobs(queue);
    for (int i = JOBS - 1; i >= 0; i--) {
        const bool done_here = job_finish(queue, &jobs[i].job);
        assert_int_equal(done_here, jobs[i].thread == SDL_ThreadID());
        assert_false(job_finish(queue, &jobs[i].job));
    }
    job_queue_destroy(queue);
    for (int i = 0; i < JOBS; i++) assert_int_equal(jobs[i].runs, 1);
}

static void jobs_beyond_the_memory_limit_wait_until_they_are_needed(void **state) {
    JobQueue *queue = job_queue_create((size_t)3 * BYTES_A_JOB);
    CountingJob *jobs = add_jobs(queue);
    while (job_queue_is_busy(queue)) SDL_Delay(1);
    for (int i = 0; i < JOBS; i++) assert_int_equal(job_finish(queue, &jobs[i].job), i >= 3);
    job_queue_destroy(queue);
}

static void an_urgent_job_is_done_ahead_even_beyond_the_memory_limit(void **state) {
    JobQueue *queue = job_queue_create((size_t)3 * BYTES_A_JOB);
    CountingJob *jobs = add_jobs(queue), urgent = {.job = {.work = count_run, .urgent = true}};
    while (job_queue_is_busy(queue)) SDL_Delay(1);
    job_queue_add(queue, &urgent.job);
    while (job_queue_is_busy(queue)) SDL_Delay(1);
    assert_false(job_finish(queue, &urgent.job));
    assert_true(job_finish(queue, &jobs[3].job));
    job_queue_destroy(queue);
}

RUN_TESTS(TEST(each_job_is_done_once_whichever_thread_reaches_it),
          TEST(jobs_beyond_the_memory_limit_wait_until_they_are_needed),
          TEST(an_urgent_job_is_done_ahead_even_beyond_the_memory_limit))
