/* Filters and sorts the archive's runs for the Replays screen. */
#pragma once

#include "profile/archive.h"

/* The filters are: all, one for each game, kept, and from friends. */
int run_filter_count(void);
const char *run_filter_name(int filter);

typedef enum RunOrder { BY_DATE, BY_SCORE, BY_LENGTH, BY_NAME, RUN_ORDER_COUNT } RunOrder;
const char *run_order_name(RunOrder order);

/* Fills `runs`, which must have room for the whole archive, and returns how many there are. */
int run_list_build(const Archive *archive, int filter, RunOrder order, RunInfo **runs);
