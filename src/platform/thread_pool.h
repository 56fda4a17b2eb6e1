/* A lasting pool of threads, which carries out a ParallelFor (base/parallel.h). */
#pragma once

#include "base/parallel.h"

enum { MAX_THREADS = 256 };

int cpu_cores(void);
/* The number of threads that suits one run's rules on this machine. */
int threads_for_a_run(void);

/* `threads` counts the calling thread. The others start when they first have work, and sleep when
 * they have none. Only one thread at a time may use the result. */
ParallelFor thread_pool_create(int threads);
void thread_pool_destroy(ParallelFor parallel);
