/* The sprites and sounds of every row, looked up once. The memory belongs to the arena given. */
#pragma once

#include "tide/tables/tables.h"
#include "ui/ui.h"

/* Someone who walks. With no second pose, the first stands in for it. */
typedef struct FigureArt {
    const Sprite *poses[2], *silhouettes[2];
    const Sprite *glow; /* Eyes and lamps, which shine in the dark; or NULL. */
    float width;
} FigureArt;

typedef struct ThingArt {
    const Sprite *sprite; /* NULL for an aura or zone that has none. */
    Cue *sound;
} ThingArt;

/* Each list is in the order of its table. */
typedef struct TideArt {
    FigureArt *heroes, *foes;
    ThingArt *weapons, *pickups, *obstacles;
} TideArt;

TideArt art_load(const Ui *ui, const TideTables *tables, Arena *arena);
