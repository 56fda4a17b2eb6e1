/* The options of an Ember Tide run, parsed from a Setup into table rows: the heroes, stage, danger
 * level, shop upgrades, locked feats, first relic and challenge. */
#pragma once

#include "sim/game.h"
#include "tide/heroes/offer.h"

typedef struct Choices {
    RowList heroes;
    int stage, danger;    /* `danger` is NO_ROW if the tables have no danger levels. */
    int relic, challenge; /* Each is NO_ROW unless it was chosen. */
    bool endless, no_relics;
    LevelList shop, locked_feats;
} Choices;

extern const GameOption TIDE_OPTIONS[];

/* Implements Game.resolve_setup: validates the options and writes the defaults into the setup. */
bool tide_resolve_setup(Tables tables, Setup *setup, Arena *arena, Error *error);
/* Reads a setup that tide_resolve_setup has accepted. */
Choices choices_read(Tables tables, const Setup *setup);

/* Returns a player's first hand, with the stats that the stage, the danger level, the challenge and
 * the shop add. */
Hand choices_hand(const TideTables *tables, const Choices *choices, int player);
/* Sets BAN_LOCKED on each item that is still locked, or that the challenge leaves out. `bans` is
 * one player's array, with a Ban for each item (see item_of). */
void choices_ban_items(const TideTables *tables, const Choices *choices, uint8_t *bans);
