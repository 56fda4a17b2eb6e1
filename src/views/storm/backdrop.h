/* Draws the arena itself: stars, the lattice and the walls. */
#pragma once

#include "render/canvas.h"
#include "views/storm/lattice.h"

/* Call lattice_unfold first. */
void backdrop_draw(Canvas *canvas, const Lattice *lattice, float time);
