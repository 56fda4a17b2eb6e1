/* The hidden window in which the benchmarks draw. */
#pragma once

#include "app/app.h"
#include "bench/bench.h"

/* Opens a window of the page's size, without vertical sync. It takes ownership of the content, even
 * on failure, and returns NULL if the content is NULL. */
App *open_hidden(Content *content, BenchOptions options, Error *error);
