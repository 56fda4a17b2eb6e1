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

/* Draws the foe's arc of armour, and a bubble while nothing can hurt it. */
void marks_draw_armour(Canvas *canvas, const StormFoeSnapshot *foe, const StormFoeRow *row,
                       Vec2 at);
/* Draws a ring round a ship that fills as its dash recharges, and is a rainbow once it is ready. */
void marks_draw_dash(Canvas *canvas, Vec2 at, float radius, float time, float charge);
