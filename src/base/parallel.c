#include "base/parallel.h"

#include "base/maths.h"

/* With fewer items each, threads lose more by waking and by sharing caches than they gain. */
enum { MIN_ITEMS_PER_THREAD = 12000 };
/* With several parts for each thread, one that starts late or runs slowly takes fewer of them, and
 * holds nobody up. */
enum { PARTS_PER_THREAD = 4 };

int parallel_threads(const ParallelFor *parallel, int items) {
    if (!parallel || !parallel->run) return 1;
    return clamp_i(items / MIN_ITEMS_PER_THREAD, 1, min_i(parallel->threads, MAX_LOOP_PARTS));
}

int parallel_parts(const ParallelFor *parallel, int items) {
    const int threads = parallel_threads(parallel, items);
    return threads > 1 ? min_i(threads * PARTS_PER_THREAD, MAX_LOOP_PARTS) : 1;
}

static int part_start(int items, int parts, int number) {
    if (number == parts) return items;
    return (int)((int64_t)items * number / parts) / PART_ALIGNMENT * PART_ALIGNMENT;
}

Part parallel_part(int items, int parts, int number) {
    return (Part){number, part_start(items, parts, number), part_start(items, parts, number + 1)};
}

void parallel_jobs(const ParallelFor *parallel, int count, ParallelJob *job, void *context) {
    if (count > 1 && parallel && parallel->run)
        parallel->run(parallel->pool, count, job, context);
    else
        for (int number = 0; number < count; number++) job(context, number);
}

typedef struct Loop {
    int items, parts;
    void (*work)(void *context, Part part);
    void *context;
} Loop;

static void do_part(void *context, int number) {
    const Loop *loop = context;
    loop->work(loop->context, parallel_part(loop->items, loop->parts, number));
}

void parallel_for(const ParallelFor *parallel, int items, void (*work)(void *context, Part part),
                  void *context) {
    Loop loop = {items, parallel_parts(parallel, items), work, context};
    parallel_jobs(parallel, loop.parts, do_part, &loop);
}
