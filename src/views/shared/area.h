/* Draws what lies inside a shape, or outside the bounds. Both games colour it in their own way. */
#pragma once

#include "views/shared/outline.h"

/* Returns how far a shape has faded in or out. It is never near 0, since the shape is in force from
 * its first moment to its last. */
float shape_opacity(const ShapeSnapshot *shape);
bool shape_is_in_view(const Canvas *canvas, const ShapeSnapshot *shape);

typedef void StripVisitor(Canvas *canvas, Box pixels, const void *context);

void area_fill(Canvas *canvas, Layer layer, const RoundedBox *box, Colour colour);
/* Fills the ground that a zone covers, which may be everything outside its box. */
void area_fill_zone(Canvas *canvas, Layer layer, const ShapeSnapshot *zone, Colour colour);
/* Returns 0 for a pool, and rises to 1 for a zone that can fill the window. Such a zone needs a
 * thinner fill, or it would hide the ground. */
float zone_vastness(const ShapeSnapshot *zone);
/* Covers all of the window that is outside the players' bounds. With no bounds it draws nothing. */
void area_cover_outside(Canvas *canvas, const MechanicsSnapshot *seen, Colour colour);
/* Whether area_cover_outside would cover that place. */
bool area_is_outside(const MechanicsSnapshot *seen, Vec2 place);
/* Calls `visit` for each strip of pixels that area_cover_outside would cover. */
void area_visit_outside(Canvas *canvas, const MechanicsSnapshot *seen, StripVisitor *visit,
                        const void *context);
/* Draws the shape's sprite over it, repeated along its longer side. Returns false if it has none.
 */
bool area_draw_sprite(Canvas *canvas, const ShapeSnapshot *shape, Colour colour);
/* Draws that sprite's glow in the same way, if it has one. */
void area_draw_glow(Canvas *canvas, const ShapeSnapshot *shape, Colour colour);
