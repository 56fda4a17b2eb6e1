/* The files in assets/bench, which fix what the benchmarks measure: the tables of Tidestorm 1.0.0,
 * and replays of its pilot's runs. Neither a change to data/ nor one to the pilot affects them. */
#pragma once

#include "driver/input_log.h"
#include "platform/paths.h"

/* The file that holds both games' tables, for Recipe.base. */
Path frozen_tables_path(void);
/* Loads the recorded run with that name, such as "deluge". Returns NULL if it cannot be read. */
Replay *frozen_replay(const char *name, Error *error);
/* Returns the replay's inputs alone, so that a live run can be played from them. Free the result
 * with input_log_release. */
InputLog frozen_inputs(const Replay *replay);
