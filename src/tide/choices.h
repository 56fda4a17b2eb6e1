/* Ember Tide's options: what a setup chooses, and what that gives the run at its start. */
#pragma once

#include "sim/game.h"
#include "tide/tables.h"

extern const GameOption TIDE_OPTIONS[];

typedef struct Choices {
    int stage, heroes[MAX_PLAYERS];
    int danger; /* NO_ROW if the tables have none. */
    bool endless;
} Choices;

bool tide_settle(Tables tables, Setup *setup, Error *error);

/* These take a settled setup. */
Choices choices_of(Tables tables, const Setup *setup);
/* What the shop, the stage and the danger add to every hero. */
Stats choices_boons(const TideTables *tables, const Setup *setup, const Choices *choices);
/* Writes a Bar for each item: whether it is locked. */
void choices_bar_items(const TideTables *tables, const Setup *setup, uint8_t *bars);
