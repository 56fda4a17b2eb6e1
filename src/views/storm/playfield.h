/* Keeps the HUD from hiding what can kill. A plate that lies over the arena fades as a foe, a gate,
 * a hostile shot or a ship comes near it. */
#pragma once

#include "render/canvas.h"
#include "storm/snapshot.h"

typedef struct Playfield {
    const StormSnapshot *seen;
    ViewTransform transform; /* The one in which the arena is drawn. */
} Playfield;

/* Returns the opacity for a plate at `box`, which is in the canvas's present transform. */
float playfield_plate_opacity(const Playfield *field, const Canvas *canvas, Box box);
