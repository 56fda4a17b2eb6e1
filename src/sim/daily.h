/* Runs whose setup is the same for everyone, such as the daily run of either game. */
#pragma once

#include "base/error.h"
#include "base/random.h"
#include "sim/setup.h"

/* The members of the GameOption. */
#define DAILY_OPTION                                                                               \
    "daily", NULL, "today's run by UTC, the same for everyone", .kind = OPTION_TODAY

/* Reads the setup's date. `daily` gets that day's seed and no options, and `random` is the stream
 * from which to draw them. */
bool daily_begin(const Setup *setup, Setup *daily, Random *random, Error *error);

/* Replaces the setup with `fixed`. Fails if it has an option whose value in `canonical` differs
 * from that in `fixed`. `subject` says what kind of run it is. */
bool setup_impose(Setup *setup, const Setup *canonical, const Setup *fixed, const char *subject,
                  Error *error);
