/* The options of an Ember Tide run, parsed from a Setup into table rows: the heroes, stage, danger
 * level, shop upgrades and locked feats. */
#pragma once

#include "sim/game.h"
#include "tide/tables/tables.h"

typedef struct Choices {
    RowList heroes;
    int stage, danger; /* `danger` is NO_ROW if the tables have no danger levels. */
    bool endless;
    LevelList shop, locked_feats;
} Choices;

extern const GameOption TIDE_OPTIONS[];

/* Implements Game.resolve_setup: validates the options and writes the defaults into the setup. */
bool tide_resolve_setup(Tables tables, Setup *setup, Arena *arena, Error *error);
/* Reads a setup that tide_resolve_setup has accepted. */
void choices_read(Choices *choices, Tables tables, const Setup *setup);

/* Returns the stats that the stage, the danger level and the shop add to every hero. */
Stats choices_bonuses(const TideTables *tables, const Choices *choices);
/* Sets BAN_LOCKED on each weapon and charm that is still locked. `bans` is one player's array, with
 * a Ban for each item (see item_of). */
void choices_ban_locked_items(const TideTables *tables, const Choices *choices, uint8_t *bans);
