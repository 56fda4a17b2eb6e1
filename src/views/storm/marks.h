/* Draws what shows the condition of a foe or a ship: its side, its statuses and its hull. */
#pragma once

#include "render/draw.h"
#include "storm/snapshot.h"

/* Returns the row's colour, as the foe's side and statuses change it. */
Colour marked_foe_colour(const StormFoeSnapshot *foe, const StormFoeRow *row);
/* Call it in both passes. `sharp` is set in the one that follows the bloom. */
void marks_draw_on_foe(Canvas *canvas, const StormFoeSnapshot *foe, Vec2 at, float size, float time,
                       bool sharp);
/* Draws a ship's health as an arc beneath it, with a segment for each point if there are few. */
void marks_draw_hull(Canvas *canvas, const ShipSnapshot *ship, Vec2 at, float radius);
