/* The sprites and sounds for the rows of Ember Tide's tables, looked up once. The memory belongs to
 * the arena given to art_load. */
#pragma once

#include "tide/tables/tables.h"
#include "ui/ui.h"

/* The art of a hero or foe, with two walking poses. If it has no "step" sprite, both poses are the
 * same. */
typedef struct FigureArt {
    const Sprite *poses[2], *silhouettes[2], *reliefs[2];
    const Sprite *glow; /* Eyes and lamps, which shine in the dark; or NULL. */
    float width;
} FigureArt;

/* The art of a weapon, pickup or obstacle. */
typedef struct ItemArt {
    const Sprite *sprite; /* NULL for an aura or zone that has none. */
    Cue *sound;
    const Sprite *glow; /* The parts of a zone that shine in the dark, or NULL. */
} ItemArt;

/* Each array is indexed by the row number in its table. */
typedef struct TideArt {
    FigureArt *heroes, *foes;
    ItemArt *weapons, *pickups, *obstacles;
    const Sprite *ally_mark, *plinth; /* Drawn over an ally, and under a solid foe. */
} TideArt;

/* Makes every screen show a missing sprite of these tables as what it is, such as a hero or a foe.
 * art_load does this too. */
void art_assign_stand_ins(const Ui *ui, const TideTables *tables);
TideArt art_load(const Ui *ui, const TideTables *tables, Arena *arena);
/* These load one figure, for a screen that does not need the rest. */
FigureArt art_of_hero(const Ui *ui, const HeroRow *hero);
FigureArt art_of_foe(const Ui *ui, const TideFoeRow *foe);
