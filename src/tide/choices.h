/* What a setup chooses for a run of Ember Tide: heroes, stage, danger, the shop and the locks. */
#pragma once

#include "sim/game.h"
#include "tide/tables/tables.h"

typedef struct Choices {
    RowList heroes;
    int stage, danger; /* The danger is NO_ROW if the tables have none. */
    bool endless;
    LevelList shop, locked_feats;
} Choices;

extern const GameOption TIDE_OPTIONS[];

bool tide_resolve_setup(Tables tables, Setup *setup, Arena *arena, Error *error);
/* Reads a setup that tide_resolve_setup has accepted. */
void choices_read(Choices *choices, Tables tables, const Setup *setup);

/* What the stage, the danger and the shop add to every hero's stats. */
Stats choices_bonuses(const TideTables *tables, const Choices *choices);
/* Marks the weapons and charms that are still locked, in one player's list of bars. */
void choices_ban_locked_items(const TideTables *tables, const Choices *choices, uint8_t *bans);
