/* Draws the arena itself: stars, the lattice and the walls. */
#pragma once

#include "render/canvas.h"
#include "views/storm/lattice.h"

/* The colour behind everything. */
enum { SPACE = 0x010106 };

void backdrop_draw_stars(Canvas *canvas, Vec2 half, float time);
/* Draws the lattice, and with `has_rim` the walls round it. Call lattice_unfold first. */
void backdrop_draw(Canvas *canvas, const Lattice *lattice, bool has_rim);
