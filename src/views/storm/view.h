/* Prism Storm's view. It takes a StormSnapshot. */
#pragma once

#include "storm/snapshot.h"
#include "ui/view.h"

extern const ViewType STORM_VIEW;

/* Fits the whole arena on the page, below the HUD. */
ViewTransform storm_arena_transform(const Canvas *canvas, const StormRules *rules);
/* Draws the world through any lens, fading in from left to right between those two pixels. */
void storm_view_draw(void *state, const StormSnapshot *seen, float blend, ViewTransform transform,
                     float clear_at, float solid_at);
