/* Prism Storm's setup options, and what they mean in a given set of tables. */
#pragma once

#include "sim/game.h"
#include "storm/tables.h"

typedef struct StormChoices {
    Course course;
    int wave;      /* The first to be played, from 1. It is 0 in an endless mode. */
    RowList ships; /* A plain ship is NO_ROW. */
} StormChoices;

extern const GameOption STORM_OPTIONS[];

/* See Game.resolve_setup. */
bool storm_resolve_setup(Tables tables, Setup *setup, Arena *arena, Error *error);
/* Takes a setup that storm_resolve_setup has accepted. */
StormChoices storm_choices(Tables tables, const Setup *setup);
