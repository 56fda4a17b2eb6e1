/* The sprites and sounds for the rows of Ember Tide's tables, looked up once. The memory belongs to
 * the arena given to art_load. */
#pragma once

#include "tide/tables/tables.h"
#include "ui/ui.h"
#include "views/tide/figure.h"
#include "views/tide/toughness.h"

/* The art of a weapon, pickup or obstacle. */
typedef struct ItemArt {
    const Sprite *sprite; /* NULL for an aura or zone that has none. */
    Cue *sound;
    const Sprite *glow; /* The parts of a zone or an obstacle that shine in the dark, or NULL. */
} ItemArt;

/* Each array is indexed by the row number in its table. */
typedef struct TideArt {
    Sprites *sprites;
    const TideTables *tables;
    FigureArt *heroes, *foes; /* Loaded on first use, so read them with art_hero and art_foe. */
    ItemArt *weapons, *pickups, *obstacles;
    const Sprite *ally_mark, *plinth; /* Drawn over an ally, and under a solid foe. */
    const Sprite *crests[GRADES];     /* Drawn behind a tough foe. The first grade has none. */
} TideArt;

/* Makes every screen show a missing sprite of these tables as what it is, such as a hero or a foe.
 * art_load does this too. */
void art_assign_stand_ins(const Ui *ui, const TideTables *tables);
TideArt art_load(const Ui *ui, const TideTables *tables, Arena *arena);
/* Has the poses of a stage's foes decoded in the background, so that none is late. */
void art_preload_stage(const TideArt *art, int stage);

const FigureArt *art_hero(const TideArt *art, int row);
const FigureArt *art_foe(const TideArt *art, int row);

/* Returns the width of a foe's sprite, in units. */
static inline float foe_width(const TideFoeRow *foe) {
    return foe->sprite_size > 0 ? foe->sprite_size : 3 * foe->radius;
}

/* Returns the body and the glow of a hero or foe at rest, for a screen that needs no other pose.
 * Call art_assign_stand_ins first. */
FigurePose art_at_rest(const Ui *ui, const char *sprite);
