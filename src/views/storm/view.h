/* Prism Storm's view. It takes a StormSnapshot. */
#pragma once

#include "storm/snapshot.h"
#include "ui/view.h"

extern const ViewType STORM_VIEW;

/* Returns the transform that fits the whole arena on the page, below the HUD. */
ViewTransform storm_arena_transform(const Canvas *canvas, const StormRules *rules);
/* Draws the world with any transform. `state` is a view made by STORM_VIEW. The picture fades from
 * transparent at pixel column `clear_at` to opaque at `solid_at`. */
void storm_view_draw(void *state, const StormSnapshot *seen, float blend, ViewTransform transform,
                     float clear_at, float solid_at);
